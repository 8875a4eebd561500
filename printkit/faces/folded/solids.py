"""The cube and the pentagonal trapezohedron, laid flat."""

import math
from typing import NamedTuple

from printkit.drawing.geometry import Box, Matrix, Point, box_around, chain, rotation, translation
from printkit.faces.folded.net import Panel, edges, panel, tab


class Solid(NamedTuple):
    # One side, upright, clockwise.
    corners: list[Point]
    # The part of a side that suits a number or pips.
    room: Box
    # Where each side lies on the net. The first and the last end up opposite, and so on inwards.
    places: list[Matrix]
    tabs: list[Panel]

    @property
    def size(self) -> tuple[float, float]:
        return box_around(self.corners)[2:]


def cube(side: float) -> Solid:
    """A belt of four sides with a lid above and below. The tabs are on the belt, so the lids close last."""
    square = Box(0, 0, side, side)
    # As on a bought die, the first three sides run anticlockwise round their corner.
    cells = [(1, 1), (2, 1), (1, 0), (1, 2), (0, 1), (3, 1)]
    places = [translation(column * side, row * side) for column, row in cells]
    top, right, bottom = 0, 1, 2
    tabbed = [(index, edge) for index in (1, 4, 5) for edge in (top, bottom)] + [(5, right)]
    depth = min(max(0.3 * side, 4), 12)
    tabs = [tab(edges(panel(square.corners, places[i]).corners)[edge], depth, (44, 44)) for i, edge in tabbed]
    return Solid(square.corners, square, places, tabs)


def trapezohedron(width: float) -> Solid:
    """A belt of ten kites that point up and down in turn. All corners lie on a ball `width` across."""
    # Only with this ratio between the zigzag of the waist and the height of the tips is each kite flat.
    cos = math.cos(math.radians(36))
    tip = width / 2
    zigzag = tip * (1 - cos) / (1 + cos)
    waist = math.sqrt(tip**2 - zigzag**2)
    across = 2 * waist * math.sin(math.radians(36))
    shoulder = math.hypot(tip - zigzag, waist * cos)
    height = math.hypot(tip + zigzag, waist)
    corners = [(across / 2, 0), (across, shoulder), (across / 2, height), (0, shoulder)]

    def place(step: int) -> Matrix:
        turn = rotation(180 * (step % 2), (across / 2, (shoulder + height) / 2))
        return chain(turn, translation(step * across / 2, 0))

    # Kites five steps apart lie opposite. High and low numbers alternate round each tip.
    places = [place(step) for step in (4, 1, 0, 7, 8, 3, 2, 5, 6, 9)]
    depth = min(max(0.17 * width, 4), 10)
    sides = [edges(panel(corners, matrix).corners) for matrix in places]
    tabs = [tab(side[0], depth, (24, 44)) for side in sides]
    tabs.append(tab(edges(panel(corners, place(0)).corners)[2], depth, (44, 44)))

    half_angle = math.atan2(across / 2, shoulder)
    long, short = math.dist(corners[0], corners[1]), math.dist(corners[1], corners[2])
    inscribed = long * short / (long + short)
    room = Box(across / 2, inscribed / math.sin(half_angle), 0, 0).grown(0.86 * inscribed)
    return Solid(corners, room, places, tabs)
