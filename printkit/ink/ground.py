"""What lies under a point of a face: in the spec's colours, and as it now prints."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from printkit.drawing.color import WHITE, Color
from printkit.drawing.geometry import Box, Matrix, Point, apply, inverse
from printkit.ink.figure import Figure

# Plain and pale, dark enough for white to show, or too busy to read on.
Tone = Literal["light", "dark", "busy"]


class Ground(NamedTuple):
    color: Color
    tone: Tone
    is_background: bool = False


PAPER = Ground(WHITE, "light", True)


class _Patch(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    # Both None where the ground fills the whole box.
    to_local: Matrix | None
    figure: Figure | None
    ground: Ground | Grounds


class Grounds:
    """The fills of one face or shared group, in drawing order. `outside` answers where there is none."""

    def __init__(self, outside: Callable[[Point], Ground] = lambda point: PAPER) -> None:
        self.outside = outside
        self._patches: list[_Patch] = []

    def add(
        self, box: Box, ground: Ground, figure: Figure | None = None, matrix: Matrix | None = None
    ) -> None:
        to_local = inverse(matrix) if matrix and figure else None
        self._patches.append(_Patch(box.x, box.y, box.right, box.bottom, to_local, figure, ground))

    def add_all(self, box: Box, inner: Grounds, matrix: Matrix | None) -> None:
        if inner._patches:
            self._patches.append(
                _Patch(box.x, box.y, box.right, box.bottom, matrix and inverse(matrix), None, inner)
            )

    def at(self, point: Point) -> Ground:
        return self._own(point) or self.outside(point)

    def even(self, box: Box) -> Ground | None:
        """The ground under the whole box, if a glance shows that there is only one."""
        top = self._topmost(box)
        if top is None or top.figure or isinstance(top.ground, Grounds):
            return None
        covers = (
            top.left <= box.x and top.top <= box.y and box.right <= top.right and box.bottom <= top.bottom
        )
        return top.ground if covers else None

    def _topmost(self, box: Box) -> _Patch | None:
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        for patch in reversed(self._patches):
            if patch.left < right and left < patch.right and patch.top < bottom and top < patch.bottom:
                return patch
        return None

    def _own(self, point: Point) -> Ground | None:
        x, y = point
        for left, top, right, bottom, to_local, figure, ground in reversed(self._patches):
            if left <= x <= right and top <= y <= bottom:
                local = apply(to_local, point) if to_local else point
                if isinstance(ground, Grounds):
                    if found := ground._own(local):
                        return found
                elif figure is None or figure.holds(local, even_odd=True):
                    return ground
        return None
