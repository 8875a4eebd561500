"""What people write who know other tools or plain English, and no spelling would lead to."""

from collections.abc import Collection

from printkit.base.problems import suggest

COUNT_NAMES = ("qty", "quantity", "copies", "amount")

# The words that may have been written for each key or value.
_WRITTEN_FOR = {
    "fill": "color colour background",
    "stroke": "border outline",
    "kind": "type",
    "draw": "type",
    "title": "name",
    "id": "name",
    "label": "name",
    "count": " ".join(COUNT_NAMES),
    "cells": "spaces squares steps",
    "src": "file image picture path",
    "board": "mat map",
    "standee": "pawn meeple figure",
    "token": "coin counter marker chit",
    "card": "deck",
    "ellipse": "circle oval",
    "circle": "ellipse oval round",
    "rect": "square box background",
    "rectangle": "square",
    "path": "line polygon",
    "image": "picture photo icon",
    "middle": "center centre",
    "center": "middle",
}


def synonyms(word: str, choices: Collection[str]) -> list[str]:
    return [name for name, words in _WRITTEN_FOR.items() if name in choices and word.lower() in words.split()]


def suggest_synonym(word: str, choices: Collection[str]) -> str:
    """A fix that goes by meaning first, and then by spelling."""
    return suggest([*synonyms(word, choices), word][0], choices)
