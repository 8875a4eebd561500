"""Puts a set's mark on the front of each of its pieces. A back never has one, so it gives nothing away."""

from dataclasses import replace

from printkit.classroom.free_spot import SpotFinder
from printkit.classroom.symbols import set_mark
from printkit.drawing.geometry import Box, Matrix, Outline, chain, rotation, scaling, translation
from printkit.drawing.items import Group
from printkit.drawing.piece import MARK, Piece
from printkit.faces.context import RenderContext


class Marker:
    def __init__(self, context: RenderContext, sets: int) -> None:
        self._context = context
        self._sets = sets
        self._finders: dict[Outline, SpotFinder] = {}
        self._fronts: dict[tuple[Group, Box | None], tuple[Group, Matrix | None]] = {}

    def marked(self, pieces: list[Piece], number: int) -> list[Piece]:
        mark = set_mark(number, self._context.assets.type)
        done = {piece: self._marked(piece, mark) for piece in dict.fromkeys(pieces)}
        return [done[piece] for piece in pieces]

    def _marked(self, piece: Piece, mark: Group) -> Piece:
        key = piece.front, piece.mark
        if key not in self._fronts:
            spot = piece.mark or (None if piece.whole_page else self._free_spot(piece))
            # Every set draws the same front under its own mark, so the file holds it once.
            self._fronts[key] = replace(piece.front, shared=self._sets > 1), spot and _onto(spot)
        front, place = self._fronts[key]
        return replace(piece, front=Group((front, Group((mark,), place)) if place else (front,)))

    def _free_spot(self, piece: Piece) -> Box | None:
        if piece.outline not in self._finders:
            self._finders[piece.outline] = SpotFinder(piece.width, piece.height, piece.outline)
        spot = self._finders[piece.outline].find(piece.front)
        if spot is None or spot.covers_art:
            kit, cause = self._context.kit, 'The set\'s mark covers a little of the art on "{id}".'
            cause = cause if spot else 'Some of "{id}" have no room for the set\'s mark, so they carry none.'
            fix = 'Name a free 8 x 4 mm spot with "mark": [x, y], or use {--no-set-marks}.'
            place = kit.place(kit.component(piece.component).pointer)
            self._context.report.warn("no-room-for-mark", cause, fix, place, id=piece.component)
        return spot and spot.box


def _onto(spot: Box) -> Matrix:
    """On a net the spot may lie on its side."""
    scale = min(max(spot.width, spot.height) / MARK[0], 1)
    turn = rotation(90 if spot.height > spot.width else 0)
    return chain(
        translation(-MARK[0] / 2, -MARK[1] / 2), scaling(scale, scale), turn, translation(*spot.centre)
    )
