"""Folds a piece in three dimensions, from nothing but the lines that are printed on it."""

import math
from itertools import combinations, pairwise

import numpy as np

from printkit.drawing.geometry import encloses, flattened, signed_area


class Panel:
    def __init__(self, flat):
        self.flat = flat
        self.area = abs(signed_area(flat))
        self.turn, self.shift = np.eye(3), np.zeros(3)

    def lift(self, point):
        return self.turn @ np.array([*point, 0.0]) + self.shift

    @property
    def corners(self):
        return [self.lift(point) for point in self.flat]

    @property
    def centre(self):
        return np.mean(self.corners, axis=0)

    def samples(self):
        """Points of the flat panel, a little inside each corner and on the way to its middle."""
        middle = np.mean(self.flat, axis=0)
        return [tuple(p + (middle - p) * t) for p in map(np.array, self.flat) for t in (0.02, 0.3, 0.7)]

    def holds(self, point):
        x, y, z = self.turn.T @ (point - self.shift)
        return abs(z) < 0.02 and encloses([self.flat], (x, y))

    def lies_on(self, other):
        return all(other.holds(self.lift(point)) for point in self.samples())

    def touches(self, other):
        return any(other.holds(self.lift(point)) for point in self.samples())

    def has_edge(self, start, end):
        corners = self.corners
        return any(
            max(math.dist(a, p), math.dist(b, q)) < 0.02
            for a, b in pairwise([*corners, corners[0]])
            for p, q in ((start, end), (end, start))
        )


def cut_out(piece):
    """The panels between the fold lines, and the folds. A fold that stops at slits runs on along them."""
    rim = flattened(piece.outline)[0][:-1]
    slits = flattened(piece.slits)

    def corner(point):
        point = next((start for start, end in slits if math.dist(end, point) < 0.01), point)
        (found,) = [each for each in rim if math.dist(each, point) < 0.01]
        return found

    folds = [(corner(a), corner(b)) for a, b in flattened(piece.folds)]
    rings = [rim]
    for a, b in folds:
        (ring,) = [ring for ring in rings if a in ring and b in ring]
        i, j = sorted((ring.index(a), ring.index(b)))
        rings.remove(ring)
        rings += [ring[i : j + 1], ring[j:] + ring[: i + 1]]
    return [Panel(ring) for ring in rings], folds


def fold_up(piece, angle):
    """`angle(a, b)` is how far to bend at the fold from a to b, in degrees. Every fold bends the same way."""
    panels, folds = cut_out(piece)
    placed = panels[:1]
    for parent in placed:
        for a, b in folds:
            if a in parent.flat and b in parent.flat:
                (child,) = [p for p in panels if p is not parent and a in p.flat and b in p.flat]
                if child not in placed:
                    _hinge(parent, child, a, b, math.radians(angle(a, b)))
                    placed.append(child)
    assert len(placed) == len(panels)
    return panels


def _hinge(parent, child, a, b, angle):
    x, y = np.subtract(b, a) / math.dist(a, b)
    away = np.mean(child.flat, axis=0) - a
    angle = math.copysign(angle, x * away[1] - y * away[0])
    cross = np.array([[0, 0, y], [0, 0, -x], [-y, x, 0]])
    bend = np.eye(3) + math.sin(angle) * cross + (1 - math.cos(angle)) * cross @ cross
    child.turn = parent.turn @ bend
    child.shift = parent.lift(a) - child.turn @ np.array([*a, 0.0])


def crosses_itself(piece):
    def side(a, b, c):
        area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
        return 0 if abs(area) < 1e-6 else math.copysign(1, area)

    return any(
        side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
        for (a, b), (c, d) in combinations(pairwise(flattened(piece.outline)[0]), 2)
    )
