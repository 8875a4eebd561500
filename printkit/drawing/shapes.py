"""Outlines of common shapes, each filling a box."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache

from printkit.drawing.geometry import (
    Box,
    Outline,
    Point,
    Segment,
    flattened,
    outline_box,
    signed_area,
    stretching,
    transformed,
)

# How far a Bézier handle reaches along the tangent for a quarter of a unit circle.
_HANDLE = 0.5522847498


def polyline(points: Iterable[Point]) -> Outline:
    return tuple(("L" if index else "M", point) for index, point in enumerate(points))


def polygon(points: Iterable[Point]) -> Outline:
    return (*polyline(points), ("Z", ()))


def rectangle(box: Box, radius: float = 0) -> Outline:
    if radius <= 0:
        return polygon(box.corners)
    r = min(radius, box.width / 2, box.height / 2)
    left, top, right, bottom, k = box.x, box.y, box.right, box.bottom, r * (1 - _HANDLE)
    return (
        ("M", (left + r, top)),
        ("L", (right - r, top)),
        ("C", (right - k, top, right, top + k, right, top + r)),
        ("L", (right, bottom - r)),
        ("C", (right, bottom - k, right - k, bottom, right - r, bottom)),
        ("L", (left + r, bottom)),
        ("C", (left + k, bottom, left, bottom - k, left, bottom - r)),
        ("L", (left, top + r)),
        ("C", (left, top + k, left + k, top, left + r, top)),
        ("Z", ()),
    )


def ellipse(box: Box) -> Outline:
    x, y = box.centre
    across, down = _HANDLE * box.width / 2, _HANDLE * box.height / 2
    return (
        ("M", (x, box.y)),
        ("C", (x + across, box.y, box.right, y - down, box.right, y)),
        ("C", (box.right, y + down, x + across, box.bottom, x, box.bottom)),
        ("C", (x - across, box.bottom, box.x, y + down, box.x, y)),
        ("C", (box.x, y - down, x - across, box.y, x, box.y)),
        ("Z", ()),
    )


def circle(centre: Point, radius: float) -> Outline:
    return ellipse(Box(*centre, 0, 0).grown(radius))


def stretched(outline: Outline, box: Box) -> Outline:
    return transformed(outline, stretching(outline_box(outline), box))


def _spokes(radii: list[float], turn: float = 0) -> Outline:
    """A polygon with corners at even angles, the first straight up."""
    angles = (math.tau * (index + turn) / len(radii) for index in range(len(radii)))
    return polygon(
        (r * math.sin(angle), -r * math.cos(angle)) for r, angle in zip(radii, angles, strict=True)
    )


def hexagon(box: Box) -> Outline:
    """Points up and down in a tall box, left and right in a wide one."""
    return stretched(_spokes([1] * 6, turn=0.5 if box.width > box.height else 0), box)


_HEART: Outline = (
    ("M", (50, 15)),
    ("C", (55, 5, 63, 0, 74, 0)),
    ("C", (89, 0, 100, 12, 100, 29)),
    ("C", (100, 56, 72, 76, 50, 92)),
    ("C", (28, 76, 0, 56, 0, 29)),
    ("C", (0, 12, 11, 0, 26, 0)),
    ("C", (37, 0, 45, 5, 50, 15)),
    ("Z", ()),
)

SHAPES: dict[str, Callable[[Box], Outline]] = {
    "rectangle": rectangle,
    "rounded": lambda box: rectangle(box, 3),
    "circle": ellipse,
    "hexagon": hexagon,
    "heart": lambda box: stretched(_HEART, box),
    "triangle": lambda box: stretched(_spokes([1] * 3), box),
    "diamond": lambda box: stretched(_spokes([1] * 4), box),
    "star": lambda box: stretched(_spokes([1, 0.5] * 5), box),
}


@lru_cache(maxsize=256)
def grown(outline: Outline, by: float) -> Outline:
    """The outline widened by a round pen of radius `by`, to fill or clip by the nonzero rule."""
    if by <= 0:
        return outline
    rings = [ring for ring in flattened(outline, 0.02) if len(ring) > 2]
    outward = math.copysign(1, max(map(signed_area, rings), key=abs))
    segments: list[Segment] = []
    for ring in rings:
        segments += polygon(_offset(ring[:-1] if ring[0] == ring[-1] else ring, by, outward))
    return tuple(segments)


def _offset(ring: list[Point], by: float, outward: float) -> Iterable[Point]:
    for index, (x, y) in enumerate(ring):
        (x0, y0), (x1, y1) = ring[index - 1], ring[(index + 1) % len(ring)]
        arriving, leaving = math.atan2(y - y0, x - x0), math.atan2(y1 - y, x1 - x)
        turn = math.remainder(leaving - arriving, math.tau)
        convex = turn * outward > 0
        steps = max(math.ceil(abs(turn) / 0.25), 1) if convex else 1
        for step in range(steps + 1):
            normal = arriving + turn * step / steps - outward * math.pi / 2
            yield x + by * math.cos(normal), y + by * math.sin(normal)
            if not convex and step == 0:
                # Passing through a notch's own corner keeps the winding right where the sides cross.
                yield x, y
