"""The settings of a request. They are named after the command line's options, and mean the same."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from flask import request

from printkit.loading import open_kit
from printkit.problems import Report
from printkit.spec.kit import Kit
from printkit.spec.load import Spec
from printkit.web.site import current_site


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

    def kit(self, spec: Spec, report: Report) -> Kit:
        return open_kit(spec, report, self.params, self.counts)


def chosen_kit(name: str, choices: Choices | None = None) -> Kit:
    """A kit of the shelf, with the players, params and counts of `choices` or else of the address."""
    report = Report()
    spec = current_site().shelf[name].current().open(report)
    return (choices or Choices.of_request()).kit(spec, report)
