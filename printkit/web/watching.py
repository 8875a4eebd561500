"""A spec that is read again when any file that it uses is saved."""

import threading
import time
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from printkit.app.loading import read_spec
from printkit.base.problems import PrintkitError, Problem, Report
from printkit.spec.load import Spec, locate

Stamp = tuple[int, ...]

# They start from the clock, so that a page also notices a restart of the server.
_versions = count(time.time_ns() // 1_000_000)


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


class _Files(dict[Path, Stamp]):
    def watch(self, path: Path) -> None:
        if path not in self:
            self[path] = _stamp(path)

    def have_changed(self) -> bool:
        return any(_stamp(path) != stamp for path, stamp in list(self.items()))


@dataclass(frozen=True, eq=False, kw_only=True)
class _WatchedSpec(Spec):
    """Which pictures a spec uses shows only in drawing, so each is noted when it is asked for."""

    used: _Files = field(default_factory=_Files)

    def file(self, name: str) -> Path:
        try:
            path = super().file(name)
        except PrintkitError:
            if not self.confined:
                self.used.watch(self.path.parent / name.strip().replace("\\", "/"))
            raise
        self.used.watch(path)
        return path


@dataclass(frozen=True, eq=False)
class Reading:
    """A spec as it was at one time. It has errors, a spec, or both."""

    path: Path
    spec: Spec | None
    errors: tuple[Problem, ...]
    version: int = field(default_factory=lambda: next(_versions))

    def open(self, report: Report) -> Spec:
        """The spec, with all that reading it had to say put into the report."""
        for problem in self.errors:
            report.add_error(problem)
        if self.spec is None:
            raise report.as_error()
        for problem in self.spec.warnings:
            report.add_warning(problem)
        for note in self.spec.notes:
            report.note(note)
        return self.spec


class WatchedKit:
    def __init__(self, kit: Path, called: str, confined: bool = False) -> None:
        self.kit = kit
        # As the command line would name it.
        self.called = called
        self.confined = confined
        self._lock = threading.Lock()
        self._files = _Files()
        self._reading: Reading | None = None

    def current(self) -> Reading:
        with self._lock:
            if self._reading is None or self._files.have_changed():
                self._reading = self._read()
            return self._reading

    def _read(self) -> Reading:
        report, files, spec, path = Report(), _Files(), None, self.kit
        # Stamps are taken before reading, so that a save in between counts as a change.
        for known in list(self._files):
            files.watch(known)
        with report.catching():
            files.watch(path := locate(self.kit, report))
            plain = read_spec(self.kit, report, self.confined)
            spec = _WatchedSpec(**vars(plain), used=files)
            for name in plain.list_files:
                with Report().catching():
                    spec.file(name)
        if spec is None:
            # An editor may have moved the spec away for a moment; its folder tells when it is back.
            files.watch(self.kit)
        self._files = files
        return Reading(path, spec, tuple(report.errors))
