"""Colours, as CSS writes them."""

import re
from functools import lru_cache
from typing import NamedTuple

from printkit.base.problems import refuse, suggest


class Color(NamedTuple):
    """Each part runs from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1

    @property
    def lightness(self) -> float:
        """How light it looks on white paper: 0 is black, 1 is white."""
        return 1 - self.alpha * (1 - 0.299 * self.red - 0.587 * self.green - 0.114 * self.blue)

    @property
    def hex(self) -> str:
        return "#" + "".join(f"{round(part * 255):02x}" for part in self[:3])


BLACK = Color(0, 0, 0)
WHITE = Color(1, 1, 1)
GREY = Color(0.55, 0.55, 0.55)


def distance(one: Color, other: Color) -> float:
    """The largest difference in red, green or blue."""
    return max(abs(one.red - other.red), abs(one.green - other.green), abs(one.blue - other.blue))


def over(color: Color, under: Color) -> Color:
    """How a see-through colour looks."""
    if color.alpha == 1:
        return color
    return Color(*(b + (a - b) * color.alpha for a, b in zip(color[:3], under[:3], strict=True)))


_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")


@lru_cache(maxsize=4096)
def parse_color(text: str) -> Color | None:
    """A CSS name, or #rgb or #rrggbb with optional alpha. "none" and "" are no colour."""
    name = text.strip().lower()
    if name in ("", "none", "transparent"):
        return None
    # The commonest two spare a plain build the import of Pillow.
    if name in ("black", "white"):
        return BLACK if name == "black" else WHITE
    if match := _HEX.fullmatch(name):
        digits = match[1] if len(match[1]) > 4 else "".join(digit * 2 for digit in match[1])
        return Color(*(part / 255 for part in bytes.fromhex(digits)))
    from PIL.ImageColor import colormap, getrgb

    if name in colormap:
        return Color(*(part / 255 for part in getrgb(name)))
    fix = suggest(name, colormap, 'Use a name such as "teal", or a code such as "#3366cc".')
    raise refuse("bad-color", "{text:q} is not a colour.", fix, text=text)
