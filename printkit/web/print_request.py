"""The thing to print, be it a kit or a deck from an upload, and the work that makes its pages."""

from dataclasses import dataclass, replace

from flask import has_request_context, request
from werkzeug.exceptions import RequestTimeout

from printkit.app.job import Job
from printkit.app.pipeline import plan
from printkit.app.settings import ROSTER_FILE
from printkit.base.problems import Report
from printkit.base.shell import as_argument, command_line
from printkit.options import Options
from printkit.spec.kit import Kit
from printkit.web.choices import Choices
from printkit.web.form import CLASS_ONLY
from printkit.web.watching import Reading


@dataclass(frozen=True)
class PrintRequest:
    """Equal requests have equal pages, as long as the printer profiles stay the same."""

    reading: Reading
    # The command that prints it, up to the options in `choices`.
    start: tuple[str, ...]
    choices: Choices
    # The pupils' names, as they were pasted.
    roster: str = ""

    @property
    def known(self) -> Choices:
        """The settings that mean something to a build."""
        return self.choices.only(Options, "players", "param.", "count.")

    def for_class(self, roster: str) -> "PrintRequest":
        """Beside names, the address holds their number, so that a bookmark keeps the size of the class."""
        if roster.strip():
            return replace(self, choices=self.choices.without("students"), roster=roster)
        if self.choices.get("students") or self.choices.get("sets"):
            return self
        return replace(self, choices=self.choices.without(*CLASS_ONLY))

    def kit(self, report: Report) -> Kit:
        return self.choices.kit(self.reading.open(report), report, self.roster)

    def plan(self) -> Job:
        report, kit, options = watchful_report(), None, None
        for name, _ in self.choices.without(*dict(self.known.pairs)).pairs:
            report.warn(
                "unknown-setting", "The address has a setting {name:q}, which means nothing here.", name=name
            )
        with report.catching():
            kit = self.kit(report)
        with report.catching():
            options = self.choices.options(report, self.roster)
        if kit is None or options is None:
            raise report.as_error()
        return plan(kit, options, report)

    def command(self) -> str:
        command, source, *design = self.start
        words = ["printkit", command, as_argument(source), *design, *self.known.as_arguments(Options)]
        words += ["--roster", ROSTER_FILE] if self.roster else []
        return command_line(words)


def watchful_report() -> Report:
    """Long work stops when the browser no longer waits for it, as when a setting has changed again."""

    def check(label: str, done: int, total: int) -> None:
        if has_request_context() and request.environ.get("waitress.client_disconnected", bool)():
            raise RequestTimeout

    return Report(check)
