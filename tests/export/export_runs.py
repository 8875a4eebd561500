"""Shared by the tests of printkit export: small specs, and running the command on them."""

import json

import numpy as np
from click.testing import CliRunner
from PIL import Image

from printkit.cli import cli

FILLED = [{"draw": "rect", "fill": "{color}"}]


def component(name, kind, size, color="#ff0000", **more):
    return {"id": name, "kind": kind, "size": size, "front": [{"draw": "rect", "fill": color}], **more}


def write_spec(folder, *components, title="Test"):
    path = folder / "game.json"
    path.write_text(json.dumps({"printkit": 1, "title": title, "components": components}))
    return path


def run(kit, folder, *arguments):
    command = ["export", str(kit), "-o", str(folder), "--paper", "a4", *map(str, arguments)]
    return CliRunner().invoke(cli, command, catch_exceptions=False)


def export(kit, folder, *arguments):
    result = run(kit, folder, *arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def picture(path, mode="RGB"):
    with Image.open(path) as opened:
        return np.asarray(opened.convert(mode)).astype(np.int16)


def hex_at(pixels, across=0.5, down=0.5):
    """The colour at a share of the width and the height."""
    return "#" + bytes(map(int, pixels[int(down * len(pixels)), int(across * len(pixels[0]))][:3])).hex()
