"""Cards as deck sheets: grids of faces, which a deck refers to by sheet and slot."""

import math
from collections.abc import Iterator, Sequence

from PIL import Image

from printkit.base.problems import Report
from printkit.base.units import CARD_SIZES
from printkit.drawing.geometry import Box
from printkit.drawing.piece import Piece
from printkit.drawing.shapes import ellipse
from printkit.export.faces import Face, Faces
from printkit.export.png import View, pixels_at, render
from printkit.export.targets.tabletop.states import DPI, LONGEST, Making, Pictures, State, state

_COLUMNS, _ROWS = 10, 7
_ROUNDED, _SQUARE, _ROUND = 0, 1, 4
# A card goes into a player's hand, and does not tell its name while it lies face down.
_HELD = {"Hands": True, "HideWhenFaceDown": True}

# A card's front, and its back if it has one.
Pair = tuple[Face, Face | None]


def card_states(
    cards: Sequence[Piece], pictures: Pictures, keys: Iterator[int], report: Report
) -> Making[dict[Piece, State]]:
    """`cards` are of one component. `keys` numbers the sheets of the whole game."""
    faces, first = Faces(cards), cards[0]
    pair_of = {card: (front, faces.back.get(card)) for card, front in faces.front.items()}
    pairs = list(dict.fromkeys(pair_of.values()))
    # The game gives all the cards of a sheet one shape.
    by_shape: dict[int, list[Pair]] = {}
    for pair in pairs:
        by_shape.setdefault(_shape(pair[0].piece), []).append(pair)
    most = _COLUMNS * _ROWS
    batches = [alike[at : at + most] for alike in by_shape.values() for at in range(0, len(alike), most)]
    slots: dict[Pair, State] = {}
    for number, batch in enumerate(report.track("Drawing deck sheets", batches, len(batches)), 1):
        fronts, backs = zip(*batch, strict=True)
        grid, unique = _grid(len(batch), first), len(set(backs)) > 1
        name = pictures.names.new(first.component, f"-fronts-{number}")
        face_url = yield from pictures.save(name, _sheet(fronts, first, *grid))
        if unique:
            name = pictures.names.new(first.component, f"-backs-{number}")
            back_url = yield from pictures.save(name, _sheet(backs, first, *grid))
        else:
            name = pictures.names.new(first.component, "-back")
            back_url = yield from pictures.save(name, _sheet(backs[:1], first, 1, 1))
        key = next(keys)
        sheet = {"FaceURL": face_url, "BackURL": back_url, "NumWidth": grid[0], "NumHeight": grid[1]}
        # With the back as the hidden face, the last slot is free for a card.
        sheet |= {"BackIsHidden": True, "UniqueBack": unique, "Type": _shape(fronts[0].piece)}
        for slot, pair in enumerate(batch):
            slots[pair] = {"CardID": 100 * key + slot, "CustomDeck": {str(key): sheet}, **_HELD}
    scale = first.height / CARD_SIZES["poker"][1]
    return {card: state("Card", card.item, scale, **slots[pair]) for card, pair in pair_of.items()}


def deck(cards: list[State], nickname: str) -> State:
    """The game has no deck of one card."""
    if len(cards) == 1:
        return cards[0] | {"Name": "CardCustom"}
    return state(
        "DeckCustom",
        nickname,
        cards[0]["Transform"]["scaleX"],
        face_down=True,
        HideWhenFaceDown=True,
        DeckIDs=[card["CardID"] for card in cards],
        CustomDeck={key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        ContainedObjects=cards,
    )


def _shape(card: Piece) -> int:
    if card.outline == ellipse(Box(0, 0, card.width, card.height)):
        return _ROUND
    return _SQUARE if card.rectangular else _ROUNDED


def _grid(count: int, card: Piece) -> tuple[int, int]:
    """The columns and rows that give each card the most pixels. The game wants at least two of each."""
    grids = [(columns, max(math.ceil(count / columns), 2)) for columns in range(2, _COLUMNS + 1)]
    fitting = (grid for grid in grids if grid[1] <= _ROWS)
    return min(fitting, key=lambda grid: max(grid[0] * card.width, grid[1] * card.height))


def _sheet(faces: Sequence[Face | None], card: Piece, columns: int, rows: int) -> Image.Image:
    across, down = pixels_at(columns * card.width, rows * card.height, DPI, LONGEST)
    cell = (max(across // columns, 1), max(down // rows, 1))
    sheet = Image.new("RGB", (columns * cell[0], rows * cell[1]), "white")
    views = {
        slot: View(face.drawing, card.width, card.height, cell) for slot, face in enumerate(faces) if face
    }
    for slot, picture in zip(views, render(views.values()), strict=True):
        sheet.paste(picture, (slot % columns * cell[0], slot // columns * cell[1]))
    return sheet
