"""Colours as people type them into a spec or a spreadsheet."""

import re

from printkit.base.problems import PrintkitError, refuse
from printkit.drawing.color import Color, parse_color

_BARE_CODE = re.compile(r"[0-9a-f]{6}", re.IGNORECASE)
_RGB = re.compile(r"(?:rgb)?\(?(\d{1,3})[,; ]+(\d{1,3})[,; ]+(\d{1,3})\)?", re.IGNORECASE)


def typed_color(text: str) -> Color | None:
    """A CSS colour, whose words may stand apart: "Light Blue"."""
    try:
        return parse_color(text)
    except PrintkitError:
        text = text.strip()
        if (joined := re.sub(r"[\s_-]+", "", text)).isalpha() and joined != text and is_color(joined):
            return parse_color(joined)
        if code := _code_for(text):
            cause = "{text:q} is not a colour."
            raise refuse("bad-color", cause, 'Write "#{code}".', text=text, code=code) from None
        raise


def is_color(text: str) -> bool:
    try:
        typed_color(text)
    except PrintkitError:
        return False
    return True


def _code_for(text: str) -> str:
    if (rgb := _RGB.fullmatch(text)) and max(parts := list(map(int, rgb.groups()))) < 256:
        return bytes(parts).hex()
    return text if _BARE_CODE.fullmatch(text) else ""
