"""Looking through a drawing."""

from collections.abc import Iterable, Iterator

from printkit.drawing.geometry import IDENTITY, Box, Matrix, chain, outline_box
from printkit.drawing.items import Group, Image, Item, Path, Run

# The share of the em that letters cover above and below the baseline.
_ASCENT, _DESCENT = 0.76, 0.2


def leaves(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Path | Run | Image, Matrix]]:
    """Everything that is not a group, in drawing order, with the transform that it lies under."""
    for item in items:
        if isinstance(item, Group):
            yield from leaves(item.items, chain(item.transform, matrix) if item.transform else matrix)
        else:
            yield item, matrix


def ink_box(leaf: Path | Run | Image) -> Box:
    if isinstance(leaf, Image):
        return leaf.box
    if isinstance(leaf, Run):
        width = leaf.size * sum(word.width for word in leaf.words)
        return Box(leaf.x, leaf.y - leaf.size * _ASCENT, width, leaf.size * (_ASCENT + _DESCENT))
    return outline_box(leaf.outline).grown(leaf.stroke_width / 2 if leaf.stroke else 0)
