"""Inferno played by bots."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from printkit.games.inferno.mat import Mat, cells_in, legs_of
from printkit.games.inferno.rules import Inferno
from printkit.games.rules import Move

# What the greedy bot thinks a cell is worth, with the die at some value.
_SAVES_NOW, _SAVES_NEXT, _LINES_UP, _HAS_A_MOVE = 100, 40, 3, 10


def play(game: Inferno, rng: Random, greedy: bool) -> Iterator[Move]:
    yield game.random_roll(rng)
    sight = _sight(game.parts.columns, game.parts.rows, game.parts.faces)
    while True:
        for seat, mat in enumerate(game.mats):
            if (
                not mat.stuck
                and (greedy or not mat.reach)
                and (lifeline := _lifeline(game, seat, rng, greedy))
            ):
                yield lifeline
        yield game.random_roll(rng)
        for seat in list(game.takers):
            mat = game.mats[seat]
            if greedy:
                end, value = _best(mat, mat.reach, set(game.pool), sight, rng)
            else:
                end, value = rng.choice(mat.reach), rng.choice(game.pool)
            yield "take_and_land", value, end


def _lifeline(game: Inferno, seat: int, rng: Random, greedy: bool) -> Move | None:
    """Both bots use one when they must. The greedy one also spends spare flips on rescues."""
    mat = game.mats[seat]
    if greedy and mat.flips + mat.sets > 2 and not any(mat.meeples >> end & 1 for end in mat.reach):
        for move, value in game.lifelines(seat):
            if move[0] == "flip" and _hits_meeple(mat, mat.cell, value):
                return move
    if mat.reach:
        return None
    return rng.choice([move for move, value in game.lifelines(seat) if mat.can_move(value)])


def _hits_meeple(mat: Mat, cell: int, distance: int) -> bool:
    for _, target, passed in mat.legs[distance][cell]:
        if mat.meeples >> target & 1 and not passed & mat.meeples:
            return True
    return False


@lru_cache(maxsize=16)
def _sight(columns: int, rows: int, faces: tuple[int, ...]) -> dict[int, list[int]]:
    """By distance and cell, the set of cells that far away in a straight line. Distance 0 is any."""
    sight = {
        face: [sum(1 << target for _, target, _ in legs) for legs in legs_of(columns, rows, face)]
        for face in faces
    }
    return {**sight, 0: [sum(cells) for cells in zip(*sight.values(), strict=True)]}


def _best(
    mat: Mat, ends: list[int], values: set[int], sight: dict[int, list[int]], rng: Random
) -> tuple[int, int]:
    """The cell to end on and the die to take, looking one round ahead."""
    in_line = linked = written = 0
    for cell in cells_in(mat.meeples):
        in_line |= sight[0][cell]
    for cell, number in (*mat.written.items(), (mat.cell, mat.die)):
        written |= 1 << cell
        if sight[number][cell] & mat.meeples:
            linked |= 1 << cell
    best, choice = -1.0, (0, 0)
    for end in ends:
        now = _SAVES_NOW * (mat.meeples >> end & 1) + rng.random()
        for value in values:
            targets = sight[value][end]
            blank = targets & ~written
            worth = now + _HAS_A_MOVE * bool(blank) + _LINES_UP * (blank & in_line).bit_count()
            if targets & linked or (targets & mat.meeples and _hits_meeple(mat, end, value)):
                worth += _SAVES_NEXT
            if worth > best:
                best, choice = worth, (end, value)
    return choice
