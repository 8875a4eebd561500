"""Black hatching that stands for a colour. It is drawn in long lines, so a large area costs little."""

import math
from functools import lru_cache

from printkit.drawing.color import BLACK
from printkit.drawing.geometry import Box, Matrix, Outline, Segment, chain, rotation, translation
from printkit.drawing.items import Group, Item, Path
from printkit.ink.figure import figure_of

_ANGLES = {
    "stripes": (-45,),
    "dots": (0,),
    "grid": (0, 90),
    "waves": (0,),
    "checks": (0,),
    "bars": (90,),
    "rungs": (0,),
    "mesh": (45, -45),
    "dashes": (45,),
    "ripples": (90,),
}
# For colours that the spec gives no pattern, the most distinct first. None is another one turned.
_UPRIGHT = ("stripes", "dots", "grid", "waves", "checks", "dashes")
_TURNED = ("bars", "mesh", "rungs", "ripples")
CHOICES = tuple(
    f"{weight}{name}" for names in (_UPRIGHT, _TURNED) for weight in ("", "bold ") for name in names
)

_FINEST, _COARSEST = 0.7, 1.7


@lru_cache(maxsize=512)
def hatching(clip: Outline, pattern: str, scale: float) -> Group:
    """`scale` is the millimetres in one unit of `clip`."""
    figure = figure_of(clip)
    weight, _, name = pattern.rpartition(" ")
    pitch = min(max(0.55 * figure.thickness * scale, _FINEST), _COARSEST) / scale * (1.4 if weight else 1)
    items = []
    for angle in _ANGLES[name]:
        place: Matrix = chain(rotation(angle), translation(*figure.box.centre))
        box = Box(0, 0, *figure.box[2:]).transformed(rotation(-angle))
        across, down = (math.ceil(side / 2 / pitch) + 1 for side in box[2:])
        items.append(Group(_rows(name, pitch, 2 if weight else 1, across, down), place))
    return Group((Group(tuple(items), clip=clip),), shared=True)


def _rows(name: str, pitch: float, weight: float, across: int, down: int) -> tuple[Item, ...]:
    """Level rows that reach so many pitches from (0, 0) each way."""
    left, right, rows = -across * pitch, across * pitch, range(-down, down + 1)
    pen = Path((), stroke=BLACK, stroke_width=0.15 * pitch * weight)
    if name in ("waves", "ripples"):
        wave: list[Segment] = [("M", (left, 0))]
        for x in (left + 2 * pitch * step for step in range(across)):
            wave.append(("C", (x + 0.8 * pitch, -pitch, x + 1.2 * pitch, pitch, x + 2 * pitch, 0)))
        one = Group((pen._replace(outline=tuple(wave)),), shared=True)
        return tuple(Group((one,), translation(0, row * pitch)) for row in rows)
    stagger = 0.0
    if name == "dots":
        size = 0.3 * pitch + 0.12 * pitch * weight
        pen, stagger = pen._replace(stroke_width=size, dash=(0.01 * pitch, 0.99 * pitch), cap="round"), 0.5
    elif name == "checks":
        pen, stagger = pen._replace(stroke_width=pitch, dash=(pitch, pitch)), 1
    elif name == "dashes":
        pen, stagger = pen._replace(dash=(pitch, pitch)), 1
    elif name in ("grid", "mesh"):
        pen = pen._replace(stroke_width=0.11 * pitch * weight)
    lines: list[Segment] = []
    for row in rows:
        lines += [("M", (left - row % 2 * stagger * pitch, row * pitch)), ("L", (right, row * pitch))]
    return (pen._replace(outline=tuple(lines)),)
