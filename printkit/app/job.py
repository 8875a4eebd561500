"""A build that is laid out and ready to be written."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from printkit.base.problems import Report
from printkit.drawing.page import Page, PieceSet
from printkit.drawing.piece import Piece
from printkit.options import Options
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


def how_to_print(options: Options, pages: Sequence[Page]) -> str:
    """The printer's settings, in words."""
    size = "at 100 % (actual size)"
    if options.backs == "fold" and any(placed.piece.back for page in pages for placed in page.placements):
        return f"Print one-sided {size}. Fold and glue before you cut."
    if not any(page.side == "back" for page in pages):
        return f"Print one-sided {size}."
    if options.backs == "duplex":
        return f"Print two-sided {size}, flipping on the {options.flip} edge."
    return f"Print the fronts {size}, turn the stack over its {options.flip} edge, then print the backs."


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
