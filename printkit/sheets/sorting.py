"""Decides which pieces may share sheets, and in what order the sheets come."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from printkit.base.messages import counted, say
from printkit.base.problems import Place, Report
from printkit.base.units import Size
from printkit.drawing.geometry import Box
from printkit.drawing.piece import HIDDEN_BLEED, Piece
from printkit.options import SheetOptions
from printkit.sheets import tiling
from printkit.sheets.arrange import Arranger
from printkit.sheets.footprints import fits, name_of, too_large
from printkit.sheets.near_miss import warn_of_near_miss
from printkit.sheets.overlay import has_room_for_caption
from printkit.sheets.paper import first_half, inside_margin, piece_area, widest_area
from printkit.sheets.parts import LABEL_STRIPS, Part, parts_of, with_label_strip
from printkit.sheets.plan import Axis, Entry, Plan, Sheet, page_plan

if TYPE_CHECKING:
    from printkit.text import Typesetter

_AXES: tuple[Axis, ...] = ("x", "y")


class Sorter:
    def __init__(
        self,
        options: SheetOptions,
        two_sided: bool,
        typesetter: Typesetter,
        report: Report,
        place_of: Callable[[str], Place],
    ) -> None:
        self._area = area = piece_area(options, with_backs=False)
        self._two_sided = two_sided
        self._options = options
        self._typesetter = typesetter
        self._report = report
        self._place_of = place_of
        self._flat = Arranger(area, options, report)
        # A correction for the printer leaves less room for pieces with backs than for the others.
        self._backed = self._arranger(piece_area(options, two_sided))
        self._widest = self._arranger(widest_area(options, two_sided))
        self._folded = [Arranger(first_half(area, axis), options, report, axis) for axis in _AXES]
        self._fitting: set[tuple[float, float, bool]] = set()
        self._cores: dict[tuple[Size, Box], list[Box]] = {}
        self._parts: dict[Piece, list[Part]] = {}
        self._page_plans: dict[tuple[float, float], Plan] = {}

    def _arranger(self, area: Box) -> Arranger:
        if area == self._area:
            return self._flat
        return Arranger(area, self._options, self._report, centre=self._area.centre)

    def sheets(self, entries: list[Entry]) -> list[Sheet]:
        """Pages to read come first, then paper, then card: the printer's tray is changed once."""
        sheets = []
        stocks: dict[str, list[Entry]] = {"paper": [], "card": []}
        for entry in entries:
            piece, number = entry
            if piece.whole_page:
                sheets += self._page(piece, number)
            elif (piece.width, piece.height, piece.back is None) in self._fitting:
                stocks[piece.stock].append(entry)
            else:
                stocks[piece.stock] += [(part, number) for part in self._made_to_fit(piece)]
        for stock in filter(None, stocks.values()):
            sheets += self._labelled(stock) if self._parts else self._arranged(stock)
        return sheets

    def _arranged(self, entries: list[Entry]) -> list[Sheet]:
        return list(self._folding(entries)) if self._options.backs == "fold" else self._unfolded(entries)

    def _unfolded(self, entries: list[Entry]) -> list[Sheet]:
        """Pieces that have different room share sheets in the smaller one, unless that costs a sheet."""
        if self._backed is self._flat is self._widest:
            return self._flat.sheets(entries)

        def grouped(together: bool) -> list[Sheet]:
            groups: dict[Arranger, list[Entry]] = {}
            for piece, number in entries:
                own = self._backed if piece.back else self._flat
                wanted = (self._backed, own) if together else (own,)
                arranger = next((each for each in wanted if fits(piece, each.area)), self._widest)
                groups.setdefault(arranger, []).append((piece, number))
            return [sheet for arranger, group in groups.items() for sheet in arranger.sheets(group)]

        return min(grouped(together=True), grouped(together=False), key=len)

    def _labelled(self, entries: list[Entry]) -> list[Sheet]:
        """Where a sheet has no room to label a board's last part, the part gets a strip if that is free."""
        sheets = self._arranged(entries)
        lasts = [piece for piece, _ in entries if type(piece) is Part and piece.is_last]
        bare = [name_of(part) for sheet in sheets for part in self._without_caption(sheet)]
        for name in dict.fromkeys(bare):
            # All copies of a board are treated alike, so that their sheets can be stacked.
            parts = {part for part in lasts if name_of(part) == name}
            for strip in LABEL_STRIPS:
                longer: dict[Piece, Piece] = {
                    part: with_label_strip(part, strip, self._typesetter) for part in parts
                }
                if all(fits(part, self._area_for(part)) for part in longer.values()):
                    tried = [(longer.get(piece, piece), number) for piece, number in entries]
                    if len(again := self._arranged(tried)) <= len(sheets):
                        entries, sheets = tried, again
                        break
            else:
                text = "The last part of {name} has no room for a label. It is the one with no flap."
                self._report.note(text, name=name)
        return sheets

    def _without_caption(self, sheet: Sheet) -> list[Part]:
        """A sheet's caption tells of one board only."""
        parts = [piece for piece in sheet.pieces if type(piece) is Part]
        boards = {(part.component, part.cores) for part in parts}
        if len(boards) == 1 and has_room_for_caption(sheet.plan, self._area, self._options):
            return []
        return [part for part in parts if part.is_last]

    def _page(self, piece: Piece, number: int) -> list[Sheet]:
        size, area = (piece.width, piece.height), inside_margin(self._options)
        if not area.contains(Box(area.x, area.y, *size)):
            self._refuse(piece, area)
            return []
        if size not in self._page_plans:
            self._page_plans[size] = page_plan(piece, area)
        return [Sheet(self._page_plans[size], (piece,), (number,))]

    def _area_for(self, piece: Piece) -> Box:
        return self._backed.area if piece.back else self._area

    def _made_to_fit(self, piece: Piece) -> list[Piece]:
        """The piece itself, or a board's parts. Anything else that is too large is an error."""
        size, area, options = (piece.width, piece.height), self._area_for(piece), self._options
        if fits(piece, area):
            self._fitting.add((*size, piece.back is None))
            return [piece]
        if piece.kind != "board" and fits(piece, self._widest.area):
            cause = "{name} is so large that the correction for the printer moves its ink into the margin."
            fix = "If the printer cuts it off, use larger paper or a smaller {--scale}."
            self._report.warn("ink-in-margin", cause, fix, setting="scale", name=name_of(piece))
            return [piece]
        if piece.kind != "board" or min(area.width, area.height) < tiling.SMALLEST_AREA:
            self._refuse(piece, area)
            return []
        if (size, area) not in self._cores:
            self._cores[size, area] = tiling.split(size, area, options.gap, options.layout == "grid")
        if piece not in self._parts:
            self._parts[piece] = parts_of(piece, self._cores[size, area], options.bleed, self._typesetter)
            area_with = partial(piece_area, with_backs=self._two_sided and piece.back is not None)
            warn_of_near_miss(piece, options, area_with, self._report)
            room = say("the cutter's area" if options.area else "the paper")
            parts = counted(len(self._parts[piece]), "part")
            text = "{name} is larger than {room}, so it is printed in {parts} to join."
            self._report.note(text, name=name_of(piece), room=room, parts=parts)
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
            cause = "{name} is too large to fold, so its back is on the next sheet."
            fix = "Glue the two sheets back to back before you cut."
            self._report.warn("cannot-fold", cause, fix, setting="backs", name=name_of(piece))
        for group in filter(None, (unfolded, plain)):
            yield from self._unfolded(group)

    def _halves(self, piece: Piece) -> tuple[Arranger, ...]:
        """Those that hold the piece; for a hidden one, with its bleed if either does."""
        halves = [half for half in self._folded if fits(piece, half.area)]
        roomy = [half for half in halves if piece.hidden and fits(piece, half.area.grown(-HIDDEN_BLEED))]
        return tuple(roomy or halves)
