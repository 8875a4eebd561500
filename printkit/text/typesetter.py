"""The one way in for whatever sets text."""

from collections.abc import Mapping
from typing import NamedTuple

from printkit.base.units import POINT
from printkit.drawing.geometry import Box
from printkit.drawing.items import Item
from printkit.text.fonts import Family
from printkit.text.frame import Frame
from printkit.text.paragraphs import Composer, IconSource
from printkit.text.rows import Pen
from printkit.text.style import TextStyle
from printkit.text.wrapping import unwrapped, wrapped


class Line(NamedTuple):
    """`items` are placed for a line whose top is at y = 0, in a column that starts at x = 0."""

    height: float
    width: float
    items: tuple[Item, ...]


class Typesetter:
    """Holds the fonts and shaped words of one build, and shares none of them with another.

    `fonts` gives each family's files by style: regular, bold, italic, bold_italic. `icon` draws the
    picture called :name: in a box, or gives None if there is no such picture.
    """

    def __init__(self, fonts: Mapping[str, Family] | None = None, icon: IconSource | None = None) -> None:
        self._composer = Composer(fonts or {}, icon)

    def frame(self, style: TextStyle, box: Box) -> Frame:
        return Frame(self._composer, style, box)

    def lines(self, text: str, style: TextStyle, width: float) -> list[Line]:
        """The text wrapped at its full size, for the caller to stack."""
        size = style.size * POINT
        paragraphs = self._composer.paragraphs(text, style)
        rows = wrapped(paragraphs, width / size, width / size) if style.wrap else unwrapped(paragraphs)
        height = style.line_height * size
        baseline = (height + self._composer.lexicon(style).main.font.cap_height * size) / 2
        pen = Pen(style, self._composer.icon)
        lines = []
        for row in rows:
            items: list[Item] = []
            pen.draw(row, size, 0, width, baseline, items)
            lines.append(Line(height, row.width * size, tuple(items)))
        return lines

    def label(self, text: str, style: TextStyle, x: float, y: float) -> tuple[Item, ...]:
        """One line with its baseline at `y`. It starts, is centred or ends at `x`, by the style's align."""
        items: list[Item] = []
        pen = Pen(style, self._composer.icon)
        # With no box to align in, "start" is left in every script.
        pen.share = pen.share or 0.0
        for row in unwrapped(self._composer.paragraphs(" ".join(text.splitlines()), style)):
            pen.draw(row, style.size * POINT, x, 0, y, items)
        return tuple(items)

    def width(self, text: str, style: TextStyle) -> float:
        """Of the text as a label."""
        rows = unwrapped(self._composer.paragraphs(" ".join(text.splitlines()), style))
        return max((row.width for row in rows), default=0) * style.size * POINT
