"""Boom with only the hearts and the face-down tiles counted."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from printkit.base.messages import say
from printkit.base.problems import refuse
from printkit.games.boom.notation import BoomNotation
from printkit.games.boom.rules import Boom, Parts
from printkit.games.rules import Move
from printkit.games.words import Words


class LightBoom(Boom):
    """A turn is perhaps a heart, and then a number of safe tiles or the boom."""

    def __init__(self, parts: Parts, names: Sequence[str]) -> None:
        # For the odds, a gift tile is as safe as a fuse.
        tiles = {"fuse": parts.tiles["fuse"] + parts.tiles["gift"], "boom": parts.tiles["boom"]}
        super().__init__(parts._replace(tiles=tiles), names)
        self.most_turned = parts.dice + parts.tiles["gift"]
        self.last_heart_turn = 0

    def throw(self) -> None:
        return None

    def moves(self) -> list[Move]:
        may_gain = self.last_heart_turn < self.turns and self.hearts[self.seat] < self.parts.max_hearts
        return [
            *([("heart",)] if may_gain and self.supply else []),
            *(("safe", tiles) for tiles in range(min(self.most_turned, self.face_down["fuse"]) + 1)),
            *(("boom", seat) for seat in self.seats if self.hearts[seat]),
        ]

    def due(self) -> str:
        return say("{name} rolls. How does the turn end?", name=self.names[self.seat])

    def heart(self) -> None:
        if self.last_heart_turn == self.turns:
            raise self.not_now("A turn wins one heart at most.")
        self.last_heart_turn = self.turns
        self._gain_heart()

    def safe(self, tiles: int) -> None:
        if ("safe", tiles) not in self.moves():
            raise refuse("illegal-move", "That many tiles cannot have been turned.", "Count them again.")
        self.face_down["fuse"] -= tiles
        one, other = "{number} tile is turned, with no boom.", "{number} tiles are turned, with no boom."
        self.note(self.plural(tiles, one, other) if tiles else "Nobody turns a tile.")
        self._go_on()

    def boom(self, seat: int) -> None:
        if not self.hearts[seat]:
            raise self.not_now("That player is out.")
        self.seat = seat
        self._boom()


class LightBoomNotation(BoomNotation):
    LINES: ClassVar = {"heart": "heart", "safe": "safe {tiles}", "boom": "boom {player}"}
    HELP = (
        ("heart", "The roller wins a heart"),
        ("safe 3", "The turn ends with 3 tiles turned, and no boom"),
        ("boom Ada", "Ada turns the boom"),
    )

    def read(self, words: Words) -> Iterator[Move]:
        verb = words.choice(self.LINES, "a move in this game")
        if verb == "heart":
            yield (verb,)
        else:
            yield verb, words.player() if verb == "boom" else words.number("a number of tiles")

    def details(self) -> dict[str, Any]:
        return super().details() | {"face_up": {}}
