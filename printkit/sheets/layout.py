"""From sets of pieces to the pages that a printer prints."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from printkit.base.problems import Place, Report
from printkit.drawing.items import Group
from printkit.drawing.page import Page, PieceSet
from printkit.drawing.walk import leaves
from printkit.options import SheetOptions
from printkit.sheets.composer import PageComposer
from printkit.sheets.footprints import name_of
from printkit.sheets.paper import piece_area
from printkit.sheets.plan import Entry
from printkit.sheets.sorting import Sorter

if TYPE_CHECKING:
    from printkit.text import Typesetter


def lay_out(
    sets: Sequence[PieceSet],
    options: SheetOptions,
    title: str,
    typesetter: Typesetter,
    report: Report,
    first_sheet: int = 1,
    two_sided: bool | None = None,
    place_of: Callable[[str], Place] = lambda component: Place(),
) -> list[Page]:
    """When `two_sided`, a back follows every front. None leaves that to whether any piece has a back.

    `place_of` finds a component in its spec, for the message when it is too large.
    """
    if two_sided is None:
        two_sided = any(piece.back for one in sets for piece in one.pieces)
    two_sided = two_sided and options.backs in ("duplex", "separate")
    if options.backs == "none":
        _warn_of_lost_backs(sets, report)
    area = piece_area(options, two_sided)
    sorter = Sorter(area, options, typesetter, report, place_of)
    batches = [(name, sorter.sheets(entries)) for name, entries in _batches(sets, options.mix_sets)]
    report.raise_errors()
    return PageComposer(area, options, two_sided, title, typesetter, report).pages(batches, first_sheet)


def _warn_of_lost_backs(sets: Sequence[PieceSet], report: Report) -> None:
    """A back that all of a component's pieces share is decoration. Backs that differ say something."""
    backs: dict[str, dict[Group, None]] = {}
    for piece in (piece for one in sets for piece in one.pieces):
        if piece.back and not piece.hidden:
            backs.setdefault(name_of(piece), {})[piece.back] = None
    for name, (first, *others) in backs.items():
        if any([*leaves([back])] != [*leaves([first])] for back in others):
            cause = "The backs of {name} differ from each other, and they are left out."
            fix = "To print them on a one-sided printer, use {--backs separate} or {--backs fold}."
            report.warn("backs-left-out", cause, fix, setting="backs", name=name)


def _batches(sets: Sequence[PieceSet], mix: bool) -> Iterator[tuple[str, list[Entry]]]:
    """The pieces that may share sheets, and their name. What a whole class shares always stays apart."""
    mixed = [one for one in sets if one.number] if mix else []
    for one in sets:
        if len(mixed) < 2 or not one.number:
            yield one.name, [(piece, one.number) for piece in one.pieces]
        elif one is mixed[0]:
            yield "", [(piece, each.number) for each in mixed for piece in each.pieces]
