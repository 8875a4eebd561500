"""From sets of pieces to the pages that a printer prints."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from printkit.base.messages import quoted
from printkit.base.problems import Place, Report
from printkit.drawing.items import Group
from printkit.drawing.page import Page, PieceSet
from printkit.drawing.piece import Piece
from printkit.drawing.walk import leaves
from printkit.options import SheetOptions
from printkit.sheets.composer import PageComposer
from printkit.sheets.plan import Entry, Sheet
from printkit.sheets.sorting import Sorter

if TYPE_CHECKING:
    from printkit.text import Typesetter

_PREFACE_TRIES = 4


def lay_out(
    sets: Sequence[PieceSet],
    options: SheetOptions,
    title: str,
    typesetter: Typesetter,
    report: Report,
    two_sided: bool | None = None,
    place_of: Callable[[str], Place] = lambda component: Place(),
    preface: Callable[[list[Page]], list[Piece]] | None = None,
) -> list[Page]:
    """When `two_sided`, a back follows every front. None leaves that to whether any piece has a back.

    `place_of` finds a component in its spec, for the message when it is too large.
    `preface` makes the pages to read that open the file, from all of the file's pages.
    """
    if two_sided is None:
        two_sided = any(piece.back for one in sets for piece in one.pieces)
    two_sided = two_sided and options.backs in ("duplex", "separate")
    if options.backs == "none":
        _warn_of_lost_backs(sets, report)
    sorter = Sorter(options, two_sided, typesetter, report, place_of)
    batches = _batches(sets, options.mix_sets)
    sheets = [(name, sheet) for name, entries in batches for sheet in sorter.sheets(entries)]
    report.raise_errors()
    # All plain paper comes first, so that the printer's tray is changed once.
    sheets.sort(key=lambda named: named[1].pieces[0].stock != "paper")

    def composed(sheets: list[tuple[str, Sheet]], number: int) -> list[Page]:
        return PageComposer(options, two_sided, title, typesetter, report).pages(sheets, number)

    pages = body = composed(sheets, 2 if preface else 1)
    # A preface tells of itself too, and its length moves the numbers of all other sheets.
    for _ in range(_PREFACE_TRIES):
        if not preface:
            break
        own = sorter.sheets([(piece, 0) for piece in preface(pages)])
        report.raise_errors()
        opening = composed([("", sheet) for sheet in own], 1)
        if body and body[0].sheet != (number := opening[-1].sheet + 1):
            body = composed(sheets, number)
        pages, before = opening + body, len(pages)
        if len(pages) == before:
            break
    return pages


def _warn_of_lost_backs(sets: Sequence[PieceSet], report: Report) -> None:
    """A back that all of a component's pieces share is decoration. Backs that differ say something."""
    backs: dict[str, dict[Group, None]] = {}
    for piece in (piece for one in sets for piece in one.pieces):
        if piece.back and not piece.hidden:
            backs.setdefault(piece.label or piece.component, {})[piece.back] = None
    for name, (first, *others) in backs.items():
        if any([*leaves([back])] != [*leaves([first])] for back in others):
            cause = "The backs of {name} differ from each other, and they are left out."
            fix = "To print them on a one-sided printer, use {--backs separate} or {--backs fold}."
            report.warn("backs-left-out", cause, fix, setting="backs", name=quoted(name))


def _batches(sets: Sequence[PieceSet], mix: bool) -> Iterator[tuple[str, list[Entry]]]:
    """The pieces that may share sheets, and their name. What a whole class shares always stays apart."""
    mixed = [one for one in sets if one.number] if mix else []
    for one in sets:
        if len(mixed) < 2 or not one.number:
            yield one.name, [(piece, one.number) for piece in one.pieces]
        elif one is mixed[0]:
            yield "", [(piece, each.number) for each in mixed for piece in each.pieces]
