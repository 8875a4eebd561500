"""Draws the picture of each example in docs/layers.md."""

import json
import re
from pathlib import Path

from printkit.app.loading import open_kit, spec_from
from printkit.base.problems import Report
from printkit.drawing.geometry import Box
from printkit.drawing.items import Group
from printkit.export.png import to_png
from printkit.faces.studio import Studio
from printkit.options import Options

DOCS = Path(__file__).parent


def examples() -> dict[str, str]:
    page = (DOCS / "layers.md").read_text(encoding="utf-8")
    return {name: code for code, name in re.findall(r"```json\n(.*?)```\n!\[(\w+)\]", page, re.DOTALL)}


def picture(code: str) -> bytes:
    tile = {"id": "tile", "kind": "tile", "size": [60, 40], "front": json.loads(code)}
    document = {"printkit": 1, "title": "Layers", "components": [tile, {"id": "die", "kind": "die"}]}
    report = Report()
    studio = Studio(open_kit(spec_from(document, DOCS / "kit.json", report), report), Options(), report)
    drawing = Group((studio.picture("tile", Box(1, 1, 60, 40)),))
    report.raise_errors()
    return to_png(drawing, 62, 42, 120, False)


if __name__ == "__main__":
    for name, code in examples().items():
        (DOCS / "images" / f"layer-{name}.png").write_bytes(picture(code))
