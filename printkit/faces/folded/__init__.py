"""Pieces that are cut flat and folded up: dice, standees and boxes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from printkit.drawing.piece import Piece
from printkit.faces.folded.boxes import box_net, box_portrait
from printkit.faces.folded.dice import die_net, die_portrait
from printkit.faces.folded.net_builder import NetBuilder
from printkit.faces.folded.standees import standee_net, standee_portrait
from printkit.spec.kit import Component, Row, Value

if TYPE_CHECKING:
    from printkit.faces.studio import Studio

_NETS = {"die": die_net, "standee": standee_net, "box": box_net}


def unfold(studio: Studio, component: Component, row: Row, player: int | None) -> Piece:
    """The whole net, to cut out and fold."""
    return _NETS[component.kind](NetBuilder(studio, component, row, player))


def portrait(
    studio: Studio, component: Component, row: Row, face: Value = None, player: int | None = None
) -> Piece:
    """One flat side of the finished thing, for pictures. `face` is the value that a die shows."""
    builder = NetBuilder(studio, component, row, (player or 1) if component.per_player else None)
    if component.kind == "die":
        return die_portrait(builder, face)
    return standee_portrait(builder) if component.kind == "standee" else box_portrait(builder)
