"""The fonts installed on this computer. They are looked at only for a character that no other font has."""

import os
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from printkit.faces.text.font_base import BaseFont, open_font
from printkit.problems import PrintkitError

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


def faces_with(text: str, bold: bool) -> Iterator[tuple[Path, int]]:
    """The file and index of each installed face that has all these characters, best first."""
    # A private character means what its own font says; any other font's picture would be a guess.
    if any("\ue000" <= character <= "\uf8ff" or character >= "\U000f0000" for character in text):
        return
    other_weights = []
    for path in _files(tuple(font_folders())):
        font = _opened(path)
        if font and all(map(font.glyph, text)) and (text.isspace() or font.ink(font.glyph(text[0]))):
            if font.is_bold == bold:
                yield path, 0
            else:
                other_weights.append((path, 0))
    yield from other_weights


@cache
def _files(folders: tuple[Path, ...]) -> list[Path]:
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
        return open_font(path, trusted=True)
    except PrintkitError:
        return None
