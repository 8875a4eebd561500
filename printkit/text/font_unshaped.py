"""A font read by fontTools, for computers without HarfBuzz: one glyph for each character, and no kerning."""

import io
import unicodedata
from collections.abc import Collection, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.pens.boundsPen import BoundsPen
from fontTools.ttLib import TTCollection, TTFont

from printkit.base.problems import refuse
from printkit.drawing.font import Subset
from printkit.drawing.geometry import Outline
from printkit.text.characters import JOINER, described, script_of, visible
from printkit.text.font_base import BaseFont, FaceNames, OutlinePen, Placed, Shape, broken_font

_APART = {"", "ARMENIAN", "GEORGIAN", "ETHIOPIC", "CHEROKEE", "CANADIAN", "RUNIC"}


def faces_in(path: Path) -> list[FaceNames]:
    try:
        with path.open("rb") as file:
            is_collection = file.read(4) == b"ttcf"
            file.seek(0)
            fonts = TTCollection(file, lazy=True).fonts if is_collection else [TTFont(file, lazy=True)]
            return [_names(font, path, number) for number, font in enumerate(fonts)]
    except Exception:  # fontTools fails on damaged tables in every way there is.
        return []


def _names(font: Any, path: Path, number: int) -> FaceNames:
    family, wider_family, full_name = (font["name"].getDebugName(kind) or "" for kind in (1, 16, 4))
    style = font["OS/2"]
    weight, width, italic = style.usWeightClass, 37.5 + 12.5 * style.usWidthClass, bool(style.fsSelection & 1)
    return FaceNames(path, number, family, wider_family, full_name, weight, width, italic)


class UnshapedFont(BaseFont):
    def _open(self, data: bytes | None) -> None:
        self.source: Hashable = self.face
        with self._reading():
            self._data = self.path.read_bytes() if data is None else data
            font = self._load()
            self.tables = set(font.keys())
            self.units = font["head"].unitsPerEm
            self.name = font["name"].getDebugName(6) or self.path.stem
            self.is_bold, self.is_italic = (bool(font["head"].macStyle & bit) for bit in (1, 2))
            self._names = font.getGlyphOrder()
            self.glyph_count = len(self._names)
            self._ids = {chr(code): font.getGlyphID(name) for code, name in font.getBestCmap().items()}
            self._glyphs = font.getGlyphSet()
        if "COLR" in self.tables:
            raise broken_font(
                self.path, "This font file is a colour font, which needs the uharfbuzz package."
            )
        if "CFF2" in self.tables:
            raise broken_font(
                self.path, "This font file is a variable OTF font, which needs the uharfbuzz package."
            )

    def _load(self) -> Any:
        return TTFont(io.BytesIO(self._data), fontNumber=self.face.number, recalcTimestamp=False)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except Exception:  # fontTools fails on damaged tables in every way there is.
            raise broken_font(self.path) from None

    def glyph(self, character: str) -> int:
        return int(self._ids.get(character, 0))

    def advance(self, glyph: int) -> float:
        return float(self._glyphs[self._names[glyph]].width / self.units)

    def outline(self, glyph: int) -> Outline:
        pen = OutlinePen(self.units, self.slant)
        # BasePen takes components apart and gives one cubic curve at a time.
        relay = BasePen(self._glyphs)
        relay._moveTo, relay._lineTo = pen.moveTo, pen.lineTo
        relay._curveToOne, relay._closePath = pen.curveTo, pen.closePath
        with self._reading():
            self._glyphs[self._names[glyph]].draw(relay)
        return tuple(pen.segments)

    def _bounds(self, glyph: int) -> Shape | None:
        pen = BoundsPen(self._glyphs)
        with self._reading():
            self._glyphs[self._names[glyph]].draw(pen)
        bounds: Shape | None = pen.bounds
        return bounds

    def place(self, text: str, rightwards: bool, simple: bool) -> list[Placed]:
        placed: list[Placed] = []
        for index, character in enumerate(text):
            if _needs_shaping(character):
                cause = "The character {character} needs uharfbuzz, which is not installed."
                fix = "Install it. On Windows on Arm, run printkit with the x64 Python."
                raise refuse("no-package", cause, fix, character=described(character))
            if visible(character):
                glyph = self.glyph(character)
                placed.append((glyph, index, (0, 0, round(self.advance(glyph) * self.units), 0)))
        return placed

    def subset(self, glyphs: Collection[int]) -> Subset:
        from fontTools.subset import Options, Subsetter

        options = Options(hinting=False, layout_features=[], desubroutinize=True)
        options.drop_tables += ["FFTM", "MATH", "meta", "fvar", "gvar", "avar", "HVAR", "MVAR", "STAT"]
        with self._reading():
            font = self._load()
            subsetter = Subsetter(options)
            subsetter.populate(gids=glyphs)
            subsetter.subset(font)
            ids = {glyph: font.getGlyphID(self._names[glyph]) for glyph in glyphs}
            if "glyf" in font:
                font.save(file := io.BytesIO())
                return Subset(file.getvalue(), False, ids)
            # A CFF font with its own character ids is addressed by those.
            if hasattr(font["CFF "].cff.topDictIndex[0], "ROS"):
                ids = {glyph: int(self._names[glyph].removeprefix("cid")) for glyph in glyphs}
            return Subset(font.getTableData("CFF "), True, ids)


def _needs_shaping(character: str) -> bool:
    """Marks, the parts of emoji sequences, and letters that join or change places."""
    return (
        (unicodedata.category(character)[0] == "M" and bool(visible(character)))
        or character == JOINER
        or "\U0001f3fb" <= character <= "\U0001f3ff"
        or "\U0001f1e6" <= character <= "\U0001f1ff"
        or ("\u0530" <= character < "\u1d00" and script_of(character) not in _APART)
    )
