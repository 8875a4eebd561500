"""Deals pieces onto packed sheets, keeping their order and each player's pieces together."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from printkit.base.problems import Report
from printkit.drawing.geometry import Box, Point
from printkit.drawing.piece import Piece
from printkit.options import SheetOptions
from printkit.sheets.bundles import Bundle, Unbundler, bundlings
from printkit.sheets.footprints import Footprints
from printkit.sheets.marks import trimmed_straight
from printkit.sheets.packing import pack
from printkit.sheets.packing.patterns import Footprint, Pattern, Stack, sheet_count
from printkit.sheets.plan import Axis, Entry, Plan, Sheet, centred_plan

_Queues = dict[Footprint, list[Entry]]


class Arranger:
    """Arranges pieces in one area. Equal sets are packed once, and so get equal layouts."""

    def __init__(
        self,
        area: Box,
        options: SheetOptions,
        report: Report,
        fold: Axis | None = None,
        centre: Point | None = None,
    ) -> None:
        self.area = area
        self._centre = centre
        self._options = options
        self._fold = fold
        self._footprints = Footprints(area, options.gap, report)
        self._packed: dict[object, list[Stack]] = {}
        self._plans: dict[tuple[Pattern, Pattern], Plan] = {}
        self._unbundler = Unbundler()

    def sheets(self, entries: list[Entry]) -> list[Sheet]:
        """Triangles and hexagons lie in strips, unless that costs a sheet or scatters them."""
        shares_cuts = self._options.layout != "grid" and not self._options.gap
        ways = [*bundlings(entries, self.area)] if shares_cuts else []
        if not ways:
            return self._arranged(entries)
        # With --quick, few cuts are worth more than a sheet.
        ways += [] if self._options.quick else [entries]
        return [self._unbundler.sheet(sheet) for sheet in min(map(self._arranged, ways), key=_cost)]

    def _arranged(self, entries: list[Entry]) -> list[Sheet]:
        players: dict[tuple[int, int], list[Entry]] = {}
        shared = []
        for entry in entries:
            if entry[0].player is None:
                shared.append(entry)
            else:
                players.setdefault((entry[1], entry[0].player), []).append(entry)
        hands = [players[key] for key in sorted(players)]
        packed = list(self._deal(self._queues([entry for hand in (*hands, shared) for entry in hand])))
        if len(hands) < 2 or len(packed) == 1:
            return packed
        batches = min(self._by_player(hands, shared), key=self._count)
        if self._count(batches) <= len(packed) or self._scatters(packed, hands):
            return [sheet for queues in batches for sheet in self._deal(queues)]
        return packed

    def _scatters(self, sheets: list[Sheet], hands: list[list[Entry]]) -> bool:
        """Whether the sheets part pieces that one sheet could keep together, which is worth more paper.

        Pieces of one size run on in order from sheet to sheet, and mixing sets asks for the least paper.
        """
        hand = self._queues(hands[0])
        if self._options.mix_sets or len(hand) == 1 or self._count([hand]) > 1:
            return False
        return sum(len({piece.player for piece in sheet.pieces} - {None}) for sheet in sheets) > len(hands)

    def _by_player(self, hands: list[list[Entry]], shared: list[Entry]) -> Iterator[list[_Queues]]:
        """Ways to give whole sheets to whole players, from one player a sheet to as many as it holds."""
        for size in range(1, len(hands) + 1):
            groups = [
                [entry for hand in hands[start : start + size] for entry in hand]
                for start in range(0, len(hands), size)
            ]
            batches = [self._queues(group) for group in groups]
            if size > 1 and self._count(batches[:1]) > 1:
                return
            if shared:
                yield [*batches, self._queues(shared)]
            yield [*batches[:-1], self._queues(groups[-1] + shared)]

    def _queues(self, entries: list[Entry]) -> _Queues:
        queues: _Queues = {}
        footprint_of = self._footprints.of
        for entry in entries:
            queues.setdefault(footprint_of(entry[0]), []).append(entry)
        return queues

    def _count(self, batches: list[_Queues]) -> int:
        return sum(sheet_count(self._stacks(queues)) for queues in batches)

    def _stacks(self, queues: _Queues) -> list[Stack]:
        demand = tuple((footprint, len(queue)) for footprint, queue in queues.items())
        shaped = frozenset(footprint for footprint, queue in queues.items() if _is_shaped(queue[0][0]))
        if (key := (demand, shaped)) not in self._packed:
            order = {footprint: index for index, footprint in enumerate(queues)}

            def earliest_footprint(stack: Stack) -> tuple[int, int]:
                held: Counter[int] = Counter()
                for block in stack.pattern:
                    held[order[block.footprint]] += block.pieces
                return min(held), -held[min(held)]

            stacks = pack(dict(demand), self._footprints.space, self._options.layout == "grid", shaped=shaped)
            self._packed[key] = sorted(stacks, key=earliest_footprint)
        return self._packed[key]

    def _deal(self, queues: _Queues) -> Iterator[Sheet]:
        waiting = {footprint: iter(queue) for footprint, queue in queues.items()}
        for stack in self._stacks(queues):
            key = stack.pattern, stack.like
            if key not in self._plans:
                self._plans[key] = centred_plan(stack, self.area, self._options.gap, self._fold, self._centre)
            plan = self._plans[key]
            for _ in range(stack.sheets):
                dealt = [
                    entry
                    for block in stack.pattern
                    for entry in islice(waiting[block.footprint], block.pieces)
                ]
                pieces, sets = zip(*dealt, strict=True)
                yield Sheet(plan, pieces, sets)


def _cost(sheets: list[Sheet]) -> tuple[int, int]:
    return len(sheets), sum(len({piece.component for piece in sheet.pieces}) for sheet in sheets)


def _is_shaped(piece: Piece) -> bool:
    """Whether it shares no cut with a rectangle beside it."""
    if piece.rectangular:
        return False
    return type(piece) is Bundle or not trimmed_straight(piece.outline, piece.width * piece.height)
