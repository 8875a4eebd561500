"""Opens a font file with the best library that is installed."""

from importlib.util import find_spec
from pathlib import Path
from struct import error as StructError
from struct import unpack_from

from printkit.base import limits
from printkit.base.files import read_bytes
from printkit.text.font_base import BaseFont, broken_font


def open_font(path: Path, bold: bool = False, italic: bool = False, trusted: bool = False) -> BaseFont:
    """A `trusted` file is mapped into memory as it is; a user's is read and checked first."""
    data = None if trusted else _checked(path)
    if find_spec("uharfbuzz"):
        from printkit.text.font_file import FontFile

        return FontFile(path, bold, italic, data)
    from printkit.text.font_unshaped import UnshapedFont

    return UnshapedFont(path, bold, italic, data)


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
