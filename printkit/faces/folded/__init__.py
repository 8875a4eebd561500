"""Pieces that are cut flat and folded up: dice, standees and boxes."""

from collections.abc import Callable
from typing import Any

from printkit.drawing.piece import Piece
from printkit.faces.context import Player
from printkit.faces.folded.boxes import box_net, box_portrait
from printkit.faces.folded.dice import die_net, die_portrait
from printkit.faces.folded.net_builder import NetBuilder
from printkit.faces.folded.standees import standee_net, standee_portrait
from printkit.faces.painter import Painter
from printkit.spec.components import Component, Row
from printkit.spec.values import Value

_NETS: dict[str, Callable[[NetBuilder[Any]], Piece]] = {
    "die": die_net,
    "standee": standee_net,
    "box": box_net,
}


def unfold(painter: Painter, component: Component, row: Row, player: Player | None) -> Piece:
    """The whole net, to cut out and fold."""
    return _NETS[component.kind](NetBuilder(painter, component, row, player))


def portrait(painter: Painter, component: Component, row: Row, player: Player | None, face: Value) -> Piece:
    """One flat side of the finished thing, for pictures. `face` is the value that a die shows."""
    builder = NetBuilder[Any](painter, component, row, player)
    if component.kind == "die":
        return die_portrait(builder, face)
    return standee_portrait(builder) if component.kind == "standee" else box_portrait(builder)
