"""A scalloped awning, a stitched border, and dots on the back."""

from typing import Any

from printkit.decks.looks.plain import Plain, path
from printkit.decks.sketch import Layer
from printkit.drawing.geometry import Box


class Playful(Plain):
    accent = "#d6336c"
    band_hem = 2.4

    def band(self, height: float, is_light: bool) -> tuple[list[Layer], str]:
        (x, y, width, _), r = self.sketch.frame, min(self.sketch.radius, round(height, 1))
        count = max(3, round(width / (6.4 * self.sketch.scale)))
        step, depth = width / count, self.band_hem * self.sketch.scale
        arc = f"a{r} {r} 0 0 1 {r}"
        top = f"M{x:.2f} {y + height:.2f}V{y + r:.2f}{arc} {-r}h{width - 2 * r:.2f}{arc} {r}"
        hem = (
            f"V{y + height:.2f}"
            + f"c0 {depth * 4 / 3:.2f} {-step:.3f} {depth * 4 / 3:.2f} {-step:.3f} 0" * count
        )
        paint = {"stroke": self.sketch.accent, "stroke_width": self.line(0.7)}
        return [path(f"{top}{hem}Z", fill="tint" if is_light else "accent", **paint)], self.ink(is_light)

    def strip(self, box: Box) -> list[Layer]:
        return []

    def border(self) -> list[Layer]:
        return [self.sketch.border() | {"dash": [self.line(2.4), self.line(1.6)]}]

    def plate(self, box: Box, radius: float, **paint: Any) -> Layer:
        return super().plate(box, round(min(box[2:]) * 0.36, 1), **paint) | {"rotate": -4}

    def rule(self, box: Box) -> Layer:
        step = box.width / 8
        wave = f"M{box.x:.1f} {box.y:.1f}q{step / 2:.2f} {-step / 2:.2f} {step:.2f} 0" + f"t{step:.2f} 0" * 7
        return path(wave, stroke=self.sketch.accent, stroke_width=self.line(0.7))

    def back(self) -> list[Layer]:
        r = round(1.7 * self.sketch.scale, 2)
        dots = [
            f"M{x - r:.2f} {y:.2f}a{r} {r} 0 0 0 {2 * r} 0a{r} {r} 0 0 0 {-2 * r} 0Z"
            for x, y in self.lattice(6)
        ]
        stitch = {"stroke_width": self.line(0.7), "dash": [self.line(2.4), self.line(1.6)]}
        return [
            path("".join(dots[::2]), fill="accent"),
            path("".join(dots[1::2]), fill="sun"),
            self.disc(30, fill="tint", stroke="accent", **stitch),
            self.star(22, 5, 0.52, fill="sun", stroke="night", stroke_width=self.line(0.6)),
        ]
