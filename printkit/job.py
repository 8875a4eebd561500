"""A build that is laid out and ready to be written."""

from dataclasses import dataclass, replace

from printkit.faces.piece import Piece
from printkit.options import Options
from printkit.problems import Report
from printkit.sheets.page import Page, PieceSet
from printkit.spec.kit import Kit


@dataclass(frozen=True)
class Job:
    kit: Kit
    options: Options
    # The kit as each set has it, from set 1 on: a class's groups may differ in their number of players.
    kits: list[Kit]
    sets: list[PieceSet]
    pages: list[Page]
    report: Report

    @property
    def sheets(self) -> int:
        return len({page.sheet for page in self.pages})

    @property
    def is_two_sided(self) -> bool:
        return any(page.side == "back" for page in self.pages)


def has_backs(pieces: list[Piece], options: Options) -> bool:
    """Whether the printer will turn the sheets over."""
    return options.backs in ("duplex", "separate") and any(piece.back for piece in pieces)


def doubled_up(pieces: list[Piece]) -> list[Piece]:
    """Each second page of a rule sheet goes on the back of the first."""
    result: list[Piece] = []
    for piece in pieces:
        if piece.continues and result[-1].back is None:
            result[-1] = replace(result[-1], back=piece.front)
        else:
            result.append(piece)
    return result
