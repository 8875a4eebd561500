"""Prints the table of docs/ink.md: how much of its pages each kit covers, rendered at 300 dpi."""

import tempfile
from pathlib import Path
from statistics import mean

import pypdfium2
from PIL import ImageStat

import printkit


def cover(kit: str, ink: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        printkit.build(kit, pdf := Path(folder, "kit.pdf"), ink=ink, paper="a4", printer="none")
        with pypdfium2.PdfDocument(pdf) as document:
            pictures = (page.render(scale=300 / 72).to_pil() for page in document)
            return mean(1 - mean(ImageStat.Stat(picture).mean) / 255 for picture in pictures)


if __name__ == "__main__":
    print("| Kit | `color` | `saver` | `mono` | `saver` / `color` |\n|---|---|---|---|---|")
    for name in ("boom", "inferno", "blaze", "noses", "hexrace"):
        shares = [cover(name, ink) for ink in ("color", "saver", "mono")]
        print("|", name, *(f"| {100 * share:.1f} %" for share in shares), f"| {shares[1] / shares[0]:.2f} |")
