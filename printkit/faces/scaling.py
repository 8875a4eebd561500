"""Pieces at another size, with all that is on them."""

from dataclasses import replace
from functools import cache

from printkit.drawing.geometry import scaling, transformed
from printkit.drawing.items import Group
from printkit.drawing.piece import Piece


class Scaler:
    """Equal faces and copies of a piece each stay one object."""

    def __init__(self, scale: float) -> None:
        self._scale, self._matrix = scale, scaling(scale, scale)
        self._face = cache(lambda face: Group((face,), self._matrix))

    def scaled(self, pieces: list[Piece]) -> list[Piece]:
        """A rule sheet keeps the paper's size, and sets its own type larger."""
        done = {piece: piece if piece.whole_page else self._piece(piece) for piece in dict.fromkeys(pieces)}
        return [done[piece] for piece in pieces]

    def _piece(self, piece: Piece) -> Piece:
        scale, matrix = self._scale, self._matrix
        return replace(
            piece,
            width=piece.width * scale,
            height=piece.height * scale,
            bleed=piece.bleed * scale,
            outline=transformed(piece.outline, matrix),
            folds=transformed(piece.folds, matrix),
            slits=transformed(piece.slits, matrix),
            front=self._face(piece.front),
            back=piece.back and self._face(piece.back),
            mark=piece.mark and piece.mark.transformed(matrix),
        )
