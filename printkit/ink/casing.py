"""Keeps a redrawn path visible on every ground that it crosses."""

from collections import Counter
from collections.abc import Iterable

from printkit.drawing.color import WHITE, Color, distance, over
from printkit.drawing.geometry import common
from printkit.drawing.items import Group, Item, Path
from printkit.ink.figure import figure_of
from printkit.ink.ground import PICTURE, Ground
from printkit.ink.modes import Mono, Saver
from printkit.ink.spot import Spot

# Colours this far apart are plain to see, and they must stay at least the second distance apart.
_PLAIN, _VISIBLE = 0.2, 0.15
# In mm: the width of a casing, and the step between the points at which an outline is checked.
_WIDTH, _STEP = 0.22, 1.0
# A smaller shape, or a finer line, is part of a miniature, which casings would only blot.
_SMALLEST, _FINEST = 1.0, 0.1


def cased(path: Path, redrawn: list[Item], spot: Spot, mode: Saver | Mono) -> list[Item]:
    """Puts a line under it if its own paint is too like one of its grounds."""
    figure, before, after = figure_of(path.outline), _paints([path]), _paints(redrawn)
    if max(figure.hull[2:]) * spot.scale < _SMALLEST or (
        path.stroke and path.stroke_width * spot.scale < _FINEST
    ):
        return redrawn
    if not _remedies(before, after, spot.under_box(figure.hull), mode):
        return redrawn
    needed: Counter[Color] = Counter()
    for point in figure.points_along(_STEP / spot.scale, inset=0.05 / spot.scale if path.fill else 0):
        needed.update(_remedies(before, after, spot.under((point,)), mode))
    width = max((item.stroke_width for item in redrawn if isinstance(item, Path) and item.stroke), default=0)
    line = Path(spot.inside_edges(figure)) if path.fill else path
    # A single point is only a crossing.
    for color in sorted(color for color, points in needed.items() if points > 1):
        width += 2 * _WIDTH / spot.scale
        redrawn = [line._replace(stroke=color, stroke_width=width), *redrawn]
    return redrawn


def parted(path: Path, redrawn: list[Item], spot: Spot, mode: Saver | Mono) -> list[Item]:
    """Keeps a shape's broad outline apart from its fill, and from its grounds."""
    line = redrawn[-1] if redrawn else None
    if not (path.fill and path.stroke and isinstance(line, Path) and line.stroke):
        return redrawn
    fills = [*redrawn[:-1], *([line._replace(stroke=None)] if line.fill else [])]
    printed = next((over(item.fill, WHITE) for item in fills if isinstance(item, Path) and item.fill), WHITE)
    bare = line._replace(fill=None)
    if _remedies(
        [path.stroke], [line.stroke], [Ground(over(path.fill, WHITE), "dark", False, printed)], mode
    ) == {WHITE}:
        lines: list[Item] = [
            bare._replace(stroke=WHITE, stroke_width=bare.stroke_width + 2 * _WIDTH / spot.scale),
            bare,
        ]
    else:
        lines = cased(path._replace(fill=None), [bare], spot, mode)
    return [*fills, *lines] if len(lines) > 1 else redrawn


def closing_line(path: Path, redrawn: list[Item], spot: Spot, mode: Saver | Mono) -> list[Item]:
    """The line along which a clip cuts off a fill, if the fill no longer shows where it ends."""
    figure = figure_of(path.outline)
    if not (spot.window and spot.window.frame and path.fill):
        return []
    if not spot.clips and spot.window.box.contains(spot.box(figure.box)):
        return []
    window = spot.local_window() or spot.window
    if not any(figure.holds(point) for point in figure_of(window.frame).points_along(_STEP / spot.scale, 0)):
        return []
    fills = [item.fill for item in redrawn if isinstance(item, Path) and item.fill]
    grounds = spot.under_box(common(figure.box, window.box).grown(0.1 / spot.scale))
    colors = sorted(_remedies([path.fill], fills, grounds, mode), reverse=True)
    # The clip hides the outer half of each line.
    lines = [
        Path(window.frame, stroke=color, stroke_width=2 * (len(colors) - index) * _WIDTH / spot.scale)
        for index, color in enumerate(colors)
    ]
    return [Group(tuple(lines), clip=figure.as_clip(path.even_odd))] if lines else []


def _remedies(
    before: list[Color], after: list[Color], grounds: Iterable[Ground], mode: Saver | Mono
) -> set[Color]:
    """White if the paint has vanished on a dark ground, and a dark colour if it has on a light one."""
    return {
        WHITE if ground.printed.lightness < 0.7 else mode.rim(over(before[0], WHITE))
        for ground in grounds
        if not ground.is_fine
        and _contrast(after, ground.printed) < _VISIBLE
        and (ground.color == PICTURE.color or _contrast(before, ground.color) > _PLAIN)
    }


def _paints(items: Iterable[Item]) -> list[Color]:
    return [color for item in items if isinstance(item, Path) for color in (item.fill, item.stroke) if color]


def _contrast(paints: list[Color], ground: Color) -> float:
    return max((distance(over(paint, ground), ground) for paint in paints), default=0)
