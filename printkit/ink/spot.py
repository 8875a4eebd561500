"""Where on a face items are being drawn."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from printkit.drawing.geometry import (
    Box,
    Matrix,
    Outline,
    Point,
    Segment,
    chain,
    inverse,
    scale_of,
    transformed,
)
from printkit.ink.figure import Figure, figure_of
from printkit.ink.ground import Bound, Ground, Grounds, Region, Wash, moved


class Window(NamedTuple):
    """The face, or the part of it that a clip leaves. A fill that covers it is a background."""

    box: Box
    # How much of its box it fills.
    share: float
    # Where clips end it on the face. Shapes that they cut off need a line there, unlike at a cut or fold.
    frame: Outline = ()


class Spot(NamedTuple):
    """`matrix` leads to the coordinates of `grounds` and `window`."""

    grounds: Grounds
    window: Window | None
    matrix: Matrix | None = None
    # The millimetres in one unit of the items.
    scale: float = 1
    # The clips that the window's box does not describe.
    clips: tuple[Bound, ...] = ()
    # So many more levels of clips run along folds, or along an edge that is drawn anyway.
    edged_clips: int = 0

    @property
    def is_turned(self) -> bool:
        """By other than a right angle."""
        return bool(
            self.matrix and abs(self.matrix[0] * self.matrix[1]) + abs(self.matrix[2] * self.matrix[3]) > 1e-9
        )

    def transformed(self, step: Matrix) -> Spot:
        matrix = chain(step, self.matrix) if self.matrix else step
        return self._replace(matrix=matrix, scale=self.scale * scale_of(step))

    def clipped(self, clip: Outline) -> Spot:
        """A clip that only trims the bleed leaves the window as it is."""
        figure = figure_of(clip)
        spot = self._replace(clips=self.clips + self.inside(figure), edged_clips=max(self.edged_clips - 1, 0))
        if self.window and self.box(figure.box).contains(self.window.box):
            return spot
        frame = () if self.edged_clips else self.inside_edges(figure)
        frame = transformed(frame, self.matrix) if self.matrix else frame
        frame += self.window.frame if self.window else ()
        return spot._replace(window=Window(self.visible(figure.box), figure.share, frame))

    def box(self, box: Box) -> Box:
        return box.transformed(self.matrix) if self.matrix else box

    def under(self, region: Region) -> tuple[Ground, ...]:
        return self.grounds.under(moved(region, self.matrix))

    def under_box(self, box: Box) -> tuple[Ground, ...]:
        return self.under(tuple(box.corners))

    def ground(self, point: Point) -> Ground:
        return next(ground for ground in self.under((point,)) if not ground.is_mark)

    def local_window(self) -> Window | None:
        if not (self.window and self.matrix):
            return self.window
        box = self.window.box.transformed(inverse(self.matrix))
        frame = transformed(self.window.frame, inverse(self.matrix))
        frame = tuple((verb, tuple(round(number, 4) for number in numbers)) for verb, numbers in frame)
        return Window(Box(*(round(number, 4) for number in box)), self.window.share, frame)

    def inside_edges(self, figure: Figure) -> Outline:
        """The closed outline, less the sides that run along the cut or in the bleed."""
        window = self.local_window()
        if window is None or window.box.grown(-0.02).contains(figure.box, 0):
            return _closed(figure.outline)
        inner = window.box.grown(-0.02)
        steps: list[Segment] = []
        for ring in figure.lines:
            for start, end in pairwise([*ring, ring[0]]):
                xs, ys = (start[0], end[0]), (start[1], end[1])
                if (
                    max(xs) > inner.x
                    and min(xs) < inner.right
                    and max(ys) > inner.y
                    and min(ys) < inner.bottom
                ):
                    steps += [("L", end)] if steps and steps[-1][1] == start else [("M", start), ("L", end)]
        return tuple(steps)

    def sides_seen(self, box: Box) -> tuple[bool, ...]:
        """Whether its left, top, right and bottom lie within the window."""
        if (window := self.local_window()) is None:
            return (True,) * 4
        seen = window.box.grown(-0.05 / self.scale)
        across, down = seen.x < box.x < seen.right, seen.y < box.y < seen.bottom
        return across, down, seen.x < box.right < seen.right, seen.y < box.bottom < seen.bottom

    def inside(self, figure: Figure, even_odd: bool = False) -> tuple[Bound, ...]:
        """Nothing for an upright box, which needs no test."""
        if not self.is_turned and figure.is_box:
            return ()
        return (Bound(figure, self.matrix and inverse(self.matrix), even_odd),)

    def lay(
        self, box: Box, ground: Ground | Wash, bounds: tuple[Bound, ...] = (), has_gaps: bool = False
    ) -> None:
        bleeds = isinstance(ground, Ground) and ground.is_background
        self.grounds.add(self.visible(box, bleeds), self.clips + bounds, ground, has_gaps)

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


def _closed(outline: Outline) -> Outline:
    """A fill closes each open subpath, so its outline must too."""
    steps: list[Segment] = []
    for step, following in pairwise([*outline, ("M", ())]):
        steps += [step, ("Z", ())] if following[0] == "M" and step[0] != "Z" else [step]
    return outline if len(steps) == len(outline) else tuple(steps)
