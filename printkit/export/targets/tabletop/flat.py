"""Tiles, tokens, boards and rule sheets."""

import math
from collections.abc import Sequence

from PIL import Image

from printkit.base.problems import Report
from printkit.drawing.geometry import Box, flattened, signed_area
from printkit.drawing.piece import Piece
from printkit.drawing.shapes import ellipse
from printkit.export.faces import Face, Faces, cut_out
from printkit.export.targets.tabletop.states import DPI, LONGEST, MM_PER_UNIT, Making, Pictures, State, state

_BOX, _CIRCLE, _ROUNDED = 0, 2, 3
# At scale 1, in the table's units: the height of a tile, and the side of a square token.
_TILE, _TOKEN = 2.0, 3.6


def flat_states(pieces: Sequence[Piece], pictures: Pictures, report: Report) -> Making[dict[Piece, State]]:
    """`pieces` are of one component. A shape that no tile has becomes a token, which the game cuts out."""
    faces = Faces(pieces, pictures.names)
    shapes = {piece: _tile_shape(piece) for piece in faces.front}
    urls: dict[Face | None, str] = {}
    drawn = report.track("Drawing pieces", cut_out(faces.distinct, DPI, LONGEST), len(faces.distinct))
    for face, picture in zip(faces.distinct, drawn, strict=True):
        is_token = shapes[face.piece] is None
        urls[face] = yield from pictures.save(face.name, picture if is_token else picture.convert("RGB"))
    if any(shapes[piece] is None for piece in faces.back):
        note = 'A shaped token has one picture, so the sides of "{name}" are two states.'
        report.note(note, name=pieces[0].component)
    if any(shape is not None and piece not in faces.back for piece, shape in shapes.items()):
        # Left to itself the game shows the front on both sides, which gives a hidden piece away.
        name = pictures.names.new(pieces[0].component, "-blank")
        urls[None] = yield from pictures.save(name, Image.new("RGB", picture.size, "white"))

    states: dict[Piece, State] = {}
    for piece, front in faces.front.items():
        back, shape = faces.back.get(piece), shapes[piece]
        if shape is not None:
            states[piece] = _tile(piece, shape, urls[front], urls[back])
        elif back:
            up, down = (back, front) if piece.hidden else (front, back)
            states[piece] = _token(piece, urls[up]) | {"States": {"2": _token(piece, urls[down])}}
        else:
            states[piece] = _token(piece, urls[front])
    return states


def _tile_shape(piece: Piece) -> int | None:
    if piece.rectangular:
        return _BOX
    if piece.width == piece.height and piece.outline == ellipse(Box(0, 0, piece.width, piece.height)):
        return _CIRCLE
    area = abs(sum(map(signed_area, flattened(piece.outline))))
    curved = any(verb == "C" for verb, _ in piece.outline)
    return _ROUNDED if curved and area > 0.97 * piece.width * piece.height else None


def _tile(piece: Piece, shape: int, front: str, back: str) -> State:
    tile = {"Type": shape, "Thickness": 0.1, "Stackable": False, "Stretch": True}
    image = {"ImageURL": front, "ImageSecondaryURL": back, "CustomTile": tile}
    scale = piece.height / MM_PER_UNIT / _TILE
    return state("Custom_Tile", _nickname(piece), scale, face_down=piece.hidden, CustomImage=image)


def _token(piece: Piece, url: str) -> State:
    token = {"Thickness": 0.1, "MergeDistancePixels": 5, "StandUp": False, "Stackable": False}
    image = {"ImageURL": url, "ImageSecondaryURL": "", "CustomToken": token}
    scale = math.sqrt(piece.width * piece.height) / MM_PER_UNIT / _TOKEN
    return state("Custom_Token", _nickname(piece), scale, CustomImage=image)


def _nickname(piece: Piece) -> str:
    """The game shows it to whoever points at the piece, even face down."""
    return "" if piece.hidden else piece.item
