"""Finds room for a set's mark on a piece whose spec names none."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from printkit.drawing.geometry import IDENTITY, Box, Matrix, Outline, chain, encloses, flattened, transformed
from printkit.drawing.items import Group, Item, Path, Run
from printkit.drawing.piece import MARK
from printkit.drawing.walk import ink_box

# How far inside the cut the mark stays, from safest to barely enough.
_INSETS = (3.0, 4.5, 1.5, 0.5)
_CELLS_ALONG = 180


class Spot(NamedTuple):
    box: Box
    covers_art: bool


class SpotFinder:
    """Serves pieces of one outline. What is drawn on one is kept as the bits of a number, a bit to a cell."""

    def __init__(self, width: float, height: float, outline: Outline) -> None:
        self._cell = max(0.5, max(width, height) / _CELLS_ALONG)
        self._columns, self._rows = math.ceil(width / self._cell), math.ceil(height / self._cell)
        self._shared: dict[tuple[Group, Matrix], tuple[int, int]] = {}
        rings, edge = flattened(outline, 0.1), self._line(outline, 0)
        self._places = [
            (box, self._bits(box))
            for box, inset in _candidates(width, height)
            if not edge & self._bits(box.grown(inset - 2 * self._cell)) and encloses(rings, box.centre)
        ]

    def find(self, front: Group) -> Spot | None:
        """A spot that nothing is drawn in, or else the one that hides least. It never hides text."""
        text, art = self._ink(front.items, front.transform or IDENTITY)
        best: tuple[int, Box] | None = None
        for box, bits in self._places:
            if not bits & text:
                hidden = (bits & art).bit_count()
                if not hidden:
                    return Spot(box, False)
                # A place further down the list must be clearly better.
                best = (hidden, box) if best is None or hidden < 0.7 * best[0] else best
        return best and Spot(best[1], True)

    def _ink(self, items: Iterable[Item], matrix: Matrix) -> tuple[int, int]:
        """The cells with text, and those with art. The plain inside of a large fill is neither."""
        text = art = 0
        for item in items:
            if isinstance(item, Group):
                inner = chain(item.transform, matrix) if item.transform else matrix
                more = self._shared.get((item, inner)) or self._ink(item.items, inner)
                if item.shared:
                    self._shared[item, inner] = more
                text, art = text | more[0], art | more[1]
            elif isinstance(item, Run):
                text |= self._bits(ink_box(item).transformed(matrix))
            elif isinstance(item, Path) and item.outline:
                box = ink_box(item).transformed(matrix)
                is_ground = box.width * box.height > 0.2 * self._columns * self._rows * self._cell**2
                if is_ground or not item.fill:
                    art |= self._line(transformed(item.outline, matrix), item.stroke_width / 2)
                else:
                    art |= self._bits(box)
            elif not isinstance(item, Path):
                art |= self._bits(item.box.transformed(matrix))
        return text, art

    def _line(self, outline: Outline, half_width: float) -> int:
        bits = 0
        for line in flattened(outline, 0.2):
            for (x0, y0), (x1, y1) in pairwise(line):
                across, down = abs(x1 - x0), abs(y1 - y0)
                steps = min(max(math.ceil(min(across, down) / self._cell), 1), _CELLS_ALONG)
                for step in range(steps):
                    xs, ys = (
                        sorted(start + (end - start) * at / steps for at in (step, step + 1))
                        for start, end in ((x0, x1), (y0, y1))
                    )
                    bits |= self._bits(Box(xs[0], ys[0], xs[1] - xs[0], ys[1] - ys[0]).grown(half_width))
        return bits

    def _bits(self, box: Box) -> int:
        left, right = max(int(box.x // self._cell), 0), min(int(box.right // self._cell) + 1, self._columns)
        top, bottom = max(int(box.y // self._cell), 0), min(int(box.bottom // self._cell) + 1, self._rows)
        if right <= left or bottom <= top:
            return 0
        bits, rows = (1 << right - left) - 1, 1
        while rows < bottom - top:
            more = min(rows, bottom - top - rows)
            bits, rows = bits | bits << more * self._columns, rows + more
        return bits << top * self._columns + left


def _candidates(width: float, height: float) -> Iterator[tuple[Box, float]]:
    """Corners first, since the eye expects a mark there; then the middles of the edges, then anywhere."""
    for shares in ([(1, 1), (0, 1), (1, 0), (0, 0), (0.5, 1), (0.5, 0)], _ANYWHERE):
        for inset in _INSETS:
            across, down = width - MARK[0] - 2 * inset, height - MARK[1] - 2 * inset
            if min(across, down) >= 0:
                yield from ((Box(inset + x * across, inset + y * down, *MARK), inset) for x, y in shares)


_ANYWHERE: list[tuple[float, float]] = [(x / 8, y / 12) for y in range(12, -1, -1) for x in range(8, -1, -1)]
