"""Cards, tiles, tokens and boards: pieces that are cut out and used as they are."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from printkit.base.problems import refuse
from printkit.base.units import length
from printkit.drawing.geometry import (
    Box,
    Outline,
    Segment,
    flattened,
    mirroring,
    outline_box,
    scaling,
    transformed,
)
from printkit.drawing.items import Group
from printkit.drawing.piece import HIDDEN_BLEED, Piece, mark_at
from printkit.drawing.shapes import SHAPES, grown, rectangle, stretched
from printkit.faces.area import Area
from printkit.faces.context import Player
from printkit.faces.painter import Painter
from printkit.spec.components import Flat, Row
from printkit.spec.scope import Scope
from printkit.spec.synonyms import suggest_synonym
from printkit.spec.templates import Template

T = TypeVar("T")


class FlatPieces:
    """Makes the pieces of one component. What they have in common is worked out once."""

    def __init__(self, painter: Painter, component: Flat) -> None:
        assert component.size, "a flat piece without a size is reported, and never drawn"
        self._painter, self._context = painter, painter.context
        self._component = component
        self._width, self._height = component.size
        options = self._context.options
        self._is_squared = options.quick and not component.keep_shape
        # These two are meant as they lie on the paper, after any scale.
        self._bleed = max(options.bleed, HIDDEN_BLEED if component.hidden else 0) / options.scale
        self._shrink = options.shrink / options.scale if component.kind == "card" else 0
        if self._shrink >= min(component.size) / 10:
            cause = 'A shrink of {shrink:g} mm is too much for "{id}".'
            fix = "Sleeves need about 0.5 to 1 mm."
            raise refuse("bad-value", cause, fix, setting="shrink", shrink=options.shrink, id=component.id)
        self._scale = scaling(1 - self._shrink / self._width, 1 - self._shrink / self._height)
        self._forms: dict[object, tuple[Area, Area, Outline, Box | None]] = {}
        self._form_keys = [
            key for key in (component.shape, component.radius, component.mark) if key and key.has_fields
        ]
        self._finished = painter.cut_faces

    def make(self, row: Row, player: Player | None) -> Piece:
        component, paint = self._component, self._painter.face
        scope = self._context.scope(component, row, player)
        form = tuple([key.value(scope) for key in self._form_keys])
        if form not in self._forms:
            self._forms[form] = self._form(scope)
        area, back_area, outline, mark = self._forms[form]
        front, spill = paint(component.front, area, scope)
        front = self._finish(front, spill, area)
        back = None
        if component.back and component.back.layers:
            drawing, back_spill = paint(component.back, back_area, scope)
            back, spill = self._finish(drawing, back_spill, back_area), max(spill, back_spill)
        return Piece(
            component=component.id,
            item=row.id,
            kind=component.kind,
            width=self._width - self._shrink,
            height=self._height - self._shrink,
            outline=outline,
            front=front,
            back=back if back and back.items else None,
            bleed=self._bleed if spill > 0.001 or area.shape else 0,
            rectangular=area.shape is None or self._is_squared,
            stock=component.stock,
            hidden=component.hidden,
            player=player.number if player else None,
            label=component.label,
            mark=mark,
        )

    def _finish(self, drawing: Group, spill: float, area: Area) -> Group:
        """The face cut back to its bleed, and shrunk for sleeves."""
        needs_clip = area.shape or spill > self._bleed + 0.001
        if not (drawing.items and (needs_clip or self._shrink)):
            return drawing
        if drawing not in self._finished and area.shape and self._is_squared:
            from printkit.faces.quick.rectangles import on_rectangle

            self._finished[drawing] = Group(on_rectangle(drawing, area, self._bleed).items, self._scale)
        elif drawing not in self._finished:
            limit = grown(area.shape, self._bleed) if area.shape else rectangle(area.box.grown(self._bleed))
            scale = self._scale if self._shrink else None
            self._finished[drawing] = Group(drawing.items, scale, limit if needs_clip else None)
        return self._finished[drawing]

    def _form(self, scope: Scope) -> tuple[Area, Area, Outline, Box | None]:
        area = Area(self._width, self._height, (self._bleed,) * 4)
        radius = self._read(self._component.radius, scope, lambda value: length(value, min(area[:2])))
        shape = self._read(self._component.shape, scope, lambda value: _shape(str(value), area.box, radius))
        if not self._component.shape and radius:
            shape = rectangle(area.box, radius)
        mark = self._read(self._component.mark, scope, lambda value: mark_at(value, area[:2]))
        if self._is_squared and shape:
            # Rounded corners are simply left square.
            is_rounded = shape == rectangle(area.box, 3 if radius is None else radius)
            shape, area = (None, area) if is_rounded else (shape, area._replace(reach=(0, 0, 0, 0)))
        front = area._replace(shape=shape)
        back = area._replace(shape=shape and transformed(shape, mirroring(area.width)))
        outline = area.outline if self._is_squared else front.outline
        return front, back, transformed(outline, self._scale), mark and mark.transformed(self._scale)

    def _read(self, key: Template | None, scope: Scope, parse: Callable[..., T]) -> T | None:
        if key:
            with self._context.report.catching(partial(self._context.kit.place, key.pointer)):
                if (value := key.value(scope)) != "":
                    return parse(value)
        return None


def _shape(written: str, box: Box, radius: float | None) -> Outline | None:
    name = written.strip().lower()
    if name in ("rectangle", "rounded"):
        radius = radius if radius is not None else 3 if name == "rounded" else 0
        return rectangle(box, radius) if radius > 0 else None
    if name in SHAPES:
        return SHAPES[name](box)
    if not any(map(str.isdigit, name)):
        cause, fix = "There is no shape called {written:q}.", "{hint} SVG path data also works."
        raise refuse("unknown-name", cause, fix, written=written, hint=suggest_synonym(name, SHAPES))
    from printkit.drawing.svg_path import parse_path

    outline = _closed(parse_path(written))
    if min(outline_box(outline)[2:]) < 1e-6 or not any(len(ring) > 3 for ring in flattened(outline)):
        raise refuse("bad-path", "The shape is only a line.", "Give a path that goes round the piece.")
    return stretched(outline, box)


def _closed(outline: Outline) -> Outline:
    segments: list[Segment] = []
    for segment in (*outline, ("M", ())):
        if segment[0] == "M" and segments and segments[-1][0] != "Z":
            segments.append(("Z", ()))
        segments.append(segment)
    return tuple(segments[:-1])
