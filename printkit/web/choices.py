"""The settings of a request. They are named after the command line's options, and mean the same."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from flask import request

from printkit.app.kept.opening import given_in
from printkit.app.loading import open_kit, with_inputs
from printkit.app.own_words import with_pictures_in_list
from printkit.app.settings import settle
from printkit.base.problems import Report
from printkit.options import Options
from printkit.options.table import table
from printkit.options.words import WordOptions
from printkit.spec.kit import Kit
from printkit.spec.load import Spec
from printkit.text import InstalledName
from printkit.web.site import current_site
from printkit.web.word_lists import list_path


@dataclass(frozen=True)
class Choices:
    """Such as players=3, param.rerolls=1, count.tiles.fuse=20, paper=a4 and with=box. Blank is no choice."""

    pairs: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, settings: Mapping[str, Any] | Iterable[tuple[str, Any]]) -> "Choices":
        pairs = settings.items() if isinstance(settings, Mapping) else settings
        return cls(tuple((name, text) for name, value in pairs if (text := str(value).strip())))

    @classmethod
    def of_request(cls) -> "Choices":
        return cls.of(request.args.items(multi=True))

    def get(self, name: str) -> str | None:
        return next(reversed(self.every(name)), None)

    def every(self, name: str) -> tuple[str, ...]:
        return tuple(value for key, value in self.pairs if key == name)

    def under(self, prefix: str) -> dict[str, str]:
        return {key.removeprefix(prefix): value for key, value in self.pairs if key.startswith(prefix)}

    @property
    def params(self) -> dict[str, str]:
        players = self.get("players")
        return self.under("param.") | ({"players": players} if players else {})

    @property
    def counts(self) -> dict[str, str]:
        return self.under("count.")

    def is_on(self, flag: str) -> bool:
        return self.get(flag) not in (None, "0")

    def without(self, *names: str) -> "Choices":
        return Choices(tuple(pair for pair in self.pairs if pair[0] not in names))

    def named(self, *names: str) -> "Choices":
        """ "count." names every count."""
        return Choices(tuple(pair for pair in self.pairs if "".join(pair[0].partition(".")[:2]) in names))

    def only(self, stage: type, *more: str) -> "Choices":
        """The settings that are options of a dataclass, and those in `more`."""
        entries = (entry for entry in table(stage).values() if entry.kind.shape != "file")
        return self.named(*more, *(entry.flag + "." * (entry.kind.shape == "pairs") for entry in entries))

    def given(self, stage: type) -> dict[str, Any]:
        """The options of a dataclass by name, unchecked. An address can name no file."""
        return given_in(self.pairs, stage)

    def options(self, report: Report, pasted_names: str = "") -> Options:
        given = self.given(Options)
        # An address can name no font file either.
        given["font"] = given["font"] and InstalledName(given["font"])
        return settle(report, pasted_names=pasted_names, **given)

    def as_arguments(self, stage: type) -> list[str]:
        """The same choices on a command line."""
        words, flags = [], {entry.flag for entry in table(stage).values() if entry.kind.shape == "flag"}
        for name, value in self.pairs:
            option, dot, rest = name.partition(".")
            if name not in flags:
                words += [f"--{option}", f"{rest}={value}" if dot else value]
            elif self.is_on(name):
                words.append(f"--{name}")
        return words

    def kit(self, spec: Spec, report: Report, pasted_names: str = "") -> Kit:
        given = {**self.given(Options), **self.list_options(), "pasted_names": pasted_names}
        with report.catching():
            spec = with_inputs(spec, given, report, confined=spec.confined or bool(given["list"]))
            spec = with_pictures_in_list(spec, self.under("picture."))
        return open_kit(spec, report, self.params, self.counts)

    def list_options(self) -> dict[str, Any]:
        name = self.get("list")
        return {**self.given(WordOptions), "list": name and list_path(name)}


def chosen_kit(name: str, choices: Choices | None = None) -> Kit:
    """A kit of the catalog, with the players, params and counts of `choices` or else of the address."""
    report = Report()
    spec = current_site().catalog[name].current().open(report)
    return (choices or Choices.of_request()).kit(spec, report)
