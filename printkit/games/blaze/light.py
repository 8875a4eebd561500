"""Blaze without tokens or dice: each board is read off once a round, just before the burn."""

from collections.abc import Iterator
from typing import ClassVar

from printkit.base.messages import say
from printkit.base.problems import refuse
from printkit.games.blaze.notation import BlazeNotation
from printkit.games.blaze.rules import Blaze
from printkit.games.rules import Move
from printkit.games.words import Words


class LightBlaze(Blaze):
    """It does the spread and the burn, and takes the rest on trust."""

    def throw(self) -> None:
        return None

    def moves(self) -> list[Move]:
        # The boards that may be read off are too many to list. This is the one where nothing has changed.
        board = self.boards[self.seat]
        return [("board", 0, board.flames, board.danger), *([] if board.shielded else [("fuel",)])]

    def due(self) -> str:
        due = "Round {round}: how does {name}'s board stand before the burn?"
        return say(due, round=self.turns, name=self.names[self.seat])

    def fuel(self) -> None:
        self.boards[self.seat].shielded = True
        effect = say("no new flames next round.")
        self.note("A reward for {name}'s board: {effect}", name=self.names[self.seat], effect=effect)

    def board(self, repaired: int, flames: int, danger: int) -> None:
        board, goal = self.boards[self.seat], len(self.parts.pipe)
        if not (
            0 <= repaired <= goal - board.repairs
            and 0 <= flames <= board.flames
            and 0 <= danger <= board.danger
        ):
            raise refuse("illegal-move", "The board cannot stand like that.", "Look at it again.")
        board.repairs, board.flames, board.danger = board.repairs + repaired, flames, danger
        if board.repairs == goal:
            board.clear, board.flames = True, 0
            self.note("{name}'s pipe is at Finish!", name=self.names[self.seat])
        else:
            news = "{name}'s board: repairs {repairs}, flames {flames}, danger {danger}."
            self.note(news, name=self.names[self.seat], repairs=board.repairs, flames=flames, danger=danger)
        if later := [seat for seat in self.seats[self.seat + 1 :] if not self.boards[seat].clear]:
            self.seat = later[0]
        else:
            self._go_on()

    def _spread(self) -> None:
        super()._spread()
        self.seat = next(seat for seat in self.seats if not self.boards[seat].clear)


class LightBlazeNotation(BlazeNotation):
    LINES: ClassVar = {"board": "board {repaired} {flames} {danger}", "fuel": "fuel"}
    HELP = (
        ("board 1 2 0", "Before the burn: the steps repaired this round, the flames left, and the danger"),
        ("fuel", "The board that is asked for gains no flames next round"),
    )

    def read(self, words: Words) -> Iterator[Move]:
        if words.choice(self.LINES, "a move in this game") == "fuel":
            yield ("fuel",)
        else:
            yield "board", *map(words.number, ("the steps repaired", "the flames", "the danger"))
