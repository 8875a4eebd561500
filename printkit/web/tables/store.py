"""The tables, each an ordinary game record. The file is the truth: memory only spares a replay."""

import hashlib
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from werkzeug.exceptions import Conflict, NotFound

from printkit.base.files import read_bytes, unwritable
from printkit.base.language import current_language
from printkit.base.messages import say
from printkit.base.problems import Place, PrintkitError, Problem, Report, refuse
from printkit.games import Game
from printkit.games.record import Record, new_record, open_record, records_folder, replayed
from printkit.games.setup import Setup


class SavedGame(NamedTuple):
    """A game as it stood at one time."""

    name: str
    # Names the record's content, so it holds across devices and restarts.
    version: str
    setup: Setup
    # Its sentences are in `language`.
    state: dict[str, Any]
    language: str
    warnings: tuple[Problem, ...]
    # If an undo led here, what it took back.
    undone: tuple[str, ...]


class SavedGames:
    def __init__(self) -> None:
        # A move takes milliseconds, so one lock serves all tables.
        self._lock = threading.Lock()
        self._open: dict[Path, tuple[Record, SavedGame]] = {}

    def played(self) -> dict[str, datetime]:
        """When each table last changed, the latest first."""
        times = {}
        for name, path in _records().items():
            with suppress(OSError):
                times[name] = datetime.fromtimestamp(path.stat().st_mtime)
        return dict(sorted(times.items(), key=lambda pair: pair[1], reverse=True))

    def start(self, game: Game, *warnings: Problem) -> SavedGame:
        with self._lock:
            return self._keep(new_record(game), *warnings)

    def start_from_file(self, data: bytes) -> SavedGame:
        with _in_plain_words():
            game = replayed(data, Place(), report := Report())
        return self.start(game, *report.warnings)

    def get(self, name: str) -> SavedGame:
        with self._lock:
            return self._read(_path(name))[1]

    def again(self, name: str) -> SavedGame:
        """The same players' next game. Whoever asks while it is running gets the same one."""
        with self._lock:
            table = self._read(_path(name))[1]
            following = self._following(table)
            if isinstance(following, SavedGame):
                return following
            return self._keep(new_record(Game(table.setup, _names(table)), following))

    def next_game(self, table: SavedGame) -> SavedGame | None:
        with self._lock:
            following = self._following(table) if table.state["over"] else None
            return following if isinstance(following, SavedGame) else None

    def as_file(self, name: str) -> bytes:
        with self._lock:
            return read_bytes(_path(name))

    def change(self, name: str, version: str, act: Callable[[Game], object]) -> SavedGame:
        """Acts only on the state that the asker has seen. A change that cannot be saved did not happen."""
        with self._lock:
            record, table = self._read(_path(name))
            if version != table.version:
                raise Conflict(
                    say("The game had moved on, so that tap did not count. This is how it stands now.")
                )
            del self._open[record.path]
            story = tuple(record.game._story)
            act(record.game)
            record.save()
            is_undo = len(record.game._events) < len(table.state["events"])
            return self._keep(record, undone=story if is_undo else ())

    def remove(self, name: str) -> None:
        with self._lock:
            path = _path(name)
            self._open.pop(path, None)
            try:
                path.unlink()
            except OSError as error:
                raise unwritable(path, error) from None

    def _following(self, table: SavedGame) -> SavedGame | Path:
        """The running game that follows this one, or else the file for it.

        The files' names link a series, so the link outlasts a restart and no finished record is changed.
        """
        series = re.fullmatch(r"(.*?)(?:-game([0-9]{1,6}))?", table.name, re.S)
        assert series
        for number in count(int(series[2] or 1) + 1):
            path = records_folder() / f"{series[1]}-game{number}.json"
            if not path.exists():
                break
            with suppress(PrintkitError):
                other = self._read(path)[1]
                if (other.setup, _names(other)) == (table.setup, _names(table)) and not other.state["over"]:
                    return other
        return path

    def _read(self, path: Path) -> tuple[Record, SavedGame]:
        if path not in self._open or self._open[path][1].version != _version(path):
            report = Report()
            with _in_plain_words():
                self._keep(open_record(path, report), *report.warnings)
        record, table = self._open[path]
        if table.language != (language := current_language().code):
            self._open[path] = record, table._replace(state=record.game.state(), language=language)
        return self._open[path]

    def _keep(self, record: Record, *warnings: Problem, undone: tuple[str, ...] = ()) -> SavedGame:
        name, version, language = record.path.stem, _version(record.path), current_language().code
        table = SavedGame(name, version, record.setup, record.game.state(), language, warnings, undone)
        self._open[record.path] = record, table
        return table


@contextmanager
def _in_plain_words() -> Iterator[None]:
    """What is wrong inside a record is of use only to someone who would edit it."""
    try:
        yield
    except PrintkitError as error:
        if error.problems[0].code != "bad-record":
            raise
        fix = "The file is damaged, or it holds no game."
        raise refuse("bad-record", "This is not a readable record.", fix) from None


def _names(table: SavedGame) -> list[str]:
    return [player["name"] for player in table.state["players"]]


def _records() -> dict[str, Path]:
    return {path.stem: path for path in records_folder().glob("[!.]*.json")}


def _path(name: str) -> Path:
    """A request picks one of the files that are there. It never spells a path."""
    if path := _records().get(name):
        return path
    raise NotFound(say("There is no such table. It may have been deleted."))


def _version(path: Path) -> str:
    return hashlib.sha256(read_bytes(path)).hexdigest()[:16]
