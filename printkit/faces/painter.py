"""Draws lists of layers. Whatever is the same for many rows or cells is drawn once."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from printkit.base import limits
from printkit.base.messages import quoted
from printkit.base.problems import PrintkitError, Problem
from printkit.base.units import dimensions
from printkit.drawing.geometry import Box, rotation
from printkit.drawing.items import Group, Item
from printkit.faces.area import Area
from printkit.faces.extent import Extents, is_inside, lost_text
from printkit.faces.keys import Keys, blamed
from printkit.faces.layer import Layer, LayerReader, Written
from printkit.faces.layers import VERBS
from printkit.faces.layers.text import text_setter
from printkit.faces.lint import warn_of_faint_text, warn_of_late_background
from printkit.spec.kit import Pointer
from printkit.spec.scope import Scope, names_in, shown

if TYPE_CHECKING:
    from printkit.faces.studio import Studio

Items = tuple[Item, ...]


class Face(NamedTuple):
    drawing: Group
    # How far its ink may reach past the edge of its box.
    spill: float


class TooMuch(Exception):
    """A limit was passed. It ends the work on a component, where another problem only skips a layer."""


# Draws one part of a face for a row, and tells its spill.
Step = Callable[[Scope], tuple[Items, float]]


class _Plan(NamedTuple):
    steps: list[Step]
    # The names that tell one row's face from another's; None for all of them.
    names: tuple[str, ...] | None
    faces: dict[Hashable, Face]
    # Those of the names that can change more than words, and their values whose colours were checked.
    look_names: tuple[str, ...] | None
    looks: set[Hashable]
    # Keeps alive the list whose identity is the plan's key.
    written: Written


class Painter:
    def __init__(self, studio: Studio) -> None:
        self.studio = studio
        self.reader = LayerReader(studio.kit.spec, studio.report)
        self._plans: dict[Hashable, _Plan] = {}
        self._drawn: dict[Hashable, tuple[Items, int]] = {}
        self._extents = Extents()
        self._depth = 0
        self._weight = 0
        self._faults = 0

    def face(self, written: Written, pointer: Pointer, area: Area, scope: Scope) -> Face:
        """Rows that would look alike get the very same face."""
        if not self._depth:
            self._weight = 0
        plan = self._plan(written, pointer, area, scope)
        key = _signature(plan.names, scope)
        if (face := plan.faces.get(key)) is None:
            faults, spill = self._faults, 0.0
            items: Items = ()
            for step in plan.steps:
                more, reach = step(scope)
                items, spill = (*items, *more), max(spill, reach)
            face = Face(Group(items), spill)
            if self._faults == faults:
                plan.faces[key] = face
                if (look := _signature(plan.look_names, scope)) not in plan.looks:
                    plan.looks.add(look)
                    warn_of_faint_text(self.studio, items, pointer, scope)
        return face

    def draw_all(self, layers: Iterable[Layer], area: Area, scope: Scope) -> Items:
        return tuple(item for layer in layers for item in self.draw(layer, area, scope))

    def draw(self, layer: Layer, area: Area, scope: Scope) -> Items:
        if layer.is_broken or not self._knows_names(layer, scope):
            return ()
        key = layer, area, _signature(None if layer.is_open else layer.reads, scope)
        if known := self._drawn.get(key):
            self.spend(known[1], layer)
            return known[0]
        weight, faults = self._weight, self._faults
        self._depth += 1
        try:
            self.spend(1, layer, to_come=layer.weight - 1)
            items = self._draw_anew(layer, area, scope)
        except PrintkitError as error:
            items = self._failed(error.problems)
        finally:
            self._depth -= 1
        if self._faults == faults:
            self._drawn[key] = items, self._weight - weight
        return items

    def spend(self, items: int, layer: Layer, to_come: int = 0) -> None:
        """Counts items against the face's limit before they are made. Those `to_come` count themselves."""
        self._weight += items
        if self._weight + to_come > limits.ITEMS_ON_FACE:
            cause = f"This layer takes its face over the limit of {limits.ITEMS_ON_FACE:,} drawn items."
            fix = "Use fewer cells, dots or groups."
        elif self._depth > limits.NESTING:
            cause = f"Groups or pictures of pieces lie inside each other past the limit of {limits.NESTING}."
            fix = "Check whether one includes itself."
        else:
            return
        self.studio.report.error(cause, fix, self.studio.kit.place(layer.pointer))
        raise TooMuch

    def check_text(self, items: Items, area: Area, layer: Layer, scope: Scope) -> None:
        if words := lost_text(items, area):
            cause = f"The text {quoted(words)} runs over the edge, where it would be cut off."
            fix = 'Move its "box" further in' if "box" in layer.keys else 'Give it a "box" clear of the edge'
            fix += f": it is drawn on {dimensions(area.width, area.height)}."
            problem = blamed(self.studio, layer, "text", scope, Problem(cause, fix))
            if self.studio.options.overflow == "error":
                self._failed([problem])
            else:
                self.studio.report.add_warning(problem)

    def _draw_anew(self, layer: Layer, area: Area, scope: Scope) -> Items:
        if "if" in layer.keys:
            try:
                if not scope.holds(layer.keys["if"]):
                    return ()
            except PrintkitError as error:
                return self._failed(blamed(self.studio, layer, "if", scope, each) for each in error.problems)
        keys = Keys(self.studio, layer, area, scope)
        if "style" in keys:
            with keys.blaming("style"):
                styles = scope.fill(layer.keys["style"])
                styled = self.reader.restyled(
                    layer, list(map(shown, styles if isinstance(styles, tuple) else [styles]))
                )
            return self.draw(styled, area, scope)
        items = VERBS[layer.verb](keys)
        if items and (angle := keys.number("rotate", 0) % 360):
            return (Group(items, rotation(angle, keys.box.centre)),)
        return items

    def _failed(self, problems: Iterable[Problem]) -> Items:
        self._faults += 1
        for problem in problems:
            self.studio.report.add_error(problem)
        return ()

    def _knows_names(self, layer: Layer, scope: Scope) -> bool:
        unknown = [name for name in layer.reads if not scope.knows(name)]
        for name in unknown:
            place = self.studio.kit.place(layer.reads[name])
            (problem,) = scope.unknown(name).problems
            compared = re.search(rf"[=!]= *({re.escape(name)})\b", str(layer.keys.get("if")), re.IGNORECASE)
            if compared:
                problem = problem._replace(fix=f"{problem.fix} If it is a text, write '{compared[1]}'.")
            self._failed([problem._replace(place=place)])
        return not unknown

    def _plan(self, written: Written, pointer: Pointer, area: Area, scope: Scope) -> _Plan:
        key = id(written), area, id(scope.component), *scope.local
        if key not in self._plans:
            layers = [each for each in self.reader.read(written, pointer) if self._knows_names(each, scope)]
            names = dict.fromkeys(name for layer in layers for name in _varying(layer.reads, scope))
            is_open = any(layer.is_open for layer in layers)
            steps: list[Step] = []
            for varies, run in groupby(
                layers, lambda each: each.is_open or bool(_varying(each.reads, scope))
            ):
                if varies:
                    steps += [self._varying_step(layer, area, scope) for layer in run]
                else:
                    steps.append(self._fixed_step(list(run), area, scope, is_shared=is_open or bool(names)))
            looks = _varying((name for layer in layers for name in _beside_words(layer)), scope)
            told_by, looks_by = (None, None) if is_open else (tuple(names), tuple(looks))
            self._plans[key] = _Plan(steps, told_by, {}, looks_by, set(), written)
            warn_of_late_background(self.studio, layers, scope)
        return self._plans[key]

    def _fixed_step(self, layers: list[Layer], area: Area, scope: Scope, is_shared: bool) -> Step:
        parts = [self._draw_on_face(layer, area, scope) for layer in layers]
        items = tuple(item for part, _ in parts for item in part)
        drawn = (
            (Group(items, shared=True),) if is_shared and len(items) > 1 else items,
            max(spill for _, spill in parts),
        )
        return lambda scope: drawn

    def _varying_step(self, layer: Layer, area: Area, scope: Scope) -> Step:
        """Most decks differ only in their words, so a text in a fixed frame skips all the other work."""
        is_plain = layer.verb == "text" and layer.keys.keys().isdisjoint(("if", "rotate", "style"))
        if is_plain and not layer.is_broken and not _varying(_beside_words(layer), scope):
            try:
                keys = Keys(self.studio, layer, area, scope)
                if is_inside(keys.box, area):
                    return partial(self._set_text, text_setter(keys))
            except PrintkitError as error:
                self._failed(error.problems)
        return partial(self._draw_on_face, layer, area)

    def _set_text(self, setter: Callable[[Scope], Items], scope: Scope) -> tuple[Items, float]:
        try:
            return setter(scope), 0
        except PrintkitError as error:
            return self._failed(error.problems), 0

    def _draw_on_face(self, layer: Layer, area: Area, scope: Scope) -> tuple[Items, float]:
        items = self.draw(layer, area, scope)
        if (ink := self._extents.of(items)) is None:
            return items, 0
        self.check_text(items, area, layer, scope)
        if not _touches(ink, area.box):
            problem = Problem("This layer lies outside the piece, so it is not seen.", 'Check its "box".')
            self.studio.report.add_warning(blamed(self.studio, layer, "box", scope, problem))
        return items, max(0, -ink.x, -ink.y, ink.right - area.width, ink.bottom - area.height)


def _beside_words(layer: Layer) -> Iterable[str]:
    """The names that it reads for anything but its text."""
    if layer.verb != "text" or layer.is_broken:
        return layer.reads
    others = (key for key in layer.keys if key != "text")
    return [name for key in others for name in names_in(layer.keys[key], is_condition=key == "if")]


def _touches(box: Box, other: Box) -> bool:
    return box.grown(0.001).overlap(other) > 0


def _varying(names: Iterable[str], scope: Scope) -> list[str]:
    return [name for name in names if name in scope.local or scope.is_field(name)]


def _signature(names: Iterable[str] | None, scope: Scope) -> Hashable:
    """Values go by their repr, because true equals 1 and prints as "yes"."""
    if names is None:
        row = scope.row
        return scope.component and scope.component.id, row and (row.id, row.copy), repr(scope.local)
    return tuple([value if type(value) is str else (repr(value),) for value in map(scope.get, names)])
