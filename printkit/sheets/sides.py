"""Which pieces print on both sides, and how to tell the printer so."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from printkit.drawing.page import Page
from printkit.drawing.piece import Piece
from printkit.options import SheetOptions


def how_to_print(options: SheetOptions, pages: Sequence[Page]) -> str:
    """The printer's settings, in words."""
    size = "at 100 % (actual size)"
    if options.backs == "fold" and any(placed.piece.back for page in pages for placed in page.placements):
        return f"Print one-sided {size}. Fold and glue before you cut."
    if not any(page.side == "back" for page in pages):
        return f"Print one-sided {size}."
    if options.backs == "duplex":
        return f"Print two-sided {size}, flipping on the {options.flip} edge."
    return f"Print the fronts {size}, turn the stack over its {options.flip} edge, then print the backs."


def has_backs(pieces: Iterable[Piece], options: SheetOptions) -> bool:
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
