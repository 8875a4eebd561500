"""Boom's notation and display."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from printkit.base.messages import say, translatable
from printkit.games.boom.rules import FACES, TILES, Boom
from printkit.games.notation import Notation, columns, percent, spaced
from printkit.games.rules import Move
from printkit.games.words import ARROW, Words


class BoomNotation(Notation[Boom]):
    LINES: ClassVar = {
        "roll": "roll {dice}",
        "reroll": "reroll {dice}",
        "stop": "stop",
        "tile": "tile {tile}",
        "name": "name {player}",
    }
    HELP: ClassVar[Sequence[tuple[str, str]]] = (
        ("roll bomb bomb scissors gift heart", 'What the dice show; "roll b b s g h" is the same'),
        ("reroll bomb scissors -> gift heart", "The dice picked up, and what they show now"),
        ("reroll bomb scissors", 'Only pick them up; a "roll" follows'),
        ("stop", "Keep the dice as they are"),
        ("tile fuse", "The tile just turned: fuse, gift or boom"),
        ("tile gift Cy", 'A gift tile, and who is named; or "tile gift", then "name Cy"'),
    )
    WORDS = (*FACES, *TILES)
    UNSAID: ClassVar = {
        "reroll": translatable("{name} picks up dice to roll again."),
        "stop": translatable("{name} keeps the dice."),
    }

    def read(self, words: Words) -> Iterator[Move]:
        verb = words.choice(self.LINES, "a move in this game", {"re-roll": "reroll", "keep": "stop"})
        if verb == "roll":
            if words and self.rules.phase == "choose":
                raise self.rules.not_now('The dice have been rolled: say "reroll" or "stop".')
            yield self.roll(words)
        elif verb == "reroll":
            dice = [self.face(words)]
            while words and words.peek() != ARROW:
                dice.append(self.face(words))
            yield "reroll", tuple(dice)
            yield from self.roll_if_given(words)
        elif verb == "stop":
            # The last re-roll stops by itself, and saying so does no harm.
            if not self.rules.rerolls_ran_out:
                yield ("stop",)
        elif verb == "name":
            yield "name", words.player()
        else:
            yield "tile", words.choice(TILES, "a tile")
            if words and self.rules.phase == "name":
                yield "name", words.player()

    def face(self, words: Words) -> str:
        return words.choice(FACES, "a face of the dice")

    def show(self) -> list[str]:
        game = self.rules
        hearts = [f"{name} {left or 'out'}" for name, left in zip(game.names, game.hearts, strict=True)]
        tiles = [f"{left} {tile}" for tile, left in game.face_down.items()]
        rows = [["Hearts", f"{', '.join(hearts)} (supply {game.supply})"], ["Face down", ", ".join(tiles)]]
        return columns([*rows, ["Dice", spaced(game.dice)]] if game.dice and not game.over else rows)

    def hints(self) -> list[str]:
        game = self.rules
        odds = "The chance that the next tile is the boom: {booms} in {tiles} ({chance})."
        booms, tiles = game.face_down["boom"], sum(game.face_down.values())
        return [say(odds, booms=booms, tiles=tiles, chance=percent(self._boom_chance()))]

    def details(self) -> dict[str, Any]:
        game = self.rules
        return {
            "roller": game.names[game.roller],
            "dice": list(game.dice),
            "rerolls_left": game.rerolls_left,
            "turners": [game.names[seat] for seat in game.turners],
            "face_down": dict(game.face_down),
            "face_up": {tile: game.parts.tiles[tile] - left for tile, left in game.face_down.items()},
            "boom_chance": self._boom_chance(),
            "supply": game.supply,
            "max_hearts": game.parts.max_hearts,
        }

    def player(self, seat: int) -> dict[str, Any]:
        return {"out": not self.rules.hearts[seat]}

    def _boom_chance(self) -> float:
        return self.rules.face_down["boom"] / max(sum(self.rules.face_down.values()), 1)
