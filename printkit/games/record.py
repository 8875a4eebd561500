"""A game on disk: its setup and its events, as JSON that is replaced whole after each event."""

from __future__ import annotations

import json
import os
import re
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from printkit.base.files import locked, read_bytes, safe_stem, write_whole
from printkit.base.messages import quoted, say
from printkit.base.problems import Place, PrintkitError, Report, refuse
from printkit.base.resources import data_folder
from printkit.games.game import Game
from printkit.games.setup import Setup

# Version 2 adds light games and the pad's corrections. A game with neither is still written as version 1.
VERSION = 2
_VERSION_KEY = "printkit_record"
_TEXTS = {"type": "array", "items": {"type": "string"}}


def _each(value: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "additionalProperties": value}


_KEYS = {
    "kit": {"type": "string"},
    "title": {"type": "string"},
    "game": {"type": ["string", "null"]},
    "params": {"type": "object"},
    "counts": _each(_each({"type": "integer", "minimum": 0, "maximum": 10**7})),
    "faces": _each({"type": "array", "maxItems": 100}),
    "fields": _each(_each({"type": "object"})),
    "names": _TEXTS,
    "events": _TEXTS,
}


class Record:
    """A game and the file that follows it. Call `save` after each change to the game."""

    def __init__(self, game: Game, path: Path, on_disk: bytes) -> None:
        self.game = game
        self.path = path
        self._on_disk = on_disk

    @property
    def setup(self) -> Setup:
        return self.game._setup

    def save(self) -> None:
        data = _encode(self.game)
        with locked(self.path):
            if self.path.exists() and read_bytes(self.path) != self._on_disk:
                cause = "Something else has changed this record, so it is not overwritten."
                fix = "Keep score in one place at a time."
                raise refuse("record-changed", cause, fix, Place(str(self.path)))
            write_whole({self.path: data})
        self._on_disk = data


def new_record(game: Game, path: Path | None = None) -> Record:
    """Start a record at `path`, which must be free, or under a new name in the default folder."""
    data = _encode(game)
    if path is not None:
        if not _create(path, data):
            cause = "This file exists, and a record never overwrites one."
            fix = "Go on from it with {--resume}, or choose another name."
            raise refuse("file-exists", cause, fix, Place(str(path)))
        return Record(game, path, data)
    stem = f"{safe_stem(game._setup.kit)}-{datetime.now():%Y-%m-%d-%H%M}"
    paths = (records_folder() / f"{stem}{f'-{n}' if n > 1 else ''}.json" for n in count(1))
    return Record(game, next(free for free in paths if _create(free, data)), data)


def open_record(path: Path, report: Report) -> Record:
    """Replay a record. It needs no spec."""
    data = read_bytes(path)
    return Record(replayed(data, Place(str(path)), report), path, data)


def replayed(data: bytes, place: Place, report: Report) -> Game:
    document = _decode(data, place, report)
    setup = Setup(**{key: document[key] for key in Setup._fields if key in document})
    with report.catching(place):
        game = Game(setup, document["names"])
    report.raise_errors()
    for number, event in enumerate(document["events"], 1):
        try:
            game._take(event, None)
        except PrintkitError as error:
            cause = "Event {number}, {event:q}, cannot be replayed. {reason}"
            fix = "Mend it, or remove it and those after it."
            reason = error.problems[0].cause
            raise refuse("bad-record", cause, fix, place, number=number, event=event, reason=reason) from None
    return game


def records_folder() -> Path:
    return data_folder("games")


def _create(path: Path, data: bytes) -> bool:
    """False if the name is taken. The lock settles a race between two tables."""
    with locked(path):
        if os.path.lexists(path):
            return False
        write_whole({path: data})
    return True


def _encode(game: Game) -> bytes:
    """A key to a line, then an event to a line."""
    setup = {key: value for key, value in game._setup._asdict().items() if key != "light" or value}
    is_corrected = any(re.search("(^|; )correct ", event) for event in game._events)
    head = {_VERSION_KEY: VERSION if game._setup.light or is_corrected else 1, "names": game._names, **setup}
    lines = [f'  "{key}": {json.dumps(value, ensure_ascii=False)},' for key, value in head.items()]
    events = ",".join(f"\n    {json.dumps(event, ensure_ascii=False)}" for event in game._events)
    return "\n".join(["{", *lines, f'  "events": [{events}', "  ]", "}", ""]).encode(
        errors="backslashreplace"
    )


def _decode(data: bytes, place: Place, report: Report) -> dict[str, Any]:
    from jsonschema import Draft202012Validator

    not_a_record = say('Give a file that "printkit score" saved.')
    if not data:
        cause, fix = "This file is empty, so it holds no game.", "Delete it, and start the game again."
        raise refuse("bad-record", cause, fix, place)
    try:
        document = _parse(data.decode(json.detect_encoding(data)), place, report)
    except json.JSONDecodeError as error:
        cause = "This is not a readable record: {reason}."
        raise refuse(
            "bad-record", cause, not_a_record, place._replace(line=error.lineno), reason=error.msg.lower()
        ) from None
    except UnicodeDecodeError:
        cause, fix = "This is not text in UTF-8.", "Save it as UTF-8. {not_a_record}"
        raise refuse("bad-record", cause, fix, place, not_a_record=not_a_record) from None
    except (ValueError, RecursionError):
        raise refuse("bad-record", "This is not a readable record.", not_a_record, place) from None
    if not isinstance(document, dict) or type(document.get(_VERSION_KEY)) is not int:
        raise refuse("bad-record", "This is not the record of a game.", not_a_record, place)
    if not 1 <= document[_VERSION_KEY] <= VERSION:
        cause = "This record has version {found}, and printkit reads {version}."
        fix = "Update printkit."
        raise refuse("newer-record", cause, fix, place, found=document[_VERSION_KEY], version=VERSION)
    if missing := [key for key in _KEYS if key not in document]:
        raise refuse("bad-record", 'The record has no "{key}".', not_a_record, place, key=missing[0])
    for fault in Draft202012Validator({"properties": _KEYS | {"light": {"type": "boolean"}}}).iter_errors(
        document
    ):
        where = quoted(".".join(map(str, fault.path)))
        cause = "The record's {where} cannot be {instance:q}."
        raise refuse("bad-record", cause, not_a_record, place, where=where, instance=fault.instance)
    return document


def _parse(text: str, place: Place, report: Report) -> Any:
    """A copy that broke off among the events still gives the whole ones."""
    try:
        return json.loads(text, parse_float=_number)
    except json.JSONDecodeError:
        head, opening, tail = text.partition('\n  "events": [')
        whole = re.match(r'(?:\s*,?\s*"(?:[^"\\\n]|\\.)*+")*+', tail)
        if not opening or not whole or not re.fullmatch(r',?\s*("[^\n]*|\]\s*)?', tail[whole.end() :]):
            raise
        document = json.loads(f"{head}{opening}{whole[0]}]}}", parse_float=_number)
    cause = "The record breaks off early."
    report.warn("record-cut-short", cause, "The game goes on from its last whole event.", place)
    return document


def _number(text: str) -> float:
    """Some editors write 3 as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() else number
