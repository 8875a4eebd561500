"""What a printer prints."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from printkit.drawing.geometry import Box, Matrix
from printkit.drawing.items import Group
from printkit.drawing.piece import Piece

# The strip that a whole-page piece leaves free for the sheet's name, number and ruler.
FOOTER_HEIGHT = 7.0


class PieceSet(NamedTuple):
    """The pieces of one copy of the game. Sets count from 1; 0 is what a whole class shares."""

    number: int
    pieces: list[Piece]
    # What the footer and the bookmarks call it; empty when there is only one set.
    name: str = ""


class Placement(NamedTuple):
    """A front on a page. `box` bounds it as it lies in the file.

    `matrix` leads from the piece to the printed paper, so it leaves out a correction for the printer's scale.
    """

    piece: Piece
    set: int
    box: Box
    # Clockwise, in degrees.
    rotation: int
    matrix: Matrix


@dataclass(frozen=True, slots=True, kw_only=True)
class Page:
    width: float
    height: float
    drawing: Group
    # Counts from 1; the two sides of a sheet have the same number.
    sheet: int
    side: Literal["front", "back"] = "front"
    stock: str = "card"
    # Empty on a back.
    placements: tuple[Placement, ...] = ()
    # Bookmarks that lead here, each a path of titles such as ("Set 2", "Tiles").
    bookmarks: tuple[tuple[str, ...], ...] = ()
    # How to cut the sheet apart, in words; empty when it is not cut.
    cutting: str = ""
    # How the front gets its back when that is glued on: by a fold that runs so, or from the next sheet.
    glued: Literal["", "down", "across", "next"] = ""
