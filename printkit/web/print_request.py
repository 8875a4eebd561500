"""The thing to print, be it a kit or a deck from an upload, and the work that makes its pages."""

import os
import shlex
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from flask import has_request_context, request
from werkzeug.exceptions import RequestTimeout

from printkit.app.job import Job
from printkit.app.pipeline import plan
from printkit.base.files import read_bytes
from printkit.base.messages import quoted
from printkit.base.problems import Place, PrintkitError, Problem, Report
from printkit.lists import read_roster
from printkit.spec.kit import Kit
from printkit.spec.source import Source
from printkit.web.choices import Choices
from printkit.web.errors import Quoting
from printkit.web.watching import Reading

ROSTER_FILE = "names.txt"
_CLASS_ONLY = ("group-size", "seed", "no-set-marks", "mix-sets", "one-rule-sheet")
_LONGEST_LINE = 200


@dataclass(frozen=True)
class PrintRequest:
    """Equal subjects have equal pages, as long as the printer profiles stay the same."""

    reading: Reading
    # The command that prints it, up to the options in `choices`.
    start: tuple[str, ...]
    choices: Choices
    # The pupils' names, as they were pasted.
    roster: str = ""

    @property
    def path(self) -> Path:
        """Its spec or its list."""
        return self.reading.path

    def for_class(self, roster: str) -> "PrintRequest":
        """Beside names, the address holds their number, so that a bookmark keeps the size of the class."""
        if roster.strip():
            return replace(self, choices=self.choices.without("students"), roster=roster)
        if self.choices.get("students") or self.choices.get("sets"):
            return self
        return replace(self, choices=self.choices.without(*_CLASS_ONLY))

    def kit(self, report: Report) -> Kit:
        return self.choices.kit(self.reading.open(report), report)

    def plan(self) -> Job:
        report, kit, options = watchful_report(), None, None
        for name in self.choices.unknown():
            report.warn(f"The address has a setting {quoted(name)}, which means nothing here.")
        with report.catching():
            kit = self.kit(report)
        with report.catching():
            options = self.choices.options(report, _names(self.roster, report))
        if kit is None or options is None:
            raise report.as_error()
        return plan(kit, options, report)

    def command(self) -> str:
        words = ["printkit", *self.start, *self.choices.without(*self.choices.unknown()).as_arguments()]
        words += ["--roster", ROSTER_FILE] if self.roster else []
        return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def watchful_report() -> Report:
    """Long work stops when the browser no longer waits for it, as when a setting has changed again."""

    def check(label: str, done: int, total: int) -> None:
        if has_request_context() and request.environ.get("waitress.client_disconnected", bool)():
            raise RequestTimeout

    return Report(check)


def _names(roster: str, report: Report) -> tuple[str, ...]:
    """Read as a file is, so that --roster gives the same class. The file is gone at once."""
    if not roster:
        return ()
    reading, names = Report(), []
    with tempfile.TemporaryDirectory(prefix="printkit-") as folder, reading.catching():
        (path := Path(folder, ROSTER_FILE)).write_bytes(roster.encode(errors="replace"))
        names = read_roster(path, reading)
    for problems, tell in ((reading.errors, report.error), (reading.warnings, report.warn)):
        for cause, fix, place, *_ in problems:
            tell(cause, fix, Place(line=place.row or place.line), "roster")
    return tuple(names)


def from_beside(path: Path, problem: Problem) -> Problem:
    """The problem, with its files named from the folder of `path`."""
    folder = f"{path.parent}{os.sep}"
    if not path.is_absolute():
        return problem
    cause, fix, file = (text.replace(folder, "") for text in (problem.cause, problem.fix, problem.place.file))
    file = "" if file == str(path.parent) else file
    return Problem(cause, fix, problem.place._replace(file=file), problem.setting)


@contextmanager
def telling_lines(path: Path) -> Iterator[None]:
    """Problems in the spec at `path` come with the text of their lines."""
    try:
        yield
    except PrintkitError as error:
        lines: dict[Place, str] = {}
        in_spec = [each for each in error.problems if each.place.file == str(path) and each.place.line]
        with suppress(PrintkitError):
            text = Source.decode("", read_bytes(path)).text.split("\n") if in_spec else []
            for each in in_spec:
                line = "".join(text[(each.place.line or 1) - 1 : each.place.line])
                lines[from_beside(path, each).place] = line.strip()[:_LONGEST_LINE]
        raise Quoting([from_beside(path, each) for each in error.problems], lines) from None
