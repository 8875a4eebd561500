"""Redraws one path in an ink mode."""

from __future__ import annotations

from functools import cache

from printkit.drawing.color import WHITE, Color, over
from printkit.drawing.geometry import inverse
from printkit.drawing.items import Group, Item, Path
from printkit.drawing.shapes import rectangle
from printkit.ink import casing
from printkit.ink.figure import Figure, figure_of
from printkit.ink.ground import PAPER, Bound, Ground, Wash, tone_of
from printkit.ink.meaning import ROOM_FOR_PATTERN, Meanings
from printkit.ink.modes import Mono, Saver, Shape, differ
from printkit.ink.patterns import hatching
from printkit.ink.spot import Spot

_EDGE, _FINEST_EDGE = 0.25, 0.06
# A coloured line this broad is a ribbon or a road, and a dark one from the second width on.
_BROAD, _BROAD_IF_DARK = 1.3, 2.6
# A telling background stays as a border this wide, on a face with the room.
BORDER, _ROOM_FOR_BORDER = 3.0, 30

# A fill less opaque than this is a wash: what showed through it still shows.
_OPAQUE = 0.92
# A line this broad can hide what is drawn on it.
_HIDING = 0.8


class PathInker:
    def __init__(self, mode: Saver | Mono, meanings: Meanings) -> None:
        self._mode, self._meanings = mode, meanings
        # Equal hatchings stay one object in a build, whatever other builds push out of the common cache.
        self.hatching = cache(hatching)

    def redraw(self, path: Path, spot: Spot, twins: list[float]) -> list[Item]:
        """`twins` are the widths of all bare lines in its group that run the same way."""
        figure = figure_of(path.outline)
        if path.stroke and (path.stroke_width <= 0 or not path.stroke.alpha):
            path = path._replace(stroke=None)
        if path.fill and not path.fill.alpha:
            path = path._replace(fill=None)
        is_broad = path.stroke_width * spot.scale >= _HIDING
        if path.fill:
            items, ground = self._filled(path, path.fill, figure, spot)
            closing = casing.closing_line(path, items, spot, self._mode)
            if is_broad:
                items = casing.parted(path, items, spot, self._mode)
            if not spot.is_covered_by(figure):
                items = casing.cased(path, items, spot, self._mode)
            spot.lay(figure.box, ground, spot.inside(figure, path.even_odd))
            if isinstance(ground, Ground) and ground.is_background and self._found(path, figure, spot):
                items += self._cleared_middle(spot, ground.color)
            items += closing
        elif path.stroke:
            items = self._bare(path, path.stroke, figure, spot, twins)
            if path.stroke_width >= max(twins):
                items = casing.cased(path, items, spot, self._mode)
        else:
            return []
        if path.stroke and is_broad:
            _lay_line(path, path.stroke, items, spot)
        return items

    def _found(self, path: Path, figure: Figure, spot: Spot) -> str:
        """The pattern for a colour that has a meaning, where the spec gives no hint."""
        if path.pattern or path.keep_ink or figure.thickness * spot.scale < ROOM_FOR_PATTERN:
            return ""
        return self._meanings.pattern(path)

    def _cleared_middle(self, spot: Spot, color: Color) -> list[Item]:
        """Leaves only a border of a background, so that what stands on it is easy to read."""
        window = spot.local_window()
        if window is None or window.share < 0.95 or min(window.box[2:]) * spot.scale < _ROOM_FOR_BORDER:
            return []
        middle = window.box.grown(-BORDER / spot.scale)
        spot.lay(middle, Ground(color, "light", True))
        return [Path(rectangle(middle, 2 / spot.scale), WHITE, self._mode.rim(color), _EDGE / spot.scale)]

    def _filled(
        self, path: Path, fill: Color, figure: Figure, spot: Spot
    ) -> tuple[list[Item], Ground | Wash]:
        """What is drawn, and the ground that it makes."""
        is_background = spot.is_covered_by(figure)
        ground = PAPER if is_background and fill.alpha == 1 else spot.ground(figure.inner_point)
        color, thickness = over(fill, ground.color), figure.thickness * spot.scale
        line = over(path.stroke, ground.color) if path.stroke else None
        if line and not differ(line, ground.color) and line.lightness > 0.5:
            line = None
        pattern = self._found(path, figure, spot) or path.pattern.replace("none", "")
        area = figure.area * spot.scale**2
        shape = Shape(color, area, thickness, ground, is_background, bool(line), path.keep_ink, pattern)
        look = self._mode.fill(shape)
        laid: Ground | Wash = Ground(color, look.tone, is_background, look.fill or WHITE)
        if fill.alpha < _OPAQUE and not (shape.is_detail and look.tone == "dark"):
            look = self._mode.wash(fill, shape, look)
            if not look.hatch:
                laid = Wash(fill, look.fill or WHITE._replace(alpha=0))

        items: list[Item] = [Path(path.outline, look.fill, even_odd=path.even_odd)] if look.fill else []
        if look.hatch:
            items.append(Group((self.hatching(figure.as_clip(path.even_odd), look.hatch, spot.scale),)))
        if line:
            ink, width = self._mode.line(line, path.stroke_width * spot.scale, ground)
            edge = path._replace(fill=None, stroke=ink, stroke_width=width / spot.scale)
        elif look.edge and not is_background:
            width = min(max(0.2 * thickness, _FINEST_EDGE), _EDGE) / spot.scale
            edge = Path(spot.inside_edges(figure), stroke=look.edge, stroke_width=width)
        else:
            return items, laid
        if len(items) == 1 and look.fill and edge.outline == path.outline:
            return [edge._replace(fill=look.fill, even_odd=path.even_odd)], laid
        return [*items, edge], laid

    def _bare(self, path: Path, stroke: Color, figure: Figure, spot: Spot, twins: list[float]) -> list[Item]:
        ground = spot.ground(figure.line_point)
        color, width = over(stroke, ground.color), path.stroke_width * spot.scale
        if path.stroke_width < max(twins) and color.lightness > 0.25 and not path.dash:
            return [path._replace(stroke=self._mode.core(color))]
        ink, thinner = self._mode.line(color, width, ground)
        if not differ(color, ground.color) and color.lightness > 0.5:
            # It was there to hide something.
            return [path._replace(stroke=WHITE)] if ground.tone != "dark" else []
        if path.keep_ink:
            return [path._replace(stroke=ink)]
        if path.stroke_width > min(twins):
            # The dark casing of a narrower line.
            core = min(twins) * spot.scale
            rim = self._mode.line(color, (width - core) / 2, ground)[1]
            return [path._replace(stroke=ink, stroke_width=(core + 2 * rim) / spot.scale)]
        if width >= (_BROAD_IF_DARK if color.lightness < 0.3 else _BROAD) and ground.tone != "dark":
            core = path.stroke_width - 2 * _EDGE / spot.scale
            hollow = path._replace(stroke=self._mode.core(color), stroke_width=core)
            return [path._replace(stroke=self._mode.rim(color)), hollow]
        return [path._replace(stroke=ink, stroke_width=thinner / spot.scale)]


def _lay_line(path: Path, stroke: Color, items: list[Item], spot: Spot) -> None:
    figure = figure_of(path.outline)
    last = next((item for item in reversed(items) if isinstance(item, Path) and item.stroke), None)
    printed = last.stroke if last and last.stroke else WHITE
    width = last.stroke_width if last else 0
    # Where a line is now thinner than it was, the paper shows.
    marks = [(WHITE, path.stroke_width)] if width < 0.7 * path.stroke_width else []
    for now, breadth in [*marks, (printed, width)]:
        if breadth * spot.scale >= _HIDING:
            bound = Bound(figure, spot.matrix and inverse(spot.matrix), reach=breadth / 2)
            ground = Ground(over(stroke, WHITE), tone_of(now), False, now, is_mark=True)
            spot.lay(figure.hull.grown(breadth / 2), ground, (bound,), has_gaps=True)
