"""No frame: a bar down the side, words set from the left, and stripes on the back."""

from typing import Any, ClassVar

from printkit.decks.looks.plain import Plain, outline, path
from printkit.decks.sketch import Layer
from printkit.drawing.geometry import Box


class Modern(Plain):
    accent = "#1f5fbf"
    heading: ClassVar[dict[str, Any]] = {"bold": True, "align": "start"}
    prose: ClassVar[dict[str, Any]] = {"align": "start"}

    def band(self, height: float, is_light: bool) -> tuple[list[Layer], str]:
        sketch = self.sketch
        line = f"M{sketch.left:.1f} {sketch.frame.y + height - 0.3:.1f}h{sketch.width:.1f}"
        return [path(line, stroke="night", stroke_width=self.line(0.45))], "night"

    def strip(self, box: Box) -> list[Layer]:
        return []

    def border(self) -> list[Layer]:
        return [
            {"draw": "rect", "box": [0, 0, round(self.sketch.frame.x, 1), "100%"], "fill": self.sketch.accent}
        ]

    def plate(self, box: Box, radius: float, **paint: Any) -> Layer:
        return {"draw": "rect", "box": self.sketch.box(*box), "fill": "tint", "pattern": "none"}

    def rule(self, box: Box) -> Layer:
        bar = self.sketch.box(self.sketch.left, box.y, box.width / 2, max(0.6, self.sketch.scale))
        return {"draw": "rect", "box": bar, "fill": self.sketch.accent, "pattern": "none"}

    def back(self) -> list[Layer]:
        size = 1.5 * self.sketch.scale
        strokes = (
            f"M{x - size:.1f} {y + size:.1f}l{2 * size:.1f} {-2 * size:.1f}" for x, y in self.lattice(4.9)
        )
        x, y, side, _ = self.emblem(20)
        return [
            path("".join(strokes), stroke="accent", stroke_width=self.line(0.7)),
            path(outline([(x, y), (x + 0.92 * side, y), (x, y + 0.92 * side)]), fill="accent"),
            path(
                outline([(x + side, y + 0.08 * side), (x + side, y + side), (x + 0.08 * side, y + side)]),
                fill="night",
            ),
        ]
