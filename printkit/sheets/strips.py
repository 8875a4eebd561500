"""Lays triangles and hexagons in strips, so that each straight cut serves many of them."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from printkit.drawing.geometry import (
    Box,
    Matrix,
    Outline,
    Point,
    apply,
    bounds,
    box_around,
    chain,
    flattened,
    inverse,
    rotation,
    translation,
)

# Corners nearer than this, in mm, are the same.
_SAME = 0.02
# Neighbours' ink overlaps by this much, or a viewer would show a white seam between them.
_SEAM = 0.03

# The points where ax + by <= c.
HalfPlane = tuple[float, float, float]


class Tile(NamedTuple):
    """A triangle or a hexagon, turned so that it stands on a side."""

    width: float
    height: float
    # How far from the left a triangle's top corner is; None for a hexagon.
    apex: float | None
    # The turn that stands the piece so, and the whole way from the piece to the tile.
    rotation: int
    matrix: Matrix


class Spot(NamedTuple):
    """A piece's place in a block of strips."""

    box: Box
    rotation: int
    matrix: Matrix
    # What keeps its ink from its neighbours, in the piece's own coordinates.
    limits: tuple[HalfPlane, ...]


class Strips(NamedTuple):
    width: float
    height: float
    spots: tuple[Spot, ...]


@lru_cache(maxsize=256)
def tile_of(outline: Outline) -> Tile | None:
    """None for any other shape, and for a triangle with no side along the whole of its bounds."""
    if len(outline) > 8 or any(verb == "C" for verb, _ in outline) or len(rings := flattened(outline)) != 1:
        return None
    for turn in (0, 180, 90, 270):
        corners = [apply(rotation(turn), corner) for corner in rings[0][:-1]]
        x, y, width, height = box_around(corners)
        wanted: list[Point] = [(0, height), (width, height)]
        apex = min(corners, key=lambda corner: corner[1])[0] - x if len(corners) == 3 else None
        if apex is None:
            wanted = [(width * across / 4, height * down / 2) for across, down in _HEXAGON]
        if len(corners) in (3, 6) and all(
            any(math.dist((x + u, y + v), corner) < _SAME for corner in corners) for u, v in wanted
        ):
            return Tile(width, height, apex, turn, chain(rotation(turn), translation(-x, -y)))
    return None


_HEXAGON = ((0, 1), (1, 0), (3, 0), (4, 1), (3, 2), (1, 2))


def capacity(tile: Tile, width: float, height: float, sideways: bool) -> int:
    return len(_lattice(tile, width, height, sideways))


@lru_cache(maxsize=256)
def strips(tile: Tile, width: float, height: float, sideways: bool, count: int, rim: float) -> Strips:
    """The first `count` places in that room, with a rim round them. `sideways` turns the pieces by 90°."""
    frame = 90 * sideways - tile.rotation
    places = _lattice(tile, width, height, sideways)[:count]
    own = Box(0, 0, tile.width, tile.height)
    lying = [chain(rotation(turn, own.centre), translation(x, y)) for x, y, turn in places]
    whole = bounds(own.transformed(chain(matrix, rotation(frame))) for matrix in lying).grown(rim)
    to_block = chain(rotation(frame), translation(-whole.x, -whole.y))
    spots = [
        Spot(
            own.transformed(chain(matrix, to_block)),
            (90 * sideways + turn) % 360,
            chain(tile.matrix, matrix, to_block),
            limits,
        )
        for matrix, (_, _, turn), limits in zip(lying, places, _limits(tile, lying), strict=True)
    ]
    return Strips(whole.width, whole.height, tuple(spots))


@lru_cache(maxsize=256)
def _lattice(tile: Tile, width: float, height: float, sideways: bool) -> list[tuple[float, float, int]]:
    """Each tile's corner and turn, strip by strip. Strips are shifted so that slanting cuts run on."""
    if sideways != bool(tile.rotation % 180):
        width, height = height, width
    shift = tile.width / 2 if tile.apex is None else tile.apex
    places = []
    for row in range(int((height + 1e-6) / tile.height)):
        strip = []
        for turn in (0,) if tile.apex is None else (0, 180):
            start = (shift * (turn // 180 - row) + 1e-6) % tile.width - 1e-6
            count = int((width - start + 1e-6) / tile.width)
            strip += [(start + column * tile.width, row * tile.height, turn) for column in range(count)]
        places += sorted(strip)
    return places


def _limits(tile: Tile, lying: list[Matrix]) -> Iterator[tuple[HalfPlane, ...]]:
    """Each point belongs to the nearest centre, once the tiles are stretched to be regular."""
    width, height, apex = tile[:3]
    lean = 0 if apex is None else (apex - width / 2) / height
    regular: Matrix = (1 / width, 0, lean / width, math.sqrt(0.75) / height, 0, 0)
    middle = (width / 2, height / 2) if apex is None else ((width + apex) / 3, 2 * height / 3)
    centres = [apply(chain(matrix, regular), middle) for matrix in lying]
    cells: dict[tuple[int, int], list[Point]] = {}
    for x, y in centres:
        cells.setdefault((int(x // 1.4), int(y // 1.4)), []).append((x, y))
    for matrix, (x, y) in zip(lying, centres, strict=True):
        a, b, c, d, e, f = chain(tile.matrix, matrix, regular)
        around = ((int(x // 1.4) + i, int(y // 1.4) + j) for i in (-1, 0, 1) for j in (-1, 0, 1))
        limits = []
        for u, v in (centre for cell in around for centre in cells.get(cell, ())):
            if 0 < math.hypot(across := u - x, down := v - y) < 1.4:
                normal = a * across + b * down, c * across + d * down
                bound = across * ((x + u) / 2 - e) + down * ((y + v) / 2 - f)
                limits.append((*normal, bound + _SEAM * math.hypot(*normal)))
        yield tuple(limits)


def within_limits(box: Box, matrix: Matrix, limits: tuple[HalfPlane, ...]) -> list[Point]:
    """The part of a box on the page that a piece may ink, in the piece's coordinates."""
    ring = [apply(inverse(matrix), corner) for corner in box.corners]
    for a, b, c in limits:
        kept: list[Point] = []
        for index, (x, y) in enumerate(ring):
            x0, y0 = ring[index - 1]
            before, now = a * x0 + b * y0 - c, a * x + b * y - c
            if (before > 0) != (now > 0):
                share = before / (before - now)
                kept.append((x0 + share * (x - x0), y0 + share * (y - y0)))
            if now <= 0:
                kept.append((x, y))
        ring = kept
    return ring
