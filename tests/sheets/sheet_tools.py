"""Made-up pieces in telling colours, and their pages as pixels."""

from functools import cache

import numpy as np
from measure import Picture, text_of

from printkit.base.problems import Report
from printkit.drawing.color import Color
from printkit.drawing.geometry import Box, apply, mirroring, transformed
from printkit.drawing.items import Group, Path
from printkit.drawing.page import PieceSet
from printkit.drawing.piece import Piece
from printkit.drawing.shapes import SHAPES, grown, rectangle
from printkit.export.pdf import to_pdf
from printkit.options import Options
from printkit.sheets.layout import lay_out
from printkit.text import Typesetter

RED, GREEN, BLUE, YELLOW = Color(1, 0, 0), Color(0, 1, 0), Color(0, 0, 1), Color(1, 1, 0)
CYAN, MAGENTA = Color(0, 1, 1), Color(1, 0, 1)
POKER = (63.5, 88.9)


@cache
def typesetter():
    return Typesetter()


def face(outline, color, bleed=0, spot=True):
    """A yellow spot near the top left corner tells which way up the face lies."""
    ground = Path(grown(outline, bleed), color)
    return Group((ground, Path(rectangle(Box(3, 3, 3, 3)), YELLOW)) if spot else (ground,))


def piece(
    size=POKER, color=RED, back=None, shape="rectangle", bleed=0, component="cards", kind="card", **more
):
    outline = (SHAPES[shape] if isinstance(shape, str) else shape)(Box(0, 0, *size))
    return Piece(
        component=component,
        item=more.pop("item", "item"),
        kind=kind,
        width=size[0],
        height=size[1],
        outline=outline,
        front=face(outline, color, bleed),
        back=back and face(transformed(outline, mirroring(size[0])), back, bleed),
        bleed=bleed,
        rectangular=shape == "rectangle",
        **more,
    )


def pages_of(pieces, report=None, title="Test kit", **options):
    sets = pieces if pieces and isinstance(pieces[0], PieceSet) else [PieceSet(1, pieces)]
    return lay_out(sets, Options(**options), title, typesetter(), report or Report())


class Pixels:
    """A page of the real PDF, asked in millimetres."""

    def __init__(self, page, per_mm=6):
        pdf = to_pdf([page], "Test")
        picture, self.text = Picture(pdf, 1, per_mm), text_of(pdf)
        self.rgb, self.across, self.down = picture.pixels, picture.across, picture.down

    def at(self, x, y):
        return Color(
            *(round(part / 255, 1) for part in self.rgb[int(y * self.down), int(x * self.across)].tolist())
        )

    def on(self, placement, x, y):
        return self.at(*apply(placement.matrix, (x, y)))

    def crop(self, box):
        rows = slice(max(round(box.y * self.down), 0), round(box.bottom * self.down))
        return self.rgb[rows, max(round(box.x * self.across), 0) : round(box.right * self.across)]

    def bounds(self, mask):
        rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
        x, y = columns[0] / self.across, rows[0] / self.down
        return Box(x, y, (columns[-1] + 1) / self.across - x, (rows[-1] + 1) / self.down - y)

    def ink(self):
        return self.bounds(inked(self.rgb))


def inked(rgb):
    return np.minimum(np.minimum(rgb[..., 0], rgb[..., 1]), rgb[..., 2]) < 235


def coloured(rgb, color):
    red, green, blue = ((rgb[..., index] > 127) == (color[index] > 0.5) for index in range(3))
    return red & green & blue
