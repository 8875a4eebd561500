"""Finds what is drawn but would not be seen: text too like its ground, and layers under a late background."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import dropwhile

from printkit.base.problems import PrintkitError
from printkit.drawing.box_index import BoxIndex
from printkit.drawing.color import WHITE, Color
from printkit.drawing.geometry import encloses, flattened
from printkit.drawing.items import Group, Item, Path, Run
from printkit.drawing.walk import ink_box
from printkit.faces.context import RenderContext
from printkit.faces.extent import Extents
from printkit.spec.layers import Layer
from printkit.spec.scope import Scope
from printkit.spec.values import Pointer

# The contrast ratio of WCAG. White on yellow has 1.07 and black on navy 1.3; a pale watermark has more.
_LEAST_CONTRAST = 1.45


def faint_text(context: RenderContext, items: Sequence[Item], pointer: Pointer, scope: Scope) -> None:
    """Only plain fills count as a ground: what lies on a picture is not judged."""
    extents = Extents()
    below: list[Item] = []
    index = BoxIndex()
    for item in _unwrapped(items):
        if not isinstance(item, Run):
            if (not isinstance(item, Path) or item.fill) and (box := extents.of([item])):
                below.append(item)
                index.add((box.x, box.y, box.right, box.bottom))
        elif (
            item.color.alpha
            and (ground := _ground(item, below, index))
            and _contrast(item.color, ground) < _LEAST_CONTRAST
        ):
            words = "".join(word.text for word in item.words).strip()
            component, row, kit = scope.component, scope.row, context.kit
            is_listed = component and row and component.has_items
            place = kit.row_place(component, row) if component and row and is_listed else kit.place(pointer)
            cause = "The text {words:q} is {ink} on {ground}, which is hard to read."
            fix = "Make one of the two lighter or darker."
            context.report.warn(
                "faint-text", cause, fix, place, words=words, ink=item.color.hex, ground=ground.hex
            )
            return


def _unwrapped(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        if isinstance(item, Group) and not (item.transform or item.clip):
            yield from _unwrapped(item.items)
        else:
            yield item


def _ground(run: Run, below: list[Item], index: BoxIndex) -> Color | None:
    centre = ink_box(run).centre
    for number in index.overlapping((*centre, *centre)):
        item = below[number]
        if not (isinstance(item, Path) and item.fill and item.fill.alpha == 1):
            return None
        if encloses(flattened(item.outline, 0.2), centre):
            return item.fill
    return WHITE


def _contrast(*colors: Color) -> float:
    darker, lighter = sorted(
        0.2126 * color.red**2.2 + 0.7152 * color.green**2.2 + 0.0722 * color.blue**2.2 for color in colors
    )
    return float((lighter + 0.05) / (darker + 0.05))


def late_background(context: RenderContext, layers: list[Layer], scope: Scope) -> None:
    for layer in dropwhile(_fills_everything, layers):
        with suppress(PrintkitError):
            color = _fills_everything(layer) and context.assets.color(layer.keys["fill"].text(scope))
            if color and color.alpha == 1:
                cause = "This rect fills the whole face, and hides the layers before it."
                fix = 'Move it to the top of the list, or give it a "box".'
                context.report.warn("late-background", cause, fix, context.kit.place(layer.pointer))


def _fills_everything(layer: Layer) -> bool:
    is_filled = layer.kind == "rect" and "fill" in layer.keys
    return is_filled and layer.keys.keys().isdisjoint(("box", "if", "rotate", "radius", "style"))
