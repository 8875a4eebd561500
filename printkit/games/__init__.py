"""The games' rules, for the score helper and the simulator. Nothing here draws."""

from printkit.games.game import Game
from printkit.games.kits import start_game, unplayable

__all__ = ["Game", "start_game", "unplayable"]
