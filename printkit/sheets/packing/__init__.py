"""Packs rectangles on the fewest sheets that edge-to-edge cuts can take apart, then in the simplest way."""

from collections import Counter
from collections.abc import Collection

from printkit.sheets.packing.best_fit import best_fit_layouts
from printkit.sheets.packing.blocks import in_blocks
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
_STEPS_PER_FOOTPRINT = 3_000
_MOST_STEPS = 300_000
# From this many sizes or pieces on, a second search from another start sometimes saves a sheet.
_MANY_FOOTPRINTS, _MANY_PIECES = 10, 100
# More sizes than this are not worth laying out again for the sake of order.
_FEW_FOOTPRINTS = 6
# What shaped pieces would like between them and others, for both bleeds and for scissors; best first.
_APART = (6_000, 4_000, 2_000, 0)


def pack(
    demand: Demand, space: Space, grid: bool = False, effort: float = 1, shaped: Collection[Footprint] = ()
) -> list[Stack]:
    """Every footprint must fit the space. `grid` allows only plain rows that lie one way on each sheet."""
    best = _fewest(demand, space, grid, effort)
    if len(demand) <= _FEW_FOOTPRINTS:
        best = _gathered(best, demand, space, grid, effort / 3)
    return _aligned(_tidied(best, demand, space, grid, shaped))


def roomy(space: Space) -> Space:
    return space[0] - _FOR_MARKS[0], space[1] - _FOR_MARKS[1]


def _fewest(demand: Demand, space: Space, grid: bool, effort: float) -> list[Stack]:
    best = min(row_layouts(demand, space, one_way=grid), key=sheet_count)
    return best if grid or sheet_count(best) <= 1 else _compacted(best, demand, space, effort)


def _gathered(best: list[Stack], demand: Demand, space: Space, grid: bool, effort: float) -> list[Stack]:
    """Gives a scattered footprint its own sheets at no cost. Hidden first: no two sheets drift alike."""
    for footprint in sorted(demand, key=lambda footprint: not footprint.number) if len(demand) > 1 else ():
        alone = _fewest({footprint: demand[footprint]}, space, grid, effort)
        if sheet_count(stack for stack in best if footprint in contents([stack])) > sheet_count(alone):
            others = {other: count for other, count in demand.items() if other != footprint}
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
        (footprint,) = demand
        full, left = _uniform_sheets(demand, space)
        last = (
            [Stack(first_pieces(fullest(footprint, space), count))]
            if (count := left.get(footprint, 0))
            else []
        )
        return min(best, full + last, key=sheet_count)
    fewest = _lower_bound(demand, space)
    search = Search(space)
    steps = int(min(_STEPS_PER_FOOTPRINT * len(demand), _MOST_STEPS) * effort)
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
    if sheet_count(best) > fewest and (
        len(demand) >= _MANY_FOOTPRINTS or sum(demand.values()) >= _MANY_PIECES
    ):
        start = max(best_fit_layouts(demand, space), key=merit, default=best)
        best = min(best, search.improved(start, fewest, steps), key=sheet_count)
    return best


def _uniform_sheets(demand: Demand, space: Space) -> tuple[list[Stack], Demand]:
    """The sheets that one footprint fills alone, and the pieces left over."""
    stacks, left = [], {}
    for footprint, count in demand.items():
        if count >= max(footprint.capacity(space, turned) for turned in (False, True)):
            pattern = fullest(footprint, space)
            sheets, count = divmod(count, piece_count(pattern))
            stacks += [Stack(pattern, sheets)] if sheets else []
        if count:
            left[footprint] = count
    return stacks, left


def _lower_bound(demand: Demand, space: Space) -> int:
    """No layout has fewer sheets than the area needs, or than there are pieces too large to share one."""
    by_area = -(-sum(footprint.area * count for footprint, count in demand.items()) // (space[0] * space[1]))

    def crosses_centre(footprint: Footprint) -> bool:
        return all(
            footprint.grid(space, turned) == (1, 1)
            for turned in (False, True)
            if footprint.capacity(space, turned)
        )

    return max(by_area, sum(count for footprint, count in demand.items() if crosses_centre(footprint)))


def _tidied(
    stacks: list[Stack], demand: Demand, space: Space, grid: bool, shaped: Collection[Footprint]
) -> list[Stack]:
    """Lays each sheet's pieces out again: in plain rows if they fit so, and else in fewer blocks."""
    order = {footprint: index for index, footprint in enumerate(demand)}
    sheets: Counter[Pattern] = Counter()
    search = Search(space)
    for stack in stacks:
        held = dict(sorted(contents([Stack(stack.pattern)]).items(), key=lambda entry: order[entry[0]]))
        pattern = _plainest(held, space, grid)
        if not grid and 1 < len(held) <= _FEW_FOOTPRINTS and (not pattern or held.keys() & shaped):
            pattern = _together(held, space, shaped) or pattern
        if not pattern:
            pattern = (
                search.simplified(stack.pattern, held) if 1 < len(held) <= _FEW_FOOTPRINTS else stack.pattern
            )
        sheets[tuple(sorted(pattern, key=lambda block: (block.y, block.x)))] += stack.sheets
    return [Stack(pattern, count) for pattern, count in sheets.items()]


def _together(held: Demand, space: Space, shaped: Collection[Footprint]) -> Pattern:
    """One block of each: well apart, upright and with room for marks, as far as the sheet allows."""
    if not in_blocks(held, space, shaped, 0, turning=True):
        return ()
    tries = (
        in_blocks(held, room, shaped, apart, turning)
        for apart in (_APART if held.keys() & shaped else (0,))
        for turning in (False, True)
        for room in (roomy(space), (space[0], roomy(space)[1]), space)
    )
    return next(filter(None, tries))


def _plainest(held: Demand, space: Space, grid: bool) -> Pattern:
    """The fewest turned pieces, and then room for marks. Empty if rows do not fit on one sheet."""
    if sum(min(footprint.width, footprint.height) for footprint in held) > space[1]:
        return ()
    rooms = [room for room in (roomy(space), space) if all(footprint.fits(room) for footprint in held)]
    layouts = (
        layout for room in rooms for layout in row_layouts(held, room, grid) if sheet_count(layout) == 1
    )
    patterns = (layout[0].pattern for layout in layouts)
    return min(
        patterns, key=lambda pattern: sum(block.pieces * block.turned for block in pattern), default=()
    )


def _aligned(stacks: list[Stack]) -> list[Stack]:
    """Gives all sheets that hold one size the positions of the fullest, so that they are cut as one stack."""
    stacks = sorted(stacks, key=lambda stack: -piece_count(stack.pattern) if _only_footprint(stack) else 0)
    models: dict[Footprint, Pattern] = {}
    aligned = []
    for stack in stacks:
        if footprint := _only_footprint(stack):
            model = models.setdefault(footprint._replace(number=0), stack.pattern)
            pattern = first_pieces(model, piece_count(stack.pattern))
            stack = Stack(
                tuple(block._replace(footprint=footprint) for block in pattern), stack.sheets, like=model
            )
        aligned.append(stack)
    return aligned


def _only_footprint(stack: Stack) -> Footprint | None:
    footprint = stack.pattern[0].footprint
    return footprint if all(block.footprint == footprint for block in stack.pattern) else None
