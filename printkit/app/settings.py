"""Checks a user's choices and fills in the rest from the printer profile and the locale."""

import locale
import os
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args, get_type_hints

from printkit.base import limits
from printkit.base.messages import listed, quoted
from printkit.base.problems import Report, refuse, suggest
from printkit.base.units import PAPERS, Size, dimensions, length, paper_name, size
from printkit.options import Options

# The countries whose usual paper is Letter, by Unicode's CLDR.
_LETTER = r"[_-](US|CA|MX|BZ|CL|CO|CR|GT|NI|PA|PH|PR|SV|VE|United States|Canada|Mexico)\b"
_SMALLEST_AREA = 30


def settle(report: Report, **choices: Any) -> Options:
    """`choices` are named as in Options, and `printer` and `roster`. None, or (), is no choice."""
    given = {name: value for name, value in choices.items() if value is not None and value != ()}
    if unknown := given.keys() - _PARSERS.keys() - {"printer", "roster"}:
        raise TypeError(f"unknown option {min(unknown)!r}")
    for_class = [name for name in ("sets", "students", "roster", "names") if name in given]
    if len(for_class) > 1:
        cause = f"{listed([f'--{name}' for name in for_class])} exclude each other."
        report.error(cause, "Keep one.", setting=for_class[0])
    settled: dict[str, Any] = {}
    for name in filter(_PARSERS.__contains__, given):
        with report.catching(setting=name):
            settled[name] = _PARSERS[name](given[name])
    with report.catching(setting="printer"):
        settled = _from_profile(given.get("printer"), settled, report)
    if "roster" in given:
        from printkit.lists import read_roster

        with report.catching(setting="roster"):
            settled["names"] = tuple(read_roster(Path(given["roster"]), report))
    options = replace(Options(), **{"paper": _local_paper(), **settled})
    if min(options.printable) < _SMALLEST_AREA:
        cause = f"A margin of {options.margin:g} mm leaves too little of {dimensions(*options.paper)} paper."
        report.error(cause, "Use a smaller margin or larger paper.", setting="margin")
    for name in () if for_class else ("group_size", "seed", "mix_sets", "one_rule_sheet"):
        if given.get(name, False) is not False:
            cause = f"--{name.replace('_', '-')} is for class builds."
            report.error(cause, "Add --students, --roster or --sets.", setting=name)
    report.raise_errors()
    return options


def _from_profile(name: str | None, settled: dict[str, Any], report: Report) -> dict[str, Any]:
    from printkit.printer.profiles import load_profile

    profile = None if name == "none" else load_profile(name)
    if profile is None:
        return settled
    keys = ("paper", "margin", "flip", "back_offset", "printer_scale")
    settled = {**{key: value for key in keys if (value := getattr(profile, key)) is not None}, **settled}
    (right, down), (across, along) = settled["back_offset"], settled["printer_scale"]
    paper = f"{paper_name(settled['paper'])}, " if "paper" in settled else ""
    report.note(
        f'Using the printer profile "{profile.name}": {paper}backs moved {right:g}, {down:g} mm, '
        f"scale {across:.1%} x {along:.1%} undone. --printer none leaves it out."
    )
    is_turned = (profile.paper[0] > profile.paper[1]) != (settled["paper"][0] > settled["paper"][1])
    if is_turned and (profile.back_offset != (0, 0) or profile.printer_scale != (1, 1)):
        cause = f'The printer profile "{profile.name}" was measured on paper that lay the other way.'
        report.warn(cause, "Run printkit calibrate with this --paper, and save a second profile.")
    return settled


def _local_paper() -> Size:
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_PAPER", "LANG"))
    try:
        name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    except ValueError:
        name = ""
    return PAPERS["letter" if re.search(_LETTER, name) else "a4"]


def _distance(most: float) -> Callable[[Any], float]:
    def parse(value: Any) -> float:
        if not 0 <= (millimetres := length(value)) <= most:
            raise refuse(f"{millimetres:g} mm is out of range.", f"Use 0 to {most:g} mm.")
        return millimetres

    return parse


def _whole(least: int, most: int, what: str) -> Callable[[Any], int]:
    def parse(value: Any) -> int:
        if (
            isinstance(value, bool)
            or not re.fullmatch(r"\s*-?[0-9]{1,20}\s*", str(value))
            or int(value) < least
        ):
            raise refuse(
                f"{quoted(value)} is not a usable number of {what}.", f"Use a whole number from {least}."
            )
        limits.enforce(int(value), most, what, "Use fewer.")
        return int(value)

    return parse


def _choice(name: str) -> Callable[[Any], str]:
    def parse(value: Any) -> str:
        allowed = get_args(get_type_hints(Options)[name])
        if str(value).lower() not in allowed:
            raise refuse(
                f"--{name.replace('_', '-')} cannot be {quoted(value)}.", suggest(str(value), allowed)
            )
        return str(value).lower()

    return parse


def _offset(value: Any) -> tuple[float, float]:
    parts = value.split(",") if isinstance(value, str) else value
    if not isinstance(parts, list | tuple) or len(parts) != 2:
        raise refuse(f"{quoted(value)} is not an offset.", "Give millimetres right and down, such as 1.5,-2.")
    right, down = map(length, parts)
    if max(abs(right), abs(down)) > 20:
        raise refuse("No printer shifts its backs by more than 20 mm.", "Measure with printkit calibrate.")
    return right, down


def _names(value: str | Iterable[str]) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else tuple(value)


_PARSERS: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("only", "skip", "include", "names"), _names),
    **{name: _choice(name) for name in ("layout", "backs", "flip", "back_order", "ink", "overflow")},
    **dict.fromkeys(("cut_marks", "set_marks", "mix_sets", "one_rule_sheet"), bool),
    "paper": lambda value: size(value, PAPERS),
    "margin": _distance(200),
    "gap": _distance(50),
    "bleed": _distance(20),
    "shrink": _distance(5),
    "back_offset": _offset,
    "area": lambda box: box,
    "max_dpi": _whole(0, 10_000, "dots per inch"),
    "sets": _whole(1, limits.SETS, "sets"),
    "students": _whole(1, limits.ROWS, "students"),
    "group_size": _whole(1, limits.ROWS, "students in a group"),
    "seed": _whole(0, 2**63, "a seed"),
}
