"""Largest first, each piece into the snuggest gap on any sheet: strong where nearly all sizes differ."""

from collections.abc import Callable, Iterator
from itertools import islice, product

from printkit.sheets.packing.patterns import Block, Demand, Footprint, Space, Stack

# One try compares every piece with every gap. This many comparisons are shared among the tries.
_MOST_COMPARISONS = 3_000_000
_MOST_PIECES = 1_000
# From this many sizes on no other method does as well, so every try is made.
_MANY_SIZES = 50

_ORDERS: tuple[Callable[[Footprint], list[int]], ...] = (
    lambda footprint: [footprint.area],
    lambda footprint: sorted(footprint[:2]),
    lambda footprint: sorted(footprint[:2], reverse=True),
)
# How loosely a piece sits in a gap, from the gap's size and what is left beside and below the piece.
_Looseness = Callable[[int, int, int, int], int]
_FITS: tuple[_Looseness, ...] = (
    lambda width, height, beside, below: min(beside, below),
    lambda width, height, beside, below: width * height,
    lambda width, height, beside, below: max(beside, below),
)
# Whether the cut that divides the rest of the gap runs across.
_Cut = Callable[[int, int, int, int], bool]
_CUTS: tuple[_Cut, ...] = (
    lambda width, height, beside, below: below * width > beside * height,
    lambda width, height, beside, below: width < height,
    lambda width, height, beside, below: beside < below,
    lambda width, height, beside, below: below * width <= beside * height,
    lambda width, height, beside, below: width >= height,
    lambda width, height, beside, below: beside >= below,
)


def best_fit_layouts(demand: Demand, space: Space) -> Iterator[list[Stack]]:
    pieces = sum(demand.values())
    if pieces > _MOST_PIECES:
        return
    tries = None if len(demand) >= _MANY_SIZES else _MOST_COMPARISONS // pieces**2
    for order, looseness, across in islice(product(_ORDERS, _FITS, _CUTS), tries):
        footprints = sorted(demand, key=order, reverse=True)
        yield _fitted(
            [footprint for footprint in footprints for _ in range(demand[footprint])],
            space,
            looseness,
            across,
        )


def _fitted(pieces: list[Footprint], space: Space, looseness: _Looseness, across: _Cut) -> list[Stack]:
    sheets: list[list[Block]] = []
    # Width, height, x, y and sheet.
    gaps: list[tuple[int, int, int, int, int]] = []
    narrowest = min(min(footprint[:2]) for footprint in pieces)
    for footprint in pieces:
        w, h = footprint.width + 2 * footprint.rim_across, footprint.height + 2 * footprint.rim_down
        while not (
            spots := [
                (looseness(gap[0], gap[1], gap[0] - wide, gap[1] - high), turned, index)
                for turned, wide, high in ((False, w, h), (True, h, w))
                for index, gap in enumerate(gaps)
                if wide <= gap[0] and high <= gap[1]
            ]
        ):
            gaps.append((*space, 0, 0, len(sheets)))
            sheets.append([])
        _, turned, index = min(spots)
        width, height, x, y, sheet = gaps.pop(index)
        w, h = (h, w) if turned else (w, h)
        _, _, rim_x, rim_y = footprint.lying(turned)
        sheets[sheet].append(Block(footprint, turned, x + rim_x, y + rim_y, 1, 1))
        beside, below = width - w, height - h
        is_across = across(width, height, beside, below)
        parts = (beside, h if is_across else height, x + w, y), (width if is_across else w, below, x, y + h)
        gaps += [(*part, sheet) for part in parts if min(part[:2]) >= narrowest]
    return [Stack(tuple(blocks)) for blocks in sheets]
