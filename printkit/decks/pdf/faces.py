"""Cuts the cards' faces out of the pages, and keeps each different one once."""

from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops

from printkit.base.files import write_whole
from printkit.base.units import INCH, Size
from printkit.decks.pdf.file import PdfFile, Pixels, pixels_for
from printkit.decks.pdf.likeness import look_alike
from printkit.drawing.geometry import Box

# Millimetres at the edge where cut lines may lie; and in an empty cell, a neighbour's bleed.
_EDGE, _BLEED = 0.5, 3.5
_PAPER = bytes(range(246, 256))
# A face that cannot be packed into this share of its size would make a huge PDF without JPEG.
_PHOTOGRAPH = 0.35
_MOST_COMPARED = 12
# The millimetres to a pixel of a thumbnail, and the most levels that those of equal faces differ by.
_COARSE, _COARSE_LEVELS = 4, 32


class Cut(NamedTuple):
    page: int
    box: Box
    turns: int


class _Face(NamedTuple):
    path: Path
    thumbnail: Image.Image


class Faces:
    """Writes the pictures into `folder`."""

    def __init__(self, file: PdfFile, size: Size, dpi: int, folder: Path) -> None:
        self._file, self._folder, self._pixels, self._per_mm = file, folder, pixels_for(size, dpi), dpi / INCH
        self._edge = round(_EDGE * self._per_mm)
        self._by_cut: dict[Cut, Path | None] = {}
        self._by_digest: dict[str, Path] = {}
        self._faces: list[_Face] = []

    def picture(self, cut: Cut) -> Path | None:
        """The same file for equal faces, and None for an empty cell."""
        if cut not in self._by_cut:
            self._by_cut[cut] = self._picture(cut)
        return self._by_cut[cut]

    def _picture(self, cut: Cut) -> Path | None:
        pixels = self._render(cut)
        if not any(
            row.strip(_PAPER)
            for row in pixels.rows(min(round(_BLEED * self._per_mm), min(self._pixels) // 6))
        ):
            return None
        digest = sha256(b"".join(pixels.rows(self._edge))).hexdigest()
        if digest not in self._by_digest:
            self._by_digest[digest] = self._alike_or_new(pixels)
        return self._by_digest[digest]

    def _alike_or_new(self, pixels: Pixels) -> Path:
        picture, edge = pixels.image(), self._edge
        thumbnail = picture.resize(
            pixels_for((picture.width, picture.height), INCH / self._per_mm / _COARSE),
            Image.Resampling.BOX,
            (edge, edge, picture.width - edge, picture.height - edge),
        )
        apart = {
            face.path: ImageChops.difference(thumbnail, face.thumbnail).tobytes() for face in self._faces
        }
        near = [path for path, levels in apart.items() if max(levels) < _COARSE_LEVELS]
        for path in sorted(near, key=lambda path: sum(apart[path]))[:_MOST_COMPARED]:
            if look_alike(picture, self._stored(path).image(), self._per_mm, edge):
                return path
        path = self._folder / f"{sha256(pixels.data).hexdigest()[:16]}.png"
        write_whole({path: (png := pixels.png())})
        if len(png) > _PHOTOGRAPH * len(pixels.data):
            write_whole({(path := path.with_suffix(".jpg")): pixels.jpeg()})
        self._faces.append(_Face(path, thumbnail))
        return path

    def _render(self, cut: Cut) -> Pixels:
        return self._file.render(cut.page, cut.box, self._pixels, cut.turns)

    def _stored(self, path: Path) -> Pixels:
        return Pixels.from_own_png(path.with_suffix(".png").read_bytes(), *self._pixels)
