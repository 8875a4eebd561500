"""Bitmaps as PDF images. JPEG data, and PNG data where PDF can read it, go in as they are."""

import io
import zlib
from collections.abc import Callable

from PIL import Image

from printkit.drawing.items import Bitmap

# Puts a dictionary's entries and a stream into the file, and gives the reference to them.
Add = Callable[[str, bytes], str]

_SPACES = {1: "/DeviceGray", 3: "/DeviceRGB", 4: "/DeviceCMYK"}
_PROFILE_SPACES = {1: b"GRAY", 3: b"RGB ", 4: b"CMYK"}
_GREY, _RGB, _PALETTE = 0, 2, 3


def add_image(bitmap: Bitmap, add: Add) -> str:
    head = f"/Type/XObject/Subtype/Image/Width {bitmap.width}/Height {bitmap.height}"
    if bitmap.format == "jpeg":
        return add(head + _jpeg_entries(bitmap.data, add), bitmap.data)
    chunks = _chunks(bitmap.data)
    depth, kind, _, _, interlaced = chunks[b"IHDR"][8:]
    if kind not in (_GREY, _RGB, _PALETTE) or depth > 8 or interlaced or b"tRNS" in chunks:
        picture = Image.open(io.BytesIO(bitmap.data)).convert("RGBA")
        mask = _encoded(picture.getchannel("A"))
        head += f"/SMask {add(head + _png_entries(mask, bitmap.width), mask[b'IDAT'])}"
        chunks = _encoded(picture.convert("RGB"))
    return add(head + _png_entries(chunks, bitmap.width), chunks[b"IDAT"])


def _jpeg_entries(data: bytes, add: Add) -> str:
    from PIL.JpegImagePlugin import JpegImageFile

    picture = JpegImageFile(io.BytesIO(data))
    channels = len(picture.getbands())
    space = _SPACES[channels]
    profile = picture.info.get("icc_profile") or b""
    if profile[16:20] == _PROFILE_SPACES[channels]:
        entries = f"/N {channels}/Alternate{space}/Filter/FlateDecode"
        space = f"[/ICCBased {add(entries, zlib.compress(profile))}]"
    # Adobe's programs store CMYK inverted, and every other program follows them.
    decode = "/Decode[1 0 1 0 1 0 1 0]" if channels == 4 else ""
    return f"/ColorSpace{space}{decode}/BitsPerComponent 8/Filter/DCTDecode"


def _png_entries(chunks: dict[bytes, bytes], width: int) -> str:
    depth, kind = chunks[b"IHDR"][8:10]
    channels = 3 if kind == _RGB else 1
    space = _SPACES[channels]
    if kind == _PALETTE:
        space = f"[/Indexed/DeviceRGB {len(chunks[b'PLTE']) // 3 - 1}<{chunks[b'PLTE'].hex()}>]"
    rows = f"/Predictor 15/Colors {channels}/BitsPerComponent {depth}/Columns {width}"
    return f"/ColorSpace{space}/BitsPerComponent {depth}/Filter/FlateDecode/DecodeParms<<{rows}>>"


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
