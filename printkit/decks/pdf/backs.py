"""Tells the pages of backs from those of fronts, and finds each card's back."""

from collections.abc import Sequence
from pathlib import Path

from printkit.base.units import Size
from printkit.decks.pdf.faces import Cut, Faces
from printkit.decks.pdf.grids import mirrored, nearest
from printkit.decks.pdf.layout import Layout

# The cells of each page that are not empty, with their pictures.
Filled = dict[int, dict[Cut, Path]]


def guess_backs(filled: Filled, layout: Layout, sizes: dict[int, Size]) -> list[int]:
    """Every second page, the last one, or none."""
    pages = list(filled)
    fronts, backs = pages[::2], pages[1::2]
    if not backs:
        return []
    if len(fronts) == len(backs) and all(
        len(filled[a]) <= len(filled[b]) for a, b in zip(fronts, backs, strict=True)
    ):
        on_fronts, on_backs = (
            [path for page in side for path in filled[page].values()] for side in (fronts, backs)
        )
        repeat = 2 * len(set(on_backs)) <= min(len(on_backs), len(set(on_fronts))) or (
            len(backs) > 1 and len(set(on_backs)) == 1
        )
        unmarked = all(
            layout.grids[a].is_marked > layout.grids[b].is_marked for a, b in zip(fronts, backs, strict=True)
        )
        mirror = any(
            _is_mirror_only(filled[a], filled[b], sizes[b]) for a, b in zip(fronts, backs, strict=True)
        )
        if unmarked or mirror or (repeat and set(on_backs).isdisjoint(on_fronts)):
            return backs
    # Some pages have backs and some have none.
    if borrowed := [page for page in pages if page in layout.borrowed]:
        return borrowed
    *others, last = (list(each.values()) for each in filled.values())
    is_full = len(last) >= max(2, *map(len, others))
    is_odd_one = all(last[0] not in each for each in others) and any(len(set(each)) > 1 for each in others)
    return pages[-1:] if len(set(last)) == 1 and is_full and is_odd_one else []


def back_page_of(front: int, fronts: Sequence[int], backs: Sequence[int]) -> int | None:
    """In order if there are as many; else the next page of backs, which serves all the fronts before it."""
    if len(fronts) == len(backs):
        return backs[fronts.index(front)]
    return next((page for page in backs if page > front), backs[0] if len(backs) == 1 else None)


def backs_behind(
    fronts: Sequence[Cut], backs: dict[Cut, Path], page: Size, faces: Faces
) -> list[Path | None]:
    """The back of each front, as the sheet would have it if it were printed on both sides."""
    if len(set(backs.values())) == 1 and len(backs) != len(fronts):
        return [next(iter(backs.values()))] * len(fronts)
    by_box = {cut.box: cut for cut in backs}

    def behind(is_tumbled: bool) -> list[Cut | None]:
        boxes = [nearest(list(by_box), mirrored(cut.box, page, is_tumbled)) for cut in fronts]
        return [
            by_box[box]._replace(turns=(2 * is_tumbled - cut.turns) % 4) if box else None
            for cut, box in zip(fronts, boxes, strict=True)
        ]

    def score(cuts: list[Cut | None]) -> tuple[int, int]:
        """Backs that are found, and of those the ones that stand upright."""
        return sum(map(bool, cuts)), sum(cut in backs for cut in cuts)

    found = max(behind(False), behind(True), key=score)
    if len(set(backs.values())) == 1 and not all(cut in backs for cut in found):
        return [next(iter(backs.values()))] * len(fronts)
    return [faces.picture(cut) if cut else None for cut in found]


def _is_mirror_only(fronts: dict[Cut, Path], backs: dict[Cut, Path], page: Size) -> bool:
    """A page that is not full has its backs on the other side."""
    boxes = [cut.box for cut in backs]
    is_behind = all(nearest(boxes, mirrored(cut.box, page)) for cut in fronts)
    return len(fronts) == len(backs) and is_behind and not all(nearest(boxes, cut.box) for cut in fronts)
