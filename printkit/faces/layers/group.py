"""Layers drawn together."""

from printkit.drawing.geometry import IDENTITY, Box, fitted, stretching, translation
from printkit.drawing.items import Group, Item
from printkit.drawing.shapes import grown, rectangle
from printkit.faces.area import Area
from printkit.faces.keys import Keys
from printkit.spec.scope import shown


def group(keys: Keys) -> tuple[Item, ...]:
    painter, layer, scope, box = keys.studio.painter, keys.layer, keys.scope, keys.box
    with keys.blaming("with"):
        names = {name.casefold(): scope.fill(value) for name, value in layer.keys.get("with", {}).items()}
    layers = layer.children
    if "{" in layer.keys.get("use", ""):
        chosen = keys.get("use", lambda name: painter.reader.group(shown(name)), None)
        layers += chosen or ()
    area, place = keys.area.inner(box), translation(box.x, box.y)
    if drawn_for := keys.size("viewbox"):
        if min(box.width, box.height) <= 0:
            return ()
        target = fitted(*drawn_for, box)
        left, top, right, bottom = (
            side * drawn_for[0] / target.width for side in keys.area.inner(target).reach
        )
        area, place = Area(*drawn_for, (left, top, right, bottom)), stretching(Box(0, 0, *drawn_for), target)
    items = painter.draw_all(layers, area, scope.with_names(**names) if names else scope)
    clip = None
    if keys.flag("clip"):
        painter.check_text(items, area, layer, scope)
        clip = grown(area.shape, min(area.reach)) if area.shape else rectangle(area.bled(area.box))
    if not items or (place == IDENTITY and not clip):
        return items
    return (Group(items, None if place == IDENTITY else place, clip),)
