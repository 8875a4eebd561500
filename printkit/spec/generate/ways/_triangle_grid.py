"""Compact shapes of equilateral triangles with a given number of inner edges.

A triangle is three whole numbers that add up to 1 if it points up, and to 2 if it points down. Crossing
an edge changes one of them. Edges 0, 1 and 2 of one that points up are its bottom, left and right.
"""

import math
from collections.abc import Collection
from functools import cache
from itertools import combinations, product

Cell = tuple[int, ...]
Point = tuple[float, float]

FEWEST_PAIRS, MOST_PAIRS = 6, 30
# The corners inside the largest shape, in the order that keeps a growing shape compact.
_CORNERS = ((0, 0, 0), (1, -1, 0), (1, 0, -1), (0, 1, -1), (-1, 1, 0), (-1, 0, 1), (0, -1, 1))
# From the centre of a triangle with sides of 1 that points up, to the centre of each neighbour.
_STEPS = ((0, 1 / math.sqrt(3)), (-0.5, -0.5 / math.sqrt(3)), (0.5, -0.5 / math.sqrt(3)))


def points_up(cell: Cell) -> bool:
    return sum(cell) == 1


def neighbour(cell: Cell, edge: int) -> Cell:
    step = 1 if points_up(cell) else -1
    return tuple(each + step * (at == edge) for at, each in enumerate(cell))


def centre(cell: Cell) -> Point:
    x, y = (sum(each * step[axis] for each, step in zip(cell, _STEPS, strict=True)) for axis in (0, 1))
    return x, y


def corners(cell: Cell) -> list[Point]:
    (x, y), sign = centre(cell), -1 if points_up(cell) else 1
    return [(x + sign * across, y + sign * down) for across, down in _STEPS]


def inner_edges(cells: Collection[Cell]) -> list[tuple[Cell, int]]:
    """Each once, from the side of the triangle that points up."""
    return [
        (cell, edge)
        for cell, edge in product(sorted(cells), range(3))
        if points_up(cell) and neighbour(cell, edge) in cells
    ]


@cache
def shape_for(pairs: int) -> tuple[Cell, ...]:
    """As many overlapping hexagons as the pairs allow, and a triangle on the rim for each pair left."""
    core: set[Cell] = set()
    for corner in _CORNERS:
        around = product(*((each, each + 1) for each in corner))
        grown = core | {cell for cell in around if sum(cell) in (1, 2)}
        if len(inner_edges(grown)) > pairs:
            break
        core = grown
    outside = sorted({neighbour(cell, edge) for cell in core for edge in range(3)} - core)
    shapes = ({*core, *more} for more in combinations(outside, pairs - len(inner_edges(core))))
    return tuple(sorted(min((each for each in shapes if len(inner_edges(each)) == pairs), key=_sprawl)))


def _sprawl(cells: Collection[Cell]) -> tuple[int, float]:
    """The size of the convex shape round the triangles, then how far apart they lie."""
    spans = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    apart = sum(math.dist(a, b) ** 2 for a, b in combinations(map(centre, cells), 2))
    return sum(sum(cell) in (1, 2) for cell in product(*spans)), round(apart, 6)
