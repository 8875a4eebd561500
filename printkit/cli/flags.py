"""The flags that commands share, most of them made from the tables of options."""

from collections.abc import Callable
from typing import Any

import click

from printkit.base.messages import quoted
from printkit.base.shell import user_path, with_home
from printkit.options.table import Option, table

Decorator = Callable[[Any], Any]


class _UserPath(click.Path):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return user_path(value)


PATH = _UserPath()


def flags_of(stage: type) -> Decorator:
    """Passes each option by its name, unchecked. One that was not typed is None or ()."""
    return _together(*(_flag(name, entry) for name, entry in table(stage).items()))


def _flag(name: str, entry: Option) -> Decorator:
    keys: dict[str, Any] = {"help": entry.help, "metavar": entry.kind.metavar}
    match entry.kind.shape:
        case "flag":
            keys |= {"is_flag": True, "callback": lambda _, __, typed: not entry.default if typed else None}
        case "many" | "pairs":
            keys |= {"multiple": True, "help": f"{entry.help} Repeatable."}
        case "choice":
            keys["type"] = click.Choice(list(entry.kind.choices), case_sensitive=False)
        case "text" if "FILE" in (entry.kind.metavar or ""):
            keys["callback"] = lambda _, __, typed: typed and with_home(typed)
    return click.option(f"--{entry.flag}", name, **keys)


def _together(*decorators: Decorator) -> Decorator:
    def decorate(function: Any) -> Any:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def _pairs(flag: str, name: str, metavar: str, about: str) -> Decorator:
    def parse(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
        for pair in given:
            if not all(part.strip() for part in pair.partition("=")):
                raise click.BadParameter(f"{quoted(pair)} is not of the form {metavar}.")
        return {key.strip(): value.strip() for key, _, value in (pair.partition("=") for pair in given)}

    return click.option(
        flag, name, multiple=True, metavar=metavar, callback=parse, help=f"{about} Repeatable."
    )


count_option = _pairs(
    "--count", "counts", "ITEM=N", 'Change a count: tiles.fuse=20, or hearts="4 * players".'
)
kit_options = _together(
    click.option("--players", type=int, metavar="N", help="The number of players."),
    _pairs("--param", "params", "NAME=VALUE", "Change a param; printkit show KIT lists them."),
    count_option,
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
output_option = click.option(
    "-o", "--output", metavar="FILE", help="The PDF, or its folder. Default output/<name>.pdf."
)
