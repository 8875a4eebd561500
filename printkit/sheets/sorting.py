"""Decides which pieces may share sheets, and in what order the sheets come."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from printkit.drawing.geometry import Box
from printkit.faces.piece import HIDDEN_BLEED, Piece
from printkit.options import Options
from printkit.problems import Place, Report, counted
from printkit.sheets import tiling
from printkit.sheets.arrange import Arranger, Entry
from printkit.sheets.lots import fits, name_of, too_large
from printkit.sheets.paper import first_half, inside_margin
from printkit.sheets.parts import Part, parts_of
from printkit.sheets.plan import Axis, Plan, Sheet, page_plan

if TYPE_CHECKING:
    from printkit.faces.text import Typesetter

_AXES: tuple[Axis, ...] = ("x", "y")


class Sorter:
    def __init__(
        self,
        area: Box,
        options: Options,
        typesetter: Typesetter,
        report: Report,
        place_of: Callable[[str], Place],
    ) -> None:
        self._area = area
        self._options = options
        self._typesetter = typesetter
        self._report = report
        self._place_of = place_of
        self._flat = Arranger(area, options, report)
        self._folded = [Arranger(first_half(area, axis), options, report, axis) for axis in _AXES]
        self._fitting: set[tuple[float, float]] = set()
        self._cores: dict[tuple[float, float], list[Box]] = {}
        self._parts: dict[Piece, list[Part]] = {}
        self._page_plans: dict[tuple[float, float], Plan] = {}

    def sheets(self, entries: list[Entry]) -> list[Sheet]:
        """Pages to read come first, then paper, then card: the printer's tray is changed once."""
        sheets = []
        stocks: dict[str, list[Entry]] = {"paper": [], "card": []}
        for entry in entries:
            piece, number = entry
            if piece.whole_page:
                sheets += self._page(piece, number)
            elif (piece.width, piece.height) in self._fitting:
                stocks[piece.stock].append(entry)
            else:
                stocks[piece.stock] += [(part, number) for part in self._made_to_fit(piece)]
        for stock in filter(None, stocks.values()):
            sheets += self._folding(stock) if self._options.backs == "fold" else self._flat.sheets(stock)
        return sheets

    def _page(self, piece: Piece, number: int) -> list[Sheet]:
        size, area = (piece.width, piece.height), inside_margin(self._options)
        if not area.contains(Box(area.x, area.y, *size)):
            self._refuse(piece, area)
            return []
        if size not in self._page_plans:
            self._page_plans[size] = page_plan(piece, area)
        return [Sheet(self._page_plans[size], (piece,), (number,))]

    def _made_to_fit(self, piece: Piece) -> list[Piece]:
        """The piece itself, or a board's parts. Anything else that is too large is an error."""
        size, area, options = (piece.width, piece.height), self._area, self._options
        if fits(piece, area):
            self._fitting.add(size)
            return [piece]
        if piece.kind != "board" or min(area.width, area.height) < tiling.SMALLEST_AREA:
            self._refuse(piece, area)
            return []
        if size not in self._cores:
            self._cores[size] = tiling.split(size, area, options.gap, options.layout == "grid")
        if piece not in self._parts:
            self._parts[piece] = parts_of(piece, self._cores[size], options.bleed, self._typesetter)
            room = "the cutter's area" if options.area else "the paper"
            parts = counted(len(self._cores[size]), "part")
            self._report.note(f"{name_of(piece)} is larger than {room}, so it is printed in {parts} to join.")
        return list(self._parts[piece])

    def _refuse(self, piece: Piece, area: Box) -> None:
        with self._report.catching(self._place_of(piece.component)):
            raise too_large(piece, area, self._options)

    def _folding(self, entries: list[Entry]) -> Iterator[Sheet]:
        """Pieces with backs lie in one half of a sheet, which is folded whichever way needs fewer."""
        ways: dict[tuple[Arranger, ...], list[Entry]] = {}
        by_size: dict[tuple[float, float, bool], tuple[Arranger, ...]] = {}
        plain = []
        for entry in entries:
            piece = entry[0]
            size = piece.width, piece.height, piece.hidden
            if piece.back is None:
                plain.append(entry)
                continue
            if size not in by_size:
                by_size[size] = self._halves(piece)
            ways.setdefault(by_size[size], []).append(entry)
        unfolded = ways.pop((), [])
        # Those that fit either half join those that fit only one.
        if len(ways) > 1 and (either := ways.pop(tuple(self._folded), None)):
            next(iter(ways.values())).extend(either)
        for halves, pieces in ways.items():
            yield from min((half.sheets(pieces) for half in halves), key=len)
        for piece, _ in unfolded:
            cause = f"{name_of(piece)} is too large to fold, so its back is on the next sheet."
            self._report.warn(cause, "Glue the two sheets back to back before you cut.", setting="backs")
        for group in filter(None, (unfolded, plain)):
            yield from self._flat.sheets(group)

    def _halves(self, piece: Piece) -> tuple[Arranger, ...]:
        """Those that hold the piece; for a hidden one, with its bleed if either does."""
        halves = [half for half in self._folded if fits(piece, half.area)]
        roomy = [half for half in halves if piece.hidden and fits(piece, half.area.grown(-HIDDEN_BLEED))]
        return tuple(roomy or halves)
