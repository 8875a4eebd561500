"""Colour up to the edge around a white panel, and rays on the back."""

import math
from typing import Any, ClassVar

from printkit.decks.looks.plain import Plain, outline, path
from printkit.decks.sketch import Layer
from printkit.drawing.geometry import Box

_RAYS = 12


class Bold(Plain):
    accent = "#4b2e9e"
    heading: ClassVar[dict[str, Any]] = {"bold": True, "italic": True}

    def ground(self, band_height: float) -> list[Layer]:
        x, y, width, height = self.sketch.frame.grown(-0.4)
        top = 0 if self.has_own_colors else max(0, band_height - 0.4)
        right, bottom, cut = x + width, y + height, 3 * self.sketch.scale
        corners = [(x + cut, y + top), (right, y + top), (right, bottom - cut), (right - cut, bottom)]
        panel = outline([*corners, (x, bottom), (x, y + top + cut)])
        return [
            {"draw": "rect", "fill": self.sketch.accent},
            path(panel, fill="white", stroke="night", stroke_width=self.line(0.6)),
        ]

    def band(self, height: float, is_light: bool) -> tuple[list[Layer], str]:
        return [], self.ink(self.has_own_colors)

    def strip(self, box: Box) -> list[Layer]:
        return []

    def border(self) -> list[Layer]:
        return []

    def plate(self, box: Box, radius: float, **paint: Any) -> Layer:
        (x, y, width, height), cut = box, 1.6 * self.sketch.scale
        right, bottom = x + width, y + height
        corners = [
            (x + cut, y),
            (right, y),
            (right, bottom - cut),
            (right - cut, bottom),
            (x, bottom),
            (x, y + cut),
        ]
        return path(outline(corners), fill="sun", stroke="night", stroke_width=self.line(0.5))

    def rule(self, box: Box) -> Layer:
        (x, y, width, _), thick = box, 1.4 * self.sketch.scale
        bar = [(x + thick, y), (x + width, y), (x + width - thick, y + thick), (x, y + thick)]
        return path(outline(bar), fill=self.sketch.accent)

    def back(self) -> list[Layer]:
        width, height = self.sketch.size

        def rim(ray: float) -> tuple[float, float]:
            angle = 2 * math.pi * ray / _RAYS
            across, down = width / 2 - self.sketch.left, height / 2 - self.sketch.left
            reach = 1 / max(abs(math.sin(angle)) / across, abs(math.cos(angle)) / down)
            return width / 2 + reach * math.sin(angle), height / 2 - reach * math.cos(angle)

        rays = (outline([(width / 2, height / 2), rim(ray - 0.2), rim(ray + 0.2)]) for ray in range(_RAYS))
        return [
            {"draw": "rect", "fill": "accent", "pattern": "none"},
            path("".join(rays), fill="tint"),
            self.star(32, _RAYS, 0.74, fill="sun", stroke="night", stroke_width=self.line(0.7)),
            self.disc(14, fill="accent", stroke="night", stroke_width=self.line(0.7)),
        ]
