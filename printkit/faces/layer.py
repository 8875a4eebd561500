"""Layers made ready to draw: styles applied, groups looked up, and the names that each reads known."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from printkit.base import limits
from printkit.base.messages import quoted
from printkit.base.problems import PrintkitError, Report, refuse, suggest
from printkit.spec.kit import Pointer
from printkit.spec.load import Spec
from printkit.spec.schema.layers import COMMON, VERBS
from printkit.spec.scope import names_in

Written = Sequence[Mapping[str, Any]]

_CELL_NAMES = {"grid": ("column", "row", "index"), "track": ("space", "index", "spaces")}


@dataclass(slots=True, eq=False)
class Layer:
    verb: str
    keys: dict[str, Any]
    pointer: Pointer
    # Where the keys that came from a style are written.
    origins: dict[str, Pointer] = field(default_factory=dict)
    children: tuple[Layer, ...] = ()
    # Each name that it or its children read, with the first key to do so.
    reads: dict[str, Pointer] = field(default_factory=dict)
    # What it reads is known only as it is drawn: a field picks its group or style, or a player its piece.
    is_open: bool = False
    # The items that it draws at the least, so that a runaway is refused before any is made.
    weight: int = 1
    # Its problems are reported already.
    is_broken: bool = False

    def origin(self, key: str) -> Pointer:
        return self.origins.get(key, (*self.pointer, key))


class LayerReader:
    def __init__(self, spec: Spec, report: Report) -> None:
        self._spec = spec
        self._report = report
        self._damaged = {pointer[:-1] for pointer in spec.damaged}
        self._groups: dict[str, tuple[Layer, ...]] = {}
        self._open_groups: list[str] = []
        self._depth = 0

    def read(self, written: Written, pointer: Pointer) -> tuple[Layer, ...]:
        limits.enforce(self._depth, limits.NESTING, "groups inside each other", "Use fewer.")
        self._depth += 1
        try:
            return tuple(self._layer(each, (*pointer, index)) for index, each in enumerate(written))
        finally:
            self._depth -= 1

    def group(self, name: str) -> tuple[Layer, ...]:
        name = self._named("groups", name)
        if name in self._open_groups:
            ring = " > ".join([*self._open_groups[self._open_groups.index(name) :], name])
            raise refuse(f"Groups include each other without end: {ring}.", 'Remove one "use".')
        if name not in self._groups:
            self._open_groups.append(name)
            try:
                self._groups[name] = self.read(self._spec.document["groups"][name], ("groups", name))
            finally:
                self._open_groups.pop()
        return self._groups[name]

    def restyled(self, layer: Layer, styles: Sequence[str]) -> Layer:
        """The layer under the styles that a row chose for it."""
        own = {key: value for key, value in layer.keys.items() if key != "style"}
        for name in filter(None, styles):
            self._named("styles", name)
        return self._layer({**own, "style": list(filter(None, styles))}, layer.pointer, is_filled=True)

    def _named(self, section: str, name: str) -> str:
        known: Mapping[str, Any] = self._spec.document.get(section, {})
        for each in known:
            if each == name or (name not in known and each.casefold() == name.strip().casefold()):
                return each
        fix = suggest(name, known) if known else f'Define it under "{section}".'
        raise refuse(f"There is no {section[:-1]} called {quoted(name)}.", fix)

    def _layer(self, written: Mapping[str, Any], pointer: Pointer, is_filled: bool = False) -> Layer:
        verb = written.get("draw", "")
        layer = Layer(verb, dict(written), pointer, is_broken=verb not in VERBS or pointer in self._damaged)
        with self._catching(layer, "style"):
            self._apply_styles(layer, is_filled)
        for key, value in layer.keys.items():
            with self._catching(layer, key):
                self._read_key(layer, key, value)
        bound = {*_CELL_NAMES.get(verb, ()), *map(str.casefold, layer.keys.get("with", ()))}
        for child in layer.children:
            layer.reads = {name: at for name, at in child.reads.items() if name not in bound} | layer.reads
            layer.is_open |= child.is_open
        if verb == "group" and "if" not in layer.keys:
            layer.weight += sum(child.weight for child in layer.children)
        return layer

    @contextmanager
    def _catching(self, layer: Layer, key: str) -> Iterator[None]:
        with self._report.catching(partial(self._spec.source.place, layer.origin(key))):
            try:
                yield
            except PrintkitError:
                layer.is_broken = True
                raise

    def _apply_styles(self, layer: Layer, is_filled: bool) -> None:
        styles = layer.keys.get("style", [])
        if not is_filled and any(names_in(styles)):
            layer.is_open = True
            return
        layer.keys.pop("style", None)
        usable = {*COMMON, *VERBS.get(layer.verb, {}).get("properties", ())}
        for written in reversed([styles] if isinstance(styles, str) else styles):
            name = self._named("styles", written)
            for key, value in self._spec.document["styles"][name].items():
                if key in usable and key not in layer.keys:
                    layer.keys[key], layer.origins[key] = value, ("styles", name, key)

    def _read_key(self, layer: Layer, key: str, value: Any) -> None:
        if key in ("layers", "cell"):
            layer.children += self.read(value, layer.origin(key))
            return
        names = list(names_in(value, is_condition=key == "if"))
        layer.reads = dict.fromkeys(names, layer.origin(key)) | layer.reads
        if (key == "use" and "{" in value) or (key == "of" and self._may_be_a_players(value)):
            layer.is_open = True
        elif key == "use":
            layer.children += self.group(value)

    def _may_be_a_players(self, piece: str) -> bool:
        name = piece.strip().partition(".")[0].casefold()
        return any(
            each.get("per_player") and ("{" in name or each.get("id", "").casefold() == name)
            for each in self._spec.document["components"]
        )
