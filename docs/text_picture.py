"""Draws docs/images/text.png. Run it from the project's folder, on a computer with fonts for every script."""

from pathlib import Path as File

from printkit.drawing.color import GREY
from printkit.drawing.geometry import Box
from printkit.drawing.items import Group, Item, Path
from printkit.drawing.shapes import rectangle
from printkit.export.png import to_png
from printkit.text import TextStyle, Typesetter

SAMPLES = [
    ("Market Day 🎲", TextStyle("title", 18, align="center", valign="middle")),
    ("Gain **2 coins** or *draw* ♣.\n1. Roll ⚃ or more.\n2. x<y and 3 * 4 stay plain.", TextStyle()),
    (
        "A longer text shrinks until all of it fits its box, and only on the card that needs it. " * 2,
        TextStyle(),
    ),
    ("Příliš žluťoučký kůň\nΕλληνικά, Русский", TextStyle(size=12)),
    ("اسحب **3** بطاقات (Joker)\nקח **שני** קלפים", TextStyle(size=12)),
    ("抽两张牌。カード 카드\nनमस्ते สวัสดี", TextStyle(size=12)),
]


def main() -> None:
    typesetter = Typesetter()
    items: list[Item] = []
    for number, (text, style) in enumerate(SAMPLES):
        box = Box(3 + number % 3 * 56, 3 + number // 3 * 21, 50, 15)
        items += [Path(rectangle(box.grown(1.5)), None, GREY, 0.15), *typesetter.frame(style, box).fill(text)]
    File("docs/images/text.png").write_bytes(to_png(Group(tuple(items)), 168, 42, 130, False))


if __name__ == "__main__":
    main()
