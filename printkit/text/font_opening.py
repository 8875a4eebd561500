"""Opens a font file with the best library that is installed."""

from importlib.util import find_spec
from pathlib import Path
from struct import error as StructError
from struct import unpack_from

from printkit.base import limits
from printkit.base.files import read_bytes
from printkit.text.font_base import BaseFont, Face, FaceNames, broken_font


def can_shape() -> bool:
    return bool(find_spec("uharfbuzz"))


def open_font(file: Path | Face, bold: bool = False, italic: bool = False, trusted: bool = False) -> BaseFont:
    """A `trusted` file is mapped into memory as it is; a user's is read and checked first."""
    face = face_of(file)
    data = None if trusted else _checked(face.path)
    if can_shape():
        from printkit.text.font_file import FontFile

        font = FontFile(face, bold, italic, data)
        if "COLR" not in font.tables:
            return font
        from printkit.text.color_font import ColorFont

        return ColorFont(face, bold, italic, data)
    from printkit.text.font_unshaped import UnshapedFont

    return UnshapedFont(face, bold, italic, data)


def face_of(file: Path | Face) -> Face:
    return file if isinstance(file, Face) else Face(file)


def faces_in(path: Path) -> list[FaceNames]:
    """Empty for a file that cannot be read."""
    if can_shape():
        from printkit.text import font_file

        return font_file.faces_in(path)
    from printkit.text import font_unshaped

    return font_unshaped.faces_in(path)


def _checked(path: Path) -> bytes:
    """HarfBuzz takes a table that is cut short for an empty one, which would print blanks."""
    data = read_bytes(path, limits.UNPACKED_BYTES)
    if data[:4] in (b"wOFF", b"wOF2"):
        raise broken_font(path, "This font file is a web font (WOFF).")
    if data[:4] not in (b"\0\1\0\0", b"true", b"OTTO", b"ttcf"):
        raise broken_font(path, "This font file is not a font.")
    try:
        start = unpack_from(">I", data, 12)[0] if data[:4] == b"ttcf" else 0
        entries = range(start + 12, start + 12 + 16 * unpack_from(">H", data, start + 4)[0], 16)
        whole = all(sum(unpack_from(">II", data, entry + 8)) <= len(data) for entry in entries)
    except StructError:
        whole = False
    if not whole:
        raise broken_font(path, "This font file is cut short.")
    return data
