"""Draws a sheet's faces in their slots. What is drawn more than once is shared, and only that."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from printkit.drawing.geometry import Box, Matrix, Outline, chain, mirroring, transformed
from printkit.drawing.items import Group
from printkit.drawing.shapes import polygon, rectangle
from printkit.sheets.bleed import territories
from printkit.sheets.plan import Plan, Sheet, Slot
from printkit.sheets.strips import within_limits

# A plan, its faces, and for backs the transform that turns the paper over.
Side = tuple[Plan, tuple[Group | None, ...], Matrix | None]


def front_of(sheet: Sheet) -> Side:
    return sheet.plan, tuple([piece.front for piece in sheet.pieces]), None


def back_of(sheet: Sheet, turn: Matrix) -> Side:
    return sheet.plan, tuple([piece.back for piece in sheet.pieces]), turn


class Faces:
    """Knows every side beforehand, since it must know what repeats."""

    def __init__(self, sides: Iterable[Side], bleed: float) -> None:
        self._bleed = bleed
        self._repeats = Counter(sides)
        uses = Counter(face for _, faces, _ in self._repeats for face in faces)
        self._shared = {
            face: Group((face,), shared=True)
            for face, count in uses.items()
            if face and count > 1 and not face.shared
        }
        self._drawn: dict[Side, Group] = {}
        self._territories: dict[Plan, list[list[Box]]] = {}
        self._frames: dict[tuple[Plan, Matrix | None], list[tuple[Matrix, Outline]]] = {}

    def draw(self, side: Side, sheet: Sheet) -> Group:
        drawn = self._drawn.get(side)
        if drawn is None:
            plan, faces, turn = side
            shared = self._shared.get
            items = [
                Group((shared(face, face),), matrix, clip if piece.bleed else None)
                for face, piece, (matrix, clip) in zip(
                    faces, sheet.pieces, self._frame(plan, turn), strict=True
                )
                if face
            ]
            drawn = self._drawn[side] = Group(tuple(items), shared=bool(items) and self._repeats[side] > 1)
        return drawn

    def _frame(self, plan: Plan, turn: Matrix | None) -> list[tuple[Matrix, Outline]]:
        """Each slot's transform, and its clip in the face's own coordinates."""
        if (plan, turn) not in self._frames:
            if plan not in self._territories:
                self._territories[plan] = territories(plan, self._bleed)
            rooms = zip(plan.slots, self._territories[plan], strict=True)
            self._frames[plan, turn] = [_placed(slot, boxes, turn) for slot, boxes in rooms]
        return self._frames[plan, turn]


def _placed(slot: Slot, territory: list[Box], turn: Matrix | None) -> tuple[Matrix, Outline]:
    if slot.block:
        return _placed_in_strip(slot, territory, turn)
    left, top, width, height = slot.box
    boxes = [Box(box.x - left, box.y - top, box.width, box.height) for box in territory]
    if slot.rotation:
        boxes = [Box(box.y, width - box.right, box.height, box.width) for box in boxes]
        width = height
    if turn is None:
        return slot.matrix, _clip(tuple(boxes))
    # A back is the front's mirror image twice over: once in the piece, and once with the paper.
    boxes = [box._replace(x=width - box.right) for box in boxes]
    return chain(mirroring(width), slot.matrix, turn), _clip(tuple(boxes))


def _placed_in_strip(slot: Slot, territory: list[Box], turn: Matrix | None) -> tuple[Matrix, Outline]:
    rings = (within_limits(box, slot.matrix, slot.limits) for box in territory)
    clip = tuple(segment for ring in rings if ring for segment in polygon(ring))
    if turn is None:
        return slot.matrix, clip
    mirror = mirroring(slot.box.height if slot.rotation % 180 else slot.box.width)
    return chain(mirror, slot.matrix, turn), transformed(clip, mirror)


@lru_cache(maxsize=512)
def _clip(boxes: tuple[Box, ...]) -> Outline:
    return tuple(segment for box in boxes for segment in rectangle(box))
