"""Cuts the cards' faces out of the pages, and keeps each different one once."""

from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from printkit.base.files import write_whole
from printkit.base.units import INCH, Size
from printkit.decks.pdf.file import PdfFile, Pixels, pixels_for
from printkit.drawing.geometry import Box

# Millimetres at the edge where cut lines may lie; and in an empty cell, a neighbour's bleed.
_EDGE, _BLEED = 0.5, 3.5
_PAPER = bytes(range(246, 256))
# A face that cannot be packed into this share of its size would make a huge PDF without JPEG.
_PHOTOGRAPH = 0.35
_STRIPS = 24
_MOST_COMPARED = 3
# Each bit of a byte says whether it is over one of eight levels, so that one operation compares all pixels.
_LEVELS = [
    bytes(sum(1 << bit for bit in range(8) if value >= 32 * bit + start) for value in range(256))
    for start in range(8, 56, 8)
]


class Cut(NamedTuple):
    page: int
    box: Box
    turns: int


class _Face(NamedTuple):
    cut: Cut
    path: Path
    # The mean red, green and blue of each strip.
    means: list[float]


class Faces:
    """Writes the pictures into `folder`."""

    def __init__(self, file: PdfFile, size: Size, dpi: int, folder: Path) -> None:
        self._file, self._folder, self._pixels, self._per_mm = file, folder, pixels_for(size, dpi), dpi / INCH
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
        strips = self._strips(pixels)
        digest = sha256(b"".join(strips)).hexdigest()
        if digest not in self._by_digest:
            self._by_digest[digest] = self._alike_or_new(cut, pixels, strips)
        return self._by_digest[digest]

    def _alike_or_new(self, cut: Cut, pixels: Pixels, strips: list[bytes]) -> Path:
        means = [sum(part := strip[channel::21]) / len(part) for strip in strips for channel in range(3)]
        apart = {
            face.cut: max(abs(a - b) for a, b in zip(means, face.means, strict=True)) for face in self._faces
        }
        line = 3 * (pixels.width - 2 * round(_EDGE * self._per_mm))
        for face in sorted(self._faces, key=lambda face: apart[face.cut])[:_MOST_COMPARED]:
            if apart[face.cut] < 1.5:
                pairs = zip(strips, self._strips(self._stored(face.path)), strict=True)
                if all(_look_alike(one, other, line) for one, other in pairs):
                    return face.path
        path = self._folder / f"{sha256(pixels.data).hexdigest()[:16]}.png"
        write_whole({path: (png := pixels.png())})
        if len(png) > _PHOTOGRAPH * len(pixels.data):
            write_whole({(path := path.with_suffix(".jpg")): pixels.jpeg()})
        self._faces.append(_Face(cut, path, means))
        return path

    def _render(self, cut: Cut) -> Pixels:
        return self._file.render(cut.page, cut.box, self._pixels, cut.turns)

    def _stored(self, path: Path) -> Pixels:
        return Pixels.from_own_png(path.with_suffix(".png").read_bytes(), *self._pixels)

    def _strips(self, pixels: Pixels) -> list[bytes]:
        """They overlap, so that no detail lies only on the edge of one."""
        rows = pixels.rows(round(_EDGE * self._per_mm))
        step = len(rows) // _STRIPS + 1
        return [b"".join(rows[max(0, top - 2) : top + step]) for top in range(0, len(rows), step)]


def _look_alike(one: bytes, other: bytes, line: int) -> bool:
    """Whether each pixel has its like within a pixel's distance: copies are rounded differently."""
    if one == other:
        return True
    inner = int.from_bytes(b"\xff" * (len(one) - 2 * line - 6) + bytes(line + 3))

    def spread(bits: int) -> int:
        bits |= bits << 24 | bits >> 24
        return bits | bits << 8 * line | bits >> 8 * line

    for low, high in zip(_LEVELS, _LEVELS[2:], strict=False):
        for a, b in ((one, other), (other, one)):
            light, not_dark = int.from_bytes(a.translate(high)), int.from_bytes(b.translate(low))
            dark = not_dark ^ (1 << 8 * len(one)) - 1
            if light & inner & ~spread(not_dark) or dark & inner & ~spread(light ^ (1 << 8 * len(one)) - 1):
                return False
    return True
