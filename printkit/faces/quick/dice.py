"""Ordinary dice stand in for printed ones, with a key where the printed ones have faces of their own."""

from collections.abc import Iterable, Iterator

from printkit.base.messages import say
from printkit.drawing.color import BLACK, WHITE, Color
from printkit.drawing.geometry import Box
from printkit.drawing.items import Group, Item, Path
from printkit.drawing.piece import MARK, Piece
from printkit.drawing.shapes import circle, rectangle
from printkit.faces.layers.pips import die_spots
from printkit.faces.painter import Painter
from printkit.spec.components import Die, Row
from printkit.spec.kit import Kit
from printkit.spec.layers import Layer
from printkit.spec.values import shown
from printkit.text import TextStyle

_PIPS, _EDGE = 7.0, 5.0
_INK = Color(0.12, 0.16, 0.27)
_TITLE = TextStyle("title", 11, color=_INK, valign="middle", markup=False)
_HOW = TextStyle(size=8, line_height=1.15, markup=False)


def needs_key(die: Die) -> bool:
    """An ordinary die shows 1 to 6, as pips or numbers, and nothing else that differs from side to side."""
    if sorted(map(shown, die.faces)) != list("123456"):
        return True
    return not all(map(_shows_only_number, die.front.layers if die.front else ()))


def _shows_only_number(layer: Layer) -> bool:
    keys = [
        name
        for name, key in layer.keys.items()
        if "face" in key.names and not (name in ("value", "text") and key.is_field)
    ]
    return not keys and not layer.picks and all(map(_shows_only_number, layer.children))


def ordinary_dice(kit: Kit) -> int:
    """How many a set needs. One of them also serves for a ten-sided die."""
    dice = [each for each in kit.components if isinstance(each, Die) and each.count and not each.extra]
    return sum(each.count * kit.copies(each) for each in dice if len(each.faces) == 6) or min(len(dice), 1)


def dice_key(painter: Painter, die: Die, row: Row) -> Piece:
    """For six sides, one roll. For ten, the first roll picks a row and the second a column."""
    is_ten = len(die.faces) == 10
    step = 14.5 if is_ten else 12
    across, left = (5, _EDGE + 3 * (_PIPS * 0.7 + 0.8) + 2) if is_ten else (6, _EDGE)
    lines = [die.faces[start : start + across] for start in range(0, len(die.faces), across)]
    how = say("Roll an ordinary die, and read what it stands for.")
    if is_ten:
        how = say(
            "Roll an ordinary die for the row, and again for the column. "
            "If the second roll is a 6, roll it again."
        )
    width, top = left + across * step + _EDGE - 1, _EDGE + (14 if is_ten else 10)
    box = Box(0, 0, width, top + _PIPS + len(lines) * step + _EDGE)
    several = (
        sum(
            len(each.rows)
            for each in painter.context.kit.components
            if isinstance(each, Die) and needs_key(each)
        )
        > 1
    )
    title = (
        say("Dice key: {name}", name=row.name if len(die.rows) > 1 else die.label)
        if several
        else say("Dice key")
    )
    frame, room = painter.context.assets.type.frame, width - 2 * _EDGE
    items: list[Item] = [
        Path(rectangle(box.grown(-2.5), 3), stroke=_INK, stroke_width=0.5),
        *frame(_TITLE, Box(_EDGE, _EDGE - 1.5, room - MARK[0] - 1, 6.5)).fill(title[:40]),
        *frame(_HOW, Box(_EDGE, _EDGE + 5, room, top - _EDGE - 5)).fill(how),
    ]
    for column in range(across):
        x = left + column * step
        items += _pips([column + 1], Box(x + (step - 1 - _PIPS) / 2, top, _PIPS, _PIPS))
        for line, faces in enumerate(lines):
            side = Box(x, top + _PIPS + 1.5 + line * step, step - 1, step - 1)
            items.append(painter.picture(f"{die.id}.{row.id}", side, face=faces[column]))
            if is_ten and not column:
                small = Box(_EDGE, side.centre[1] - 0.35 * _PIPS, 0.7 * _PIPS, 0.7 * _PIPS)
                items += _pips(range(3 * line + 1, 3 * line + 4), small)
    return Piece(
        component=die.id,
        item=row.id,
        kind="card",
        width=box.width,
        height=box.height,
        outline=rectangle(box),
        front=Group(tuple(items)),
        stock=die.stock,
        label=say("Dice key"),
        mark=Box(width - _EDGE - MARK[0], _EDGE - 0.5, *MARK),
    )


def _pips(values: Iterable[int], first: Box) -> Iterator[Item]:
    """Sides of an ordinary die, from left to right."""
    for at, value in enumerate(values):
        box = first._replace(x=first.x + at * (first.width + 0.8))
        yield Path(rectangle(box, box.width / 6), WHITE, BLACK, 0.25)
        yield from (
            Path(circle(spot, 0.09 * box.width), BLACK, keep_ink=True) for spot in die_spots(value, box)
        )
