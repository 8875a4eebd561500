"""Draws docs/images/cards.png, flashcards.png and tutorial.png from real builds."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

from printkit.base.resources import SPECS

DOCS = Path(__file__).parent
HEIGHT, GAP = 300, 12
LISTS = {
    "pets.csv": "Name,Type,Picture,Text,Cost,Attack,Health\n"
    "Night owl,Bird,owl,Look at the top **three** cards of the pile.,3,2,4",
    "market.csv": "Title,Text,Points,Flavor\nCheese stall,Swap a card with any player.,4,Mind the mice.",
    "talk.csv": "Category,Text\nIcebreaker,What would you do with one day as a giant?",
    "words.csv": "English,Deutsch,Picture,Example\nfrog,der Frosch,frog,Der Frosch springt.",
}


def faces(folder: Path, *words: str, backs: bool = False) -> list[tuple[str, Image.Image]]:
    """Each piece's front, or back, with its item's name."""
    options = ["--json", "-o", "out.pdf", "--paper", "a4", "--printer", "none", "--layout", "grid"]
    printed = subprocess.check_output([sys.executable, "-m", "printkit", *words, *options], cwd=folder)
    found, per_mm = [], 6
    with pypdfium2.PdfDocument(folder / "out.pdf") as document:
        pages = [page.render(scale=per_mm * 25.4 / 72).to_pil() for page in document]
        for piece in json.loads(printed)["pieces"]:
            x = 210 - piece["x"] - piece["width"] if backs else piece["x"]
            box = x, piece["y"], x + piece["width"], piece["y"] + piece["height"]
            face = pages[piece["page"] - (not backs)].crop([round(side * per_mm) for side in box])
            turn = -piece["rotation"] if backs else piece["rotation"]
            found.append((f"{piece['component']}.{piece['item']}", face.rotate(turn, expand=True)))
    return found


def save(name: str, *rows: list[Image.Image], height: int = HEIGHT) -> None:
    scaled = [[ImageOps.contain(face, (9999, height), Image.LANCZOS) for face in row] for row in rows]
    width = max(sum(face.width + GAP for face in row) for row in scaled) + GAP
    picture = Image.new("RGB", (width, len(rows) * (height + GAP) + GAP), "#d9dde3")
    for index, row in enumerate(scaled):
        x = GAP
        for face in row:
            picture.paste(face, (x, GAP + index * (height + GAP)))
            x += face.width + GAP
    picture.quantize(256, Image.Quantize.FASTOCTREE).save(DOCS / "images" / f"{name}.png", optimize=True)


def draw_all(folder: Path) -> None:
    shutil.copytree(SPECS / "flashcards" / "art", folder / "art")
    for name, text in LISTS.items():
        (folder / name).write_text(text, encoding="utf-8")
    cards = [faces(folder, "cards", name)[0][1] for name in list(LISTS)[:3]]
    cards += [faces(folder, "cards", "words.csv", "--flashcards", backs=b)[0][1] for b in (False, True)]
    save("cards", cards)

    sides = (faces(folder, "build", "flashcards", backs=backs) for backs in (False, True))
    save("flashcards", *([face for _, face in side[1::8]] for side in sides), height=200)

    page = (DOCS / "tutorial.md").read_text(encoding="utf-8")
    (folder / "snail-race").mkdir()
    for name, body in re.findall(r'```\w+ title="([^"]+)"\n(.*?)```', page, re.S):
        (folder / name).write_text(body, encoding="utf-8")
    game = dict(faces(folder, "build", "snail-race", "--skip", "rules"))
    save("tutorial", [game[name] for name in ("cards.row1", "cards.row3", "garden.garden", "snails.snails")])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        draw_all(Path(scratch))
