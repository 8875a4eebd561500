"""The one way in for whatever sets text."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from printkit.base.messages import say
from printkit.base.problems import Problem
from printkit.base.units import POINT
from printkit.drawing.color import BLACK, Color
from printkit.drawing.geometry import Box
from printkit.drawing.items import Item
from printkit.text.emoji import EmojiPictures, is_emoji_text
from printkit.text.fonts import Family, Fonts
from printkit.text.frame import Frame
from printkit.text.paragraphs import Composer, IconSource
from printkit.text.rows import Pen
from printkit.text.style import TextStyle
from printkit.text.wrapping import headroom, unwrapped, wrapped


class Line(NamedTuple):
    """`items` are placed for a line whose top is at y = 0, in a column that starts at x = 0."""

    height: float
    width: float
    items: tuple[Item, ...]


class Typesetter:
    """Holds the fonts and shaped words of one build, and shares none of them with another.

    `fonts` gives each family's files by style: regular, bold, italic, bold_italic. `icon` draws the
    picture called :name: in a box, or gives None if there is no such picture. `font` takes the
    place of body and title.
    """

    def __init__(
        self,
        fonts: Mapping[str, Family] | None = None,
        icon: IconSource | None = None,
        *,
        font: Family | None = None,
        color_emoji: bool = False,
        maths: bool = False,
        warn: Callable[[Problem], None] = lambda problem: None,
    ) -> None:
        self._fonts = Fonts(fonts or {}, font, color_emoji, warn)
        self._composer = Composer(self._fonts, icon, maths)
        self._pictures: dict[Color, EmojiPictures] = {}

    @property
    def credit(self) -> str:
        """What the licence of the art drawn so far asks to be printed with it. Empty if nothing."""
        if any(font.is_bundled and font.was_drawn for font in self._fonts.opened()):
            return say("Emoji: Twemoji, CC BY 4.0 (creativecommons.org/licenses/by/4.0)")
        return ""

    def emoji(self, text: str, box: Box, color: Color = BLACK) -> Item | None:
        """Emoji as large as fit the box, or None for any other text. Line drawings take the `color`."""
        if not is_emoji_text(text):
            return None
        if color not in self._pictures:
            style = TextStyle(color=color)
            self._pictures[color] = EmojiPictures(
                self._composer.lexicon(style), Pen(style, self._composer.icon)
            )
        return self._pictures[color].place(text, box)

    def frame(self, style: TextStyle, box: Box) -> Frame:
        return Frame(self._composer, style, box)

    def lines(self, text: str, style: TextStyle, width: float) -> list[Line]:
        """The text wrapped at its full size, for the caller to stack."""
        size = style.size * POINT
        paragraphs = self._composer.paragraphs(text, style)
        rows = wrapped(paragraphs, width / size, width / size) if style.wrap else unwrapped(paragraphs)
        height = style.line_height * size
        cap_height = self._composer.lexicon(style).main.font.cap_height
        baseline = (height + cap_height * size) / 2
        pen = Pen(style, self._composer.icon)
        lines = []
        for row in rows:
            items: list[Item] = []
            over, under = headroom(row, style.line_height, cap_height)
            pen.draw(row, size, 0, width, baseline + over * size, items)
            lines.append(Line(height + (over + under) * size, row.width * size, tuple(items)))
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
