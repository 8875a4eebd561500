"""Tells by their names which pictures of a folder are fronts, and which back each has."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

_BACK = re.compile(r"(card)?(backs?|backsides?|rückseiten?|versos?|dos|reversos?|retro)")
_FRONT = re.compile(r"(card)?(fronts?|frontsides?|vorderseiten?|rectos?|anversos?|fronte)")
_FILLERS = {"card", "cards"}


class Sides(NamedTuple):
    # Each front with the back of its own or of its group, if it has one.
    fronts: dict[Path, Path | None]
    # The back of all the others.
    shared: Path | None
    # Fronts that are called like a back.
    doubtful: list[Path]


class _Name(NamedTuple):
    """The words of a picture's folders and name, but for those that say its side."""

    words: tuple[str, ...]
    is_front: bool
    is_back: bool
    # Fight-back.png and back-stab.png may well be cards.
    is_surely_back: bool
    ends_in_back: bool


def is_side_folder(name: str) -> bool:
    words = [word for word in _words(name) if word not in _FILLERS and not word.isdecimal()]
    return len(words) == 1 and bool(_BACK.fullmatch(words[0]) or _FRONT.fullmatch(words[0]))


def sort_sides(files: Sequence[Path], folder: Path) -> Sides:
    names = {path: _name(path.relative_to(folder)) for path in files}
    plain = [path for path in files if not names[path].is_back]
    served: dict[Path, list[Path]] = {}
    by_start: dict[tuple[str, ...], list[Path]] = {}
    for path in plain:
        for length in range(1, len(names[path].words) + 1):
            by_start.setdefault(names[path].words[:length], []).append(path)
    backs = [path for path in files if names[path].is_back]
    for back in backs:
        served[back] = _served(
            names[back], {path: names[path] for path in by_start.get(names[back].words, ())}
        )
    # 00_back.png is named to come first, and is not the back of 00_joker.png alone.
    if len(backs) == 1 and all(map(str.isdecimal, (name := names[backs[0]]).words)):
        served[backs[0]] = [path for path in served[backs[0]] if names[path].words == name.words]
    all_say_front = bool(plain) and all(names[path].is_front for path in plain)
    spare = [path for path in backs if not served[path] and (names[path].is_surely_back or all_say_front)]
    general = [path for path in spare if all(word.isdecimal() for word in names[path].words)]
    shared = next(iter(general or (spare if len(spare) == 1 else ())), None)
    fronts: dict[Path, Path | None] = {
        path: None for path in files if not served.get(path) and path not in spare
    }
    # The back with the longest name knows best.
    for back in sorted(backs, key=lambda path: len(names[path].words)):
        fronts |= dict.fromkeys(served[back], back)
    return Sides(fronts, shared, [path for path in fronts if names[path].ends_in_back])


def _served(back: _Name, fronts: dict[Path, _Name]) -> list[Path]:
    """Of the fronts whose names start like the back's."""
    if back.is_surely_back or (back.ends_in_back and len(fronts) > 1):
        return list(fronts)
    return [
        path
        for path, front in fronts.items()
        if front.is_front or (back.ends_in_back and all(map(str.isdecimal, front.words[len(back.words) :])))
    ]


def _name(path: Path) -> _Name:
    sides = [word for part in path.parent.parts if is_side_folder(part) for word in _words(part)]
    groups = [word for part in path.parent.parts if not is_side_folder(part) for word in _words(part)]
    own = [word for word in _words(path.stem) if word not in _FILLERS]
    rest = [word for word in own if not _BACK.fullmatch(word) and not _FRONT.fullmatch(word)]
    lettered = [word for word in own if not word.isdecimal()]
    ends_in_back = bool(lettered and _BACK.fullmatch(lettered[-1]))
    # Dos is also a Spanish two, and retro a style, so only the whole name counts.
    is_bare = ends_in_back and len(lettered) == 1 and (len(own) == 1 or lettered[0] not in ("dos", "retro"))
    ends_in_back = is_bare or (ends_in_back and lettered[-1] not in ("dos", "retro"))
    is_sure = is_bare or any(map(_BACK.fullmatch, sides))
    is_front = any(map(_FRONT.fullmatch, (*sides, *own)))
    if any(map(_FRONT.fullmatch, sides)) and not is_bare:
        return _Name(
            (*groups, *(word for word in own if not _FRONT.fullmatch(word))), True, False, False, False
        )
    is_back = is_sure or ends_in_back or "back" in own
    return _Name((*groups, *rest), is_front, is_back, is_sure, ends_in_back)


def _words(text: str) -> list[str]:
    """ "ActionBack_01" has action, back and 1."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", normalize("NFC", text)).casefold()
    return [word.lstrip("0") or "0" for word in re.findall(r"\d+|[^\W\d_]+|[^\w\s.()\[\],-]", spaced)]
