"""What stands between a game's rules and the people at the table: its notation and its display."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from printkit.base.problems import refuse
from printkit.games.rules import Move, Rules
from printkit.games.words import ARROW, Words

R = TypeVar("R", bound=Rules)
_SEAT_FIELDS = ("player", "board")


class Notation(ABC, Generic[R]):
    # How each move is written. The fields are its arguments, in order.
    LINES: ClassVar[Mapping[str, str]]
    # An example and its meaning, for `help`.
    HELP: ClassVar[Sequence[tuple[str, str]]]
    # The words of the notation that do not start a line.
    WORDS: ClassVar[Sequence[str]] = ()
    # For each move that may have no effect to tell, what {name} did. An undo says it.
    UNSAID: ClassVar[Mapping[str, str]] = {}

    def __init__(self, rules: R) -> None:
        self.rules = rules
        # None while a record is replayed, which must leave nothing to chance.
        self.rng: Random | None = None

    @abstractmethod
    def read(self, words: Words) -> Iterator[Move]:
        """The moves that the words stand for. Each is applied before the next is read."""

    @abstractmethod
    def show(self) -> list[str]:
        """The state as lines of text."""

    @abstractmethod
    def details(self) -> dict[str, Any]:
        """The state of what the players share, as JSON."""

    @abstractmethod
    def player(self, seat: int) -> dict[str, Any]:
        """The state of what is one player's, as JSON."""

    def hints(self) -> list[str]:
        """The sums that people get wrong, in sentences."""
        return []

    def face(self, words: Words) -> Any:
        return words.number("a die's number")

    def roll(self, words: Words) -> Move:
        """The dice that the remaining words name. With no words, the helper rolls."""
        if not words:
            if self.rng is None:
                raise refuse("bad-line", "The roll does not say what the dice showed.", "Add the dice.")
            return self.rules.random_roll(self.rng)
        self.rules.throw_due()
        shown = []
        while words:
            shown.append(self.face(words))
        return "roll", tuple(shown)

    def roll_if_given(self, words: Words) -> Iterator[Move]:
        if words.skip(ARROW) and not words:
            cause = "The line ends at the arrow."
            raise refuse("bad-line", cause, "Add what the dice show, or leave the arrow out.")
        if words:
            yield self.roll(words)

    def describe(self, move: Move) -> dict[str, Any]:
        """A move as its line of notation, with each part under its own name."""
        template = self.LINES[move[0]]
        parts: dict[str, Any] = {}
        for name, value in zip(re.findall(r"{(\w+)}", template), move[1:], strict=True):
            if name in _SEAT_FIELDS:
                value = self.rules.names[value]
            parts[name] = list(value) if isinstance(value, tuple) else value
        written = {name: spaced(part) if isinstance(part, list) else part for name, part in parts.items()}
        line = template.format(**written)
        return {"line": line, "action": line.split()[0], **parts}


def spaced(values: Sequence[object]) -> str:
    return " ".join(map(str, values))


def percent(chance: float) -> str:
    """Never 0 % or 100 % for something that is not sure."""
    rounded = round(100 * chance)
    return f"{min(max(rounded, 1), 99) if 0 < chance < 1 else rounded} %"


def columns(rows: Sequence[Sequence[object]], gap: int = 2) -> list[str]:
    """Rows of equal length as lines in which the cells line up."""
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    return [
        (" " * gap).join(str(cell).ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        for row in rows
    ]
