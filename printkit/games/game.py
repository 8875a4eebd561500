"""A game at the table: lines of notation go in, and the state comes out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from printkit.base.messages import plural, say, worded
from printkit.base.problems import PrintkitError, Problem, refuse
from printkit.games.catalog import engine_for
from printkit.games.names import checked_names
from printkit.games.rules import Rules, game_over
from printkit.games.setup import Setup
from printkit.games.words import Words, split, statements


class Game:
    """A referee for one game. Its public part is `play`, `undo`, `moves`, `state` and `str()`."""

    def __init__(self, setup: Setup, names: Sequence[str], rng: Random | None = None) -> None:
        self._setup = setup
        self._engine = engine_for(setup.game, setup.light)
        self._names = checked_names(names, self._engine.notation.WORDS)
        self._parts = self._engine.checked_parts(setup, len(self._names))
        self._rng = rng or Random()
        # Each accepted line, spelt out in full and with every die's result.
        self._events: list[str] = []
        self._replay([])

    def play(self, line: str) -> list[str]:
        """Take one line of notation, and tell in sentences what it did. A bare "roll" rolls the dice.

        An illegal line raises PrintkitError and changes nothing.
        """
        return self._take(line, self._rng)

    def undo(self) -> str:
        """Take the last line back, and return it."""
        if not self._events:
            raise refuse("nothing-to-undo", "There is nothing to undo.", "The game has only just begun.")
        last = self._events[-1]
        self._replay(self._events[:-1])
        return last

    def moves(self) -> list[str]:
        """The lines that are legal now, each one small step. "roll" stands for every roll of the dice."""
        return [move["line"] for move in self._moves()]

    def state(self) -> dict[str, Any]:
        """Everything that the table can see, ready for JSON."""
        notation, rules = self._notation, self._notation.rules
        throw = None if rules.over else rules.throw()
        return {
            "kit": self._setup.kit,
            "game": self._setup.game,
            "over": rules.over,
            "winners": [self._names[seat] for seat in rules.winners],
            "next": None if rules.over or not rules.COUNTS_TURNS else self._names[rules.seat],
            "players": [
                {"name": self._names[seat], "score": score, **notation.player(seat)}
                for seat, score in enumerate(rules.scores())
            ],
            "turn": rules.turns,
            "phase": rules.phase,
            "due": self._due(),
            "effects": [worded(effect) for effect in self._effects],
            "hints": [] if rules.over else notation.hints(),
            "table": notation.details(),
            "roll": throw and {"dice": throw.dice, "faces": sorted(set(throw.faces))},
            "moves": self._moves(),
            "events": list(self._events),
        }

    def __str__(self) -> str:
        hints = [] if self._notation.rules.over else self._notation.hints()
        return "\n".join([*(f"  {line}".rstrip() for line in [*self._notation.show(), *hints]), self._due()])

    def _due(self) -> str:
        rules: Rules = self._notation.rules
        if not rules.over:
            return rules.due()
        winners = [self._names[seat] for seat in rules.winners]
        if not winners:
            return say("The game is over, and lost.")
        if not rules.COUNTS_TURNS:
            news = (
                "The game is over. {names:and} share the win!"
                if winners[1:]
                else "The game is over. {name} wins!"
            )
            return say(news, names=winners, name=winners[0])
        how = "alone" if len(winners) == 1 else "together" if rules.shares_fate() else "shared"
        return _ending(rules.turns, rules.UNIT == "round", how, winners)

    def _moves(self) -> list[dict[str, Any]]:
        rules = self._notation.rules
        if rules.over:
            return []
        roll = [{"line": "roll", "action": "roll"}] if rules.throw() else []
        return roll + [self._notation.describe(move) for move in rules.moves()]

    def _replay(self, events: Iterable[str]) -> None:
        self._notation = self._engine.notation(self._engine.rules(self._parts, self._names))
        self._effects = list(self._notation.rules.said)
        self._events = []
        # What the last line did, with the steps that have no effect to tell.
        self._story: list[str] = []
        for event in events:
            self._take(event, None)

    def _take(self, line: str, rng: Random | None) -> list[str]:
        notation, rules = self._notation, self._notation.rules
        notation.rng = rng
        rules.said.clear()
        written: list[str] = []
        story: list[str] = []
        # The words of the line that have been accepted.
        sound: list[str] = []
        parts = statements(line)
        try:
            for statement in parts:
                if rules.over and statement[0] not in rules.AFTER_THE_END:
                    raise game_over()
                words, before = Words(statement, self._names), [*sound, ";"] if sound else []
                for move in notation.read(words):
                    told, name = len(rules.said), self._names[rules.seat]
                    rules.apply(move)
                    if move[0] in notation.UNSAID:
                        story.append(say(notation.UNSAID[move[0]], name=name))
                    story += rules.said[told:]
                    written.append(notation.describe(move)["line"])
                    sound = before + statement[: len(statement) - len(words.left)]
                words.finish()
        except PrintkitError as error:
            if written:
                raise self._take_back(error.problems[0], sound) from None
            if meant := self._lacking_its_start(parts[0]):
                first = error.problems[0]
                raise refuse(first.code, first.cause, "Did you mean {line:q}?", line=meant) from None
            raise
        if written:
            self._events.append("; ".join(written))
            self._effects, self._story = list(rules.said), story
        return list(rules.said)

    def _take_back(self, problem: Problem, sound: list[str]) -> PrintkitError:
        """Undo a line that failed halfway, and say so, or the table would go on from its middle."""
        rules = self._notation.rules
        # What was due in the middle of the line is not due now.
        fix = '{fix} None of this line counts. It was right as far as "{start}".'
        if rules.over or problem.code == "not-now":
            fix = 'None of this line counts. It was right as far as "{start}".'
        self._replay(self._events)
        start = " ".join(sound).replace(" ;", ";")
        return refuse(problem.code, problem.cause, fix, fix=problem.fix, start=start)

    def _lacking_its_start(self, words: list[str]) -> str:
        """The one legal line that ends with these words: "tile fuse" for "fuse"."""
        lines = [line for line in self.moves() if split(line)[1:][-len(words) :] == words]
        return lines[0] if len(lines) == 1 else ""


def _ending(length: int, in_rounds: bool, how: str, winners: list[str]) -> str:
    if how == "together":
        one = "The game is over. {names:and} win together after {number:,} round!"
        return plural(
            length, one, "The game is over. {names:and} win together after {number:,} rounds!", names=winners
        )
    if how == "shared":
        return plural(
            length,
            "The game is over. {names:and} share the win after {number:,} round!"
            if in_rounds
            else "The game is over. {names:and} share the win after {number:,} turn!",
            "The game is over. {names:and} share the win after {number:,} rounds!"
            if in_rounds
            else "The game is over. {names:and} share the win after {number:,} turns!",
            names=winners,
        )
    return plural(
        length,
        "The game is over. {name} wins after {number:,} round!"
        if in_rounds
        else "The game is over. {name} wins after {number:,} turn!",
        "The game is over. {name} wins after {number:,} rounds!"
        if in_rounds
        else "The game is over. {name} wins after {number:,} turns!",
        name=winners[0],
    )
