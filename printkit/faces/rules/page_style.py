"""The look that all blocks of a page share, and small helpers to set them."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from printkit.base.units import POINT
from printkit.drawing.color import BLACK, Color
from printkit.drawing.geometry import translation
from printkit.drawing.items import Group, Item, Path
from printkit.drawing.shapes import polyline
from printkit.faces.rules.flow import Strip
from printkit.text import TextStyle, Typesetter

ACCENT = Color(0.11, 0.33, 0.55)
QUIET = Color(0.3, 0.3, 0.3)
_SMALLEST_POINTS = 7.0
# Letters in a lighter colour are hard to read on white paper.
_LIGHTEST_TEXT = 0.5


class PageStyle(NamedTuple):
    type: Typesetter
    # In points.
    size: float
    accent: Color

    @property
    def em(self) -> float:
        return self.size * POINT

    @property
    def strong(self) -> Color:
        """The accent, dark enough for letters."""
        share = min(1, _LIGHTEST_TEXT / max(self.tint(1).lightness, 0.01))
        return Color(*(part * share for part in self.tint(1)[:3]))

    def tint(self, share: float) -> Color:
        return Color(*(1 - share * self.accent.alpha * (1 - part) for part in self.accent[:3]))

    def style(self, scale: float = 1, **changes: Any) -> TextStyle:
        size = max(self.size * scale, min(self.size, _SMALLEST_POINTS))
        return TextStyle(**{"size": size, "color": BLACK, "line_height": 1.28, **changes})

    def lines(self, text: str, style: TextStyle, width: float, x: float = 0) -> list[Strip]:
        """No column ends after the first line or before the last."""
        lines = self.type.lines(text, style, width)
        return [
            Strip(line.height, moved(line.items, x, 0), keep=index in (0, len(lines) - 2) and len(lines) > 1)
            for index, line in enumerate(lines)
        ]


def moved(items: Iterable[Item], x: float, y: float) -> tuple[Item, ...]:
    return (Group(tuple(items), translation(x, y)),) if x or y else tuple(items)


def rule(start: tuple[float, float], end: tuple[float, float], color: Color, width: float) -> Path:
    return Path(polyline([start, end]), stroke=color, stroke_width=width)


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.space + strip.height for strip in strips)


def joined(strips: Iterable[Strip]) -> Strip:
    """One strip of several, each below the last."""
    items: list[Item] = []
    y = 0.0
    for strip in strips:
        items += moved(strip.items, 0, y + strip.space)
        y += strip.space + strip.height
    return Strip(y, tuple(items))


def spaced(strips: Sequence[Strip], space: float) -> list[Strip]:
    return [strip._replace(space=space) for strip in strips[:1]] + list(strips[1:])


def kept(strips: Iterable[Strip]) -> list[Strip]:
    """They stay with each other and with what follows."""
    return [strip._replace(keep=True) for strip in strips]


def whole(strips: Sequence[Strip], most: float) -> list[Strip]:
    """They stay in one column, unless they are so tall that this would leave a large hole."""
    return [*kept(strips[:-1]), *strips[-1:]] if height_of(strips) <= most else list(strips)
