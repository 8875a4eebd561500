"""The spec of a PDF's deck. Its pictures lie in a temporary folder for as long as the process lasts."""

import threading
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from printkit.base import limits
from printkit.base.files import read_bytes, safe_stem
from printkit.base.messages import say
from printkit.base.problems import Report, refuse
from printkit.decks.documents import Document, deck_document, whole_picture
from printkit.decks.pdf.cards import read_cards
from printkit.decks.pdf.file import MOST_BYTES
from printkit.decks.pdf.found import PdfCards
from printkit.options.deck import PdfOptions
from printkit.options.table import table
from printkit.spec.writing import write_new

# The page asks for the sheets and for the grid at once, and the second should find the first one's work.
_READING = threading.Lock()


def pictures_home(path: Path) -> Path:
    return Path(_home().name).resolve() / sha256(read_bytes(path, MOST_BYTES)).hexdigest()[:16]


def cards_in(path: Path, options: PdfOptions, report: Report) -> PdfCards:
    own = PdfOptions(**{name: getattr(options, name) for name in table(PdfOptions)})
    with _READING:
        found, said = _read(path, own, pictures_home(path))
    report.add_all(said)
    return found


def pdf_document(
    path: Path, found: PdfCards, bleed: float, back_image: Path | None, folder: Path, name: str = "cards"
) -> Document:
    """Copies the pictures into `folder`, where the spec will lie, under a folder called after `name`."""
    size = found.size[0] - 2 * bleed, found.size[1] - 2 * bleed
    if min(size) < 5:
        cause, fix = "This bleed leaves nothing of the cards.", "Give the bleed on one side, such as 3 mm."
        raise refuse("bleed-too-wide", cause, fix, setting="image_bleed")
    names: dict[Path, str] = {}
    rows = []
    for card in found.cards:
        label = say("Page {page}, card {place}", page=card.page, place=card.place)
        row: dict[str, Any] = {"id": card.id, "count": card.copies, "label": str(label)}
        for side, picture in (("front", card.front), ("back", back_image or card.back)):
            if picture:
                row[side] = names.setdefault(picture, f"{safe_stem(name)}/{card.id}-{side}{picture.suffix}")
        rows.append(row)
    for picture, copy in names.items():
        write_new(
            {folder / copy: read_bytes(picture, limits.UNPACKED_BYTES)},
            "Choose another name, or delete it first.",
        )
    faces = {"front": [whole_picture("{front}", "stretch", bleed)]}
    if any("back" in row for row in rows):
        faces["back"] = [whole_picture("{back}", "cover" if back_image else "stretch", bleed)]
        rows = [{**row, "back": row.get("back", "")} for row in rows]
    return deck_document(path.stem, size, {"items": rows, **faces})


def spec_home(path: Path, found: PdfCards, back_image: Path | None) -> Path:
    """Where the spec would lie. Each choice of cards has its own folder, as their names recur."""
    back = read_bytes(back_image, limits.UNPACKED_BYTES) if back_image else b""
    return (
        found.cards[0].front.parent
        / sha256(repr(found.cards).encode() + back).hexdigest()[:16]
        / f"{path.stem}.json"
    )


@lru_cache(maxsize=8)
def _read(path: Path, options: PdfOptions, folder: Path) -> tuple[PdfCards, Report]:
    report = Report()
    return read_cards(path, options, folder, report), report


@cache
def _home() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="printkit-", ignore_cleanup_errors=True)
