"""One flat side of a finished piece, for rule sheets, boards and the web page."""

from printkit.base.problems import refuse
from printkit.base.units import Size
from printkit.drawing.color import WHITE
from printkit.drawing.geometry import mirroring, transformed
from printkit.drawing.items import Group, Path
from printkit.faces.context import Player
from printkit.faces.flat import FlatPieces
from printkit.faces.painter import Painter
from printkit.spec.components import Flat, Rules
from printkit.spec.values import Value


def portray(painter: Painter, name: str, side: str, face: Value, player: Player) -> tuple[Size, Group]:
    component, rows = painter.context.kit.select(name)
    if not rows or isinstance(component, Rules):
        fix = "Name a card, tile, token, board or die."
        raise refuse("no-picture", "There is no picture of {name:q}.", fix, name=name)
    owner = player if component.per_player else None
    if isinstance(component, Flat):
        piece = FlatPieces(painter, component).make(rows[0], owner)
    else:
        from printkit.faces.folded import portrait

        piece = portrait(painter, component, rows[0], owner, face)
    outline, art = piece.outline, piece.front
    if side == "back":
        if piece.back is None:
            fix = 'Remove "side", or give it a back.'
            raise refuse("no-picture", "{name:q} has no back to show.", fix, name=name)
        outline, art = transformed(outline, mirroring(piece.width)), piece.back
    return (piece.width, piece.height), Group((Path(outline, WHITE), art), clip=outline, shared=True)
