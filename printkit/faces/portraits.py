"""Small pictures of a kit's own pieces, for rule sheets, boards and the web page."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING

from printkit.base.messages import quoted
from printkit.base.problems import refuse
from printkit.drawing.color import WHITE, Color
from printkit.drawing.geometry import Box, fitted, mirroring, stretching, transformed
from printkit.drawing.items import Group, Item, Path
from printkit.drawing.piece import Piece
from printkit.faces.flat import FLAT_KINDS, FlatPieces
from printkit.spec.kit import Component, Row, Value

if TYPE_CHECKING:
    from printkit.faces.studio import Studio

_EDGE = Color(0.25, 0.25, 0.25)


class Portraits:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._made: dict[Hashable, tuple[Piece, Group]] = {}

    def picture(self, name: str, box: Box, side: str, face: Value, player: int) -> Item:
        key = name, side, repr(face), player, self._studio.names[player - 1 : player]
        if key not in self._made:
            self._made[key] = self._make(name, side, face, player)
        piece, drawing = self._made[key]
        place = stretching(Box(0, 0, piece.width, piece.height), fitted(piece.width, piece.height, box))
        edge = Path(transformed(drawing.clip or (), place), stroke=_EDGE, stroke_width=0.2)
        return Group((Group((drawing,), place), edge))

    def _make(self, name: str, side: str, face: Value, player: int) -> tuple[Piece, Group]:
        component, rows = self._studio.kit.select(name)
        if not rows or component.kind == "rules":
            raise refuse(f"There is no picture of {quoted(name)}.", "Name a card, tile, token, board or die.")
        piece = self._piece(component, rows[0], face, player)
        outline, art = piece.outline, piece.front
        if side == "back":
            if piece.back is None:
                raise refuse(f"{quoted(name)} has no back to show.", 'Remove "side", or give it a back.')
            outline, art = transformed(outline, mirroring(piece.width)), piece.back
        return piece, Group((Path(outline, WHITE), art), clip=outline, shared=True)

    def _piece(self, component: Component, row: Row, face: Value, player: int) -> Piece:
        if component.kind in FLAT_KINDS:
            return FlatPieces(self._studio, component).make(row, player if component.per_player else None)
        from printkit.faces.folded import portrait

        return portrait(self._studio, component, row, face, player)
