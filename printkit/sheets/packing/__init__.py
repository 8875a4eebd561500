"""Packs rectangles on the fewest sheets that edge-to-edge cuts can take apart, then in the simplest way."""

from collections import Counter

from printkit.sheets.packing.best_fit import best_fit_layouts
from printkit.sheets.packing.patterns import (
    Demand,
    Footprint,
    Pattern,
    Space,
    Stack,
    contents,
    first_pieces,
    piece_count,
    sheet_count,
)
from printkit.sheets.packing.rows import row_layouts
from printkit.sheets.packing.search import Search, merit
from printkit.sheets.packing.uniform import fullest

# What a sheet would like to keep free, across and down, for ticks and a footer.
_FOR_MARKS = (7_000, 14_000)
# The search's effort. A step takes a few microseconds.
_STEPS_PER_LOT = 3_000
_MOST_STEPS = 300_000
# From this many sizes or pieces on, a second search from another start sometimes saves a sheet.
_MANY_LOTS, _MANY_PIECES = 10, 100
# More sizes than this are not worth laying out again for the sake of order.
_FEW_LOTS = 6


def pack(demand: Demand, space: Space, grid: bool = False, effort: float = 1) -> list[Stack]:
    """Every lot must fit the space. `grid` allows only plain rows that lie one way on each sheet."""
    best = _fewest(demand, space, grid, effort)
    if len(demand) <= _FEW_LOTS:
        best = _gathered(best, demand, space, grid, effort / 3)
    return _aligned(_tidied(best, demand, space, grid))


def roomy(space: Space) -> Space:
    return space[0] - _FOR_MARKS[0], space[1] - _FOR_MARKS[1]


def _fewest(demand: Demand, space: Space, grid: bool, effort: float) -> list[Stack]:
    best = min(row_layouts(demand, space, one_way=grid), key=sheet_count)
    return best if grid or sheet_count(best) <= 1 else _compacted(best, demand, space, effort)


def _gathered(best: list[Stack], demand: Demand, space: Space, grid: bool, effort: float) -> list[Stack]:
    """Gives a scattered lot its own sheets if that costs none. Hidden first: no two sheets drift alike."""
    for lot in sorted(demand, key=lambda lot: not lot.number) if len(demand) > 1 else ():
        alone = _fewest({lot: demand[lot]}, space, grid, effort)
        if sheet_count(stack for stack in best if lot in contents([stack])) > sheet_count(alone):
            others = {other: count for other, count in demand.items() if other != lot}
            spare = sheet_count(best) - sheet_count(alone)
            if _lower_bound(others, space) > spare:
                continue
            rest = _fewest(others, space, grid, effort)
            if sheet_count(rest) <= spare:
                return alone + _gathered(rest, others, space, grid, effort)
    return best


def _compacted(best: list[Stack], demand: Demand, space: Space, effort: float) -> list[Stack]:
    """Tries ever less orderly layouts, and takes one only if it saves a sheet."""
    if len(demand) == 1:
        (lot,) = demand
        full, left = _uniform_sheets(demand, space)
        last = [Stack(first_pieces(fullest(lot, space), count))] if (count := left.get(lot, 0)) else []
        return min(best, full + last, key=sheet_count)
    fewest = _lower_bound(demand, space)
    search = Search(space)
    steps = int(min(_STEPS_PER_LOT * len(demand), _MOST_STEPS) * effort)
    tries = max(2, min(12, 400 // len(demand)))
    if sheet_count(best) > fewest:
        full, left = _uniform_sheets(demand, space)
        if full:
            goal = max(fewest - sheet_count(full), _lower_bound(left, space))
            best = min(
                best, full + search.improved(search.greedy(left, tries), goal, steps // 4), key=sheet_count
            )
    if sheet_count(best) > fewest:
        best = min(best, search.improved(search.greedy(demand, tries), fewest, steps), key=sheet_count)
    if sheet_count(best) > fewest and (len(demand) >= _MANY_LOTS or sum(demand.values()) >= _MANY_PIECES):
        start = max(best_fit_layouts(demand, space), key=merit, default=best)
        best = min(best, search.improved(start, fewest, steps), key=sheet_count)
    return best


def _uniform_sheets(demand: Demand, space: Space) -> tuple[list[Stack], Demand]:
    """The sheets that one lot fills alone, and the pieces left over."""
    stacks, left = [], {}
    for lot, count in demand.items():
        if count >= max(lot.capacity(space, turned) for turned in (False, True)):
            pattern = fullest(lot, space)
            sheets, count = divmod(count, piece_count(pattern))
            stacks += [Stack(pattern, sheets)] if sheets else []
        if count:
            left[lot] = count
    return stacks, left


def _lower_bound(demand: Demand, space: Space) -> int:
    """No layout has fewer sheets than the area needs, or than there are pieces too large to share one."""
    by_area = -(-sum(lot.area * count for lot, count in demand.items()) // (space[0] * space[1]))

    def crosses_centre(lot: Footprint) -> bool:
        return all(
            lot.grid(space, turned) == (1, 1) for turned in (False, True) if lot.capacity(space, turned)
        )

    return max(by_area, sum(count for lot, count in demand.items() if crosses_centre(lot)))


def _tidied(stacks: list[Stack], demand: Demand, space: Space, grid: bool) -> list[Stack]:
    """Lays each sheet's pieces out again: in plain rows if they fit so, and else in fewer blocks."""
    order = {lot: index for index, lot in enumerate(demand)}
    sheets: Counter[Pattern] = Counter()
    search = Search(space)
    for stack in stacks:
        held = dict(sorted(contents([Stack(stack.pattern)]).items(), key=lambda entry: order[entry[0]]))
        pattern = _plainest(held, space, grid)
        if not pattern:
            pattern = search.simplified(stack.pattern, held) if 1 < len(held) <= _FEW_LOTS else stack.pattern
        sheets[tuple(sorted(pattern, key=lambda block: (block.y, block.x)))] += stack.sheets
    return [Stack(pattern, count) for pattern, count in sheets.items()]


def _plainest(held: Demand, space: Space, grid: bool) -> Pattern:
    """The fewest turned pieces, and then room for marks. Empty if rows do not fit on one sheet."""
    if sum(min(lot.width, lot.height) for lot in held) > space[1]:
        return ()
    rooms = [room for room in (roomy(space), space) if all(lot.fits(room) for lot in held)]
    layouts = (
        layout for room in rooms for layout in row_layouts(held, room, grid) if sheet_count(layout) == 1
    )
    patterns = (layout[0].pattern for layout in layouts)
    return min(
        patterns, key=lambda pattern: sum(block.pieces * block.turned for block in pattern), default=()
    )


def _aligned(stacks: list[Stack]) -> list[Stack]:
    """Gives all sheets that hold one size the positions of the fullest, so that they are cut as one stack."""
    stacks = sorted(stacks, key=lambda stack: -piece_count(stack.pattern) if _only_lot(stack) else 0)
    models: dict[Footprint, Pattern] = {}
    aligned = []
    for stack in stacks:
        if lot := _only_lot(stack):
            model = models.setdefault(lot._replace(number=0), stack.pattern)
            pattern = first_pieces(model, piece_count(stack.pattern))
            stack = Stack(tuple(block._replace(lot=lot) for block in pattern), stack.sheets, like=model)
        aligned.append(stack)
    return aligned


def _only_lot(stack: Stack) -> Footprint | None:
    lot = stack.pattern[0].lot
    return lot if all(block.lot == lot for block in stack.pattern) else None
