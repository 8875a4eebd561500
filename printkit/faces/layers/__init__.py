"""One function for each thing that a layer can draw."""

from collections.abc import Callable

from printkit.drawing.items import Item
from printkit.faces.keys import Keys
from printkit.faces.layers import cells, group, image, pips, shapes, text, track

VERBS: dict[str, Callable[[Keys], tuple[Item, ...]]] = {
    "rect": shapes.rect,
    "ellipse": shapes.oval,
    "shape": shapes.shape,
    "path": shapes.path,
    "text": text.text,
    "image": image.image,
    "piece": image.piece,
    "grid": cells.grid,
    "track": track.track,
    "pips": pips.pips,
    "group": group.group,
}
