"""The thing to print, be it a kit or a deck from an upload, and the work that makes its pages."""

import json
from dataclasses import dataclass, replace
from typing import Any

from flask import has_request_context, request
from werkzeug.exceptions import RequestTimeout

from printkit.app.job import Job
from printkit.app.own_words import as_files
from printkit.app.pipeline import plan
from printkit.app.settings import ROSTER_FILE
from printkit.base.problems import Report
from printkit.base.resources import SPEC_FILE
from printkit.base.shell import as_argument, command_line
from printkit.options import Options
from printkit.options.words import WordOptions
from printkit.spec.copies import kit_files
from printkit.spec.kit import Kit
from printkit.spec.writing import spec_files
from printkit.web.choices import Choices
from printkit.web.errors import for_page
from printkit.web.form import CLASS_ONLY, printer_choices
from printkit.web.watching import Reading
from printkit.web.word_lists import LIST_FILE, is_ready
from printkit.web.wording import offers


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
        words = self.choices.only(WordOptions, "list", "picture.")
        return Choices(self.choices.only(Options, "players", "param.", "count.").pairs + words.pairs)

    @property
    def has_own_list(self) -> bool:
        """Whether its words are other than a command can name."""
        name = self.choices.get("list")
        return bool(self.choices.under("picture.") or (name and not is_ready(name)))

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
        words = ["printkit", command, as_argument(source), *design]
        of_list = self.choices.only(WordOptions, "list", "picture.")
        words += ["--list", LIST_FILE] if self.has_own_list else of_list.as_arguments(WordOptions)
        words += self.known.without(*dict(of_list.pairs)).as_arguments(Options)
        words += ["--roster", ROSTER_FILE] if self.roster else []
        return command_line(words)

    def for_page(self, job: Job) -> dict[str, Any]:
        """What the form shows beside a preview."""
        words, notes = job.kit.spec.inputs.words, job.report.notes
        if words and "suggest-pictures" not in dict(self.choices.pairs):
            # The page of word games tells how the list was read.
            notes = [note for note in notes if note not in words.said.notes]
        shown = [for_page(note) for note in notes]
        return {"notes": shown, "offers": offers(notes, job.options), "printers": printer_choices()}

    def kit_files(self, kit: Kit, report: Report) -> dict[str, bytes]:
        """A copy of the kit, with the user's list in place of its sample."""
        files = kit_files(kit, report)
        if not (kit.spec.inputs.words and self.choices.named("list", "picture.", "suggest-pictures").pairs):
            return files
        samples = {kit.spec.sample, *map(kit.spec.sample_in, kit.spec.translations())}
        document = json.loads(files[SPEC_FILE])
        document["list"]["sample"] = LIST_FILE
        files |= {SPEC_FILE: spec_files(document, SPEC_FILE, {})[SPEC_FILE]}
        others = {name: data for name, data in files.items() if name not in samples}
        return others | as_files(kit.spec.inputs.words, kit.spec.list_fields, LIST_FILE)


def watchful_report() -> Report:
    """Long work stops when the browser no longer waits for it, as when a setting has changed again."""

    def check(label: str, done: int, total: int) -> None:
        if has_request_context() and request.environ.get("waitress.client_disconnected", bool)():
            raise RequestTimeout

    return Report(check)
