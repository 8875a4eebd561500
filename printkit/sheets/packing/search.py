"""Mixed sizes on few sheets: fill them greedily, then keep refilling a few at a time to empty one.

Chance comes from a fixed seed and effort is counted in steps, not seconds, so the result never varies.
"""

from bisect import bisect_left
from collections import Counter
from itertools import islice
from random import Random

from printkit.sheets.packing.patterns import (
    Block,
    Demand,
    Footprint,
    Pattern,
    Space,
    Stack,
    contents,
    covered,
    piece_count,
    sheet_count,
)
from printkit.sheets.packing.uniform import fullest

# A free rectangle: x, y, width and height.
_Free = tuple[int, int, int, int]

# How many of the largest footprints that fit a free rectangle compete for it.
_RIVALS = 4
_SIMPLER_TRIES = 80
_MOST_SIMPLER_STEPS = 15_000


class Search:
    def __init__(self, space: Space) -> None:
        self.space = space
        self._random = Random(0).random
        self._steps = 0

    def greedy(self, demand: Demand, tries: int) -> list[Stack]:
        """Sheet after sheet around the largest piece left: the fullest of `tries`, repeated if it can be."""
        left = dict(demand)
        footprints = sorted(left, key=lambda footprint: -footprint.area)
        stacks = []
        while footprints:
            patterns = [self._fill(footprints, left) for _ in range(tries)]
            if tries > 1 and left[footprints[0]] > max(
                footprints[0].capacity(self.space, turned) for turned in (False, True)
            ):
                uniform = fullest(footprints[0], self.space)
                patterns[:0] = [uniform] if piece_count(uniform) <= left[footprints[0]] else []
            pattern = max(patterns, key=covered)
            used = contents([Stack(pattern)])
            sheets = min(left[footprint] // count for footprint, count in used.items())
            for footprint, count in used.items():
                left[footprint] -= count * sheets
                if not left[footprint]:
                    footprints.remove(footprint)
            stacks.append(Stack(pattern, sheets))
        return stacks

    def improved(self, stacks: list[Stack], fewest: int, steps: int) -> list[Stack]:
        """Fewer sheets if `steps` find a way, and else the same stacks."""
        best, count = stacks, sheet_count(stacks)
        current = [(covered(stack.pattern), stack) for stack in stacks]
        end = self._steps + steps
        while count > fewest and self._steps < end:
            chosen = self._choose(current)
            before = [Stack(current[index][1].pattern, taken) for index, taken in chosen.items()]
            after = self.greedy(contents(before), 1 if self._random() < 0.5 else 3)
            if merit(after) < merit(before):
                continue
            repeats = min(current[index][1].sheets // taken for index, taken in chosen.items())
            for index in sorted(chosen, reverse=True):
                area, stack = current.pop(index)
                if stack.sheets > chosen[index] * repeats:
                    current.append((area, Stack(stack.pattern, stack.sheets - chosen[index] * repeats)))
            current += [
                (covered(stack.pattern), Stack(stack.pattern, stack.sheets * repeats)) for stack in after
            ]
            if saved := sheet_count(before) - sheet_count(after):
                best, count = [stack for _, stack in current], count - saved * repeats
        return best

    def simplified(self, pattern: Pattern, held: Demand) -> Pattern:
        """The same pieces in the fewest blocks that some more tries find, with the fewest turned."""
        footprints = sorted(held, key=lambda footprint: -footprint.area)
        tries = _SIMPLER_TRIES if len(pattern) > len(held) and self._steps < _MOST_SIMPLER_STEPS else 0
        others = (self._fill(footprints, held) for _ in range(tries))
        return min(
            (pattern, *(other for other in others if piece_count(other) == piece_count(pattern))),
            key=lambda found: (len(found), sum(block.pieces * block.turned for block in found)),
        )

    def _choose(self, current: list[tuple[int, Stack]]) -> Counter[int]:
        """How many sheets to take from which stacks: most often the emptiest one, and a few others."""
        current.sort(key=lambda entry: entry[0])
        self._steps += len(current) // 20 + 1
        chosen: Counter[int] = Counter([0] if self._random() < 0.7 else [])
        for _ in range(2 + int(self._random() * 3)):
            index = int(self._random() * len(current))
            if chosen[index] < current[index][1].sheets:
                chosen[index] += 1
        return chosen

    def _fill(self, footprints: list[Footprint], demand: Demand) -> Pattern:
        """One sheet. Each block goes in a free rectangle's corner, and one straight cut divides the rest."""
        random = self._random
        used: dict[Footprint, int] = {}
        blocks: list[Block] = []
        free: list[_Free] = [(0, 0, *self.space)]
        while free:
            x, y, width, height = room = free.pop()
            block = self._best_block(room, footprints if blocks else footprints[:1], demand, used)
            if block is None:
                continue
            blocks.append(block)
            used[block.footprint] = used.get(block.footprint, 0) + block.pieces
            right, bottom = block.end
            beside, below = x + width - right, y + height - bottom
            # Mostly the cut that keeps the larger rectangle whole.
            if (below * width > beside * height) == (random() < 0.75):
                parts = [(x, bottom, width, below), (right, y, beside, bottom - y)]
            else:
                parts = [(right, y, beside, height), (x, bottom, right - x, below)]
            free += parts if random() < 0.6 else parts[::-1]
        return tuple(blocks)

    def _best_block(
        self, room: _Free, footprints: list[Footprint], demand: Demand, used: dict[Footprint, int]
    ) -> Block | None:
        x, y, width, height = room
        random = self._random
        best, best_score, rivals = None, 0.0, 0
        start = bisect_left(footprints, -width * height, key=lambda footprint: -footprint[0] * footprint[1])
        self._steps += 1 + (len(footprints) - start) // 16
        for footprint in islice(footprints, start, None):
            w, h, across, down, _, _ = footprint
            if (w > width or h > height) and (h > width or w > height):
                continue
            left = demand[footprint] - used.get(footprint, 0)
            for turned in (False,) if w == h and across == down else (False, True):
                if turned:
                    w, h, across, down = h, w, down, across
                columns, rows = (width - 2 * across) // w, (height - 2 * down) // h
                if not left or columns < 1 or rows < 1:
                    continue
                columns, rows, count = self._shape(columns, rows, left, bool(across or down))
                snug = max((columns * w + 2 * across) / width, (rows * h + 2 * down) / height)
                score = w * h * count**0.5 * snug**2 * (0.4 + random())
                rivals += 1
                if score > best_score:
                    best, best_score = Block(footprint, turned, x + across, y + down, columns, count), score
            if rivals >= 2 * _RIVALS:
                break
        self._steps += rivals
        return best

    def _shape(self, columns: int, rows: int, left: int, rimmed: bool) -> tuple[int, int, int]:
        """Columns, rows and pieces for a block of at most that many of each."""
        if left == 1:
            return 1, 1, 1
        chance = self._random()
        if chance < 0.15:
            columns = 1 + int(self._random() * columns)
        elif chance < 0.3:
            rows = 1 + int(self._random() * rows)
        # A second block would need a second rim, so a short last row can be the better use of the room.
        spare = -1 if rimmed and self._random() < 0.7 else 1
        if self._random() < 0.5:
            columns = min(columns, left)
            rows = min(rows, spare * (spare * left // columns))
        else:
            rows = min(rows, left)
            columns = min(columns, spare * (spare * left // rows))
        count = min(columns * rows, left)
        return columns, -(-count // columns), count


def merit(stacks: list[Stack]) -> tuple[int, int]:
    """Fewer sheets, and then a less even spread, which is nearer to emptying one."""
    return -sheet_count(stacks), sum(covered(stack.pattern) ** 2 * stack.sheets for stack in stacks)
