"""A kit with its params and counts settled: what every later stage reads."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit.base.messages import quoted
from printkit.base.names import folded
from printkit.base.problems import Place, refuse, suggest
from printkit.base.units import Size

if TYPE_CHECKING:
    from printkit.spec.load import Spec

# A row's field or a param: a text, a number, a truth value or a tuple of those.
Value = Any
# Where something stands in the spec's JSON.
Pointer = tuple[str | int, ...]

_NAME_FIELDS = ("name", "title", "card name", "card title")


class Param(NamedTuple):
    name: str
    value: Value
    default: Value
    label: str
    description: str = ""
    min: float | None = None
    max: float | None = None
    choices: tuple[Value, ...] = ()
    min_items: int = 0
    max_items: int | None = None

    @property
    def span(self) -> str:
        """Its bounds, to follow a noun: " from 2 to 5"."""
        if self.min is None:
            return "" if self.max is None else f" up to {self.max:g}"
        return f" from {self.min:g} " + ("up" if self.max is None else f"to {self.max:g}")


class Row(NamedTuple):
    """One item of a component. `count` is per player if the component is. Field names are casefolded."""

    id: str
    count: int  # type: ignore[assignment]  # Nothing needs tuple.count.
    fields: Mapping[str, Value]
    # Its row in a card list, or its index among the spec's inline rows.
    position: int = 0
    # Which of its copies is being drawn, from 1.
    copy: int = 1

    @property
    def label(self) -> str:
        return str(self.fields.get("label") or self.id)

    @property
    def name(self) -> str:
        """What a person would know it by: a made-up id such as row7 says less than its first words."""
        values = (*map(self.fields.get, _NAME_FIELDS), *self.fields.values())
        texts = (value for value in values if isinstance(value, str))
        if "id" in self.fields or "label" in self.fields:
            return self.label
        return next((text for text in texts if any(map(str.isalpha, text))), self.id)

    @property
    def handle(self) -> str:
        """What to call it in --only and --count."""
        return self.id if self.fields.get("id") or len(self.name) > 40 else " ".join(self.name.split())

    def is_called(self, name: str) -> bool:
        names = (self.name, *map(self.fields.get, _NAME_FIELDS))
        return folded(name) in (folded(each) for each in names if isinstance(each, str) and each)


@dataclass(frozen=True)
class Component:
    id: str
    kind: str
    label: str
    # None where the size follows from something else: a rule sheet's paper, a box's contents.
    size: Size | None
    rows: tuple[Row, ...]
    per_player: bool
    hidden: bool
    stock: str
    optional: bool
    extra: bool
    # What each side of a die shows; empty for other kinds.
    faces: tuple[Value, ...]
    # The component as the spec writes it, for the keys that only one kind has.
    source: Mapping[str, Any] = field(repr=False)
    pointer: Pointer = ()
    # The card list that the rows came from, if one.
    list_file: str = ""
    # The fields that any of its rows has: each casefolded name, and that name as it is written.
    columns: Mapping[str, str] = field(default_factory=dict)

    @property
    def count(self) -> int:
        return sum(row.count for row in self.rows)


@dataclass(frozen=True, eq=False)
class Kit:
    name: str
    title: str
    description: str
    game: str | None
    params: Mapping[str, Param]
    components: tuple[Component, ...]
    spec: Spec = field(repr=False)
    # What the user changed, as they wrote it.
    changed_params: Mapping[str, Value] = field(repr=False)
    changed_counts: Mapping[str, int | str] = field(repr=False)

    @property
    def folder(self) -> Path:
        return self.spec.path.parent

    @property
    def players(self) -> int:
        return int(self.params["players"].value) if "players" in self.params else 1

    def component(self, name: str) -> Component:
        return self.select(name)[0]

    def select(self, name: str) -> tuple[Component, tuple[Row, ...]]:
        """The rows that "tiles" or "tiles.fuse" stands for. An item goes by its id, or else by its name."""
        component_id, dot, row_id = name.strip().partition(".")
        component = next((c for c in self.components if c.id.casefold() == component_id.casefold()), None)
        if component is None:
            names = [c.id for c in self.components]
            names += [f"{c.id}.{r.handle}" for c in self.components for r in c.rows[:200] if r.id != c.id]
            owners = (c.id for c in self.components if any(row.is_called(name) for row in c.rows))
            meant = next((f"{owner}.{name.strip()}" for owner in owners), "")
            fix = f"Did you mean {quoted(meant, 200)}?" if meant else suggest(name, names)
            raise refuse(f"The kit has no component {quoted(component_id)}.", fix)
        if not dot:
            return component, component.rows
        rows = tuple(row for row in component.rows if row.id.casefold() == row_id.casefold())
        rows = rows or tuple(row for row in component.rows if row.is_called(row_id))
        if not rows:
            fix = suggest(row_id, (row.handle for row in component.rows))
            raise refuse(f'"{component.id}" has no item {quoted(row_id)}.', fix)
        return component, rows

    def copies(self, component: Component) -> int:
        """How often a set repeats the component."""
        return self.players if component.per_player else 1

    def counts(self) -> dict[str, dict[str, int]]:
        """A set's totals, by component and item. Extras such as a box are not part of the game."""
        return {
            component.id: {row.id: row.count * self.copies(component) for row in component.rows}
            for component in self.components
            if not component.extra
        }

    def mentions(self, component: Component, name: str) -> bool:
        """Whether its layers might read the name. A false yes costs only time, so a search will do."""
        written = [value for key, value in component.source.items() if key != "items"]
        text = str([written, self.spec.document.get("groups"), self.spec.document.get("styles")])
        return bool(re.search(rf"\b{name}\b", text, re.IGNORECASE))

    def place(self, pointer: Pointer) -> Place:
        return self.spec.source.place(pointer)

    def place_of(self, component_id: str) -> Place:
        """No place for a piece that the spec does not describe, such as a bag's label."""
        return next((self.place(c.pointer) for c in self.components if c.id == component_id), Place())

    def row_place(self, component: Component, row: Row) -> Place:
        if component.list_file:
            return Place(component.list_file, row=row.position)
        return self.place((*component.pointer, "items", row.position))
