"""An SVG file as a picture: vector if it is flat, and otherwise rendered."""

import math
from functools import lru_cache

from printkit.art.picture import Picture
from printkit.art.svg_file import SIMPLIFY, SvgFile
from printkit.art.svg_flat import flat_drawing
from printkit.art.svg_values import NotFlat
from printkit.base import limits
from printkit.base.problems import Problem
from printkit.base.units import Size
from printkit.drawing.geometry import Box, stretching
from printkit.drawing.items import Group, Item

# Flat drawings up to this size are kept between builds, for the web page's preview.
_KEPT_BYTES = 100_000


class FlatSvg:
    doubts: tuple[Problem, ...] = ()

    def __init__(self, data: bytes) -> None:
        self._drawing, self._frame, size = flat_drawing(SvgFile(data))
        self.size: Size = size

    def draw(self, box: Box, max_dpi: int) -> tuple[Item, float]:
        return Group((self._drawing,), stretching(self._frame, box)), math.inf


_kept = lru_cache(maxsize=512)(FlatSvg)


def open_svg(data: bytes) -> Picture:
    limits.enforce(len(data), limits.FILE_BYTES, "bytes in an SVG", SIMPLIFY)
    try:
        return _kept(data) if len(data) <= _KEPT_BYTES else FlatSvg(data)
    except NotFlat:
        from printkit.art.svg_rendered import RenderedSvg

        return RenderedSvg(SvgFile(data))
