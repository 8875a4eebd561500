"""Finds the files that a column of a card list names."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_TRIED_CELLS = 12
_TRIED_FOLDERS = 30
_EMOJI = re.compile("[\u2190-\u2bff\U0001f000-\U0001faff\u200d\ufe0f]{1,8}")


class Whereabouts(NamedTuple):
    """A cell's file is `folder / (cell + suffix)`."""

    folder: Path
    suffix: str


def locate(cells: Sequence[str], beside: Path, guess_suffix: bool) -> Whereabouts | None:
    """Looks beside the list and in the folders there. None if no cell names a file."""
    names = [text for text in dict.fromkeys(cells) if text and len(text) < 250][:_TRIED_CELLS]
    folders = [beside]
    with suppress(OSError):
        inner = sorted(entry.name for entry in os.scandir(beside) if entry.is_dir() and entry.name[0] != ".")
        folders += [beside / name for name in inner[:_TRIED_FOLDERS]]
    has_suffix = any(name.lower().endswith(SUFFIXES) for name in names)
    suffixes = ("",) if has_suffix else SUFFIXES if guess_suffix else ()
    best, most = None, 0
    for folder in folders:
        for suffix in suffixes:
            if (found := sum(_exists(name + suffix, folder) for name in names)) > most:
                best, most = Whereabouts(folder, suffix), found
            if most == len(names):
                return best
    return best


def are_emoji(cells: Sequence[str]) -> bool:
    return any(cells) and all(_EMOJI.fullmatch(text) for text in cells if text)


def path_from(folder: Path, path: Path) -> str:
    """How a spec in `folder` names `path`."""
    try:
        return Path(os.path.relpath(path.parent.resolve() / path.name, folder.resolve())).as_posix()
    except ValueError:
        # Windows has no relative path from one drive to another.
        return path.resolve().as_posix()


def literal(text: str) -> str:
    """Text that a layer takes as it is, braces included."""
    return text.replace("{", "{{").replace("}", "}}")


def _exists(name: str, folder: Path) -> bool:
    paths = (folder / normalize(form, name.replace("\\", "/")) for form in ("NFC", "NFD"))
    with suppress(OSError, ValueError):
        return any(path.is_file() for path in paths)
    return False
