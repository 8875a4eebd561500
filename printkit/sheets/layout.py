"""From sets of pieces to the pages that a printer prints."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from printkit.options import Options
from printkit.problems import Place, Report
from printkit.sheets.arrange import Entry
from printkit.sheets.page import Page, PieceSet
from printkit.sheets.paper import piece_area
from printkit.sheets.press import Press
from printkit.sheets.sorting import Sorter

if TYPE_CHECKING:
    from printkit.faces.text import Typesetter


def lay_out(
    sets: Sequence[PieceSet],
    options: Options,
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
    area = piece_area(options, two_sided)
    sorter = Sorter(area, options, typesetter, report, place_of)
    batches = [(name, sorter.sheets(entries)) for name, entries in _batches(sets, options.mix_sets)]
    report.raise_errors()
    return Press(area, options, two_sided, title, typesetter, report).pages(batches, first_sheet)


def _batches(sets: Sequence[PieceSet], mix: bool) -> Iterator[tuple[str, list[Entry]]]:
    """The pieces that may share sheets, and their name. What a whole class shares always stays apart."""
    mixed = [one for one in sets if one.number] if mix else []
    for one in sets:
        if len(mixed) < 2 or not one.number:
            yield one.name, [(piece, one.number) for piece in one.pieces]
        elif one is mixed[0]:
            yield "", [(piece, each.number) for each in mixed for piece in each.pieces]
