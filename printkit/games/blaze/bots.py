"""Blaze played by bots."""

from collections.abc import Iterator
from random import Random

from printkit.games.blaze.parts import SECTIONS
from printkit.games.blaze.rules import Blaze
from printkit.games.rules import Move


def play(game: Blaze, rng: Random, greedy: bool) -> Iterator[Move]:
    while True:
        if game.unplaced:
            yield from _plan(game, rng, greedy)
        elif game.phase != "reward":
            yield game.random_roll(rng)
        else:
            yield max(game.moves(), key=lambda move: _worth(game, *move[1:]) if greedy else rng.random())


def _plan(game: Blaze, rng: Random, greedy: bool) -> Iterator[Move]:
    """Greedy: a token for each flame, one on danger from half the limit up, and the rest on the pipe."""
    wants = [
        ["danger"] * (2 * board.danger >= game.parts.danger_limit) + ["store"] * board.flames
        for board in game.boards
    ]
    for seat, hand in enumerate(game.hands):
        for kind in hand:
            for _ in range(hand[kind]):
                if greedy and kind != "friend" and not game.boards[seat].clear:
                    board = seat
                else:
                    boards = [b for b in game.clockwise(seat) if not game.against_placing(seat, kind, b)]
                    board = boards[0] if greedy else rng.choice(boards)
                if greedy:
                    yield "plan", seat, kind, board, wants[board].pop() if wants[board] else "pipe"
                else:
                    yield "plan", seat, kind, board, rng.choice(SECTIONS)


def _worth(game: Blaze, reward: str, seat: int) -> float:
    """About how many successful rolls the reward saves."""
    board = game.boards[seat]
    if reward == "calm":
        return 2.5 - board.repairs / 100
    if reward == "fuel":
        return game.spreading(board)
    return board.flames if reward == "door" else min(board.danger, game.parts.danger_relief)
