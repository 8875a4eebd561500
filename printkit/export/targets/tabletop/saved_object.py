"""The whole game as one saved object: decks, bags and loose pieces, side by side."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from printkit.base.problems import Report, refuse
from printkit.base.units import Size
from printkit.drawing.piece import Piece
from printkit.export.targets.tabletop.decks import card_states, deck
from printkit.export.targets.tabletop.flat import flat_states
from printkit.export.targets.tabletop.standing import Figure, die_state, standee_state
from printkit.export.targets.tabletop.states import MM_PER_UNIT, Making, Pictures, State, state

# In mm, as the pieces are.
_TABLE_WIDTH, _SPACE, _BAG, _SOLID = 1200, 15, (80, 80), (30, 30)


def tts_files(
    pieces: Sequence[Piece],
    figures: Mapping[Piece, Figure],
    *,
    name: str,
    title: str,
    address: str,
    report: Report,
) -> Iterator[tuple[str, bytes]]:
    """`figures` show the dice and standees folded up. `address` is the URL of the files' folder."""
    pictures, keys = Pictures(address), count(1)
    components: dict[str, list[Piece]] = defaultdict(list)
    for piece in pieces:
        if piece.kind == "box":
            report.note('Left out, as the table has no use for a box: "{name}".', name=piece.component)
        else:
            components[piece.component].append(piece)
    if not components:
        cause = "There is nothing to put on the table."
        raise refuse("nothing-to-export", cause, "Choose other pieces than a box.")
    things: list[tuple[State, Size]] = []
    for copies in components.values():
        states = yield from _states(copies, figures, pictures, keys, report)
        by_player: dict[int | None, list[Piece]] = defaultdict(list)
        for piece in copies:
            by_player[piece.player].append(piece)
        for own in by_player.values():
            things += _gathered(own, [states[piece] for piece in own])
    saved = {"SaveName": title, "GameMode": "", "ObjectStates": list(_spread(things))}
    yield f"{name}.json", json.dumps(saved, indent=1).encode()


def _states(
    copies: list[Piece],
    figures: Mapping[Piece, Figure],
    pictures: Pictures,
    keys: Iterator[int],
    report: Report,
) -> Making[dict[Piece, State]]:
    kind = copies[0].kind
    if kind == "card":
        return (yield from card_states(copies, pictures, keys, report))
    if kind not in ("die", "standee"):
        return (yield from flat_states(copies, pictures, report))
    states = {}
    for piece in dict.fromkeys(copies):
        figure = figures[piece]
        making = die_state(figure, pictures, report) if kind == "die" else standee_state(figure, pictures)
        states[piece] = yield from making
    return states


def _gathered(pieces: list[Piece], states: list[State]) -> list[tuple[State, Size]]:
    """Cards go into a deck, and tiles and tokens into a bag. Each thing comes with the room that it needs."""
    first = pieces[0]
    nickname = (first.label or first.component) + (f", player {first.player}" if first.player else "")
    if first.kind == "card":
        return [(deck(states, nickname), (first.width, first.height))]
    if first.kind in ("tile", "token") and len(states) > 1:
        return [(state("Bag", nickname, ContainedObjects=states), _BAG)]
    return [
        (each, _SOLID if first.kind in ("die", "standee") else (first.width, first.height)) for each in states
    ]


def _spread(things: list[tuple[State, Size]]) -> Iterator[State]:
    """In rows, the largest at the far side, round the middle of the table."""
    spots: list[tuple[State, float, float]] = []
    x = y = row_depth = widest = 0.0
    for thing, (width, depth) in sorted(things, key=lambda pair: -pair[1][1]):
        if x and x + width > _TABLE_WIDTH:
            x, y, row_depth = 0, y + row_depth + _SPACE, 0
        spots.append((thing, x + width / 2, y + depth / 2))
        widest, row_depth = max(widest, x + width), max(row_depth, depth)
        x += width + _SPACE
    for thing, across, down in spots:
        place = {
            "posX": (across - widest / 2) / MM_PER_UNIT,
            "posZ": ((y + row_depth) / 2 - down) / MM_PER_UNIT,
        }
        yield thing | {"Transform": thing["Transform"] | {axis: round(at, 3) for axis, at in place.items()}}
