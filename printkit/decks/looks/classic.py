"""A banner in a double frame with hollow corners, and diamonds on the back."""

from typing import Any, ClassVar

from printkit.decks.looks.plain import Plain, outline, path
from printkit.decks.sketch import Layer
from printkit.drawing.geometry import Box


class Classic(Plain):
    accent = "#8c2231"
    heading: ClassVar[dict[str, Any]] = {"bold": True}
    band_ends = 2
    band_hem = 0.6

    def band(self, height: float, is_light: bool) -> tuple[list[Layer], str]:
        (x, y, width, _), scale = self.sketch.frame, self.sketch.scale
        left, right, top, bottom = x + 2 * scale, x + width - 2 * scale, y + 2 * scale, y + height
        notch, middle = 2 * scale, (top + bottom) / 2
        tails = [(left, top), (right, top), (right - notch, middle), (right, bottom), (left, bottom)]
        banner = outline([*tails, (left + notch, middle)])
        paint = {"stroke": self.sketch.accent, "stroke_width": self.line(0.3)}
        return [path(banner, fill="tint" if is_light else "accent", **paint)], self.ink(is_light)

    def strip(self, box: Box) -> list[Layer]:
        return [
            self._divider(box.x + box.width / 4, box.y + box.height + 0.6 * self.sketch.scale, box.width / 2)
        ]

    def border(self) -> list[Layer]:
        frame, scale, color = self.sketch.frame, self.sketch.scale, self.sketch.accent
        outer = self.line(1 if self.has_own_colors else 0.6)
        return [
            {
                "draw": "rect",
                "box": self.sketch.box(*frame.grown(0.3)),
                "stroke": color,
                "stroke_width": outer,
            },
            path(
                _hollowed(frame.grown(-0.8 * scale), 1.3 * scale), stroke=color, stroke_width=self.line(0.2)
            ),
        ]

    def plate(self, box: Box, radius: float, **paint: Any) -> Layer:
        return path(_hollowed(box, 1.1 * self.sketch.scale), **paint)

    def rule(self, box: Box) -> Layer:
        return self._divider(box.x, box.y, box.width)

    def back(self) -> list[Layer]:
        size = 2.4 * self.sketch.scale
        return [
            {"draw": "rect", "fill": "tint", "pattern": "none"},
            path("".join(_diamond(x, y, 0.75 * size, size) for x, y in self.lattice(4.9)), fill="accent"),
            self.disc(30, fill="white", stroke="accent", stroke_width=self.line(0.7)),
            self.disc(27, stroke="accent", stroke_width=self.line(0.25)),
            self.star(24, 8, 0.45, fill="accent"),
            self.disc(6, fill="sun"),
        ]

    def _divider(self, x: float, y: float, width: float) -> Layer:
        size, color = 0.7 * self.sketch.scale, self.sketch.accent
        d = f"M{x:.2f} {y:.2f}h{width:.2f}" + _diamond(x + width / 2, y, 2 * size, size)
        return path(d, fill=color, stroke=color, stroke_width=self.line(0.25))


def _diamond(x: float, y: float, across: float, down: float) -> str:
    return outline([(x, y - down), (x + across, y), (x, y + down), (x - across, y)])


def _hollowed(box: Box, radius: float) -> str:
    r, across, down = (
        round(length, 2) for length in (radius, box.width - 2 * radius, box.height - 2 * radius)
    )
    arc = f"a{r} {r} 0 0 0"
    start = f"M{box.x + r:.2f} {box.y:.2f}"
    return (
        f"{start}h{across}{arc} {r} {r}v{down}{arc} {-r} {r}h{-across}{arc} {-r} {-r}v{-down}{arc} {r} {-r}Z"
    )
