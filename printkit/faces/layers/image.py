"""Pictures: from files, and of the kit's own pieces."""

from printkit.drawing.geometry import Box, chain, fitted, mirroring, stretching, translation
from printkit.drawing.items import Group, Item
from printkit.drawing.shapes import polygon, rectangle
from printkit.faces.keys import Keys
from printkit.spec.schema.layers import FITS

# A picture whose proportions are this close to its box's was made to fill it.
_ROUNDING = 0.25


def image(keys: Keys) -> tuple[Item, ...]:
    path = keys.get("src", lambda name: keys.studio.kit.spec.file(str(name)), None)
    fit, own_bleed = keys.choice("fit", FITS, "contain"), keys.length("bleed", 0)
    if path is None or min(keys.box.width, keys.box.height) <= 0:
        return ()
    box = keys.box.grown(own_bleed)
    with keys.blaming("src"):
        shown = fitted(*keys.studio.art.size(path), box) if fit == "contain" else box
        if shown.contains(box, _ROUNDING) and fit == "contain":
            fit, shown = "cover", box
        items: tuple[Item, ...] = (
            keys.studio.art.place(path, box, fit, lambda told: keys.warn("src", told.cause, told.fix)),
        )
    bled = keys.area.bled(keys.box)
    if radius := keys.length("radius", 0):
        items = (Group(items, clip=rectangle(keys.box if own_bleed else shown, radius)),)
    elif shown == box and not box.contains(bled) and "rotate" not in keys:
        items = (_bleed_from(items, box, bled), *items)
    if own_bleed and not bled.contains(box):
        items = (Group(items, clip=rectangle(bled)),)
    if keys.flag("mirror"):
        items = (Group(items, chain(mirroring(box.width), translation(2 * box.x, 0))),)
    return items


def _bleed_from(picture: tuple[Item, ...], box: Box, bled: Box) -> Group:
    """A larger copy, seen only in the bleed. The picture itself keeps its size and loses nothing."""
    frame = (*rectangle(bled), *polygon(reversed(box.grown(-0.05).corners)))
    return Group((Group(picture, stretching(box, bled)),), clip=frame)


def piece(keys: Keys) -> tuple[Item, ...]:
    name, side = keys.text("of"), keys.choice("side", ("front", "back"), "front")
    face = keys.get("face", lambda value: value, None)
    player = keys.scope.local.get("player") if keys.layer.is_open else None
    player = player if type(player) is int and player > 0 else 1
    with keys.blaming("of"):
        return (keys.studio.picture(name, keys.box, side, face, player),) if name else ()
