"""Settles a spec's params and counts, which makes it a Kit."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from printkit.base import limits
from printkit.base.messages import counted, quoted
from printkit.base.problems import Place, Report, refuse
from printkit.base.units import CARD_SIZES, PAPERS, Size, dimensions, size
from printkit.spec.expressions import plain
from printkit.spec.kit import Component, Kit, Row, Value
from printkit.spec.load import Spec
from printkit.spec.params import settle_params
from printkit.spec.rows import Table
from printkit.spec.schema.document import USUAL_SIZES
from printkit.spec.scope import Scope, arithmetic, shown
from printkit.spec.synonyms import COUNT_NAMES


def resolve(
    spec: Spec,
    report: Report,
    params: Mapping[str, Value] | None = None,
    counts: Mapping[str, int | str] | None = None,
) -> Kit:
    """Problems go into the report; the kit is sound only if there are none."""
    document = spec.document
    settled = settle_params(spec, params or {}, report)
    scope = Scope({name: param.value for name, param in settled.items()}, _no_counts)
    components: dict[str, Component] = {}
    for index, written in enumerate(document.get("components", ())):
        if "id" not in written:
            continue
        component = _component(spec, index, scope, report)
        if components.setdefault(component.id.casefold(), component) is not component:
            place = spec.source.place((*component.pointer, "id"))
            report.error(f"Two components have the id {quoted(component.id)}.", "Give each its own.", place)
        if component.per_player and "players" not in settled and ("params", "players") not in spec.damaged:
            place = spec.source.place((*component.pointer, "per_player"))
            fix = 'Add "params": {"players": {"default": 4}} to the spec.'
            report.error(f'"{component.id}" is per player, but the kit has no "players".', fix, place)
    about = document.get("title", spec.name), document.get("description", ""), document.get("game")
    kit = Kit(
        spec.name, *about, settled, tuple(components.values()), spec, dict(params or {}), dict(counts or {})
    )
    for name, count in kit.changed_counts.items():
        with report.catching(setting=f"count.{name}"):
            kit = _recounted(kit, name, count, scope)
    for component in kit.components:
        _warn_of_unread_counts(kit, component, report)
    total = sum(component.count * kit.copies(component) for component in kit.components)
    with report.catching(Place(spec.source.name)):
        limits.enforce(total, limits.PIECES, "pieces in one build", "Lower the counts.")
    return kit


def _warn_of_unread_counts(kit: Kit, component: Component, report: Report) -> None:
    """A card list's count column may have many names; a row in the spec has only "count"."""
    for name in () if component.list_file else COUNT_NAMES:
        if name in component.columns and not kit.mentions(component, name):
            row = next((row for row in component.rows if name in row.fields), component.rows[0])
            cause = f"{quoted(component.columns[name])} is a plain field, and does not say how many to print."
            report.warn(cause, 'Call it "count".', kit.row_place(component, row))


def with_players(kit: Kit, players: float, report: Report) -> Kit:
    """The kit with the user's changes, for another number of players."""
    if "players" not in kit.params or players == kit.players:
        return kit
    params = {name: value for name, value in kit.changed_params.items() if name.casefold() != "players"}
    return resolve(kit.spec, report, {**params, "players": players}, kit.changed_counts)


def _no_counts(item: str) -> int:
    raise refuse("count() cannot be used here.", "Use a param for the number that both need.")


def _component(spec: Spec, index: int, scope: Scope, report: Report) -> Component:
    written, pointer, table = spec.document["components"][index], ("components", index), spec.tables[index]

    def place(*steps: str | int) -> Place:
        return spec.source.place((*pointer, *steps))

    kind = written.get("kind", "card")
    label = written["id"].replace("_", " ").replace("-", " ").capitalize()
    measures, default = None, 1
    faces: tuple[Value, ...] = ()
    with report.catching(partial(place, "label")):
        label = scope.text(written.get("label", label))
    with report.catching(partial(place, "size")):
        if "size" in written or kind == "card":
            measures = _size(scope.fill(written.get("size", "poker")))
        elif (*pointer, "size") not in spec.damaged and (measures := USUAL_SIZES.get(kind)):
            report.note(f'"{written["id"]}" has no "size", so it is {dimensions(*measures)}.')
    with report.catching(partial(place, "faces")):
        faces = _faces(written, scope) if kind == "die" else ()
    with report.catching(partial(place, "count")):
        default = _count(written.get("count", 1), scope)
    return Component(
        written["id"],
        kind,
        label,
        measures,
        _rows(table, default, scope, report, place),
        per_player=written.get("per_player", False),
        hidden=written.get("hidden", False),
        stock=written.get("stock", "paper" if kind == "rules" else "card"),
        optional=written.get("optional", False),
        extra=written.get("extra", False),
        faces=faces,
        source=written,
        pointer=pointer,
        list_file=table.list_file,
        columns=table.columns,
    )


def _size(written: Value) -> Size:
    if isinstance(written, str) and (paper := PAPERS.get(written.strip().lower())):
        fix = f"Write its measures: [{paper[0]:g}, {paper[1]:g}], or [{paper[1]:g}, {paper[0]:g}] lying down."
        raise refuse(f"{quoted(written)} is a size of paper, not of a piece.", fix)
    return size(written, CARD_SIZES)


def _rows(
    table: Table, default: int, scope: Scope, report: Report, place: Callable[..., Place]
) -> tuple[Row, ...]:
    rows = []
    for row_id, written, fields, position in table.rows:
        count = default if written is None else written
        if type(count) is not int or count < 0:
            count = 1
            with report.catching(partial(place, "items", position, "count")):
                count = _count(written, scope)
        rows.append(Row(row_id, count, fields, position))
    return tuple(rows)


def _count(written: Value, scope: Scope) -> int:
    value = plain(arithmetic(written).value(scope)) if isinstance(written, str) else written
    worked_out = (
        f"{quoted(written)}, which is " if isinstance(written, str) and plain(written) != value else ""
    )
    wrong = f"A count cannot be {worked_out}{quoted(value) if isinstance(value, str) else shown(value)}."
    if type(value) not in (int, float) or not value >= 0:
        raise refuse(wrong, "Use a whole number from 0 up; 0 leaves the item out.")
    limits.enforce(value, limits.PIECES, "pieces in one build", "Lower the count.")
    if abs(value - round(value)) > 1e-9:
        raise refuse(wrong, "Use a whole number. In arithmetic, // divides and rounds down.")
    return round(float(value))


def _faces(written: Mapping[str, Any], scope: Scope) -> tuple[Value, ...]:
    if "faces" not in written:
        return tuple(range(1, int(written.get("sides", 6)) + 1))
    faces = scope.fill(written["faces"])
    if not isinstance(faces, tuple):
        raise refuse('"faces" is not a list.', "Write a value for each side: [1, 1, 2, 2, 3, 3].")
    sides = written.get("sides", 10 if len(faces) == 10 else 6)
    if len(faces) != sides:
        raise refuse(f"A die of {sides} sides has {counted(len(faces), 'face')}.", "Give one for each side.")
    return faces


def _recounted(kit: Kit, name: str, written: int | str, scope: Scope) -> Kit:
    component, rows = kit.select(name)
    if len(rows) != 1:
        fix = (
            f"Name one, such as {component.id}.{rows[0].id}={written}."
            if rows
            else "Add an item to the spec."
        )
        raise refuse(f'"{component.id}" has {counted(len(rows), "item")}.', fix)
    count, fields = _count(written, scope), rows[0].fields
    if (field := kit.spec.tables[int(component.pointer[1])].count_field) in fields:
        fields = {**fields, field: str(count)}
    changed = rows[0]._replace(count=count, fields=fields)
    new = replace(component, rows=tuple(changed if row is rows[0] else row for row in component.rows))
    return replace(kit, components=tuple(new if each is component else each for each in kit.components))
