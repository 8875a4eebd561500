"""Fills in {fields} and {= arithmetic} from a row, the params and the names that a layer adds."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import lru_cache
from typing import Any

from printkit.base import limits
from printkit.base.messages import quoted
from printkit.base.names import folded
from printkit.base.problems import PrintkitError, refuse, suggest
from printkit.spec.expressions import Expression, expression, is_true
from printkit.spec.kit import Component, Row, Value

_BRACES = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|\{")
_IN_QUOTES = re.compile(r"""\{[^{}]*\}|(['"])(.*?)\1""")
_OF_ROW = ("id", "count", "copy")
_NO_NAMES: Mapping[str, Value] = {}


class Scope:
    """Names are looked up in `local`, then the row's fields, then `outer`. All are casefolded."""

    __slots__ = ("component", "count", "local", "outer", "row")

    def __init__(
        self,
        outer: Mapping[str, Value],
        count: Callable[[str], int],
        component: Component | None = None,
        row: Row | None = None,
        local: Mapping[str, Value] = _NO_NAMES,
    ) -> None:
        self.outer = outer
        self.count = count
        self.component = component
        self.row = row
        self.local = local

    def with_names(self, /, **names: Value) -> Scope:
        return Scope(self.outer, self.count, self.component, self.row, {**self.local, **names})

    def get(self, name: str) -> Value:
        if name in self.local:
            return self.local[name]
        if row := self.row:
            if name in row.fields:
                return row.fields[name]
            if name in _OF_ROW:
                return getattr(row, name)
        if name in self.outer:
            return self.outer[name]
        if name in self._columns:
            return ""
        raise self.unknown(name)

    def knows(self, name: str) -> bool:
        return name in self.outer or name in self.local or self.is_field(name)

    def is_field(self, name: str) -> bool:
        """Whether its value comes from the row."""
        in_rows = name in self._columns or (name in _OF_ROW and self.row is not None)
        return in_rows and name not in self.local

    def unknown(self, name: str) -> PrintkitError:
        fix: str = suggest(name, [*self._columns, *self.local, *self.outer])
        if name in ("player", "player_name"):
            fix = 'Add "per_player": true to the component.'
        elif (word := re.match(r"(\w+) *[-+*/[(]", name)) and (self.knows(word[1]) or word[1] == "count"):
            fix = f"Arithmetic starts with an equals sign: {{= {quoted(name)[1:-1]}}}."
        owner = f'field of "{self.component.id}" and no ' if self.component else ""
        return refuse(f"There is no {owner}param called {quoted(name)}.", fix)

    def fill(self, value: Any) -> Value:
        """A text that is one field and nothing else keeps that field's type."""
        if isinstance(value, str):
            parts = template(value)
            return (
                parts[0].value(self)
                if len(parts) == 1 and isinstance(parts[0], Expression)
                else self.text(value)
            )
        return tuple(map(self.fill, value)) if isinstance(value, list | tuple) else value

    def text(self, value: Any) -> str:
        if not isinstance(value, str):
            return shown(self.fill(value))
        text = "".join(
            [part if isinstance(part, str) else shown(part.value(self)) for part in template(value)]
        )
        limits.enforce(len(text), limits.FIELD_CHARACTERS, "characters in one text", "Shorten it.")
        return text

    def holds(self, condition: str | bool) -> bool:
        if isinstance(condition, bool):
            return condition
        return is_true(arithmetic(condition).value(self))

    @property
    def _columns(self) -> Collection[str]:
        return self.component.columns if self.component else ()


def shown(value: Value) -> str:
    """A value as it is printed: 3, not 3.0."""
    if type(value) is str:
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{round(value, 9) + 0:.15g}"
    return ", ".join(map(shown, value)) if isinstance(value, tuple) else str(value)


@lru_cache(maxsize=8192)
def template(text: str) -> tuple[str | Expression, ...]:
    parts: list[str | Expression] = []
    at = 0
    for match in _BRACES.finditer(text):
        parts.append(text[at : match.start()])
        at, inside = match.end(), match[1]
        if match[0] in ("{{", "}}"):
            parts.append(match[0][0])
        elif not (inside or "").strip():
            fix = "Put a field's name between { and }, or write {{ for a plain brace."
            raise refuse(f"A brace in {quoted(text)} names no field.", fix)
        else:
            parts.append(expression(inside[1:]) if inside.startswith("=") else _field(inside))
    return tuple(part for part in (*parts, text[at:]) if part)


def _field(written: str) -> Expression:
    name = folded(written)
    return Expression(written, (name,), lambda names: names.get(name))


@lru_cache(maxsize=1024)
def arithmetic(text: str) -> Expression:
    """A count or a condition. It needs no braces, but "{Cost} > 2" means what it seems to."""
    parts = template(_IN_QUOTES.sub(_unquoted, text.strip()))
    if len(parts) == 1 and isinstance(parts[0], Expression):
        return parts[0]
    return expression("".join(part if isinstance(part, str) else f"({part.text})" for part in parts))


def _unquoted(match: re.Match[str]) -> str:
    """ "'{Type}' == 'Spell'" asks for the field, which would not be filled in between quotes."""
    parts = template(match[2] or "")
    if all(isinstance(part, str) for part in parts):
        return match[0]
    if len(parts) > 1:
        raise refuse(f"A field cannot be part of the text {match[0]}.", "Compare the field by itself.")
    return match[2]


def names_in(value: Any, is_condition: bool = False) -> Iterator[str]:
    """The names that a layer's value reads."""
    if isinstance(value, str):
        for part in [arithmetic(value)] if is_condition else template(value):
            yield from part.names if isinstance(part, Expression) else ()
    elif isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from names_in(each)
