"""Draws docs/images/classroom.png and docs/images/kits.png from real builds."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import printkit

IMAGES = Path(__file__).parent / "images"
GAP = 12


def page(kit: str, showing: str | int, **options: object) -> Image.Image:
    """A page by its number, or the one with the most pieces of a component."""
    with tempfile.TemporaryDirectory() as folder:
        pdf = Path(folder) / "kit.pdf"
        pieces = printkit.build(kit, pdf, paper="a4", printer="none", **options)["pieces"]
        pages = [piece["page"] for piece in pieces if piece["component"] == showing] or [showing]
        with pypdfium2.PdfDocument(pdf) as document:
            return document[max(pages, key=pages.count) - 1].render(scale=0.62).to_pil()


def save_row(name: str, pages: list[Image.Image]) -> None:
    width, height = pages[0].size
    row = Image.new("RGB", (len(pages) * (width + GAP) + GAP, height + 2 * GAP), "#d9dde3")
    for index, each in enumerate(pages):
        row.paste(each, (GAP + index * (width + GAP), GAP))
    row.quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    save_row("classroom", [page("noses", showing, students=28, ink="mono") for showing in (1, 5, "boogers")])
    shown = {"boom": "tiles", "inferno": "mats", "blaze": "boards", "noses": "noses"}
    save_row("kits", [page(kit, component) for kit, component in shown.items()])
