"""How to cut a sheet apart, in words."""

from collections.abc import Sequence

from printkit.base.messages import Message, counted, say, translatable
from printkit.drawing.geometry import Box, transposed
from printkit.sheets.marks import Shape, trimmed_straight
from printkit.sheets.plan import Plan
from printkit.sheets.strips import tile_of

_FOLD = translatable(
    "Fold on the long dashed line with the printed side out, glue the halves and let them dry."
)


def sentences(*parts: str) -> Message:
    """One after another, each kept as a value."""
    values = {f"part{at}": part for at, part in enumerate(parts) if part}
    return say(" ".join("{" + name + "}" for name in values), **values)


def cutting_words(plan: Plan, shapes: Sequence[Shape]) -> str:
    pairs = zip(shapes, plan.slots, strict=True)
    straight = any(trimmed_straight(shape.outline, slot.box.width * slot.box.height) for shape, slot in pairs)
    steps = [say(_FOLD)] if plan.fold else []
    if straight:
        steps.append(_straight_cuts(list(dict.fromkeys((slot.block or slot).box for slot in plan.slots))))
    if any(tile_of(shape.outline) for shape in shapes):
        steps.append(say("Cut the rows of shapes into strips, then cut straight along the slanting lines."))
    if any((shape.outline and not tile_of(shape.outline)) or shape.slits for shape in shapes):
        steps.append(
            say("Then cut along the solid outlines." if straight else "Cut along the solid outlines.")
        )
    if any(shape.folds for shape in shapes):
        steps.append(say("Fold on the dashed lines; do not cut them."))
    return sentences(*steps)


def _straight_cuts(boxes: list[Box]) -> Message:
    turned = [transposed(box) for box in boxes]
    rows, columns = _strips(turned), _strips(boxes)
    if len(boxes) == 1:
        return say("Trim the four sides.")
    if all(len({(box.x, box.width) for box in strip}) == 1 for strip in rows + columns):
        across, down = (
            len({round(x, 3) for box in way for x in (box.x, box.right)}) for way in (turned, boxes)
        )
        return say("Make {across} cuts across and {down} cuts down.", across=across, down=down)
    strips, text = columns, translatable("Cut down first, into {strips}. Cut each strip across.")
    if len(rows) > 1:
        strips, text = rows, translatable("Cut across first, into {strips}. Cut each strip down.")
    parts = [part for strip in strips for part in _strips([transposed(box) for box in strip])]
    rest = say("Divide what is still joined.") if any(len(part) > 1 for part in parts) else ""
    return sentences(say(text, strips=counted(len(strips), "strip")), rest)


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
