"""The settings of a request. They are named after the command line's options, and mean the same."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from flask import request

from printkit.app.loading import open_kit
from printkit.app.settings import settle
from printkit.base.problems import Report
from printkit.options import Options
from printkit.spec.kit import Kit
from printkit.spec.load import Spec
from printkit.web.site import current_site

# The options of printkit build that an address may hold. Those that name a file are not among them.
_VALUES = (
    *("printer", "paper", "margin", "gap", "bleed", "layout", "backs", "flip", "back-order", "back-offset"),
    *("shrink", "ink", "overflow", "max-dpi", "sets", "students", "group-size", "seed"),
)
_LISTS = {"only": "only", "skip": "skip", "with": "include"}
_PREFIXES = ("param.", "count.")
FLAGS = ("no-set-marks", "mix-sets", "one-rule-sheet", "flashcards")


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

    def unknown(self) -> list[str]:
        """The names that mean nothing to a build."""
        known = {"players", *_VALUES, *_LISTS, *FLAGS}
        return [name for name, _ in self.pairs if name not in known and not name.startswith(_PREFIXES)]

    def options(self, report: Report, names: tuple[str, ...] = ()) -> Options:
        return settle(
            report,
            **{name.replace("-", "_"): self.get(name) for name in _VALUES},
            **{option: self.every(name) for name, option in _LISTS.items()},
            names=names,
            set_marks=not self.is_on("no-set-marks"),
            mix_sets=self.is_on("mix-sets"),
            one_rule_sheet=self.is_on("one-rule-sheet"),
        )

    def as_arguments(self) -> list[str]:
        """The same choices on a command line."""
        words = []
        for name, value in self.pairs:
            option, dot, rest = name.partition(".")
            if name not in FLAGS:
                words += [f"--{option}", f"{rest}={value}" if dot else value]
            elif self.is_on(name):
                words.append(f"--{name}")
        return words

    def kit(self, spec: Spec, report: Report) -> Kit:
        return open_kit(spec, report, self.params, self.counts)


def chosen_kit(name: str, choices: Choices | None = None) -> Kit:
    """A kit of the shelf, with the players, params and counts of `choices` or else of the address."""
    report = Report()
    spec = current_site().shelf[name].current().open(report)
    return (choices or Choices.of_request()).kit(spec, report)
