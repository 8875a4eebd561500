"""Finds what is drawn but would not be seen: text too like its ground, and layers under a late background."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import dropwhile
from typing import TYPE_CHECKING

from printkit.base.messages import quoted
from printkit.base.problems import PrintkitError
from printkit.drawing.color import WHITE, Color
from printkit.drawing.geometry import Box, encloses, flattened
from printkit.drawing.items import Group, Item, Path, Run
from printkit.drawing.walk import ink_box
from printkit.faces.extent import Extents
from printkit.faces.layer import Layer
from printkit.spec.kit import Pointer
from printkit.spec.scope import Scope

if TYPE_CHECKING:
    from printkit.faces.studio import Studio

# The contrast ratio of WCAG. White on yellow has 1.07 and black on navy 1.3; a pale watermark has more.
_LEAST_CONTRAST = 1.45


def warn_of_faint_text(studio: Studio, items: Sequence[Item], pointer: Pointer, scope: Scope) -> None:
    """Only plain fills count as a ground: what lies on a picture is not judged."""
    extents = Extents()
    below: list[tuple[Box, Item]] = []
    for item in _unwrapped(items):
        if not isinstance(item, Run):
            if (not isinstance(item, Path) or item.fill) and (box := extents.of([item])):
                below.append((box, item))
        elif (ground := _ground(item, below)) and _contrast(item.color, ground) < _LEAST_CONTRAST:
            words = quoted("".join(word.text for word in item.words).strip())
            component, row, kit = scope.component, scope.row, studio.kit
            is_listed = component and row and "items" in component.source
            place = kit.row_place(component, row) if component and row and is_listed else kit.place(pointer)
            cause = f"The text {words} is {item.color.hex} on {ground.hex}, which is hard to read."
            studio.report.warn(cause, "Make one of the two lighter or darker.", place)
            return


def _unwrapped(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        if isinstance(item, Group) and not (item.transform or item.clip):
            yield from _unwrapped(item.items)
        else:
            yield item


def _ground(run: Run, below: list[tuple[Box, Item]]) -> Color | None:
    centre = ink_box(run).centre
    for box, item in reversed(below):
        if box.contains(Box(*centre, 0, 0)):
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


def warn_of_late_background(studio: Studio, layers: list[Layer], scope: Scope) -> None:
    for layer in dropwhile(_fills_everything, layers):
        with suppress(PrintkitError):
            color = _fills_everything(layer) and studio.color(scope.text(layer.keys["fill"]))
            if color and color.alpha == 1:
                cause = "This rect fills the whole face, and hides the layers before it."
                fix = 'Move it to the top of the list, or give it a "box".'
                studio.report.warn(cause, fix, studio.kit.place(layer.pointer))


def _fills_everything(layer: Layer) -> bool:
    is_filled = layer.verb == "rect" and "fill" in layer.keys and not layer.is_broken
    return is_filled and layer.keys.keys().isdisjoint(("box", "if", "rotate", "radius", "style"))
