"""Directions by python-bidi 0.4, the last in pure Python, which is all that a browser can have.

It predates Unicode's rule for pairs of brackets (N0 in UAX 9), which is added here.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from bidi import algorithm
from bidi.mirror import MIRRORED

from printkit.base.problems import refuse

_ISOLATES = re.compile("[\u2066-\u2069]")
_DIRECTIONS = {"L": "L", "R": "R", "EN": "R", "AN": "R"}


def levels_by_older_bidi(text: str, right_to_left: bool | None) -> tuple[bool, list[int]]:
    if _ISOLATES.search(text):
        cause = "{text:q} holds invisible marks of direction that cannot be followed in a browser."
        fix = "Type the text anew instead of pasting it, or use an installed printkit."
        raise refuse("direction-marks", cause, fix, text=_ISOLATES.sub("", text))
    base = algorithm.get_base_level(text) if right_to_left is None else int(right_to_left)
    storage = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base]}
    algorithm.get_embedding_levels(text, storage)
    characters = list(storage["chars"])
    for each in characters:
        each["type"] = each["type"] or "L"
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    for run in storage["runs"]:
        _resolve_brackets(storage["chars"][run["start"] :][: run["length"]], run["sor"])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    levels: list[int] = []
    for each in characters:
        # What only steers, such as a joiner, was left out, and goes with the character before it.
        is_left_out = each["orig"] in algorithm.X9_REMOVED
        levels.append((levels or [base])[-1] if is_left_out else each["level"])
    return bool(base), levels


def _resolve_brackets(run: list[dict[str, Any]], start: str) -> None:
    def directions(part: list[dict[str, Any]]) -> list[str]:
        return [_DIRECTIONS[each["type"]] for each in part if each["type"] in _DIRECTIONS]

    for opening, closing in sorted(_pairs(run)):
        own = "LR"[run[opening]["level"] % 2]
        if inside := directions(run[opening:closing]):
            direction = own if own in inside else [start, *directions(run[:opening])][-1]
            run[opening]["type"] = run[closing]["type"] = direction


def _pairs(run: list[dict[str, Any]]) -> Iterator[tuple[int, int]]:
    opened: list[tuple[int, str]] = []
    for index, each in enumerate(run):
        sign = each["ch"]
        if each["type"] != "ON" or sign not in MIRRORED:
            continue
        if unicodedata.category(sign) == "Ps":
            opened.append((index, MIRRORED[sign]))
        elif partners := [depth for depth, (_, closer) in enumerate(opened) if closer == sign]:
            yield opened[partners[-1]][0], index
            del opened[partners[-1] :]
