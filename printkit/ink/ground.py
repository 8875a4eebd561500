"""What lies under a part of a face: in the spec's colours, and as it now prints."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from printkit.drawing.box_index import BoxIndex
from printkit.drawing.color import WHITE, Color, over
from printkit.drawing.geometry import Box, Matrix, Point, apply, inverse
from printkit.ink.figure import Figure

# Plain and pale, dark enough for white to show, or too busy to read on.
Tone = Literal["light", "dark", "busy"]
# One point, or the corners of a box that may be turned.
Region = tuple[Point, ...]

# A search gives up below so many layers, so that a heap of shapes costs no more than a row of them.
_DEEPEST = 48


class Ground(NamedTuple):
    color: Color
    tone: Tone
    is_background: bool = False
    printed: Color = WHITE
    # A broad line, or letters. They must not hide what crosses them, but do not decide its look.
    is_mark: bool = False
    # Small letters, which a casing around a line across them would blot out.
    is_fine: bool = False


class Wash(NamedTuple):
    """A see-through fill, which only changes the grounds below it."""

    color: Color
    printed: Color

    def on(self, ground: Ground) -> Ground:
        printed = over(self.printed, ground.printed)
        tone = ground.tone if ground.tone == "busy" else tone_of(printed)
        return ground._replace(
            color=over(self.color, ground.color), tone=tone, is_background=False, printed=printed
        )


def tone_of(printed: Color) -> Tone:
    return "dark" if printed.lightness < 0.55 else "light"


PAPER = Ground(WHITE, "light", True)
# A picture's colours are not known, so it counts as a dropped dark ground on which everything showed.
PICTURE = Ground(Color(0.35, 0.35, 0.35), "busy")
_UNKNOWN = PICTURE._replace(tone="light"), Ground(PICTURE.color, "dark", False, Color(0, 0, 0), True)


class Bound(NamedTuple):
    """A figure's inside or, with a `reach`, what is that near to its line."""

    figure: Figure
    to_local: Matrix | None
    even_odd: bool = False
    reach: float = 0

    def share(self, region: Region) -> Literal["none", "some", "all"]:
        region = moved(region, self.to_local)
        if self.reach:
            return "some" if self.figure.crosses(region, self.reach) else "none"
        if len(region) > 1 and self.figure.crosses(region):
            return "some"
        return "all" if self.figure.holds(region[0], self.even_odd) else "none"


class _Patch(NamedTuple):
    box: Box
    # It is the part of the box that lies within all of these.
    bounds: tuple[Bound, ...]
    ground: Ground | Wash | Grounds
    has_gaps: bool = False
    to_local: Matrix | None = None


class Grounds:
    """The paint on one face or shared group, in drawing order. `outside` answers where there is none."""

    def __init__(self, outside: Callable[[Region], tuple[Ground, ...]] = lambda region: (PAPER,)) -> None:
        self.outside = outside
        self._patches: list[_Patch] = []
        self._index = BoxIndex()

    def add(self, box: Box, bounds: tuple[Bound, ...], ground: Ground | Wash, has_gaps: bool) -> None:
        self._add(_Patch(box, bounds, ground, has_gaps))

    def add_all(self, box: Box, bounds: tuple[Bound, ...], inner: Grounds, matrix: Matrix | None) -> None:
        if inner._patches:
            self._add(_Patch(box, bounds, inner, False, matrix and inverse(matrix)))

    def _add(self, patch: _Patch) -> None:
        if (box := patch.box).width >= 0 and box.height >= 0:
            self._patches.append(patch)
            self._index.add((box.x, box.y, box.right, box.bottom))

    def under(self, region: Region) -> tuple[Ground, ...]:
        """Every ground that may show in the region, the topmost first."""
        layers: list[tuple[Ground | Wash, bool]] = []
        for depth, (layer, covers) in enumerate(self._layers(region)):
            if covers and isinstance(layer, Ground):
                below: Iterable[Ground] = (layer,)
                break
            if depth == _DEEPEST:
                below = _UNKNOWN
                break
            if layer:
                layers.append((layer, covers))
        else:
            below = self.outside(region)
        for layer, covers in reversed(layers):
            if isinstance(layer, Ground):
                below = (layer, *below)
            else:
                below = tuple(dict.fromkeys((*map(layer.on, below), *(() if covers else below))))
                below = below if len(below) < _DEEPEST else _UNKNOWN
        return tuple(dict.fromkeys(below))

    def _layers(self, region: Region) -> Iterator[tuple[Ground | Wash | None, bool]]:
        """From the top down, each with whether it covers the region. None is one that only came near."""
        xs, ys = zip(*region, strict=True)
        left, top, right, bottom = sides = min(xs), min(ys), max(xs), max(ys)
        for number in self._index.overlapping(sides):
            (x, y, width, height), bounds, ground, has_gaps, to_local = self._patches[number]
            shares = [bound.share(region) for bound in bounds]
            covers = x <= left and y <= top and right <= x + width and bottom <= y + height
            covers = covers and not has_gaps and "some" not in shares
            if "none" in shares:
                yield None, False
            elif isinstance(ground, Grounds):
                yield None, False
                for layer, inner_covers in ground._layers(moved(region, to_local)):
                    yield layer, covers and inner_covers
            else:
                yield ground, covers


def moved(region: Region, matrix: Matrix | None) -> Region:
    return tuple([apply(matrix, point) for point in region]) if matrix else region
