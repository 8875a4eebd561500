"""What a program may rely on, as plain data. Each release keeps a copy, which later ones must still meet."""

import inspect
import json

import click
from click.testing import CliRunner

import printkit
from printkit.api import BuildOptions
from printkit.cli import COMMANDS, cli
from printkit.web.app import create_app

JSON_CALLS = [
    "list",
    "show boom",
    "check boom",
    "check boom --count tiles.boom=0",
    "build boom",
    "cards words.csv --flashcards",
    "export boom --to svg",
    "calibrate",
    "calibrate --save home --across 160",
    "simulate boom --games 5 --count tiles.fuse=20",
    *(f"score {game} --names Ada,Ben,Cy" for game in ("boom", "inferno", "blaze", "noses", "hexrace")),
]


def flags(name):
    found = {}
    for param in cli.get_command(click.Context(cli), name).params:
        is_flag = getattr(param, "is_flag", False)
        shape = "flag" if is_flag else "repeatable" if param.multiple else "value"
        for spelling in param.opts:
            key = spelling if isinstance(param, click.Option) else "ARGUMENT"
            found[key] = [shape, *map(str, getattr(param.type, "choices", ()))]
    return found


def key_paths(value, path=""):
    if isinstance(value, dict):
        for key, inner in value.items():
            if not key.isdecimal():
                yield f"{path}.{key}"
                yield from key_paths(inner, f"{path}.{key}")
    for inner in value if isinstance(value, list) else ():
        yield from key_paths(inner, f"{path}[]")


def json_keys(call):
    result = CliRunner().invoke(cli, [*call.split(), "--json"], input="", catch_exceptions=False)
    return sorted(set(key_paths(json.loads(result.stdout))))


def surface(folder):
    """`folder` must be the working folder."""
    (folder / "words.csv").write_text("English,German\ndog,Hund\ncat,Katze\n")
    functions = {name: getattr(printkit, name) for name in ("build", "load_kit", "start_game")}
    return {
        "names": sorted(printkit.__all__),
        "arguments": {
            name: [
                f"{at} {each}" if each.kind is each.POSITIONAL_OR_KEYWORD else each.name
                for at, each in listed
            ]
            for name, function in functions.items()
            for listed in [enumerate(_bare(function))]
        },
        "keywords": sorted(BuildOptions.__annotations__),
        "flags": {name: flags(name) for name in COMMANDS},
        "json": {call: json_keys(call) for call in JSON_CALLS},
        "routes": sorted(
            f"{method} {rule.rule}"
            for rule in create_app().url_map.iter_rules()
            for method in rule.methods - {"HEAD", "OPTIONS"}
        ),
    }


def _bare(function):
    return [each.replace(annotation=each.empty) for each in inspect.signature(function).parameters.values()]
