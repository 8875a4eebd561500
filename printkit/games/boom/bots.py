"""Boom played by bots."""

from collections.abc import Iterator
from random import Random

from printkit.games.boom.rules import Boom
from printkit.games.rules import Move


def play(game: Boom, rng: Random, greedy: bool) -> Iterator[Move]:
    while True:
        if game.phase == "roll":
            yield game.random_roll(rng)
        elif game.phase == "tile":
            yield "tile", rng.choices(list(game.face_down), list(game.face_down.values()))[0]
        elif not greedy:
            yield rng.choice(game.moves())
        elif game.phase == "name":
            others = game.others(game.seat)
            rng.shuffle(others)
            yield "name", max(others, key=game.hearts.__getitem__)
        else:
            yield _choose(game)


def _choose(game: Boom) -> Move:
    """Keep gifts, and hearts if a life is near. Throw the rest, with every bomb that can go."""
    bombs, scissors, hearts = (game.dice.count(face) for face in ("bomb", "scissors", "heart"))
    wants_life = game.hearts[game.seat] < game.parts.max_hearts and game.supply
    if wants_life and hearts >= game.parts.hearts_for_life - 1:
        hearts = max(hearts - game.parts.hearts_for_life, 0)
    dice = ("bomb",) * min(bombs, scissors) + ("scissors",) * scissors + ("heart",) * hearts
    return ("reroll", dice) if dice else ("stop",)
