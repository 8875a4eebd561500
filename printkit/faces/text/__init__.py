"""Sets text: markup, shaping, wrapping and shrinking to fit."""

from printkit.faces.text.frame import Frame, TextOverflow
from printkit.faces.text.markup import escape
from printkit.faces.text.style import TextStyle
from printkit.faces.text.typesetter import Line, Typesetter

__all__ = ["Frame", "Line", "TextOverflow", "TextStyle", "Typesetter", "escape"]
