"""Sets text: markup, shaping, wrapping and shrinking to fit."""

from printkit.text.emoji import is_emoji_text
from printkit.text.fonts import InstalledName
from printkit.text.frame import Frame, TextOverflow
from printkit.text.markup import escape
from printkit.text.style import TextStyle
from printkit.text.typesetter import Line, Typesetter

__all__ = [
    "Frame",
    "InstalledName",
    "Line",
    "TextOverflow",
    "TextStyle",
    "Typesetter",
    "escape",
    "is_emoji_text",
]
