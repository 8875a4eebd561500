"""What the commands have in common: choosing a kit, and telling the user what happened."""

from __future__ import annotations

import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

import click

from printkit.base.messages import counted, quoted
from printkit.base.problems import PrintkitError, Problem, Report

if TYPE_CHECKING:
    from printkit.options import Options
    from printkit.spec.kit import Kit
    from printkit.spec.load import Spec

F = TypeVar("F", bound=Callable[..., Any])

_MOST_TOLD = 100


def together(*decorators: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def _pairs(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    for pair in given:
        if not all(part.strip() for part in pair.partition("=")):
            raise click.BadParameter(f"{quoted(pair)} is not of the form {option.metavar}.")
    return {name.strip(): value.strip() for name, _, value in (pair.partition("=") for pair in given)}


def count_option(function: F) -> F:
    about = 'Change a count: tiles.fuse=20, or hearts="4 * players". Repeatable.'
    return click.option("--count", "counts", multiple=True, metavar="ITEM=N", callback=_pairs, help=about)(
        function
    )


def kit_options(function: F) -> F:
    """Passes `players`, `params` and `counts`."""
    about = "Change a param; printkit show KIT lists them. Repeatable."
    return together(
        click.option("--players", type=int, metavar="N", help="The number of players."),
        click.option("--param", "params", multiple=True, metavar="NAME=VALUE", callback=_pairs, help=about),
        count_option,
    )(function)


def json_option(function: F) -> F:
    """Passes `as_json`."""
    return click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")(function)


def open_kit(
    kit: str | Spec,
    report: Report,
    players: int | None = None,
    params: Mapping[str, Any] | None = None,
    counts: Mapping[str, int | str] | None = None,
) -> Kit:
    from printkit.app import loading

    return loading.open_kit(kit, report, params, counts, players)


def settled(report: Report, choices: Mapping[str, Any]) -> Options:
    """A value that an option can never have is a wrong call, not a problem in a file."""
    from printkit.app.settings import settle

    try:
        return settle(report, **choices)
    except PrintkitError as error:
        if any(any(problem.place) or "limit" in problem.cause for problem in error.problems):
            raise
        raise click.UsageError("\n".join(map(_told, error.problems))) from None


def print_json(result: object) -> None:
    click.echo(json.dumps(result))


@contextmanager
def reporting() -> Iterator[Report]:
    """Tells the report's notes and warnings when the block ends, and its errors with exit status 1."""
    progress = _Progress()
    report = Report(progress.show if sys.stderr.isatty() else None)
    try:
        with progress.bars, report.catching():
            yield report
    finally:
        for note in report.notes:
            click.echo(note, err=True)
        _tell(report.warnings, "Warning", "yellow")
    if report.errors:
        _tell(report.as_error().problems, "Error", "red")
        raise click.exceptions.Exit(1)


def _tell(problems: Iterable[Problem], kind: str, color: str) -> None:
    listed = list(problems)
    for problem in listed[:_MOST_TOLD]:
        click.echo(f"{click.style(kind + ':', fg=color, bold=True)} {_told(problem)}", err=True)
    if len(listed) > _MOST_TOLD:
        click.echo(f"And {counted(len(listed) - _MOST_TOLD, 'more ' + kind.lower())}.", err=True)


def _told(problem: Problem) -> str:
    """The problem, with the option at fault where it has no place in a file."""
    option, _, name = problem.setting.partition(".")
    flag = "--" + {"include": "with"}.get(option, option).replace("_", "-")
    flag = "--players" if problem.setting == "param.players" else f"{flag} {name}".strip()
    is_told = any(problem.place) or not option or flag in problem.cause
    return str(problem) if is_told else f"{flag}: {problem}"


class _Progress:
    """A bar for any step that turns out to be slow."""

    def __init__(self) -> None:
        self.bars = ExitStack()
        self._bar: Any = None
        self._started = time.monotonic()

    def show(self, label: str, done: int, total: int) -> None:
        if self._bar is None and done < total and time.monotonic() - self._started > 0.7:
            bar: Any = click.progressbar(length=total, label=label, file=sys.stderr)
            self._bar = self.bars.enter_context(bar)
        if self._bar is not None and (done == total or done - self._bar.pos >= total / 200):
            self._bar.update(done - self._bar.pos)
        if done == total:
            self.bars.close()
            self._bar = None
