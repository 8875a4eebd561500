"""Bitmaps as PDF images. JPEG data, and PNG data where PDF can read it, go in as they are."""

import io

from PIL import Image

from printkit.art.raster_file import open_raster
from printkit.drawing.items import Bitmap
from printkit.export.pdf.file import PdfFile

_SPACES = {1: "/DeviceGray", 3: "/DeviceRGB", 4: "/DeviceCMYK"}
_PROFILE_SPACES = {1: b"GRAY", 3: b"RGB ", 4: b"CMYK"}
# PNG's colour types.
_GREY, _RGB, _PALETTE = 0, 2, 3


class Images:
    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._profiles: dict[bytes, str] = {}

    def describe(self, bitmap: Bitmap) -> tuple[str, bytes]:
        """The entries and the stream of the bitmap's own object."""
        head = f"/Type/XObject/Subtype/Image/Width {bitmap.width}/Height {bitmap.height}"
        if bitmap.format == "jpeg":
            return head + self._jpeg_entries(bitmap.data), bitmap.data
        picture: Image.Image = open_raster(bitmap.data)
        profile = picture.info.get("icc_profile")
        chunks = _chunks(bitmap.data)
        depth, kind, _, _, interlaced = chunks[b"IHDR"][8:]
        if kind not in (_GREY, _RGB, _PALETTE) or depth > 8 or interlaced or b"tRNS" in chunks:
            picture = picture if picture.mode in ("LA", "RGBA") else picture.convert("RGBA")
            alpha = picture.getchannel("A")
            if alpha.getextrema()[0] != 255:
                mask = _encoded(alpha)
                head += f"/SMask {self._file.add(head + self._png_entries(mask), mask[b'IDAT'])}"
            chunks = _encoded(picture.convert(picture.mode[:-1]))
        return head + self._png_entries(chunks, profile), chunks[b"IDAT"]

    def _jpeg_entries(self, data: bytes) -> str:
        picture = open_raster(data)
        channels = len(picture.getbands())
        space = self._space(channels, picture.info.get("icc_profile"))
        # Adobe's programs store CMYK inverted, and every other program follows them.
        decode = "/Decode[1 0 1 0 1 0 1 0]" if channels == 4 else ""
        return f"/ColorSpace{space}{decode}/BitsPerComponent 8/Filter/DCTDecode"

    def _png_entries(self, chunks: dict[bytes, bytes], profile: bytes | None = None) -> str:
        width = int.from_bytes(chunks[b"IHDR"][:4])
        depth, kind = chunks[b"IHDR"][8:10]
        space = self._space(1 if kind == _GREY else 3, profile)
        if kind == _PALETTE:
            space = f"[/Indexed{space} {len(chunks[b'PLTE']) // 3 - 1}<{chunks[b'PLTE'].hex()}>]"
        rows = f"/Predictor 15/Colors {3 if kind == _RGB else 1}/BitsPerComponent {depth}/Columns {width}"
        return f"/ColorSpace{space}/BitsPerComponent {depth}/Filter/FlateDecode/DecodeParms<<{rows}>>"

    def _space(self, channels: int, profile: bytes | None) -> str:
        if not profile or profile[16:20] != _PROFILE_SPACES[channels]:
            return _SPACES[channels]
        if profile not in self._profiles:
            entries = f"/N {channels}/Alternate{_SPACES[channels]}"
            self._profiles[profile] = f"[/ICCBased {self._file.add_compressed(entries, profile)}]"
        return self._profiles[profile]


def _encoded(picture: Image.Image) -> dict[bytes, bytes]:
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=4)
    return _chunks(file.getvalue())


def _chunks(png: bytes) -> dict[bytes, bytes]:
    """A PNG file's chunks by type, with those of one type joined."""
    parts: dict[bytes, list[bytes]] = {}
    at = 8
    while at < len(png) and b"IEND" not in parts:
        size = int.from_bytes(png[at : at + 4])
        parts.setdefault(png[at + 4 : at + 8], []).append(png[at + 8 : at + 8 + size])
        at += size + 12
    return {kind: b"".join(found) for kind, found in parts.items()}
