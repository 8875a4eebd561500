"""What all folded pieces share: painting their panels, and putting the panels together as a Piece."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from printkit.base import limits
from printkit.base.problems import PrintkitError, refuse
from printkit.base.units import POINT, Size, length
from printkit.drawing.color import BLACK, WHITE, Color
from printkit.drawing.geometry import (
    Box,
    Matrix,
    Outline,
    Point,
    box_around,
    chain,
    outline_box,
    rotation,
    transformed,
    translation,
)
from printkit.drawing.items import Group, Item, Path
from printkit.drawing.piece import MARK, Piece, mark_at
from printkit.drawing.shapes import polygon, polyline
from printkit.drawing.walk import leaves
from printkit.faces.folded.net import SPILL, Edge, Panel, Seams, along, colour_limits, edges
from printkit.spec.kit import Component, Row, Value
from printkit.text import TextStyle

if TYPE_CHECKING:
    from printkit.faces.studio import Studio

Layers = Sequence[Mapping[str, Any]]

_GLUE = TextStyle(size=7, color=Color(0.4, 0.4, 0.4), align="center", markup=False)
# More would reach across the narrow gaps between the sides of a small die.
_MOST_BLEED = 3.0


class NetBuilder:
    """Makes one item of a die, standee or box component."""

    def __init__(self, studio: Studio, component: Component, row: Row, player: int | None) -> None:
        self.studio = studio
        self.component = component
        self.source = component.source
        self.scope = studio.scope(component, row, player)
        self.bleed = min(studio.options.bleed, _MOST_BLEED)
        self._row = row
        self._player = player

    def refusal(self, key: str, cause: str, fix: str) -> PrintkitError:
        pointer = (*self.component.pointer, key) if key in self.source else self.component.pointer
        return refuse(cause, fix, self.studio.kit.place(pointer))

    def length(self, key: str, default: float, whole: float | None = None) -> float:
        if key not in self.source:
            return default
        try:
            millimetres = length(self.scope.fill(self.source[key]), whole)
            limits.enforce(millimetres, limits.SIDE_MM, f'mm for "{key}"', "Make it smaller.")
        except PrintkitError as error:
            raise self.refusal(key, *error.problems[0][:2]) from None
        if millimetres <= 0:
            raise self.refusal(key, f'"{key}" is {millimetres:g} mm.', "Make it more than 0.")
        return millimetres

    def paint(
        self,
        key: str,
        size: Size,
        layers: Layers | None = None,
        outline: Outline | None = None,
        spare: float = 0,
        **names: Value,
    ) -> Group:
        """The layers under `key`, or those of them given, with colour to spare on every side."""
        return self.studio.paint(
            self.source.get(key, ()) if layers is None else layers,
            (*self.component.pointer, key),
            size,
            self.scope.with_names(**names) if names else self.scope,
            outline=outline,
            bleed=max(self.bleed, SPILL) + spare,
        )

    def background(self, key: str) -> Layers:
        """The first layers under `key`, as far as they only fill the whole side with colour."""
        return list(takewhile(_is_background, self.source.get(key, [])))

    def own_mark(self, size: Size, matrix: Matrix) -> Box | None:
        """The spot that the spec names on the main panel."""
        if "mark" not in self.source:
            return None
        try:
            return mark_at(self.scope.fill(self.source["mark"]), size).transformed(matrix)
        except PrintkitError as error:
            raise self.refusal("mark", *error.problems[0][:2]) from None

    def net(self, panels: Sequence[Panel], mark: Box | None, slits: Sequence[Edge] = ()) -> Piece:
        seams = Seams(panels)
        rim = list(seams.rim())
        bounds = box_around(rim)
        home = translation(-bounds.x, -bounds.y)
        items: list[Item] = [
            Group((Group((each.art,), each.matrix),), clip=polygon(limit))
            for each, limit in colour_limits(panels, self.bleed)
            if each.art and each.art.items
        ]
        items += [word for each in panels if each.glued and (word := self._glue_word(each))]
        piece = self.flat(transformed(polygon(rim), home), Group(tuple(items), home))
        piece.bleed = self.bleed
        piece.folds = transformed(_lines([_uncut(fold, slits) for fold in seams.folds()]), home)
        piece.slits = transformed(_lines(slits), home)
        piece.mark = mark and mark.transformed(home)
        return piece

    def flat(self, outline: Outline, front: Group) -> Piece:
        component, bounds = self.component, outline_box(outline)
        return Piece(
            component.id,
            self._row.id,
            component.kind,
            bounds.width,
            bounds.height,
            outline,
            front,
            bleed=max(self.bleed, SPILL),
            rectangular=False,
            stock=component.stock,
            player=self._player,
            label=component.label,
        )

    def _glue_word(self, tab: Panel) -> Group | None:
        """ "glue", clear of the colour and the cut, on a tab that has the room."""
        matrix = along(tab.corners[1], tab.corners[0])
        cos, sin, _, _, x0, y0 = matrix
        rim = [((x - x0) * cos + (y - y0) * sin, (x - x0) * sin - (y - y0) * cos) for x, y in tab.corners]
        depth, em = max(away for _, away in rim), _GLUE.size * POINT
        if depth < SPILL + em + 0.4:
            return None
        middle = (SPILL + depth) / 2
        left, right = _span(rim, middle + em / 2)
        if right - left < self.studio.type.width("glue", _GLUE) + 0.6:
            return None
        upright = rotation(180 if cos < -0.01 else 0)
        place = chain(upright, translation((left + right) / 2, -middle), matrix)
        return Group(self.studio.type.label("glue", _GLUE, 0, 0.27 * em), place)


def ink_on(ground: Group) -> Color:
    """Black or white, whichever shows on a background."""
    fills = [leaf.fill for leaf, _ in leaves(ground.items) if isinstance(leaf, Path) and leaf.fill]
    return WHITE if fills and fills[-1].lightness < 0.5 else BLACK


def _is_background(layer: Mapping[str, Any]) -> bool:
    return layer.get("draw") in ("rect", "shape") and set(layer) <= {"draw", "fill", "if", "pattern"}


def _span(ring: list[Point], y: float) -> tuple[float, float]:
    xs = [x0 + (y - y0) * (x1 - x0) / (y1 - y0) for (x0, y0), (x1, y1) in edges(ring) if (y0 > y) != (y1 > y)]
    return min(xs), max(xs)


def _uncut(fold: Edge, slits: Sequence[Edge]) -> Edge:
    """What is left of a fold once slits are cut along it from its ends."""
    start, end = (next((b for a, b in slits if math.dist(a, point) < 0.001), point) for point in fold)
    return start, end


def _lines(lines: Sequence[Edge]) -> Outline:
    return tuple(segment for line in lines for segment in polyline(line))


def centred_mark(each: Panel) -> Box | None:
    """A spot in the middle of a rectangular panel, if it has the room."""
    bounds = box_around(each.corners)
    x, y = bounds.centre
    spot = Box(x - MARK[0] / 2, y - MARK[1] / 2, *MARK)
    return spot if bounds.grown(-SPILL).contains(spot) else None
