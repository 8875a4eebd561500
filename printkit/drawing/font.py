"""Fonts and shaped words. Measures are in ems, with y growing downwards."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from printkit.drawing.geometry import Outline


class Glyph(NamedTuple):
    id: int
    advance: float
    dx: float = 0
    dy: float = 0
    text: str = ""


@dataclass(slots=True, eq=False)
class Word:
    """Glyphs in the order they lie on the page. Shaped once, so exporters may cache by identity."""

    text: str
    glyphs: tuple[Glyph, ...]
    width: float


class Font(Protocol):
    name: str

    def outline(self, glyph: int) -> Outline: ...
