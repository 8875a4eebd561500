"""What was found in a PDF, and how the user is told."""

from pathlib import Path
from typing import NamedTuple

from printkit.base.messages import counted, joined, plural
from printkit.base.problems import Report
from printkit.base.units import CARD_SIZES, Size, dimensions
from printkit.decks.pdf.backs import Filled
from printkit.decks.pdf.content import Content
from printkit.decks.pdf.file import PdfFile
from printkit.decks.pdf.grids import has_more, is_same_size
from printkit.decks.pdf.layout import Layout
from printkit.options.deck import PdfOptions


class Card(NamedTuple):
    # Where it first occurs, so that a count stays with its card when other pages are chosen.
    page: int
    place: int
    front: Path
    back: Path | None
    copies: int

    @property
    def id(self) -> str:
        return f"p{self.page}-{self.place}"


class PdfCards(NamedTuple):
    size: Size
    cards: list[Card]
    layout: Layout
    filled: Filled
    backs: list[int]


def tell(
    found: PdfCards, file: PdfFile, pages: dict[int, Content], options: PdfOptions, report: Report
) -> None:
    layout, total = found.layout, sum(card.copies for card in found.cards)
    fronts = [page for page in found.filled if page not in found.backs]
    report.note(
        "Found {cards} of {size}, {different} of them different, on {pages}.",
        cards=counted(total, "card"),
        size=dimensions(*found.size),
        different=len(found.cards),
        pages=_pages(fronts),
    )
    if not found.backs:
        if len(fronts) > 1 and not options.back_pages:
            report.note("No page was taken for backs. If some are, name them as {--back-pages}.")
    elif options.back_pages:
        report.note("The backs are from {pages}.", pages=_pages(found.backs))
    else:
        note = "The backs seem to be on {pages}. If those are cards too, choose {--back-pages none}."
        report.note(note, pages=_pages(found.backs))
    if found.backs and (bare := sorted({card.page for card in found.cards if not card.back})):
        cause, fix = "Some cards on {pages} have no back.", "Check the {--back-pages}."
        report.warn("backs-missing", cause, fix, file.place, "back_pages", pages=_pages(bare))
    if empty := sum(len(layout.grids[page].cells) - len(found.filled[page]) for page in fronts):
        report.note(plural(empty, "One empty cell was left out.", "{number} empty cells were left out."))
    if skipped := [page for page in pages if page not in found.filled and page not in layout.others]:
        report.note(
            "No cards were found on {pages}. Print any rules there from the PDF itself.",
            pages=_pages(skipped),
        )
    if layout.others:
        cause = "Pieces of another size, such as {size}, were left out on {pages}."
        fix = "Make a second deck of them, with those as its {--pages}."
        size = dimensions(*next(iter(layout.others.values())))
        report.warn(
            "other-size", cause, fix, file.place, "pages", size=size, pages=_pages(list(layout.others))
        )
    if beside := [page for page in fronts if has_more(pages[page], layout.grids[page])]:
        cause, fix = (
            "Something beside the cards on {pages} was left out.",
            "Print that from the PDF itself.",
        )
        report.warn("beside-the-cards", cause, fix, file.place, "grid", pages=_pages(beside))
    is_marked = any(grid.is_marked for grid in layout.grids.values())
    if not is_marked and not options.image_bleed and (bleed := _likely_bleed(found.size)):
        cause = "Cards of {size} are a usual size with {bleed:g} mm of bleed around it."
        fix = "If they are to be cut smaller, give that as the {--image-bleed}."
        report.warn(
            "likely-bleed", cause, fix, file.place, "image_bleed", size=dimensions(*found.size), bleed=bleed
        )


def _likely_bleed(size: Size) -> float | None:
    def is_usual(bleed: float) -> bool:
        return any(
            is_same_size((size[0] - 2 * bleed, size[1] - 2 * bleed), each) for each in CARD_SIZES.values()
        )

    return next(filter(is_usual, (0, 3.175, 3, 2)), None)


def _pages(numbers: list[int]) -> str:
    """ "pages 1-3, 7"."""
    starts = [number for number in numbers if number - 1 not in numbers]
    ends = [number for number in numbers if number + 1 not in numbers]
    ranges = [str(a) if a == b else f"{a}-{b}" for a, b in zip(starts, ends, strict=True)]
    return plural(len(numbers), "page {ranges}", "pages {ranges}", ranges=joined(ranges))
