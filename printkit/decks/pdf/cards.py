"""The cards of a PDF, each different one with its count and its back."""

import math
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from printkit.base import limits
from printkit.base.messages import counted, joined, plural, say
from printkit.base.problems import Report, refuse
from printkit.base.units import CARD_SIZES, INCH, Size, dimensions
from printkit.decks.pdf.backs import Filled, back_page_of, backs_behind, guess_backs
from printkit.decks.pdf.content import Content, area, overlap, read_content
from printkit.decks.pdf.faces import Cut, Faces
from printkit.decks.pdf.file import PdfFile
from printkit.decks.pdf.grids import has_more, is_same_size, turns_in
from printkit.decks.pdf.layout import Layout, lay_out, no_cards
from printkit.options.deck import PdfOptions

MOST_CELLS = 2_000
_MOST_MEGAPIXELS = 4_000
# Letters and lines need more than a photograph does.
_PICTURE_DPI, _LINE_DPI, _FINEST_DPI = 300, 450, 600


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


def read_cards(path: Path, options: PdfOptions, folder: Path, report: Report) -> PdfCards:
    """Their pictures are written into `folder`."""
    with closing(PdfFile(path)) as file:
        wanted = _numbers(options.pages or "1-", file, "pages")
        named = options.back_pages not in (None, "none", "alternate", "last")
        backs = _numbers(options.back_pages or "", file, "back_pages") if named else []
        if not set(wanted) - set(backs):
            cause, fix = "All the chosen pages are backs.", "Leave some pages for the fronts."
            raise refuse("no-fronts", cause, fix, file.place, "back_pages")
        pages = {number: read_content(file, number) for number in sorted({*wanted, *backs})}
        layout = lay_out(file, pages, backs, options, report)
        if not layout.grids:
            raise no_cards(file)
        size, cuts = _cuts(layout, pages)
        dpi, fix = _dpi(cuts, pages), "Choose fewer {--pages}."
        limits.enforce(len(cuts), MOST_CELLS, "fronts and backs in one PDF", fix, file.place)
        megapixels = len(cuts) * math.prod(size) * (dpi / INCH) ** 2 / 1e6
        limits.enforce(megapixels, _MOST_MEGAPIXELS, "megapixels of cards", fix, file.place)
        faces = Faces(file, size, dpi, folder)
        filled: Filled = {}
        for cut in cuts:
            if picture := faces.picture(cut):
                filled.setdefault(cut.page, {})[cut] = picture
        if options.back_pages is None:
            backs = guess_backs(filled, layout, file.sizes)
        elif not named:
            backs = {"alternate": list(filled)[1::2], "last": list(filled)[-1:]}.get(options.back_pages, [])
        if not set(filled) - set(backs):
            cause, fix = "No page is left with fronts on it.", "Check the {--pages} and the {--back-pages}."
            raise refuse("no-fronts", cause, fix, file.place, "pages")
        found = PdfCards(
            size, _paired(filled, backs, layout, file, faces, not options.back_pages), layout, filled, backs
        )
        _tell(found, file, list(pages), options, report)
        if beside := [
            page for page in filled if page not in backs and has_more(pages[page], layout.grids[page])
        ]:
            cause, fix = (
                "Something beside the cards on {pages} was left out.",
                "Print that from the PDF itself.",
            )
            report.warn("beside-the-cards", cause, fix, file.place, "grid", pages=_pages(beside))
        return found


def _numbers(ranges: str, file: PdfFile, setting: str) -> list[int]:
    numbers: set[int] = set()
    for first, dash, last in (part.partition("-") for part in ranges.split(",")):
        if (highest := max(int(first), int(last or first))) > len(file.sizes):
            cause = say(
                "There is no page {page}: the PDF has {pages}.",
                page=highest,
                pages=counted(len(file.sizes), "page"),
            )
            raise refuse("no-such-page", cause, "Count its first page as 1.", file.place, setting)
        numbers.update(range(int(first), (len(file.sizes) if dash and not last else highest) + 1))
    return sorted(numbers)


def _cuts(layout: Layout, pages: dict[int, Content]) -> tuple[Size, list[Cut]]:
    """The cards lie the way that most of them are read, and the others are turned to match."""
    cuts = [
        Cut(number, cell, turns_in(pages[number], cell))
        for number, grid in layout.grids.items()
        for cell in grid.cells
    ]

    def is_wide(cut: Cut) -> bool:
        return (cut.box.width > cut.box.height) != bool(cut.turns % 2)

    used = [
        cut
        for cut in cuts
        if any(
            area(overlap(each.box, cut.box)) for each in (*pages[cut.page].texts, *pages[cut.page].pictures)
        )
    ] or cuts
    wide = 2 * sum(map(is_wide, used)) > len(used)
    short, long = sorted(round(side, 2) for side in layout.size)
    if short != long:
        cuts = [cut if is_wide(cut) == wide else cut._replace(turns=1 - cut.turns % 2) for cut in cuts]
    return (long, short) if wide else (short, long), cuts


def _dpi(cuts: list[Cut], pages: dict[int, Content]) -> int:
    """As fine as the pictures that fill a card."""
    needed = [_PICTURE_DPI]
    for cut in cuts:
        page, inner = pages[cut.page], cut.box.grown(-2)
        needed += [round(each.dpi) for each in page.pictures if each.box.contains(inner)]
        if any(area(overlap(box, inner)) for box in (*page.shapes, *(each.box for each in page.texts))):
            needed.append(_LINE_DPI)
    return min(max(needed), _FINEST_DPI)


def _paired(
    filled: Filled, backs: list[int], layout: Layout, file: PdfFile, faces: Faces, is_guess: bool
) -> list[Card]:
    fronts = [page for page in filled if page not in backs]
    counts: Counter[tuple[Path, Path | None]] = Counter()
    first: dict[tuple[Path, Path | None], tuple[int, int]] = {}
    for page in fronts:
        cuts, behind = list(filled[page]), back_page_of(page, fronts, backs)
        # An unmarked page that was taken for backs belongs to the page before it alone.
        if is_guess and behind in layout.borrowed and behind != page + 1 and len(backs) > 1:
            behind = None
        pictures: list[Path | None] = [None] * len(cuts)
        if behind:
            pictures = backs_behind(cuts, filled.get(behind, {}), file.sizes[behind], faces)
        for cut, back in zip(cuts, pictures, strict=True):
            key = filled[page][cut], back
            counts[key] += 1
            first.setdefault(key, (page, layout.grids[page].cells.index(cut.box) + 1))
    return [Card(*first[key], *key, count) for key, count in counts.items()]


def _tell(found: PdfCards, file: PdfFile, pages: list[int], options: PdfOptions, report: Report) -> None:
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
