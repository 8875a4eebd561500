"""The options that say how a kit is printed. Each is passed under its name in `settings.settle`."""

from collections.abc import Callable, Collection
from typing import Any

import click

from printkit.cli.shared import F, together

Decorator = Callable[[Any], Any]


def _choice(flag: str, choices: str, about: str) -> Decorator:
    return click.option(flag, type=click.Choice(choices.split("|"), case_sensitive=False), help=about)


def _value(flag: str, metavar: str, about: str) -> Decorator:
    return click.option(flag, metavar=metavar, help=about)


def _ids(flag: str, name: str, about: str) -> Decorator:
    return click.option(flag, name, multiple=True, metavar="ID", help=f"{about} Repeatable.")


_OPTIONS: dict[str, Decorator] = {
    "only": _ids("--only", "only", "Print only this component, or component.item."),
    "skip": _ids("--skip", "skip", "Leave this out."),
    "include": _ids("--with", "include", "Also print an extra, such as box, or a class's dice."),
    "printer": _value(
        "--printer", "NAME", "A profile from printkit calibrate, or none. Default: the last saved."
    ),
    "paper": _value(
        "--paper", "SIZE", "a4, letter, legal, a3, a5, tabloid or WxH. Default: from the profile or locale."
    ),
    "margin": _value("--margin", "LENGTH", "The edge that the printer leaves blank. Default 6mm."),
    "gap": _value("--gap", "LENGTH", "The space between pieces. Default 0: neighbours share a cut."),
    "bleed": _value(
        "--bleed", "LENGTH", "How far colour runs past the cut, where there is room. Default 2mm."
    ),
    "layout": _choice("--layout", "compact|grid", "Fewest sheets (the default), or plain rows."),
    "backs": _choice("--backs", "duplex|separate|fold|none", "How the backs are printed. Default duplex."),
    "flip": _choice("--flip", "long|short", "The edge that the sheet turns over. Default long."),
    "back_order": _choice("--back-order", "same|reverse", "The page order in a separate file of backs."),
    "back_offset": _value("--back-offset", "X,Y", "Move the backs right and down, in mm."),
    "shrink": _value("--shrink", "LENGTH", "Take this off each card's width and height, for tight sleeves."),
    "ink": _choice("--ink", "color|saver|mono", "saver drops heavy fills; mono is for a photocopier."),
    "overflow": _choice("--overflow", "error|ellipsis", "What text that cannot fit does. Default error."),
    "max_dpi": _value("--max-dpi", "N", "Reduce far finer photos to this. Default 300; 0 keeps them."),
    "sets": _value("--sets", "N", "Print N equal sets."),
    "students": _value("--students", "N", "Print what a class of N needs, in groups."),
    "roster": _value("--roster", "FILE", "The same, from a list of names."),
    "group_size": _value("--group-size", "N", "The size that groups should be near. Default: the players."),
    "seed": _value("--seed", "N", "Shuffle the roster; the same number gives the same groups."),
    "set_marks": click.option(
        "--no-set-marks",
        "set_marks",
        flag_value=False,
        default=True,
        help="Leave the set's mark off the pieces.",
    ),
    "mix_sets": click.option("--mix-sets", is_flag=True, help="Let sets share sheets, to save paper."),
    "one_rule_sheet": click.option(
        "--one-rule-sheet", is_flag=True, help="One rule sheet for the whole class."
    ),
}


def print_options(without: Collection[str] = ()) -> Callable[[F], F]:
    return together(*(option for name, option in _OPTIONS.items() if name not in without))


def output_option(function: F) -> F:
    return click.option(
        "-o", "--output", metavar="FILE", help="The PDF, or its folder. Default output/<name>.pdf."
    )(function)
