"""The tables, each an ordinary game record. The file is the truth: memory only spares a replay."""

import hashlib
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from werkzeug.exceptions import Conflict, NotFound

from printkit.base.files import read_bytes, unwritable
from printkit.base.problems import Problem, Report
from printkit.games import Game
from printkit.games.record import Record, new_record, open_record, records_folder
from printkit.games.setup import Setup


class SavedGame(NamedTuple):
    """A game as it stood at one time."""

    name: str
    # Names the record's content, so it holds across devices and restarts.
    version: str
    setup: Setup
    state: dict[str, Any]
    warnings: tuple[Problem, ...]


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

    def start(self, game: Game) -> SavedGame:
        with self._lock:
            return self._keep(new_record(game))

    def get(self, name: str) -> SavedGame:
        with self._lock:
            return self._read(_path(name))[1]

    def change(self, name: str, version: str, act: Callable[[Game], object]) -> SavedGame:
        """Acts only on the state that the asker has seen. A change that cannot be saved did not happen."""
        with self._lock:
            record, table = self._read(_path(name))
            if version != table.version:
                raise Conflict("The game had moved on, so that tap did not count. This is how it stands now.")
            del self._open[record.path]
            act(record.game)
            record.save()
            return self._keep(record)

    def remove(self, name: str) -> None:
        with self._lock:
            path = _path(name)
            self._open.pop(path, None)
            try:
                path.unlink()
            except OSError as error:
                raise unwritable(path, error) from None

    def _read(self, path: Path) -> tuple[Record, SavedGame]:
        if path not in self._open or self._open[path][1].version != _version(path):
            report = Report()
            self._keep(open_record(path, report), *report.warnings)
        return self._open[path]

    def _keep(self, record: Record, *warnings: Problem) -> SavedGame:
        table = SavedGame(
            record.path.stem, _version(record.path), record.setup, record.game.state(), warnings
        )
        self._open[record.path] = record, table
        return table


def _records() -> dict[str, Path]:
    return {path.stem: path for path in records_folder().glob("[!.]*.json")}


def _path(name: str) -> Path:
    """A request picks one of the files that are there. It never spells a path."""
    if path := _records().get(name):
        return path
    raise NotFound("There is no such table. It may have been deleted.")


def _version(path: Path) -> str:
    return hashlib.sha256(read_bytes(path)).hexdigest()[:16]
