"""The lines that a machine cuts and scores on a sheet."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from printkit.drawing.geometry import IDENTITY, Matrix, Outline, Point, Segment, chain, points_of, transformed
from printkit.drawing.page import Placement

# Lines nearer than this, in mm, are one cut.
_SAME = 0.02

# The two ends of a straight line, or the four control points of a curve.
Stroke = tuple[Point, ...]


class CutLines(NamedTuple):
    """Each outline is one run of the blade. Slits come before the cuts that set their piece free."""

    cuts: list[Outline]
    folds: list[Outline]
    # The edge of the page, for a program that centres what it imports. It is not to be cut.
    frame: Outline = ()


def outlines(placements: Iterable[Placement]) -> Outline:
    """The area that the pieces cover."""
    return tuple(segment for each in placements for segment in transformed(each.piece.outline, each.matrix))


def cut_lines(placements: Iterable[Placement], view: Matrix = IDENTITY) -> CutLines:
    """`view` leads from the front of the sheet to the side that the machine sees."""
    slits: list[list[Stroke]] = []
    rims: list[list[Stroke]] = []
    folds: list[list[Stroke]] = []
    for placement in placements:
        piece, matrix = placement.piece, chain(placement.matrix, view)
        if not piece.whole_page:
            slits += _subpaths(transformed(piece.slits, matrix))
            rims += _subpaths(transformed(piece.outline, matrix), close=True)
            folds += _subpaths(transformed(piece.folds, matrix))
    return CutLines([*map(_outline, slits + _each_edge_once(rims))], [*map(_outline, folds)])


def _subpaths(outline: Outline, close: bool = False) -> list[list[Stroke]]:
    runs: list[list[Stroke]] = []
    start = at = (0.0, 0.0)
    for verb, numbers in (*outline, ("M", start)):
        points = list(points_of(numbers))
        if (verb == "Z" or (verb == "M" and close)) and math.dist(at, start) > 1e-6:
            runs[-1].append((at, start))
            at = start
        if verb == "M":
            runs.append([])
            start = at = points[0]
        elif any(math.dist(at, point) > 1e-6 for point in points):
            runs[-1].append((at, points[-1]) if _is_straight(at, *points) else (at, *points))
            at = points[-1]
    return [run for run in runs if run]


def _is_straight(start: Point, *others: Point) -> bool:
    *handles, end = others
    length = math.dist(start, end)
    return all(math.dist(start, handle) + math.dist(handle, end) - length < 1e-9 for handle in handles)


def _outline(run: list[Stroke]) -> Outline:
    segments: list[Segment] = [("M", run[0][0])]
    for _, *points in run:
        segments.append(("L" if len(points) == 1 else "C", tuple(n for point in points for n in point)))
    if math.dist(run[0][0], run[-1][-1]) < _SAME:
        return (*(segments[:-1] if len(run[-1]) == 2 else segments), ("Z", ()))
    return tuple(segments)


class _Edge(NamedTuple):
    """A straight stroke, measured along the line that it lies on."""

    low: float
    high: float
    start: Point
    end: Point
    rim: int


def _each_edge_once(rims: list[list[Stroke]]) -> list[list[Stroke]]:
    """A rim that shares no edge stays whole. The others are merged into the longest straight cuts."""
    lines = list(_lines(rims))
    sharing: set[int] = set()
    for line in lines:
        farthest = line[0]
        for edge in line[1:]:
            if edge.low < farthest.high - _SAME:
                sharing |= {edge.rim, farthest.rim}
            farthest = max(farthest, edge, key=lambda each: each.high)
    strokes = [stroke for line in lines for stroke in _merged([e for e in line if e.rim in sharing])]
    curves = [stroke for index in sorted(sharing) for stroke in rims[index] if len(stroke) > 2]
    return [rim for index, rim in enumerate(rims) if index not in sharing] + _joined(strokes + curves)


def _lines(rims: list[list[Stroke]]) -> Iterator[list[_Edge]]:
    """The straight strokes, grouped by the line that they lie on and in order along it."""
    by_direction: dict[float, list[tuple[float, _Edge]]] = defaultdict(list)
    for index, rim in enumerate(rims):
        for start, end in (stroke for stroke in rim if len(stroke) == 2):
            # The half turn starts at an odd angle, which no edge is likely to have.
            angle = round((math.atan2(end[1] - start[1], end[0] - start[0]) + 0.1234) % math.pi - 0.1234, 5)
            cos, sin = math.cos(angle), math.sin(angle)
            (low, first), (high, last) = sorted((x * cos + y * sin, (x, y)) for x, y in (start, end))
            by_direction[angle].append(
                (start[1] * cos - start[0] * sin, _Edge(low, high, first, last, index))
            )
    for parallel in by_direction.values():
        lines: list[tuple[float, list[_Edge]]] = []
        for offset, edge in sorted(parallel):
            if not lines or offset - lines[-1][0] > _SAME:
                lines.append((offset, []))
            lines[-1][1].append(edge)
        yield from (sorted(edges) for _, edges in lines)


def _merged(line: list[_Edge]) -> list[Stroke]:
    merged: list[_Edge] = []
    for edge in line:
        if not merged or edge.low > merged[-1].high + _SAME:
            merged.append(edge)
        elif edge.high > merged[-1].high:
            merged[-1] = merged[-1]._replace(high=edge.high, end=edge.end)
    return [(edge.start, edge.end) for edge in merged]


def _joined(strokes: list[Stroke]) -> list[list[Stroke]]:
    """Strokes that meet end to end become one run, so that the blade lifts less often."""

    def spot(point: Point) -> tuple[int, int]:
        return round(point[0] / _SAME + 0.123), round(point[1] / _SAME + 0.123)

    meeting: dict[tuple[int, int], list[int]] = defaultdict(list)
    for index, stroke in enumerate(strokes):
        meeting[spot(stroke[0])].append(index)
        meeting[spot(stroke[-1])].append(index)
    left, runs = dict(enumerate(strokes)), []
    while left:
        run = [left.popitem()[1]]
        for _ in ("onwards", "backwards"):
            while following := [index for index in meeting[spot(run[-1][-1])] if index in left]:
                stroke = left.pop(following[0])
                run.append(stroke if spot(stroke[0]) == spot(run[-1][-1]) else stroke[::-1])
            run = [stroke[::-1] for stroke in reversed(run)]
        runs.append(run)
    # What lies inside is cut while the sheet still holds it.
    return sorted(runs, key=lambda run: spot(run[0][0]) == spot(run[-1][-1]))
