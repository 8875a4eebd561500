"""The one interface behind which every game's rules stand, for referee and simulator alike."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple

from printkit.base.messages import plural, say
from printkit.base.problems import PrintkitError, refuse

# The name of a method of the rules, then its arguments. Players are given by seat, from 0.
Move = tuple[Any, ...]


class Throw(NamedTuple):
    """Dice that are to be rolled."""

    dice: int
    faces: tuple[Any, ...]


class Rules(ABC):
    """A game in progress, as far as the table can see it.

    Chance is a move like any other: `roll` is told what the dice show. A move that the rules forbid
    raises PrintkitError before it changes anything.
    """

    # What `turns` counts.
    UNIT: ClassVar[str] = "turn"
    COUNTS_TURNS: ClassVar[bool] = True
    # The moves that may still be made when the game is over.
    AFTER_THE_END: ClassVar[tuple[str, ...]] = ()

    def __init__(self, names: Sequence[str], phase: str) -> None:
        self.names = names
        self.seats = range(len(names))
        self.phase = phase
        # Who is to act.
        self.seat = 0
        self.turns = 1
        self.over = False
        self.winners: list[int] = []
        # What the moves have done, in sentences.
        self.said: list[str] = []
        # The simulator has no use for sentences, and making them would take most of its time.
        self.is_silent = False

    @abstractmethod
    def moves(self) -> list[Move]:
        """Every legal move but a roll of the dice, while the game is not over."""

    @abstractmethod
    def due(self) -> str:
        """Who does what next, in a sentence."""

    @abstractmethod
    def scores(self) -> list[int]: ...

    def throw(self) -> Throw | None:
        """The dice that may be rolled now."""
        return None

    def shares_fate(self) -> bool:
        """Whether all players win or lose together."""
        return len(self.names) == 1

    def rates(self) -> Mapping[str, tuple[int, int]]:
        """What else the simulator reports: how often a thing happened, out of how many."""
        return {}

    def apply(self, move: Move) -> None:
        if self.over and move[0] not in self.AFTER_THE_END:
            raise game_over()
        getattr(self, move[0])(*move[1:])

    def say(self, template: str, /, **values: Any) -> str:
        return "" if self.is_silent else say(template, **values)

    def plural(self, number: int, one: str, other: str, /, **values: Any) -> str:
        return "" if self.is_silent else plural(number, one, other, **values)

    def note(self, template: str, /, **values: Any) -> None:
        if not self.is_silent:
            self.said.append(say(template, **values))

    def random_roll(self, rng: Random) -> Move:
        dice, faces = self.throw_due()
        return "roll", tuple(rng.choices(faces, k=dice))

    def throw_due(self) -> Throw:
        throw = self.throw()
        if throw is None:
            raise self.not_now("No dice are rolled now.")
        return throw

    def check_roll(self, shown: Sequence[Any]) -> None:
        dice, faces = self.throw_due()
        if len(shown) != dice:
            one, other = (
                "This roll has {number} die, not {count}.",
                "This roll has {number} dice, not {count}.",
            )
            raise refuse("bad-roll", plural(dice, one, other, count=len(shown)), "Say what each die shows.")
        for face in shown:
            if face not in faces:
                cause, fix = "The die has no {face:q}.", "It shows {choices:or}."
                raise refuse("bad-roll", cause, fix, face=face, choices=sorted(set(faces)))

    def not_now(self, rule: str, /, **values: Any) -> PrintkitError:
        return refuse("not-now", rule, "{due}", due=self.due(), **values)

    def clockwise(self, first: int) -> list[int]:
        return [(first + step) % len(self.names) for step in self.seats]

    def leaders(self) -> list[int]:
        scores = self.scores()
        return [seat for seat in self.seats if scores[seat] == max(scores)]

    def finish(self, winners: Sequence[int]) -> None:
        self.over, self.phase, self.winners = True, "over", list(winners)


def game_over() -> PrintkitError:
    return refuse("game-over", "The game is over.", 'If that is a mistake, "undo" takes the last event back.')
