"""The values in an SVG's attributes. Whatever is not fully understood raises `NotFlat`."""

import math
import re
from functools import lru_cache

from printkit.base.problems import PrintkitError
from printkit.drawing.color import Color, parse_color
from printkit.drawing.geometry import IDENTITY, Matrix, chain, rotation, scaling, translation
from printkit.drawing.svg_path import NUMBER

_PIXELS = {"": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16}
_LENGTH = re.compile(rf"({NUMBER})(px|in|cm|mm|pt|pc|%|)")
_NUMBER = re.compile(NUMBER)
_STEP = re.compile(r"[\s,]*+(\w++)\s*+\(([^()]*+)\)")
_RGB = re.compile(r"rgba?\(([^()]*)\)")
_LARGEST = 1e9


class NotFlat(Exception):
    """The drawing needs more than paths of plain colour. The argument says what."""


def length(text: str, whole: float | None = None) -> float:
    """User units. A percentage is of `whole`."""
    if (match := _LENGTH.fullmatch(text.strip())) and abs(value := float(match[1])) < _LARGEST:
        if match[2] != "%":
            return value * _PIXELS[match[2]]
        if whole is not None:
            return value * whole / 100
    raise NotFlat(text)


def share(text: str, whole: float = 1) -> float:
    """A number out of `whole`, or a percentage, as 0 to 1."""
    return min(max(length(text, whole) / whole, 0), 1)


def number_list(text: str) -> list[float]:
    values = [float(word) for word in _NUMBER.findall(text)]
    if _NUMBER.sub("", text).replace(",", "").strip() or any(abs(value) > _LARGEST for value in values):
        raise NotFlat(text)
    return values


@lru_cache(maxsize=1024)
def color(text: str) -> Color | None:
    if match := _RGB.fullmatch(text.lower()):
        parts = re.split(r"[\s,/]+", match[1].strip())
        if len(parts) not in (3, 4):
            raise NotFlat(text)
        return Color(*(share(part, 255) for part in parts[:3]), *map(share, parts[3:]))
    try:
        return parse_color(text)
    except PrintkitError:
        raise NotFlat(text) from None


def transform(text: str) -> Matrix:
    matrix, at = IDENTITY, 0
    while step := _STEP.match(text, at):
        matrix, at = chain(_step(step[1], number_list(step[2])), matrix), step.end()
    if text[at:].strip() not in ("", "none"):
        raise NotFlat(text)
    return matrix


def _step(name: str, values: list[float]) -> Matrix:
    match name, values:
        case "matrix", [a, b, c, d, e, f]:
            return a, b, c, d, e, f
        case "translate", [x, *rest] if len(rest) < 2:
            return translation(x, rest[0] if rest else 0)
        case "scale", [x, *rest] if len(rest) < 2:
            return scaling(x, rest[0] if rest else x)
        case "rotate", [degrees]:
            return rotation(degrees)
        case "rotate", [degrees, x, y]:
            return rotation(degrees, (x, y))
        case "skewX", [degrees]:
            return 1, 0, math.tan(math.radians(degrees)), 1, 0, 0
        case "skewY", [degrees]:
            return 1, math.tan(math.radians(degrees)), 0, 1, 0, 0
    raise NotFlat(name)
