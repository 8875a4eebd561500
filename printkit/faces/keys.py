"""A layer's keys, filled in for one row and checked. A wrong value is blamed on its line, or on its row."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from printkit.base.messages import quoted
from printkit.base.problems import PrintkitError, Problem, refuse, suggest
from printkit.base.units import Size, length
from printkit.drawing.color import Color
from printkit.drawing.geometry import Box
from printkit.faces.area import Area
from printkit.faces.layer import Layer
from printkit.spec.expressions import as_number, as_whole, is_true, plain
from printkit.spec.kit import Value
from printkit.spec.scope import Scope, names_in, shown

if TYPE_CHECKING:
    from printkit.faces.studio import Studio

T = TypeVar("T")


class Keys:
    """A key that is absent, or filled from an empty field, gives the default."""

    def __init__(self, studio: Studio, layer: Layer, area: Area, scope: Scope) -> None:
        self.studio = studio
        self.layer = layer
        self.area = area
        self.scope = scope
        self.box = self.get("box", self._box, area.box)

    def __contains__(self, key: str) -> bool:
        return key in self.layer.keys

    def get(self, key: str, parse: Callable[[Value], T], default: T) -> T:
        if key not in self.layer.keys:
            return default
        try:
            value = self.scope.fill(self.layer.keys[key])
            return default if value == "" else parse(value)
        except PrintkitError:
            # Entered only now, because this runs for every key of every cell.
            with self.blaming(key):
                raise

    def text(self, key: str, default: str = "") -> str:
        return self.get(key, shown, default)

    def flag(self, key: str, default: bool = False) -> bool:
        return self.get(key, is_true, default)

    def color(self, key: str, default: Color | None = None) -> Color | None:
        return self.get(key, lambda value: self.studio.color(shown(value)), default)

    def length(self, key: str, default: float, least: float = 0) -> float:
        """A percentage is of the shorter side of the layer's box."""
        return self.get(key, lambda value: _at_least(least, length(value, min(self.box[2:])), key), default)

    def number(self, key: str, default: float, least: float = float("-inf")) -> float:
        return self.get(key, lambda value: _at_least(least, as_number(value), key), default)

    def whole(self, key: str, default: int, least: float = 0) -> int:
        return self.get(key, lambda value: int(_at_least(least, as_whole(value), key)), default)

    def size(self, key: str) -> Size | None:
        def parse(value: Value) -> Size:
            width, height = map(length, value, self.box[2:])
            return _at_least(0.001, width, key), _at_least(0.001, height, key)

        return self.get(key, parse, None)

    def choice(self, key: str, choices: Collection[str], default: str) -> str:
        def parse(value: Value) -> str:
            if plain(value) not in choices:
                raise refuse(f'"{key}" cannot be {quoted(value)}.', suggest(shown(value), choices))
            return str(plain(value))

        return self.get(key, parse, default)

    def _box(self, value: Value) -> Box:
        box = Box(*map(length, value, self.area[:2] * 2))
        if min(box.width, box.height) < 0:
            raise refuse("The box has a negative size.", "It is [x, y, width, height].")
        return box

    @contextmanager
    def blaming(self, key: str) -> Iterator[None]:
        try:
            yield
        except PrintkitError as error:
            raise PrintkitError(*(self.blamed(key, problem) for problem in error.problems)) from None

    def warn(self, key: str, cause: str, fix: str) -> None:
        self.studio.report.add_warning(self.blamed(key, Problem(cause, fix)))

    def blamed(self, key: str, problem: Problem) -> Problem:
        return blamed(self.studio, self.layer, key, self.scope, problem)


def blamed(studio: Studio, layer: Layer, key: str, scope: Scope, problem: Problem) -> Problem:
    """The problem, placed at the row whose field the key reads, or else at the key."""
    kit, component, row = studio.kit, scope.component, scope.row
    line = kit.place(layer.origin(key))
    names = dict.fromkeys(names_in(layer.keys.get(key), is_condition=key == "if"))
    fields = [name for name in names if scope.is_field(name)]
    cause = f"{problem.place}: {problem.cause}" if any(problem.place) else problem.cause
    if not (component and row and fields and "items" in component.source):
        return problem._replace(cause=cause, place=line)
    written = [component.columns.get(name, name) for name in fields]
    place = kit.row_place(component, row)._replace(column=", ".join(written) if component.list_file else "")
    subject = f"{component.kind.capitalize()} {quoted(row.name)}"
    subject += "" if component.list_file else f", field {', '.join(written)}"
    fix = f"{problem.fix} (The layer is at {line}.)" if line.line else problem.fix
    return Problem(f"{subject}: {cause}", fix, place)


def _at_least(least: float, value: float, key: str) -> float:
    if value < least:
        raise refuse(f'"{key}" cannot be {value:g}.', f"Make it {least:g} or more.")
    return value
