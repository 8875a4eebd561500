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
    """Greedy: a token for each flame, then one on danger from half the limit up, and the rest on the pipe.

    Players look after their own boards. Tokens that must go elsewhere go where most is left to do.
    """
    wants = [
        ["danger"] * (2 * board.danger >= game.parts.danger_limit) + ["store"] * board.flames
        for board in game.boards
    ]
    for kind in ("self", "any", "friend"):
        for seat, hand in enumerate(game.hands):
            boards = [board for board in game.clockwise(seat) if not game.against_placing(seat, kind, board)]
            for _ in range(hand.get(kind, 0)):
                if not greedy:
                    yield "plan", seat, kind, rng.choice(boards), rng.choice(SECTIONS)
                    continue
                board = seat
                if seat not in boards:
                    board = max(boards, key=lambda other: (len(wants[other]), -game.boards[other].repairs))
                yield "plan", seat, kind, board, wants[board].pop() if wants[board] else "pipe"


def _worth(game: Blaze, reward: str, seat: int) -> float:
    """About how many tokens the reward saves."""
    board, parts = game.boards[seat], game.parts
    if reward == "calm":
        return 10 if board.repairs + 1 == len(parts.pipe) else 2 - board.repairs / 100
    if reward == "fuel":
        return 0 if board.shielded else 1.5 * parts.pipe[board.repairs]
    if reward == "exit":
        return 2 * min(board.danger, parts.danger_relief) * board.danger / parts.danger_limit
    still_to_roll = sum(token.board == seat and token.section == "store" for token in game.tokens)
    return 2.5 * (board.flames - still_to_roll * 2 / 3)
