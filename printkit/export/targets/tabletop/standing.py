"""Dice and figures: what is folded from a net on paper is a solid on the table."""

from typing import NamedTuple

from PIL import Image

from printkit.base.problems import Report
from printkit.drawing.piece import Piece
from printkit.export.faces import Faces, cut_out
from printkit.export.png import View, render
from printkit.export.targets.tabletop.states import DPI, LONGEST, Making, Pictures, State, state

_TEXTURE = 2048
# The game's template has three rows of three: the column, row and turn of sides 1 to 6.
_CELLS = [(0, 2, 180), (0, 1, 0), (1, 2, 0), (1, 1, 0), (2, 1, 0), (2, 2, 180)]
_SIX_SIDED = 1


class Figure(NamedTuple):
    """A folded piece as it looks when finished: each side of a die with its value, or a standee's front."""

    sides: tuple[Piece, ...]
    values: tuple[str, ...] = ()


def standee_state(figure: Figure, pictures: Pictures) -> Making[State]:
    (piece,) = figure.sides
    faces, urls = Faces([piece], pictures.names).distinct, []
    for face, picture in zip(faces, cut_out(faces, DPI, LONGEST), strict=True):
        urls.append((yield from pictures.save(face.name, picture)))
    image = {"ImageURL": urls[0], "ImageSecondaryURL": urls[-1]}
    return state("Figurine_Custom", piece.item, piece.width / 40, solid=True, CustomImage=image)


def die_state(figure: Figure, pictures: Pictures, report: Report) -> Making[State]:
    first = figure.sides[0]
    if len(figure.sides) != len(_CELLS):
        return _ten_sided(figure, report)
    side = -(-_TEXTURE // 3)
    views = [View(piece.front, piece.width, piece.height, (side, side)) for piece in figure.sides]
    texture = Image.new("RGB", (_TEXTURE, _TEXTURE), "white")
    for (column, row, turn), picture in zip(_CELLS, render(views), strict=True):
        texture.paste(picture.rotate(turn), (column * _TEXTURE // 3, row * _TEXTURE // 3))
    name = first.component if first.item == first.component else f"{first.component}-{first.item}"
    url = yield from pictures.save(pictures.names.new(name, "-sides"), texture)
    image = {"ImageURL": url, "ImageSecondaryURL": "", "CustomDice": {"Type": _SIX_SIDED}}
    return state("Custom_Dice", first.item, Description=_legend(figure), CustomImage=image)


def _ten_sided(figure: Figure, report: Report) -> State:
    first = figure.sides[0]
    if legend := _legend(figure):
        cause = '"{name}" becomes a plain ten-sided die, which shows 1 to 10 and not its faces.'
        fix = "Point at the die in the game to read which face each number stands for."
        report.warn("plain-ten-sided-die", cause, fix, name=first.component)
    return state("Die_10", first.item, Description=legend)


def _legend(figure: Figure) -> str:
    """The game counts a die's sides from 1, whatever they show."""
    numbered = [(str(number), value) for number, value in enumerate(figure.values, 1)]
    if all(number == value for number, value in numbered):
        return ""
    return ", ".join(f"{number} = {value}" for number, value in numbered)
