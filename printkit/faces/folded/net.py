"""The geometry of a net: flat panels that fold wherever two share an edge, and are cut elsewhere."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from printkit.drawing.geometry import IDENTITY, Matrix, Point, apply
from printkit.drawing.items import Group

Edge = tuple[Point, Point]

# Colour runs this far onto a tab, so that a crooked fold shows no white.
SPILL = 1.0


class Panel(NamedTuple):
    """`corners` run clockwise on the net. `matrix` leads from the panel's art to the net."""

    corners: tuple[Point, ...]
    art: Group | None = None
    matrix: Matrix = IDENTITY
    glued: bool = False


def panel(corners: Iterable[Point], matrix: Matrix = IDENTITY, art: Group | None = None) -> Panel:
    """A panel from corners in its own coordinates."""
    return Panel(tuple(apply(matrix, corner) for corner in corners), art, matrix)


def along(start: Point, end: Point) -> Matrix:
    """Turns and shifts the x axis to run from `start` towards `end`."""
    length = math.dist(start, end)
    cos, sin = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    return (cos, sin, -sin, cos, *start)


def flap(edge: Edge, rim: Iterable[Point], glued: bool = False) -> Panel:
    """A panel outside a clockwise edge. Each point of `rim` is (along the edge, away from it)."""
    start, end = edge
    matrix = along(start, end)
    corners = (end, start, *(apply(matrix, (x, -away)) for x, away in rim))
    return Panel(corners, None, matrix, glued)


def tab(edge: Edge, depth: float, angles: tuple[float, float] = (45, 45)) -> Panel:
    """A glue tab whose ends rise from the edge at those angles."""
    length = math.dist(*edge)
    first, last = (1 / math.tan(math.radians(angle)) for angle in angles)
    depth = min(depth, 0.8 * length / (first + last))
    return flap(edge, [(depth * first, depth), (length - depth * last, depth)], glued=True)


def edges(corners: Sequence[Point]) -> list[Edge]:
    return list(zip(corners, (*corners[1:], corners[0]), strict=True))


class Seams:
    """Which edges of the panels meet another panel."""

    def __init__(self, panels: Iterable[Panel]) -> None:
        self._edges = {(_key(a), _key(b)): (a, b) for each in panels for a, b in edges(each.corners)}
        self._cuts = {start: edge for (start, _), edge in self._edges.items() if not self.is_fold(edge)}
        self._arriving = {_key(edge[1]): edge for edge in self._cuts.values()}

    def is_fold(self, edge: Edge) -> bool:
        return (_key(edge[1]), _key(edge[0])) in self._edges

    def folds(self) -> list[Edge]:
        return [edge for (a, b), edge in self._edges.items() if a < b and self.is_fold(edge)]

    def before(self, cut: Edge) -> Edge:
        return self._arriving[_key(cut[0])]

    def after(self, cut: Edge) -> Edge:
        return self._cuts[_key(cut[1])]

    def rim(self) -> Iterator[Point]:
        """The corners of the cut round the whole net, clockwise."""
        cut = next(iter(self._cuts.values()))
        for _ in self._cuts:
            yield cut[0]
            cut = self.after(cut)


def colour_limits(panels: Sequence[Panel], bleed: float) -> Iterator[tuple[Panel, list[Point]]]:
    """Each painted panel, with how far its colour may go: onto tabs, into the bleed, never onto other art."""
    painted = [each for each in panels if each.art is not None]
    whole, colours = Seams(panels), Seams(painted)

    def pushed(edge: Edge) -> tuple[Point, float]:
        cos, sin = along(*edge)[:2]
        return (sin, -cos), SPILL if whole.is_fold(edge) else bleed

    for each in painted:
        limit: list[Point] = []
        for edge in edges(each.corners):
            limit.append(edge[0])
            if not colours.is_fold(edge):
                limit.append(_mitre(edge[0], pushed(edge), pushed(colours.before(edge))))
                limit.append(_mitre(edge[1], pushed(edge), pushed(colours.after(edge))))
                limit.append(edge[1])
        yield each, limit


def _mitre(corner: Point, own: tuple[Point, float], other: tuple[Point, float]) -> Point:
    """Where two edges cross once each is pushed out along its normal by its distance."""
    ((ax, ay), a), ((bx, by), b) = own, other
    cross = ax * by - ay * bx
    if abs(cross) < 0.3:
        return corner[0] + ax * a, corner[1] + ay * a
    return corner[0] + (a * by - b * ay) / cross, corner[1] + (b * ax - a * bx) / cross


def _key(point: Point) -> tuple[int, int]:
    # The odd shift keeps round measures away from the edge between two keys.
    return math.floor(point[0] * 1000 + 0.3183), math.floor(point[1] * 1000 + 0.3183)
