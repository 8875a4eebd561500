"""One face of a font file, read, shaped and subset by HarfBuzz. Measures are in ems."""

from collections.abc import Collection, Hashable
from functools import cached_property
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from printkit.base.language import ENGLISH, current_language
from printkit.drawing.font import Subset
from printkit.drawing.geometry import Outline
from printkit.text.font_base import BaseFont, FaceNames, OutlinePen, Placed, Shape, broken_font

# Some viewers cannot search an "fi" that is one glyph, or an "é" that is two.
_ONE_GLYPH_EACH = {"liga": False, "clig": False, "ccmp": False}
_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"MATH", b"STAT", b"vhea", b"vmtx", b"meta", b"COLR", b"CPAL")


def faces_in(path: Path) -> list[FaceNames]:
    try:
        blob = hb.Blob.from_file_path(path)
        return [_names(hb.Face(blob, number), path, number) for number in range(hb.Face(blob).count)]
    except (hb.HarfBuzzError, UnicodeError):
        return []


def _names(face: Any, path: Path, number: int) -> FaceNames:
    family, wider_family, full_name = (face.get_name(kind) or "" for kind in (1, 16, 4))
    style, tag = hb.Font(face).get_style_value, hb.StyleTag
    weight, width, italic = style(tag.WEIGHT), style(tag.WIDTH), bool(style(tag.ITALIC))
    return FaceNames(path, number, family, wider_family, full_name, weight, width, italic)


class FontFile(BaseFont):
    def _open(self, data: bytes | None) -> None:
        try:
            blob = hb.Blob.from_file_path(self.path) if data is None else hb.Blob(data)
        except hb.HarfBuzzError:
            raise broken_font(self.path, "This font file cannot be read.") from None
        self._face: Any = hb.Face(blob, self.face.number)
        if not self._face.glyph_count or not self._face.unicodes:
            raise broken_font(self.path, "This font file is damaged, or has no Unicode characters.")
        try:
            self.tables = set(self._face.table_tags)
            self.name = self._face.get_name(6) or self.path.stem
        except UnicodeDecodeError:
            raise broken_font(self.path) from None
        self.glyph_count = self._face.glyph_count
        self.units = self._face.upem
        self.source: Hashable = self.face
        self._font = hb.Font(self._face)
        self._axes = {
            axis.tag: min(max(700 if self.bold else 400, axis.min_value), axis.max_value)
            for axis in self._face.axis_infos
            if axis.tag == "wght"
        }
        if self._axes:
            self._font.set_variations(self._axes)
            self.source = (self.face, self.bold)
        self.is_bold = self._font.get_style_value(hb.StyleTag.WEIGHT) >= 600
        self.is_italic = bool(self._font.get_style_value(hb.StyleTag.ITALIC))

    def glyph(self, character: str) -> int:
        return self._font.get_nominal_glyph(ord(character)) or 0

    def advance(self, glyph: int) -> float:
        return float(self._font.get_glyph_h_advance(glyph) / self.units)

    def outline(self, glyph: int) -> Outline:
        pen = OutlinePen(self.units, self.slant)
        self._drawn.draw_glyph_with_pen(glyph, pen)
        return tuple(pen.segments)

    @cached_property
    def _drawn(self) -> Any:
        font = hb.Font(self._face)
        font.set_variations(self._axes)
        font.synthetic_bold = (self.thickening, self.thickening, True)
        return font

    def _bounds(self, glyph: int) -> Shape | None:
        ink = self._font.get_glyph_extents(glyph)
        if not ink or not (ink.width or ink.height):
            return None
        return ink.x_bearing, ink.y_bearing + ink.height, ink.x_bearing + ink.width, ink.y_bearing

    def place(self, text: str, rightwards: bool, simple: bool) -> list[Placed]:
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.direction = "ltr" if rightwards else "rtl"
        # The computer's own language would otherwise choose among a font's regional letters.
        buffer.language = "und" if (language := current_language()) is ENGLISH else language.code
        if not simple:
            buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, _ONE_GLYPH_EACH if simple else None)
        return [
            (info.codepoint, info.cluster, spot.position)
            for info, spot in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
        ]

    def subset(self, glyphs: Collection[int]) -> Subset:
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(hb.Set(set(glyphs)))
        wanted.drop_table_tag_set.update(hb.Set({int.from_bytes(tag) for tag in _UNUSED_TABLES}))
        flags = hb.SubsetFlags
        wanted.flags = (
            flags.NO_HINTING
            | flags.NO_LAYOUT_CLOSURE
            | flags.DESUBROUTINIZE
            | flags.DOWNGRADE_CFF2
            | flags.CFF_IDENTITY_CHARSET
        )
        if self._face.has_var_data:
            wanted.pin_all_axes_to_default(self._face)
            for tag, value in self._axes.items():
                wanted.pin_axis_location(self._face, tag, value)
        try:
            plan = hb.SubsetPlan(self._face, wanted)
            face = plan.execute()
        except (RuntimeError, MemoryError, hb.HarfBuzzError):
            raise broken_font(self.path) from None
        ids = plan.old_to_new_glyph_mapping
        is_cff = "glyf" not in self.tables
        data = (face.reference_table("CFF ") if is_cff else face.blob).data
        if not data or not all(glyph in ids for glyph in glyphs):
            raise broken_font(self.path)
        return Subset(data, is_cff, {glyph: ids[glyph] for glyph in glyphs})
