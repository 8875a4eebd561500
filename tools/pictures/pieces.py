"""Pictures of single pieces."""

import json
import re
import shutil
from pathlib import Path

from PIL import Image, ImageOps

from pictures.printing import DOCS, MM_PER_INCH, faces, in_rows, pages, spec

LISTS = {
    "pets.csv": "Name,Type,Picture,Text,Cost,Attack,Health\n"
    "Night owl,Bird,owl,Look at the top **three** cards of the pile.,3,2,4",
    "market.csv": "Title,Text,Points,Flavor\nCheese stall,Swap a card with any player.,4,Mind the mice.",
    "talk.csv": "Category,Text\nIcebreaker,What would you do with one day as a giant?",
    "words.csv": "English,Deutsch,Picture,Example\nfrog,der Frosch,frog,Der Frosch springt.",
}
TEXTS = [
    {"text": "Market Day 🎲", "font": "title", "font_size": 18, "align": "center", "valign": "middle"},
    {"text": "Gain **2 coins** or *draw* ♣.\n1. Roll ⚃ or more.\n2. x<y and 3 * 4 stay plain."},
    {"text": "A longer text shrinks until all of it fits its box, and only on the card that needs it. " * 2},
    {"text": "Příliš žluťoučký kůň\nΕλληνικά, Русский", "font_size": 12},
    {"text": "اسحب **3** بطاقات (Joker)\nקח **שני** קלפים", "font_size": 12},
    {"text": "抽两张牌。カード 카드\nनमस्ते สวัสดี", "font_size": 12},
]


def cut_out(command: str, height: int, backs: bool = False) -> dict[str, Image.Image]:
    """Each item's front, or back, from the printed sheets."""
    found, per_mm = {}, 6
    sheets, result = pages(f"{command} --paper a4 --layout grid", per_mm * MM_PER_INCH)
    for piece in result["pieces"]:
        x = 210 - piece["x"] - piece["width"] if backs else piece["x"]
        box = x, piece["y"], x + piece["width"], piece["y"] + piece["height"]
        face = sheets[piece["page"] - (not backs)].crop([round(side * per_mm) for side in box])
        face = face.rotate(-piece["rotation"] if backs else piece["rotation"], expand=True)
        found[f"{piece['component']}.{piece['item']}"] = ImageOps.contain(face, (9999, height), Image.LANCZOS)
    return found


def cards() -> Image.Image:
    shutil.copytree(DOCS.parent / "specs" / "flashcards" / "art", "art")
    for name, rows in LISTS.items():
        Path(name).write_text(rows, encoding="utf-8")
    decks = [cut_out(f"cards {name}", 300) for name in list(LISTS)[:3]]
    decks += [cut_out("cards words.csv --flashcards", 300, backs) for backs in (False, True)]
    return in_rows([face for deck in decks for face in deck.values()])


def looks() -> Image.Image:
    shutil.copytree(DOCS.parent / "specs" / "flashcards" / "art", "art")
    for name, rows in LISTS.items():
        Path(name).write_text(rows, encoding="utf-8")
    sides = [(f"cards {next(iter(LISTS))}", False), (f"cards {next(iter(LISTS))}", True)]
    sides += [("cards words.csv --flashcards", False)]
    names = ("classic", "modern", "playful", "bold")
    return in_rows(
        *(
            [next(iter(cut_out(f"{deck} --look {look}", 260, backs).values())) for look in names]
            for deck, backs in sides
        )
    )


def flashcards() -> Image.Image:
    return in_rows(*([*cut_out("build flashcards", 200, backs).values()][1::8] for backs in (False, True)))


def tutorial() -> Image.Image:
    page = (DOCS / "tutorial.md").read_text(encoding="utf-8")
    Path("snail-race").mkdir()
    for name, body in re.findall(r'```\w+ title="([^"]+)"\n(.*?)```', page, re.DOTALL):
        Path(name).write_text(body, encoding="utf-8")
    game = cut_out("build snail-race --skip rules", 300)
    return in_rows([game[name] for name in ("cards.row1", "cards.row3", "garden.garden", "snails.snails")])


def inks() -> Image.Image:
    shown = [
        next(face for name, face in faces(f"{kit} --ink {ink}", 110).items() if name.endswith("-front"))
        for ink in ("color", "saver", "mono")
        for kit in ("boom --only tiles.boom", "noses --only noses.nose1")
    ]
    return in_rows(shown)


def nets() -> Image.Image:
    front = [{"draw": "rect", "fill": "#ffe9a8"}, {"draw": "shape", "shape": "star", "box": [4, 9, 14, 14]}]
    components = [
        {"id": "d6", "kind": "die"},
        {"id": "d10", "kind": "die", "sides": 10},
        {"id": "pawn", "kind": "standee", "size": [22, 32], "front": front},
        {"id": "box", "kind": "box", "size": "mini", "depth": 14},
        {"id": "envelope", "kind": "box", "form": "envelope", "size": "mini"},
    ]
    drawn = faces(spec("Acorns", *components), 70)
    return in_rows([drawn[f"{component['id']}-front"] for component in components])


def text() -> Image.Image:
    layers = [{"draw": "text", "box": [1.5, 1.5, 50, 15], **keys} for keys in TEXTS]
    tiles = [
        {"id": f"t{n}", "kind": "tile", "size": [53, 18], "front": [each]} for n, each in enumerate(layers)
    ]
    drawn = [*faces(spec("Text", *tiles), 130).values()]
    return in_rows(drawn[:3], drawn[3:])


def layer_examples() -> dict[str, str]:
    page = (DOCS / "layers.md").read_text(encoding="utf-8")
    return {name: code for code, name in re.findall(r"```json\n(.*?)```\n!\[(\w+)\]", page, re.DOTALL)}


def layer(code: str) -> Image.Image:
    shutil.copytree(DOCS.parent / "specs" / "boom" / "art", "art")
    front = json.loads(code.replace("../specs/boom/", ""))
    tile = {"id": "tile", "kind": "tile", "size": [60, 40], "front": front}
    kit = spec("Layers", tile, {"id": "die", "kind": "die"})
    return in_rows([faces(f"{kit} --only tile", 120)["tile-front"]], gap=2)
