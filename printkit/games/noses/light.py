"""Noses with only the boogers that are won counted."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from printkit.base.messages import say, translatable
from printkit.base.problems import refuse
from printkit.games.noses.cards import BONUS, SLOTS, Parts, chance_of
from printkit.games.notation import Notation, columns
from printkit.games.rules import Move, Rules
from printkit.games.terms import term
from printkit.games.words import Words


class LightNoses(Rules):
    """It does not follow the turns: anyone may win boogers at any time."""

    COUNTS_TURNS = False

    def __init__(self, parts: Parts, names: Sequence[str]) -> None:
        super().__init__(names, "score")
        self.parts = parts
        self.left = {item: booger.copies for item, booger in parts.boogers.items()}
        self.won: list[list[str]] = [[] for _ in names]

    def scores(self) -> list[int]:
        return [self._points(won) for won in self.won]

    def moves(self) -> list[Move]:
        picks = [("pick", seat, (item,)) for seat in self.seats for item, left in self.left.items() if left]
        return [*picks, ("end",)]

    def due(self) -> str:
        return say("Who picks the next booger?")

    def pick(self, seat: int, boogers: tuple[str, ...]) -> None:
        for item in boogers:
            if boogers.count(item) > self.left[item]:
                cause = "There is no {item} booger left in the pile: the game has {copies}."
                copies = self.parts.boogers[item].copies
                raise refuse("illegal-move", cause, "Look at the card again.", item=term(item), copies=copies)
        for item in boogers:
            self.left[item] -= 1
        self.won[seat] += boogers
        one, other = "Picked! {name} wins {number} point.", "Picked! {name} wins {number} points."
        self.note(self.plural(self._points(boogers), one, other, name=self.names[seat]))
        if not any(self.left.values()):
            self.end()

    def end(self) -> None:
        self.finish(self.leaders())

    def _points(self, boogers: Sequence[str]) -> int:
        return sum(self.parts.boogers[item].points for item in boogers)


class LightNosesNotation(Notation[LightNoses]):
    LINES: ClassVar = {"pick": "pick {player} {boogers}", "end": "end"}
    HELP = (("pick Ada small large", "Ada wins these boogers"), ("end", "The game ends with boogers left"))
    UNSAID: ClassVar = {"end": translatable("The game is ended.")}

    def read(self, words: Words) -> Iterator[Move]:
        if words.choice(self.LINES, "a move in this game") == "end":
            yield ("end",)
            return
        seat, boogers = words.player(), list[str]()
        while words or not boogers:
            boogers.append(words.choice(self.rules.left, "a booger"))
        yield "pick", seat, tuple(boogers)

    def show(self) -> list[str]:
        return columns([["Points", ""], *zip(self.rules.names, self.rules.scores(), strict=True)])

    def details(self) -> dict[str, Any]:
        parts = self.rules.parts
        highest = parts.dice * max(parts.faces)
        return {
            "boogers": {
                item: parts.boogers[item]._asdict() | {"left": left} for item, left in self.rules.left.items()
            },
            "nose_pips": sorted({side.pips for nose in parts.noses.values() for side in nose.sides.values()}),
            "most_added": len(SLOTS) + min(parts.deck.get(BONUS, 0), 2),
            # By target. Any higher one is sure.
            "chances": [chance_of(target, parts.dice, parts.faces) for target in range(highest)],
        }

    def player(self, seat: int) -> dict[str, Any]:
        return {"boogers": list(self.rules.won[seat])}
