"""What the games' tests share."""

from functools import cache

import pytest

import printkit
from printkit.games import Game
from printkit.games.kits import seated_setup, varied

NAMES = ["Ada", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal"]
GAMES = ["boom", "inferno", "blaze", "noses"]


@cache
def shipped(name):
    return printkit.load_kit(name)


def kit(name, counts=None, **params):
    return varied(shipped(name), params, counts or {})


def start(name, players, *lines, counts=None, **params):
    game = printkit.start_game(kit(name, counts, **params), NAMES[:players])
    return play(game, *lines)


def light(name, players, *lines, counts=None):
    setup = seated_setup(kit(name, counts), NAMES[:players])
    return play(Game(setup._replace(light=True), NAMES[:players]), *lines)


def play(game, *lines):
    for line in lines:
        game.play(line)
    return game


def refused(game, line, rule):
    """The line is refused in those words, and nothing changes."""
    before = game.state()
    with pytest.raises(printkit.PrintkitError) as caught:
        game.play(line)
    assert rule in str(caught.value)
    assert game.state() == before


def each(game, key="score"):
    return [player[key] for player in game.state()["players"]]


def table(game):
    return game.state()["table"]


def turn(game):
    state = game.state()
    return state["next"], state["phase"]
