"""Turned rectangles in a circle, as large as they can be without touching. Points are complex numbers."""

import cmath
import math
from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

_GAP = 2.4
_STEPS = 24
# The most that a rectangle grows beyond the others, where it has room.
_GROWTH = 1.2


class Placed(NamedTuple):
    # From the middle of the circle, with y downwards.
    centre: complex
    # Clockwise, in radians.
    angle: float
    scale: float


def scattered(
    sizes: Sequence[complex], radius: float, floor: float, in_rows: bool, random: Random
) -> list[Placed]:
    """One try. A size is width + height * 1j. Nothing reaches further below the middle than `floor`."""
    starts = (_in_rows if in_rows else _in_a_ring)(sizes, random)
    centres, angles = [centre * radius for centre, _ in starts], [angle for _, angle in starts]
    layout = _Layout(sizes, angles, centres, radius, floor)
    scale = radius * math.sqrt(0.66 * math.pi / sum(size.real * size.imag for size in sizes))
    scale = min(scale, 1.7 * radius / max(map(abs, sizes)))
    for _ in range(_STEPS):
        overlap = layout.push_apart(scale)
        scale *= 0.95 if overlap > 3 else 0.98 if overlap > 0.75 else 1.015
    return [Placed(*each) for each in zip(centres, angles, layout.largest_scales(), strict=True)]


def _in_a_ring(sizes: Sequence[complex], random: Random) -> list[tuple[complex, float]]:
    """Centres in a circle of radius 1, and angles. Of many, one or two lie in the middle."""
    count, starts = len(sizes), []
    turn, ring = random.uniform(0, math.tau), count - (count > 5) - (count > 8)
    for size, place in zip(sizes, random.sample(range(count), count), strict=True):
        bearing = turn + math.tau * place / (ring if place < ring else 2)
        # A long one lies roughly along the rim, where it has most room.
        sway = min(math.pi, 1.6 * (size.imag / size.real) ** 0.8)
        angle = bearing + random.choice((-1, 1)) * math.pi / 2 + random.uniform(-sway, sway)
        starts.append((cmath.rect(0.62 if place < ring else 0.2 * (count - ring - 1), bearing), angle))
    return starts


def _in_rows(sizes: Sequence[complex], random: Random) -> list[tuple[complex, float]]:
    """Nearly side by side, which is how many long ones fit."""
    turn, count = random.uniform(0, math.tau), len(sizes)
    return [
        (
            cmath.rect(1, turn) * complex(random.uniform(-0.3, 0.3), 1.5 * (place / (count - 1) - 0.5)),
            turn + random.choice((0, math.pi)) + random.uniform(-0.12, 0.12),
        )
        for place in random.sample(range(count), count)
    ]


class _Layout:
    """Two rectangles are apart if their shadows are, along one of their four sides."""

    def __init__(
        self,
        sizes: Sequence[complex],
        angles: list[float],
        centres: list[complex],
        radius: float,
        floor: float,
    ) -> None:
        self._centres, self._radius, self._floor = centres, radius, floor
        turns = [cmath.rect(1, angle) for angle in angles]
        self._corners = [
            [turn * corner / 2 for corner in (size, -size, size.conjugate(), -size.conjugate())]
            for size, turn in zip(sizes, turns, strict=True)
        ]
        self._depths = [max(corner.imag for corner in corners) for corners in self._corners]
        self._pairs = {
            (a, b): [
                (axis, self._reach(a, axis), self._reach(b, axis))
                for axis in (turns[a], turns[a] * 1j, turns[b], turns[b] * 1j)
            ]
            for a, b in combinations(range(len(sizes)), 2)
        }

    def _reach(self, index: int, axis: complex) -> float:
        one, _, other, _ = self._corners[index]
        return max(abs((one / axis).real), abs((other / axis).real))

    def push_apart(self, scale: float) -> float:
        """Gives the deepest overlap that it met."""
        centres, deepest = self._centres, 0.0
        for (a, b), axes in self._pairs.items():
            between, least, push = centres[b] - centres[a], math.inf, 0j
            for axis, reach_a, reach_b in axes:
                along = (between / axis).real
                if (overlap := scale * (reach_a + reach_b) + _GAP - abs(along)) <= 0:
                    break
                if overlap < least:
                    least, push = overlap, axis * math.copysign(0.6 * overlap, along)
            else:
                centres[a] -= push
                centres[b] += push
                deepest = max(deepest, least)
        for index, corners in enumerate(self._corners):
            for corner in corners:
                if (distance := abs(point := centres[index] + scale * corner)) > self._radius:
                    centres[index] -= point * (1 - self._radius / distance)
            centres[index] -= 1j * max(centres[index].imag + scale * self._depths[index] - self._floor, 0)
        return deepest

    def largest_scales(self) -> list[float]:
        """Worked out from where they lie, so they are apart however well the pushing went."""
        centres = self._centres
        inside = [self._largest_inside(index) for index in range(len(centres))]
        rooms = {
            (a, b): [
                (abs(((centres[b] - centres[a]) / axis).real) - _GAP, *reaches) for axis, *reaches in axes
            ]
            for (a, b), axes in self._pairs.items()
        }
        common = min(*inside, *(max(room / (a + b) for room, a, b in axes) for axes in rooms.values()))
        scales = [max(common, 0)] * len(centres)
        for index, most in enumerate(inside if common > 0 else ()):
            for (a, b), axes in rooms.items():
                if index == a:
                    most = min(most, max((room - scales[b] * other) / own for room, own, other in axes))
                elif index == b:
                    most = min(most, max((room - scales[a] * other) / own for room, other, own in axes))
            scales[index] = min(most, common * _GROWTH)
        return scales

    def _largest_inside(self, index: int) -> float:
        centre = self._centres[index]
        if abs(centre) >= self._radius:
            return 0
        scales = [(self._floor - centre.imag) / self._depths[index]]
        for corner in self._corners[index]:
            seen = centre / corner
            scales.append(math.sqrt((self._radius / abs(corner)) ** 2 - seen.imag**2) - seen.real)
        return min(scales)
