"""Points, boxes, transforms and outlines. y grows downwards, so a positive angle turns clockwise."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]
# (a, b, c, d, e, f), as in SVG and PDF: x' = ax + cy + e, y' = bx + dy + f.
Matrix = tuple[float, float, float, float, float, float]
# "M" and "L" have one point's coordinates, "C" three, "Z" none.
Segment = tuple[str, tuple[float, ...]]
Outline = tuple[Segment, ...]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> list[Point]:
        return [(self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)]

    def grown(self, by: float) -> Box:
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def contains(self, other: Box, slack: float = 0.01) -> bool:
        room = self.grown(slack)
        return (
            room.x <= other.x
            and room.y <= other.y
            and other.right <= room.right
            and other.bottom <= room.bottom
        )

    def overlap(self, other: Box) -> float:
        """The area that the two have in common."""
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)

    def transformed(self, matrix: Matrix) -> Box:
        return box_around(apply(matrix, corner) for corner in self.corners)


def box_around(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def bounds(boxes: Iterable[Box]) -> Box:
    return box_around(corner for x, y, w, h in boxes for corner in ((x, y), (x + w, y + h)))


def common(one: Box, other: Box) -> Box:
    """It has no width or no height if the two lie apart."""
    x, y = max(one.x, other.x), max(one.y, other.y)
    return Box(x, y, max(min(one.right, other.right) - x, 0), max(min(one.bottom, other.bottom) - y, 0))


def transposed(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def translation(x: float, y: float) -> Matrix:
    return (1, 0, 0, 1, x, y)


def scaling(x: float, y: float) -> Matrix:
    return (x, 0, 0, y, 0, 0)


def rotation(degrees: float, about: Point = (0, 0)) -> Matrix:
    cos, sin = (round(part(math.radians(degrees)), 12) for part in (math.cos, math.sin))
    x, y = about
    return (cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)


def mirroring(width: float) -> Matrix:
    """Swaps left and right on something `width` wide."""
    return (-1, 0, 0, 1, width, 0)


def stretching(source: Box, target: Box) -> Matrix:
    across = target.width / source.width if source.width else 1
    down = target.height / source.height if source.height else 1
    return (across, 0, 0, down, target.x - source.x * across, target.y - source.y * down)


def fitted(width: float, height: float, box: Box, cover: bool = False) -> Box:
    """The box of those proportions, centred on `box`, that just fits inside it or just covers it."""
    scale = (max if cover else min)(box.width / width, box.height / height)
    x, y = box.centre
    return Box(x - width * scale / 2, y - height * scale / 2, width * scale, height * scale)


def chain(*steps: Matrix) -> Matrix:
    """The transform that does the first step, then the second, and so on."""
    a, b, c, d, e, f = steps[0]
    for g, h, i, j, k, m in steps[1:]:
        a, b, c, d = a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j
        e, f = e * g + f * i + k, e * h + f * j + m
    return a, b, c, d, e, f


def inverse(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    det = a * d - b * c or 1e-12
    return d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det


def scale_of(matrix: Matrix) -> float:
    return math.sqrt(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]))


def apply(matrix: Matrix, point: Point) -> Point:
    a, b, c, d, e, f = matrix
    x, y = point
    return a * x + c * y + e, b * x + d * y + f


def points_of(numbers: tuple[float, ...]) -> Iterator[Point]:
    return zip(numbers[::2], numbers[1::2], strict=True)


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    return tuple(
        (verb, tuple(number for point in points_of(numbers) for number in apply(matrix, point)))
        for verb, numbers in outline
    )


def flattened(outline: Outline, tolerance: float = 0.01) -> list[list[Point]]:
    """Each subpath as straight steps within `tolerance` of it. A closed one ends on its first point."""
    lines: list[list[Point]] = []
    for verb, numbers in outline:
        if verb == "M":
            lines.append([(numbers[0], numbers[1])])
        elif verb == "C":
            lines[-1] += _curve_steps(lines[-1][-1], *points_of(numbers), tolerance=tolerance)
        elif (end := lines[-1][0] if verb == "Z" else (numbers[0], numbers[1])) != lines[-1][-1]:
            lines[-1].append(end)
    return lines


def _curve_steps(*controls: Point, tolerance: float) -> Iterator[Point]:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = controls
    bend = max(math.hypot(x0 - 2 * x1 + x2, y0 - 2 * y1 + y2), math.hypot(x1 - 2 * x2 + x3, y1 - 2 * y2 + y3))
    steps = min(max(math.ceil(math.sqrt(0.75 * bend / tolerance)), 1), 256)
    for step in range(1, steps + 1):
        t = step / steps
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        yield a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3


def outline_box(outline: Outline) -> Box:
    return box_around(point for line in flattened(outline) for point in line)


def hull(outline: Outline) -> Box:
    """Holds the outline, and is much quicker to find than its tight bounds."""
    numbers = [number for _, points in outline for number in points] or [0, 0]
    xs, ys = numbers[::2], numbers[1::2]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def signed_area(ring: list[Point]) -> float:
    """Positive for a ring that runs clockwise on the page."""
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*ring, ring[0]])) / 2


def encloses(rings: list[list[Point]], point: Point) -> bool:
    x, y = point
    edges = (edge for ring in rings for edge in pairwise([*ring, ring[0]]))
    crossed = [
        (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0) for (x0, y0), (x1, y1) in edges
    ]
    return sum(crossed) % 2 == 1
