"""Cut marks: ticks beside straight cuts, hairlines where ticks have no room, outlines and fold lines."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from printkit.drawing.color import BLACK, GREY, WHITE, Color
from printkit.drawing.geometry import Box, Outline, Segment, flattened, signed_area, transposed
from printkit.drawing.items import Item, Path
from printkit.drawing.piece import Piece

HAIRLINE = 0.12
# The least room beyond a piece in which a tick is long enough to lay a ruler on.
TICK_ROOM = 2.5
_TICK_LENGTH = 4.0
# A tick keeps this far from every piece, so that a cut a little off leaves none on it.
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


def shape_lines(shape: Shape, mono: bool) -> tuple[Item, ...]:
    cuts = [Path(shape.outline + shape.slits, stroke=BLACK if mono else GREY, stroke_width=0.2)]
    return (*fold_lines(shape.folds, mono), *(path for path in cuts if path.outline))


def fold_lines(folds: Outline, mono: bool) -> list[Path]:
    """White between the dashes keeps them visible on dark ground."""
    dashes = Path(folds, stroke=BLACK if mono else _DARK_GREY, stroke_width=0.2, dash=_FOLD_DASH)
    return [Path(folds, stroke=WHITE, stroke_width=0.2), dashes] if folds else []


def straight_marks(
    cut: Sequence[Box], others: Sequence[Box], room: Box, bleed: float, mono: bool
) -> list[Path]:
    """Marks for the edges of `cut`, inside `room` and clear of `others`."""
    ticks: list[Segment] = []
    hairlines: list[Segment] = []
    for upright in (True, False):
        turn = (lambda box: box) if upright else transposed
        found = _upright_marks([turn(box) for box in cut], [turn(box) for box in others], turn(room), bleed)
        for segments, stretches in zip((ticks, hairlines), found, strict=True):
            for at, start, end in stretches:
                ends = ((at, start), (at, end)) if upright else ((start, at), (end, at))
                segments += zip("ML", ends, strict=True)
    paths = [
        Path(tuple(hairlines), stroke=BLACK if mono else GREY, stroke_width=HAIRLINE),
        # The white edge shows a tick where it crosses dark bleed.
        Path(tuple(ticks), stroke=WHITE, stroke_width=0.6),
        Path(tuple(ticks), stroke=BLACK, stroke_width=0.2),
    ]
    return [path for path in paths if path.outline]


def _upright_marks(
    cut: list[Box], others: list[Box], room: Box, bleed: float
) -> tuple[list[_Stretch], list[_Stretch]]:
    edges: dict[float, list[_Span]] = {}
    for box in cut:
        for x in (box.x, box.right):
            edges.setdefault(round(x, 3), []).append((box.y, box.bottom))
    columns: dict[_Span, list[_Span]] = {}
    for box in (*cut, *others):
        columns.setdefault((box.x - _CLEARANCE, box.right + _CLEARANCE), []).append((box.y, box.bottom))
    ticks: list[_Stretch] = []
    hairlines: list[_Stretch] = []
    for x, spans in edges.items():
        beside = [span for (left, right), column in columns.items() if left < x < right for span in column]
        for runs, before, after in _cuts(_joined(spans), set(beside) - set(spans), room):
            marks = [_tick(runs[0][0], -1, before, bleed), _tick(runs[-1][1], 1, after, bleed)]
            if not all(marks) or not room.x < x < room.right:
                # At the margin, half of the line would be clipped away.
                at = min(max(x, room.x + HAIRLINE / 2), room.right - HAIRLINE / 2)
                hairlines += [(at, *run) for run in runs]
            for (_, end), (start, _) in pairwise(runs):
                marks += _gutter_ticks(end, start)
            ticks += [(x, *mark) for mark in marks if mark and room.x < x < room.right]
    return ticks, hairlines


def _joined(spans: list[_Span]) -> list[_Span]:
    runs: list[_Span] = []
    for start, end in sorted(spans):
        if runs and start < runs[-1][1] + 0.002:
            runs[-1] = runs[-1][0], max(runs[-1][1], end)
        else:
            runs.append((start, end))
    return runs


def _cuts(runs: list[_Span], obstacles: set[_Span], room: Box) -> Iterator[tuple[list[_Span], float, float]]:
    """The edges on a line that one cut serves, and the free length before and after them."""
    walls = [(room.y, room.y), *((a - _CLEARANCE, b + _CLEARANCE) for a, b in obstacles), (room.bottom,) * 2]
    together: dict[_Span, list[_Span]] = {}
    for run in runs:
        top = max((min(end, run[0]) for start, end in walls if start <= run[0]), default=run[0])
        bottom = min((max(start, run[1]) for start, end in walls if end >= run[1]), default=run[1])
        together.setdefault((top, bottom), []).append(run)
    for (top, bottom), served in together.items():
        yield served, served[0][0] - top, bottom - served[-1][1]


def _tick(corner: float, direction: int, free: float, bleed: float) -> _Span | None:
    """Beyond the bleed if there is room, and else over it."""
    if free < TICK_ROOM - 0.001:
        return None
    far = min(free, max(bleed, _CLEARANCE) + _TICK_LENGTH)
    near = max(far - _TICK_LENGTH, _CLEARANCE)
    return corner + direction * near, corner + direction * far


def _gutter_ticks(start: float, end: float) -> list[_Span]:
    first, last = start + _CLEARANCE, end - _CLEARANCE
    if last - first > 2 * _TICK_LENGTH:
        return [(first, first + _TICK_LENGTH), (last - _TICK_LENGTH, last)]
    return [(first, last)] if last - first >= 0.5 else []
