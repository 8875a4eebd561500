"""What the ink modes need to know of an outline."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import pairwise

from printkit.drawing.geometry import (
    Box,
    Outline,
    Point,
    bounds,
    box_around,
    encloses,
    flattened,
    hull,
    signed_area,
)
from printkit.drawing.items import Group, Item, Path
from printkit.drawing.shapes import polygon
from printkit.drawing.walk import ink_box

_BANDS = 16
# Two ends, and whether a stroke draws it: the edge that closes an open line only bounds its fill.
_Edge = tuple[float, float, float, float, bool]


class Figure:
    """Each measure is taken when it is first asked for."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline

    @cached_property
    def hull(self) -> Box:
        return hull(self.outline)

    @cached_property
    def lines(self) -> list[list[Point]]:
        tolerance = min(self.hull.width + self.hull.height, 100) / 400
        return flattened(self.outline, tolerance or 1) or [[(0, 0)]]

    @cached_property
    def box(self) -> Box:
        return box_around(point for line in self.lines for point in line)

    @cached_property
    def rings(self) -> list[list[Point]]:
        """The lines, turned so that holes run against what is around them."""
        if len(self.lines) == 1 or len(self.lines) > 60:
            return self.lines
        rings = []
        for ring in self.lines:
            is_hole = encloses([other for other in self.lines if other is not ring], ring[0])
            rings.append(ring[::-1] if is_hole == (signed_area(ring) > 0) else ring)
        return rings

    @cached_property
    def area(self) -> float:
        return abs(sum(map(signed_area, self.rings)))

    @cached_property
    def thickness(self) -> float:
        """The width of a thin bar, or the radius of a disc."""
        perimeter = sum(math.dist(*edge) for ring in self.lines for edge in pairwise([*ring, ring[0]]))
        return 2 * self.area / perimeter if perimeter else 0

    @cached_property
    def is_box(self) -> bool:
        return self.area >= 0.9999 * self.box.width * self.box.height

    @property
    def share(self) -> float:
        """How much of its box it fills."""
        return self.area / (self.box.width * self.box.height or 1)

    @cached_property
    def inner_point(self) -> Point:
        """The middle of the widest stretch along the figure's waist."""
        x, y = self.box.centre
        edges = (edge for ring in self.lines for edge in pairwise([*ring, ring[0]]))
        xs = sorted(
            x0 + (y - y0) * (x1 - x0) / (y1 - y0) for (x0, y0), (x1, y1) in edges if (y0 > y) != (y1 > y)
        )
        left, right = max(zip(xs[::2], xs[1::2], strict=True), key=lambda s: s[1] - s[0], default=(x, x))
        return (left + right) / 2, y

    @property
    def line_point(self) -> Point:
        """A point on the line, away from its ends."""
        line = self.lines[0]
        (x0, y0), (x1, y1) = line[(len(line) - 1) // 2], line[len(line) // 2]
        return (x0 + x1) / 2, (y0 + y1) / 2

    @cached_property
    def _bands(self) -> list[list[_Edge]]:
        """The edges by the heights that they cross, so that a point is tested against few of them."""
        bands: list[list[_Edge]] = [[] for _ in range(_BANDS)]
        for line in self.lines:
            for index, (x1, y1) in enumerate(line):
                x0, y0 = line[index - 1]
                for band in bands[self._span(y0, y1) if y0 < y1 else self._span(y1, y0)]:
                    band.append((x0, y0, x1, y1, index > 0))
        return bands

    def _span(self, top: float, bottom: float) -> slice:
        _, y, _, height = self.hull
        scale = (_BANDS - 1) / (height or 1)
        return slice(int((top - y) * scale) if top > y else 0, int(abs(bottom - y) * scale) + 1)

    def holds(self, point: Point, even_odd: bool = False) -> bool:
        x, y = point
        winding = 0
        for band in self._bands[self._span(y, y)][:1]:
            for x0, y0, x1, y1, _ in band:
                if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                    winding += 1 if y1 > y0 else -1
        return bool(winding % 2 if even_odd else winding)

    def touches(self, point: Point, reach: float) -> bool:
        """Whether the line passes within `reach` of the point."""
        x, y = point
        left, right = x - reach, x + reach
        for band in self._bands[self._span(y - reach, y + reach)]:
            for x0, y0, x1, y1, is_drawn in band:
                if is_drawn and (x0 > left or x1 > left) and (x0 < right or x1 < right):
                    dx, dy = x1 - x0, y1 - y0
                    along = min(max(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1), 0), 1)
                    if math.hypot(x0 + along * dx - x, y0 + along * dy - y) <= reach:
                        return True
        return False

    def crosses(self, corners: tuple[Point, ...], reach: float = 0) -> bool:
        """Whether an edge comes into a convex region. With a `reach`, whether the line comes that near."""
        if len(corners) == 1:
            return self.touches(corners[0], reach)
        xs, ys = zip(*corners, strict=True)
        left, top, right, bottom = min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach
        for band in self._bands[self._span(top, bottom)]:
            for x0, y0, x1, y1, is_drawn in band:
                if (x0 < left and x1 < left) or (x0 > right and x1 > right) or (reach and not is_drawn):
                    continue
                if (y0 < top and y1 < top) or (y0 > bottom and y1 > bottom):
                    continue
                if not _are_apart(((x0, y0), (x1, y1)), corners, reach):
                    return True
        return False

    def points_along(self, step: float, inset: float) -> Iterator[Point]:
        """From 12 to 60 points, evenly spread. With an `inset` they lie that far inside the closed figure."""
        rings = [[*ring, ring[0]] for ring in self.rings] if inset else self.lines
        inset = math.copysign(inset, sum(map(signed_area, rings)))
        edges = [(*edge, math.dist(*edge)) for ring in rings for edge in pairwise(ring)]
        total = sum(length for _, _, length in edges)
        step = min(max(step, total / 60), total / 12)
        along = step / 2
        for (x0, y0), (x1, y1), length in edges:
            while along < length:
                dx, dy = (x1 - x0) / length, (y1 - y0) / length
                yield x0 + along * dx - inset * dy, y0 + along * dy + inset * dx
                along += step
            along -= length

    def as_clip(self, even_odd: bool) -> Outline:
        """The same area under the nonzero rule."""
        return tuple(step for ring in self.rings for step in polygon(ring)) if even_odd else self.outline


def _are_apart(edge: tuple[Point, Point], corners: tuple[Point, ...], gap: float) -> bool:
    """Whether there is a gap between them, along the edge or along a side of the box."""
    for (x0, y0), (x1, y1) in (edge, corners[:2], corners[1:3]):
        dx, dy = x1 - x0, y1 - y0
        ends, others = [x * dy - y * dx for x, y in edge], [x * dy - y * dx for x, y in corners]
        if max(min(ends) - max(others), min(others) - max(ends)) > gap * math.hypot(dx, dy):
            return True
    return False


figure_of = lru_cache(maxsize=8192)(Figure)


class Hulls:
    """Boxes that hold items. Those of groups are remembered."""

    def __init__(self) -> None:
        self._known: dict[Group, Box] = {}

    def of(self, item: Item) -> Box:
        if isinstance(item, Path):
            return figure_of(item.outline).hull.grown(item.stroke_width / 2 if item.stroke else 0)
        if not isinstance(item, Group):
            return ink_box(item)
        if item not in self._known:
            boxes = [figure_of(item.clip).hull] if item.clip else [*map(self.of, item.items)]
            box = bounds(boxes) if boxes else Box(0, 0, 0, 0)
            self._known[item] = box.transformed(item.transform) if item.transform else box
        return self._known[item]
