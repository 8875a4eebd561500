"""What the form for a kit holds, worked out from its spec."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from printkit.app.settings import settle
from printkit.base.problems import Report
from printkit.base.units import PAPERS, Size, dimensions
from printkit.options import Options
from printkit.printer.profiles import Saved, saved_profiles
from printkit.spec.kit import Component, Kit, Param, Row
from printkit.spec.resolve import resolve
from printkit.spec.scope import shown

# A longer list is better changed in its spreadsheet.
MOST_ITEMS = 200
_MOST_BUTTONS = 8


class ParamField(NamedTuple):
    setting: str
    param: Param
    # buttons, select, selects (one for each entry of a list), number or text.
    control: str
    default: str
    choices: list[str]
    step: str = "1"


def param_fields(kit: Kit) -> dict[str, ParamField]:
    return {name: _param_field(name, param) for name, param in kit.params.items()}


def _param_field(name: str, param: Param) -> ParamField:
    setting = "players" if name == "players" else f"param.{name}"
    choices = [shown(choice) for choice in param.choices]
    if isinstance(param.default, tuple):
        is_fixed = choices and param.min_items == param.max_items
        default = ",".join(map(shown, param.default))
        return ParamField(setting, param, "selects" if is_fixed else "text", default, choices)
    default = shown(param.default)
    if name == "players" and not choices and param.max and param.max - (param.min or 1) < _MOST_BUTTONS:
        choices = [str(number) for number in range(int(param.min or 1), int(param.max) + 1)]
    if choices:
        are_few = name == "players" and len(choices) <= _MOST_BUTTONS
        return ParamField(setting, param, "buttons" if are_few else "select", default, choices)
    control = "text" if isinstance(param.default, str) else "number"
    return ParamField(setting, param, control, default, [], "1" if isinstance(param.default, int) else "any")


def item_name(component: Component, row: Row) -> str:
    """As --count takes it."""
    return component.id if len(component.rows) == 1 else f"{component.id}.{row.id}"


def count_label(kit: Kit, name: str) -> str:
    component, rows = kit.select(name)
    return f"{component.label}, {rows[0].name}" if len(rows) < len(component.rows) else component.label


def count_defaults(kit: Kit) -> dict[str, str]:
    """The counts that the spec gives for the chosen params."""
    plain = resolve(kit.spec, Report(), kit.changed_params) if kit.changed_counts else kit
    return {
        f"count.{item_name(component, row)}": str(row.count)
        for component in plain.components
        for row in component.rows[:MOST_ITEMS]
    }


def print_defaults(options: Options) -> dict[str, str]:
    """The settings that follow the printer profile."""
    return {
        "paper": paper_setting(options.paper),
        "margin": f"{options.margin:g}",
        "flip": options.flip,
        "back-offset": "{:g},{:g}".format(*options.back_offset),
    }


def paper_setting(paper: Size) -> str:
    return next((name for name, size in PAPERS.items() if size == paper), "{:g}x{:g}".format(*paper))


def size_labels(sizes: Mapping[str, Size]) -> dict[str, str]:
    return {name: f"{name.capitalize()} ({dimensions(*size)})" for name, size in sizes.items()}


def print_fields() -> dict[str, Any]:
    """What the printing part of a form starts from. A damaged file of profiles is told by the preview."""
    saved, options = Saved(), settle(Report(), printer="none")
    with Report().catching():
        saved, options = saved_profiles(), settle(Report())
    papers = size_labels(PAPERS)
    defaults = print_defaults(options)
    papers.setdefault(defaults["paper"], dimensions(*options.paper))
    return {"papers": papers, "saved": saved, "defaults": defaults, "options": options}
