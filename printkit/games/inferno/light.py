"""Inferno without the roll: each player tells only the die taken and where the move ends."""

from collections.abc import Iterator
from typing import ClassVar

from printkit.base.messages import say
from printkit.games.inferno.notation import InfernoNotation
from printkit.games.inferno.rules import Inferno
from printkit.games.rules import Move, Throw
from printkit.games.words import Words


class LightInferno(Inferno):
    """The first die that is taken starts the round, so lifelines come before it."""

    def throw(self) -> Throw | None:
        return super().throw() if self.phase == "meeples" else None

    def on_offer(self) -> list[int]:
        return sorted(set(self.parts.faces))

    def next_takers(self) -> list[int]:
        if self.phase != "roll":
            return self.takers
        return [
            seat
            for seat in self.clockwise(self.current)
            if self.mats[seat].reach and not self.mats[seat].stuck
        ]

    def moves(self) -> list[Move]:
        if self.phase != "roll":
            return super().moves()
        takes: list[Move] = [
            ("take", seat, value) for seat in self.next_takers()[:1] for value in self.on_offer()
        ]
        return [*super().moves(), *(takes or [("give_up",)])]

    def due(self) -> str:
        if self.phase != "roll":
            return super().due()
        return say(
            "Round {round}: lifelines come first, if any. Then everyone takes a die.", round=self.turns
        )

    def take(self, seat: int, value: int) -> None:
        if ("take", seat, value) not in self.moves():
            raise self.not_now("{name} cannot take that die now.", name=self.names[seat])
        if self.phase == "roll":
            self._start_round(())
        self.pool = [value]
        super().take(seat, value)

    def give_up(self) -> None:
        if ("give_up",) not in self.moves():
            raise self.not_now("Not yet.")
        self._start_round(())


class LightInfernoNotation(InfernoNotation):
    LINES: ClassVar = {**InfernoNotation.LINES, "give_up": "pass"}
    HELP = (
        *(row for row in InfernoNotation.HELP if row[1] != "The value dice"),
        ("pass", "Nobody can move, and nobody uses a lifeline"),
    )

    def read(self, words: Words) -> Iterator[Move]:
        if words.skip("pass"):
            yield ("give_up",)
        else:
            yield from super().read(words)
