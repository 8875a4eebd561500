"""What goes wrong in a user's files, and how it is told: place, cause and fix."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Place(NamedTuple):
    """A spot in a file. Text files have lines, card lists have rows; both count from 1."""

    file: str = ""
    line: int | None = None
    row: int | None = None
    column: str = ""

    def __str__(self) -> str:
        parts = [
            self.file,
            f"line {self.line}" if self.line else "",
            f"row {self.row}" if self.row else "",
            f"column {self.column}" if self.column else "",
        ]
        return ", ".join(part for part in parts if part)


class Problem(NamedTuple):
    """`cause` and `fix` are whole sentences.

    `setting` names the choice at fault, if one is, so that a form can show the problem beside it:
    an option ("margin"), "param.players" or "count.tiles.fuse".
    """

    cause: str
    fix: str = ""
    place: Place = Place()
    setting: str = ""

    def __str__(self) -> str:
        where = f"{self.place}: " if any(self.place) else ""
        return f"{where}{self.cause} {self.fix}".rstrip()


class PrintkitError(Exception):
    """One or more problems in the user's files, options or moves. `problems` lists them."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refuse(cause: str, fix: str = "", place: Place | None = None, setting: str = "") -> PrintkitError:
    """An error of one problem, to raise."""
    return PrintkitError(Problem(cause, fix, place or Place(), setting))


class Report:
    """Collects everything a run has to say, so that all problems are told at once, each once."""

    def __init__(self, on_progress: Callable[[str, int, int], None] | None = None) -> None:
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []
        self.notes: list[str] = []
        self._seen: set[Problem] = set()
        self._on_progress = on_progress

    def error(self, cause: str, fix: str = "", place: Place | None = None, setting: str = "") -> None:
        self._add(self.errors, Problem(cause, fix, place or Place(), setting))

    def warn(self, cause: str, fix: str = "", place: Place | None = None, setting: str = "") -> None:
        self._add(self.warnings, Problem(cause, fix, place or Place(), setting))

    def note(self, text: str) -> None:
        """Say what was decided for the user, in one line."""
        if text not in self.notes:
            self.notes.append(text)

    @contextmanager
    def catching(self, place: Place | Callable[[], Place] | None = None, setting: str = "") -> Iterator[None]:
        """Record the problems that the block raises, and go on.

        `place` serves those that have none. A function spares looking up a line that is rarely needed.
        """
        try:
            yield
        except PrintkitError as error:
            for problem in error.problems:
                where = problem.place if any(problem.place) else place() if callable(place) else place
                self.error(problem.cause, problem.fix, where, problem.setting or setting)

    def raise_errors(self) -> None:
        if self.errors:
            raise self.as_error()

    def as_error(self) -> PrintkitError:
        return PrintkitError(
            *sorted(self.errors, key=lambda p: (p.place.file, p.place.line or p.place.row or 0))
        )

    def track(self, label: str, steps: Iterable[T], total: int) -> Iterator[T]:
        """Yield the steps, telling whoever shows progress how far the work is."""
        # The work within a step shows no progress of its own, which would end this bar each time.
        tell, self._on_progress = self._on_progress, None
        try:
            for done, step in enumerate(steps, 1):
                yield step
                if tell:
                    tell(label, done, total)
        finally:
            self._on_progress = tell or self._on_progress

    def _add(self, problems: list[Problem], problem: Problem) -> None:
        if problem not in self._seen:
            self._seen.add(problem)
            problems.append(problem)


def suggest(word: str, choices: Iterable[str], otherwise: str | None = None) -> str:
    """A fix for a mistyped name: the nearest choice; if none is near, `otherwise` or the choices."""
    from difflib import get_close_matches

    by_lower = {choice.lower(): choice for choice in choices}
    if near := get_close_matches(word.lower()[:80], by_lower, n=1, cutoff=0.65):
        return f'Did you mean "{by_lower[near[0]]}"?'
    if otherwise is not None:
        return otherwise
    names = list(by_lower.values())
    if len(names) > 20:
        return f"Use one of {', '.join(names[:20])} and {len(names) - 20} more."
    return f"Use {listed(names, 'or')}." if names else "Remove it."


def listed(words: Sequence[object], joiner: str = "and") -> str:
    """ "a, b and c"."""
    head = ", ".join(map(str, words[:-1]))
    return f"{head} {joiner} {words[-1]}" if head else "".join(map(str, words))


def counted(number: int, noun: str, plural: str = "") -> str:
    """ "1 sheet", "2 sheets"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def quoted(value: object, most: int = 40) -> str:
    """A user's value, short and safe enough to stand in a message."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(value)[: most + 1])
    return f'"{text[:most]}..."' if len(text) > most else f'"{text}"'
