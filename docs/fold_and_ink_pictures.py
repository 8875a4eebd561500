"""Draws the pictures in docs/folded.md and docs/ink.md, and prints the table of ink cover."""

from pathlib import Path
from statistics import mean

from PIL import ImageStat

from printkit import load_kit
from printkit.app.loading import open_kit, spec_from
from printkit.app.pipeline import plan
from printkit.base.problems import Report
from printkit.drawing.color import BLACK
from printkit.drawing.geometry import Box, translation
from printkit.drawing.items import Group
from printkit.drawing.items import Path as Line
from printkit.export.png import View, pixels_at, render, to_png
from printkit.faces.pieces import make_pieces
from printkit.faces.studio import Studio
from printkit.options import Options

DOCS = Path(__file__).parent
MODES = ("color", "saver", "mono")


def nets() -> bytes:
    front = [{"draw": "rect", "fill": "#ffe9a8"}, {"draw": "shape", "shape": "star", "box": [4, 9, 14, 14]}]
    components = [
        {"id": "d6", "kind": "die"},
        {"id": "d10", "kind": "die", "sides": 10},
        {"id": "pawn", "kind": "standee", "size": [22, 32], "front": front},
        {"id": "box", "kind": "box", "size": "mini", "depth": 14},
        {"id": "envelope", "kind": "box", "form": "envelope", "size": "mini"},
    ]
    report = Report()
    spec = spec_from({"printkit": 1, "title": "Acorns", "components": components}, DOCS / "kit.json", report)
    items = []
    corners = [(3, 3), (3, 64), (86, 8), (115, 3), (252, 8)]
    for piece, corner in zip(
        make_pieces(Studio(open_kit(spec, report), Options(), report)), corners, strict=True
    ):
        cuts, folds = (
            Line(piece.outline + piece.slits, None, BLACK),
            Line(piece.folds, None, BLACK, dash=(1.5, 1)),
        )
        items.append(Group((Group((piece.front,), clip=piece.outline), cuts, folds), translation(*corner)))
    return to_png(Group(tuple(items)), 360, 114, 80)


def inks() -> bytes:
    items = []
    for index, ink in enumerate(MODES):
        for column, (kit, name) in enumerate([("boom", "tiles.boom"), ("noses", "noses")]):
            studio = Studio(load_kit(kit), Options(ink=ink), Report())
            picture = studio.picture(name, Box(2 + 106 * index + 50 * column, 2, 48, 48))
            items.append(studio.inker.group(Group((picture,))))
    return to_png(Group(tuple(items)), 314, 52, 110)


def cover(kit: str, ink: str) -> float:
    pages = plan(load_kit(kit), Options(ink=ink), Report()).pages
    views = (
        View(page.drawing, page.width, page.height, pixels_at(page.width, page.height, 300)) for page in pages
    )
    return mean(1 - mean(ImageStat.Stat(picture).mean) / 255 for picture in render(views))


if __name__ == "__main__":
    (DOCS / "images" / "nets.png").write_bytes(nets())
    (DOCS / "images" / "ink.png").write_bytes(inks())
    print("| Kit | `color` | `saver` | `mono` | `saver` / `color` |\n|---|---|---|---|---|")
    for name in ("boom", "inferno", "blaze", "noses", "hexrace"):
        shares = [cover(name, ink) for ink in MODES]
        print("|", name, *(f"| {100 * share:.1f} %" for share in shares), f"| {shares[1] / shares[0]:.2f} |")
