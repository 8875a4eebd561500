"""How to cut a sheet apart, in words."""

from collections.abc import Sequence

from printkit.base.messages import counted
from printkit.drawing.geometry import Box, transposed
from printkit.sheets.marks import Shape, trimmed_straight
from printkit.sheets.plan import Plan

_FOLD = "Fold on the long dashed line with the printed side out, glue the halves and let them dry."


def cutting_words(plan: Plan, shapes: Sequence[Shape]) -> str:
    boxes = [slot.box for slot in plan.slots]
    pairs = zip(shapes, boxes, strict=True)
    straight = any(trimmed_straight(shape.outline, box.width * box.height) for shape, box in pairs)
    steps = [_FOLD] if plan.fold else []
    if straight:
        steps.append(_straight_cuts(boxes))
    if any(shape.outline or shape.slits for shape in shapes):
        steps.append(f"{'Then cut' if straight else 'Cut'} along the solid outlines.")
    if any(shape.folds for shape in shapes):
        steps.append("Fold on the dashed lines; do not cut them.")
    return " ".join(steps)


def _straight_cuts(boxes: list[Box]) -> str:
    turned = [transposed(box) for box in boxes]
    rows, columns = _strips(turned), _strips(boxes)
    if len(boxes) == 1:
        return "Trim the four sides."
    if all(len({(box.x, box.width) for box in strip}) == 1 for strip in rows + columns):
        across, down = (
            len({round(x, 3) for box in way for x in (box.x, box.right)}) for way in (turned, boxes)
        )
        return f"Make {across} cuts across and {down} cuts down."
    way, other, strips = ("across", "down", rows) if len(rows) > 1 else ("down", "across", columns)
    parts = [part for strip in strips for part in _strips([transposed(box) for box in strip])]
    rest = ", then divide what is still joined" if any(len(part) > 1 for part in parts) else ""
    return f"Cut {way} first, into {counted(len(strips), 'strip')}. Cut each strip {other}{rest}."


def _strips(boxes: list[Box]) -> list[list[Box]]:
    """What cuts from top to bottom divide the boxes into."""
    strips: list[list[Box]] = []
    right = float("-inf")
    for box in sorted(boxes):
        if box.x > right - 0.002:
            strips.append([])
        strips[-1].append(box)
        right = max(right, box.right)
    return strips
