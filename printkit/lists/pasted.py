"""Pictures inside a workbook. A cell names one as deck.xlsx#1a2b3c4d.png, by the checksum of its bytes."""

import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from printkit.base.files import find, read_bytes, write_whole
from printkit.lists.archive import Archive

_NAME = re.compile(r"(.+)#[0-9a-f]{8}\.\w+")


def unpacked(name: str, folder: Path, confined: bool = False) -> Path | None:
    """The picture as an ordinary file, which lasts as long as the process. None if `name` is no such one."""
    if not (found := _NAME.fullmatch(name)):
        return None
    book = find(found[1], folder, confined)
    home = Path(_home().name, f"{hash((book.resolve(), book.stat().st_mtime_ns)):x}")
    if not home.exists():
        archive = Archive(read_bytes(book), str(book))
        parts = {own: part for part in archive if (own := archive.picture_name(part))}
        write_whole((home / own, archive.read(part)) for own, part in parts.items())
    path = home / (book.name + name[found.end(1) :])
    return path if path.is_file() else None


@cache
def _home() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="printkit-")
