"""The room that each piece's bleed may take: all that is free, halfway to a neighbour, and no margin."""

import math
from collections.abc import Iterator

from printkit.drawing.geometry import Box, bounds, common, transposed
from printkit.drawing.piece import HIDDEN_BLEED
from printkit.sheets.plan import Plan, Slot

_SLIVER = 0.002


def reach(slot: Slot, bleed: float) -> float:
    return max(bleed, HIDDEN_BLEED) if slot.hidden else bleed


def territories(plan: Plan, bleed: float) -> list[list[Box]]:
    """For each slot, boxes that together hold the piece and its bleed. Only pieces in strips share theirs."""
    slots = list(dict.fromkeys(slot.block or slot for slot in plan.slots))
    step = max(20, 2 * bleed)
    near: dict[tuple[int, int], list[int]] = {}
    for index, slot in enumerate(slots):
        for cell in _cells(slot.box.grown(reach(slot, bleed)), step):
            near.setdefault(cell, []).append(index)

    def territory(slot: Slot) -> list[Box]:
        if slot.enclosed_at is not None:
            return [slot.box.grown(min(reach(slot, bleed), slot.enclosed_at / 2))]
        wanted = common(slot.box.grown(reach(slot, bleed)), plan.area)
        boxes = [wanted]
        neighbours = {index for cell in _cells(wanted, step) for index in near.get(cell, ())}
        for other in (slots[index] for index in sorted(neighbours)):
            if other is not slot and (claim := _claim(other, slot, bleed)).overlap(wanted):
                boxes = [rest for box in boxes for rest in _without(box, claim)]
        return _merged(boxes)

    found = {slot: territory(slot) for slot in slots}
    return [found[slot.block or slot] for slot in plan.slots]


def _cells(box: Box, step: float) -> Iterator[tuple[int, int]]:
    for column in range(math.floor(box.x / step), math.floor(box.right / step) + 1):
        for row in range(math.floor(box.y / step), math.floor(box.bottom / step) + 1):
            yield column, row


def _claim(other: Slot, slot: Slot, bleed: float) -> Box:
    """What `other` takes, up to the line that divides it from `slot`. Both find the same line."""
    theirs, ours = other.box, slot.box
    sideways = round(_distance(theirs, ours), 3) >= round(_distance(transposed(theirs), transposed(ours)), 3)
    if not sideways:
        theirs, ours = transposed(theirs), transposed(ours)
    distance = _distance(theirs, ours)
    share = distance / 2
    if other.hidden and not slot.hidden:
        share = max(share, min(HIDDEN_BLEED, distance))
    elif slot.hidden and not other.hidden:
        share = min(share, max(distance - HIDDEN_BLEED, 0))
    claim = theirs.grown(reach(other, bleed))
    left, right = claim.x, claim.right
    if theirs.x > ours.x:
        left = max(left, theirs.x - share)
    else:
        right = min(right, theirs.right + share)
    claim = Box(left, claim.y, right - left, claim.height)
    return claim if sideways else transposed(claim)


def _distance(one: Box, other: Box) -> float:
    """From side to side; negative when one is above the other."""
    return max(one.x - other.right, other.x - one.right)


def _without(box: Box, taken: Box) -> list[Box]:
    hole = common(box, taken)
    if min(hole.width, hole.height) < _SLIVER:
        return [box]
    parts = (
        Box(box.x, box.y, box.width, hole.y - box.y),
        Box(box.x, hole.y, hole.x - box.x, hole.height),
        Box(hole.right, hole.y, box.right - hole.right, hole.height),
        Box(box.x, hole.bottom, box.width, box.bottom - hole.bottom),
    )
    return [part for part in parts if min(part.width, part.height) >= _SLIVER]


def _merged(boxes: list[Box]) -> list[Box]:
    """One box where that says the same: a viewer clips to it faster, and with a cleaner edge."""
    if len(boxes) < 2:
        return boxes
    whole = bounds(boxes)
    missing = whole.width * whole.height - sum(box.width * box.height for box in boxes)
    return [whole] if missing < 1e-4 else boxes
