"""Shaped text that stays together on a line. Measures are in ems."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from printkit.drawing.font import Glyph, Word
from printkit.drawing.geometry import Point
from printkit.text.characters import leaves_ink
from printkit.text.font_base import BaseFont, Placed, Shape


class ChunkSource(Protocol):
    """Shapes more text in a chunk's style, when a line breaks within it."""

    def at_level(self, text: str, level: int) -> Chunk: ...


class Inset(NamedTuple):
    """A chunk inside a figure, `y` above the baseline. `stretch` makes it taller but no wider."""

    chunk: Chunk
    x: float
    y: float
    size: float = 1
    stretch: float = 1


class Stroke(NamedTuple):
    points: tuple[Point, ...]
    width: float


class Figure(NamedTuple):
    """Text and lines that do not simply follow each other: a formula, or a word that is struck out."""

    insets: tuple[Inset, ...]
    strokes: tuple[Stroke, ...]


@dataclass(slots=True, eq=False)
class Chunk(Word):
    """A word or a gap in one font; or, without a font, an icon, a figure or several `parts`.

    Its ink reaches `top` above the baseline and `bottom` below, and juts out by `lead` and `tail` at the
    sides. An odd `level` runs right to left.
    """

    font: BaseFont | None
    lexicon: ChunkSource
    top: float = 0
    bottom: float = 0
    lead: float = 0
    tail: float = 0
    level: int = 0
    parts: tuple[Chunk, ...] = ()
    icon: str = ""
    figure: Figure | None = None


def joined(chunks: Sequence[Chunk]) -> Chunk:
    if len(chunks) == 1:
        return chunks[0]
    parts = tuple(part for chunk in chunks for part in chunk.parts or (chunk,))
    x = lead = reach = 0.0
    for part in parts:
        lead = max(lead, part.lead - x)
        x += part.width
        reach = max(reach, x + part.tail)
    top, bottom = max(part.top for part in parts), max(part.bottom for part in parts)
    text = "".join(part.text for part in parts)
    return Chunk(text, (), x, None, parts[0].lexicon, top, bottom, lead, reach - x, parts=parts)


class Shaper:
    """Makes chunks in one font. Equal glyphs are one object, measured once."""

    def __init__(self, font: BaseFont) -> None:
        self.font = font
        self._known: dict[tuple[int, tuple[int, int, int, int], str], tuple[Glyph, Shape | None]] = {}

    def shape(self, text: str, lexicon: ChunkSource, level: int, simple: bool) -> Chunk | None:
        """None if the font lacks a glyph."""
        placed = self.font.place(text, not level % 2, simple)
        one_each = simple and len(placed) == len(text) and text.isascii() and not level % 2
        glyphs = []
        x = lead = reach = top = bottom = 0.0
        for (number, _, spot), letters in zip(
            placed, text if one_each else _letters(text, placed), strict=True
        ):
            if not number:
                return None
            glyph, ink = self._known.get((number, spot, letters)) or self._measure(number, spot, letters)
            glyphs.append(glyph)
            if ink:
                left, low, right, high = ink
                if x + left < -lead:
                    lead = -x - left
                if x + right > reach:
                    reach = x + right
                if high > top:
                    top = high
                if -low > bottom:
                    bottom = -low
            elif simple and leaves_ink(letters):
                return None
            x += glyph.advance
        tail = reach - x if reach > x else 0.0
        return Chunk(text, tuple(glyphs), x, self.font, lexicon, top, bottom, lead, tail, level)

    def _measure(
        self, number: int, spot: tuple[int, int, int, int], letters: str
    ) -> tuple[Glyph, Shape | None]:
        dx, rise, advance, _ = (part / self.font.units for part in spot)
        if ink := self.font.ink(number):
            dx, advance = dx + self.font.margin, advance + 2 * self.font.margin
            ink = ink[0] + dx, ink[1] + rise, ink[2] + dx, ink[3] + rise
            advance += self.font.thickening if advance else 0
        known = self._known[number, spot, letters] = Glyph(number, advance, dx, -rise, letters), ink
        return known


def _letters(text: str, placed: list[Placed]) -> list[str]:
    """The text of each glyph. Of several that come from the same letters, one that is no mark has them."""
    starts = sorted({start for _, start, _ in placed})
    ends = [*starts[1:], len(text)]
    unclaimed = {start: text[start:end] for start, end in zip(starts, ends, strict=False)}
    advancing = {start for _, start, spot in placed if spot[2]}
    return [
        unclaimed.pop(start, "") if spot[2] or start not in advancing else "" for _, start, spot in placed
    ]
