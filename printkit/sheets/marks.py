"""Cut marks: lines along the cuts, ticks beyond them, marks at corners, outlines and fold lines."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from printkit.drawing.color import BLACK, WHITE, Color
from printkit.drawing.geometry import Box, Outline, Segment, bounds, flattened, signed_area, transposed
from printkit.drawing.items import Path
from printkit.drawing.piece import Piece
from printkit.drawing.shapes import polyline

# A cut line is black between white edges, so that it shows on any ground.
_LINE, _EDGED_LINE = 0.15, 0.5
# What a footer leaves free beyond the pieces, for ticks.
TICK_ROOM = 2.5
_SHORTEST_TICK, _TICK_LENGTH = 0.9, 4.0
_CORNER_LENGTH = 2.0
# Without bleed a tick still keeps this far from every piece, so that a cut a little off leaves none on it.
_CLEARANCE = 0.7
_FOLD_DASH = (2.0, 1.2)
_DARK_GREY = Color(0.25, 0.25, 0.25)

_Span = tuple[float, float]
# A stretch of a straight line: where the line lies, and from where to where along it.
_Stretch = tuple[float, float, float]


class Shape(NamedTuple):
    """What the marks need to know of a piece."""

    # Empty when straight cuts make it.
    outline: Outline = ()
    folds: Outline = ()
    slits: Outline = ()


PLAIN = Shape()


def shape_of(piece: Piece) -> Shape:
    if piece.rectangular and not (piece.folds or piece.slits):
        return PLAIN
    return Shape(() if piece.rectangular else piece.outline, piece.folds, piece.slits)


@lru_cache(maxsize=256)
def trimmed_straight(outline: Outline, area: float) -> bool:
    """Whether a trimmer does most of the work, as on a rounded card. `area` is that of its bounds."""
    return not outline or max(abs(signed_area(ring)) for ring in flattened(outline, 0.1)) > 0.95 * area


def cut_lines(outline: Outline) -> list[Path]:
    """The white and then the black. Where lines meet, all the white must be drawn first."""
    return [Path(outline, None, WHITE, _EDGED_LINE), Path(outline, None, BLACK, _LINE)] if outline else []


def fold_lines(folds: Outline, mono: bool) -> list[Path]:
    """White between the dashes keeps them visible on dark ground."""
    dashes = Path(folds, stroke=BLACK if mono else _DARK_GREY, stroke_width=0.2, dash=_FOLD_DASH)
    return [Path(folds, stroke=WHITE, stroke_width=0.2), dashes] if folds else []


def straight_marks(
    cut: Sequence[Box], others: Sequence[Box], room: Box, bleed: float, style: str
) -> tuple[Outline, Outline]:
    """The lines and the ticks for the edges of `cut`, inside `room` and clear of `others`."""
    lines: list[Segment] = []
    ticks: list[Segment] = []
    for upright in (True, False) if cut else ():
        turn = (lambda box: box) if upright else transposed
        boxes = [turn(box) for box in cut], [turn(box) for box in others]
        found = _upright_marks(*boxes, turn(room), max(bleed, _CLEARANCE), style)
        for segments, stretches in zip((lines, ticks), found, strict=True):
            for at, start, end in stretches:
                segments += polyline(((at, start), (at, end)) if upright else ((start, at), (end, at)))
    return tuple(lines), tuple(ticks)


def _upright_marks(
    cut: list[Box], others: list[Box], room: Box, clear: float, style: str
) -> tuple[list[_Stretch], list[_Stretch]]:
    edges: dict[float, list[_Span]] = {}
    for box in cut:
        for x in (box.x, box.right):
            edges.setdefault(round(x, 3), []).append((box.y, box.bottom))
    columns: dict[_Span, list[_Span]] = {}
    for box in (*cut, *others):
        columns.setdefault((box.x - clear, box.right + clear), []).append((box.y, box.bottom))
    whole = bounds([*cut, *others])
    lines: list[_Stretch] = []
    ticks: list[_Stretch] = []
    for x, spans in edges.items():
        # At the margin, half of the line would be clipped away.
        at = min(max(x, room.x + _LINE / 2), room.right - _LINE / 2) if room.x <= x <= room.right else x
        if style == "corners":
            ends = [end for a, b in spans for end in ((a, a + _CORNER_LENGTH), (b - _CORNER_LENGTH, b))]
            lines += [(at, *run) for run in _joined(ends)]
            continue
        beside = [span for (left, right), column in columns.items() if left < x < right for span in column]
        for runs, top, bottom in _cuts(_joined(spans), set(beside) - set(spans), room, clear):
            first, last = runs[0][0], runs[-1][1]
            marks = [_tick(first, -1, first - top, clear), _tick(last, 1, bottom - last, clear)]
            if style == "lines":
                # Ticks stand round the whole layout, not adrift between its blocks.
                insets = first - whole.y, whole.bottom - last
                marks = [mark for mark, inset in zip(marks, insets, strict=True) if inset < TICK_ROOM]
            if style == "lines" or not all(marks) or not room.x < x < room.right:
                lines += [(at, *run) for run in runs]
            for (_, end), (start, _) in pairwise(runs) if style == "ticks" else ():
                marks += _gutter_ticks(end + clear, start - clear)
            ticks += [(x, *mark) for mark in marks if mark and room.x < x < room.right]
    return lines, ticks


def _joined(spans: list[_Span]) -> list[_Span]:
    runs: list[_Span] = []
    for start, end in sorted(spans):
        if runs and start < runs[-1][1] + 0.002:
            runs[-1] = runs[-1][0], max(runs[-1][1], end)
        else:
            runs.append((start, end))
    return runs


def _cuts(
    runs: list[_Span], obstacles: set[_Span], room: Box, clear: float
) -> Iterator[tuple[list[_Span], float, float]]:
    """The edges on a line that one cut serves, and from where to where the line is free."""
    walls = [(room.y, room.y), *((a - clear, b + clear) for a, b in obstacles), (room.bottom,) * 2]
    together: dict[_Span, list[_Span]] = {}
    for run in runs:
        top = max((min(end, run[0]) for start, end in walls if start <= run[0]), default=run[0])
        bottom = min((max(start, run[1]) for start, end in walls if end >= run[1]), default=run[1])
        together.setdefault((top, bottom), []).append(run)
    for (top, bottom), served in together.items():
        yield served, top, bottom


def _tick(corner: float, direction: int, free: float, clear: float) -> _Span | None:
    if free < clear + _SHORTEST_TICK:
        return None
    return corner + direction * clear, corner + direction * min(free, clear + _TICK_LENGTH)


def _gutter_ticks(first: float, last: float) -> list[_Span]:
    if last - first > 2 * _TICK_LENGTH:
        return [(first, first + _TICK_LENGTH), (last - _TICK_LENGTH, last)]
    return [(first, last)] if last - first >= 0.5 else []
