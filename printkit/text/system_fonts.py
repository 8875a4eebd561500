"""The font files on this computer, and those among them that have a character which no other font has."""

import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from printkit.base.problems import PrintkitError
from printkit.text.font_base import BaseFont
from printkit.text.font_opening import open_font

# How the files of plain, whole fonts for Chinese, Japanese, Korean, the Indian scripts and Thai begin.
_PREFERRED = (
    *("notosanscjk", "sourcehansans", "notosans", "wqy"),
    *("msyh", "yugoth", "meiryo", "malgun", "msjh", "nirmala", "leelaw", "segoeui", "seguisym"),
    *("hiragino", "pingfang", "applesdgothic", "kohinoor", "thonburi", "arial"),
)
# These answer for every character with a box, or draw in colour only.
_UNFIT = ("lastresort", "adobeblank", "coloremoji", "color emoji")
_UNUSUAL = ("italic", "oblique", "condensed", "light", "thin", "black", "medium", "semi", "extra", "mono")


def font_folders() -> list[Path]:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises when there is none)
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA", home / "AppData/Local"))
        return [Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts", local / "Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = (os.environ.get("XDG_DATA_DIRS") or "").split(":")
    own = os.environ.get("XDG_DATA_HOME") or home / ".local/share"
    folders = [Path(data, "fonts") for data in ("/usr/share", "/usr/local/share", *shared, own) if data]
    return [*dict.fromkeys(folders), home / ".fonts"]


def files_with(text: str, bold: bool) -> Iterator[Path]:
    """The installed fonts that have all these characters, best first."""
    # A private character means what its own font says; any other font's picture would be a guess.
    if any(unicodedata.category(character) == "Co" for character in text):
        return
    # Wide punctuation comes from the same font as the ideographs beside it, if it can.
    company = "一" if unicodedata.east_asian_width(text[0]) in "WF" and not text[0].isalpha() else ""
    second_best: list[tuple[bool, int, Path]] = []
    for path in _files(tuple(font_folders())):
        font = _opened(path)
        if font and all(map(font.has, text)):
            if font.is_bold == bold and all(map(font.has, company)):
                yield path
            else:
                second_best.append((not all(map(font.has, company)), len(second_best), path))
    yield from (path for _, _, path in sorted(second_best))


@cache
def _files(folders: tuple[Path, ...]) -> list[Path]:
    return font_files(folders)


def font_files(folders: Iterable[Path]) -> list[Path]:
    paths = {
        Path(parent, name)
        for folder in folders
        for parent, _, names in os.walk(folder)
        for name in names
        if name.lower().endswith((".ttf", ".otf", ".ttc", ".otc"))
        and not any(word in name.lower() for word in _UNFIT)
    }
    return sorted(paths, key=_rank)


def _rank(path: Path) -> tuple[bool, int, int, Path]:
    name = path.name.lower()
    preference = next((n for n, start in enumerate(_PREFERRED) if name.startswith(start)), len(_PREFERRED))
    return any(word in name for word in _UNUSUAL), preference, len(name), path


@cache
def _opened(path: Path) -> BaseFont | None:
    try:
        font = open_font(path, trusted=True)
    except PrintkitError:
        return None
    return None if font.is_color else font
