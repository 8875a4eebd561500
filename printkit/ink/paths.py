"""Redraws one path in an ink mode."""

from __future__ import annotations

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from printkit.drawing.color import WHITE, Color
from printkit.drawing.geometry import Box, Matrix, Outline, Point, Segment, apply, inverse, scale_of
from printkit.drawing.items import Group, Item, Path
from printkit.drawing.shapes import rectangle
from printkit.ink.figure import Figure, figure_of
from printkit.ink.ground import PAPER, Ground, Grounds
from printkit.ink.meaning import ROOM_FOR_PATTERN, Meanings
from printkit.ink.modes import Look, Mono, Saver, Shape, differ, over
from printkit.ink.patterns import hatching

_EDGE, _FINEST_EDGE = 0.25, 0.06
# A coloured line this broad is a ribbon or a road, and a dark one from the second width on.
_BROAD, _BROAD_IF_DARK = 1.3, 2.6
# A telling background stays as a border this wide, on a face with the room.
BORDER, _ROOM_FOR_BORDER = 3.0, 30


class Window(NamedTuple):
    """The face, or the part of it that a clip leaves. A fill that covers it is a background."""

    box: Box
    # How much of its box it fills.
    share: float


class Spot(NamedTuple):
    """Where items are being drawn. `matrix` leads to the coordinates of `grounds` and `window`."""

    grounds: Grounds
    window: Window | None
    matrix: Matrix | None = None
    # The millimetres in one unit of the items.
    scale: float = 1

    def box(self, box: Box) -> Box:
        return box.transformed(self.matrix) if self.matrix else box

    def ground(self, point: Point) -> Ground:
        return self.grounds.at(apply(self.matrix, point) if self.matrix else point)

    def local_window(self) -> Window | None:
        if not (self.window and self.matrix):
            return self.window
        box = self.window.box.transformed(inverse(self.matrix))
        return Window(Box(*(round(number, 4) for number in box)), self.window.share)

    def lay(self, box: Box, ground: Ground, figure: Figure | None = None) -> None:
        is_square = not self.matrix or abs(self.matrix[0] * self.matrix[1]) < 1e-9
        outline = None if figure and figure.is_box and is_square else figure
        self.grounds.add(self.visible(box, ground.is_background), ground, outline, self.matrix)

    def visible(self, box: Box, bleeds: bool = False) -> Box:
        box = self.box(box)
        if self.window is None:
            return box
        seen = self.window.box.grown(0.01 if bleeds else 0)
        x, y = max(box.x, seen.x), max(box.y, seen.y)
        return Box(x, y, min(box.right, seen.right) - x, min(box.bottom, seen.bottom) - y)

    def is_covered_by(self, figure: Figure) -> bool:
        if self.window is None or not self.box(figure.hull).contains(self.window.box):
            return False
        area = figure.area * (scale_of(self.matrix) ** 2 if self.matrix else 1)
        return area >= 0.985 * self.window.share * self.window.box.width * self.window.box.height


class PathInker:
    def __init__(self, mode: Saver | Mono, meanings: Meanings) -> None:
        self._mode, self._meanings = mode, meanings
        # Equal hatchings stay one object in a build, whatever other builds push out of the common cache.
        self.hatching = cache(hatching)

    def redraw(self, path: Path, spot: Spot, twins: list[float]) -> list[Item]:
        """`twins` are the widths of all bare lines in its group that run the same way."""
        figure = figure_of(path.outline)
        if path.stroke_width <= 0:
            path = path._replace(stroke=None)
        if path.fill and not path.fill.alpha:
            path = path._replace(fill=None)
        if path.fill:
            return self._filled(path, path.fill, figure, spot)
        return (
            self._bare(path, path.stroke, figure, spot, twins)
            if path.stroke and path.stroke.alpha > 0
            else []
        )

    def _filled(self, path: Path, fill: Color, figure: Figure, spot: Spot) -> list[Item]:
        is_background = spot.is_covered_by(figure)
        ground = PAPER if is_background and fill.alpha == 1 else spot.ground(figure.inner_point)
        color, thickness = over(fill, ground.color), figure.thickness * spot.scale
        line = over(path.stroke, ground.color) if path.stroke else None
        if line and not differ(line, ground.color) and line.lightness > 0.5:
            line = None
        found = (
            ""
            if path.pattern or path.keep_ink or thickness < ROOM_FOR_PATTERN
            else self._meanings.pattern(path)
        )
        pattern = found or path.pattern.replace("none", "")
        area = figure.area * spot.scale**2
        shape = Shape(color, area, thickness, ground, is_background, bool(line), path.keep_ink, pattern)
        look = self._mode.fill(shape)
        if fill.alpha < 0.6 and look.fill == WHITE:
            # What showed through a wash still shows.
            look = look._replace(fill=None, tone=look.tone if look.hatch else ground.tone)
        elif fill.alpha < 0.6 and look.fill and look.tone == "light":
            look = look._replace(fill=look.fill._replace(alpha=fill.alpha))
        spot.lay(figure.box, Ground(color, look.tone, is_background), figure)

        items: list[Item] = [Path(path.outline, look.fill, even_odd=path.even_odd)] if look.fill else []
        if look.hatch:
            items.append(Group((self.hatching(figure.as_clip(path.even_odd), look.hatch, spot.scale),)))
        if found and is_background:
            items += _cleared_middle(spot, color, look)
        if line:
            ink, width = self._mode.line(line, path.stroke_width * spot.scale, ground)
            edge = path._replace(fill=None, stroke=ink, stroke_width=width / spot.scale)
        elif look.edge and not is_background:
            width = min(max(0.2 * thickness, _FINEST_EDGE), _EDGE) / spot.scale
            edge = Path(_inside_edges(figure, spot), stroke=look.edge, stroke_width=width)
        else:
            return items
        if len(items) == 1 and look.fill and edge.outline == path.outline:
            return [edge._replace(fill=look.fill, even_odd=path.even_odd)]
        return [*items, edge]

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


def _cleared_middle(spot: Spot, color: Color, look: Look) -> list[Item]:
    """Leaves only a border of a background, so that what stands on it is easy to read."""
    window = spot.local_window()
    if window is None or window.share < 0.95 or min(window.box[2:]) * spot.scale < _ROOM_FOR_BORDER:
        return []
    middle = window.box.grown(-BORDER / spot.scale)
    # Words that come near the border are treated as standing on it.
    spot.lay(middle.grown(-BORDER / spot.scale), Ground(color, "light", True))
    return [Path(rectangle(middle, 2 / spot.scale), WHITE, look.edge, _EDGE / spot.scale)]


def _inside_edges(figure: Figure, spot: Spot) -> Outline:
    """The closed outline, less the sides that run along the cut or in the bleed."""
    window = spot.local_window()
    if window is None or window.box.grown(-0.02).contains(figure.box, 0):
        return _closed(figure.outline)
    inner = window.box.grown(-0.02)
    steps: list[Segment] = []
    for ring in figure.lines:
        for start, end in pairwise([*ring, ring[0]]):
            xs, ys = (start[0], end[0]), (start[1], end[1])
            if max(xs) > inner.x and min(xs) < inner.right and max(ys) > inner.y and min(ys) < inner.bottom:
                steps += [("L", end)] if steps and steps[-1][1] == start else [("M", start), ("L", end)]
    return tuple(steps)


def _closed(outline: Outline) -> Outline:
    """A fill closes each open subpath, so its outline must too."""
    steps: list[Segment] = []
    for step, following in pairwise([*outline, ("M", ())]):
        steps += [step, ("Z", ())] if following[0] == "M" and step[0] != "Z" else [step]
    return outline if len(steps) == len(outline) else tuple(steps)
