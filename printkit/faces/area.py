"""The room that layers are drawn in: a piece's face, a group's box or a cell."""

from typing import NamedTuple

from printkit.drawing.geometry import Box, Outline
from printkit.drawing.shapes import rectangle

_TOUCHING = 0.01


class Area(NamedTuple):
    """It spans (0, 0) to (width, height)."""

    width: float
    height: float
    # How far colour may run past the left, top, right and bottom: the bleed, on sides that will be cut.
    reach: tuple[float, float, float, float] = (0, 0, 0, 0)
    # None for a rectangle.
    shape: Outline | None = None

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def outline(self) -> Outline:
        return self.shape or rectangle(self.box)

    def inner(self, box: Box) -> "Area":
        """The area of a box in this one. It reaches into the bleed wherever it touches the cut."""
        if box == self.box:
            return self
        insets = box.x, box.y, self.width - box.right, self.height - box.bottom
        left, top, right, bottom = (
            max(reach + inset, 0) if inset < _TOUCHING and reach else 0
            for reach, inset in zip(self.reach, insets, strict=True)
        )
        return Area(box.width, box.height, (left, top, right, bottom))

    def bled(self, box: Box) -> Box:
        left, top, right, bottom = self.inner(box).reach
        return Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)
