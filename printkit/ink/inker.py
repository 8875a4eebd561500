"""Walks a face in drawing order and redraws it, knowing what lies under each item."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from printkit.base.problems import Report
from printkit.drawing.color import BLACK, WHITE
from printkit.drawing.geometry import Box, Outline, flattened, mirroring, scale_of, transformed
from printkit.drawing.items import Bitmap, Group, Image, Item, Path, Run
from printkit.drawing.piece import Piece
from printkit.drawing.shapes import polygon, rectangle, stretched
from printkit.ink import letters
from printkit.ink.figure import Hulls, figure_of
from printkit.ink.ground import PICTURE, Ground, Grounds, Region
from printkit.ink.meaning import Meanings
from printkit.ink.modes import Mono, Saver
from printkit.ink.paths import BORDER, PathInker
from printkit.ink.spot import Spot, Window
from printkit.options import Ink

# A shared group on several grounds is compared with no more of its earlier versions than this.
_COMPARED = 8


class _Version(NamedTuple):
    """A shared group as it is redrawn over some grounds: `seen` are those, in the regions where it looked."""

    group: Group
    grounds: Grounds
    seen: dict[Region, tuple[Ground, ...]]


class Inker:
    def __init__(self, mode: Ink, report: Report | None = None) -> None:
        self._is_color = mode == "color"
        self._mode = Mono() if mode == "mono" else Saver()
        self._meanings = Meanings(report if mode == "mono" else None)
        self._paths = PathInker(self._mode, self._meanings)
        self._hulls = Hulls()
        self._pieces: dict[Piece, Piece] = {}
        self._faces: dict[tuple[Group, Window | None], Group] = {}
        self._versions: dict[tuple[Group, float, Window | None], list[_Version]] = defaultdict(list)
        self._on_one_ground: dict[tuple[Group, float, Window | None, Ground], _Version] = {}
        self._bitmaps: dict[Hashable, tuple[Bitmap, bool]] = {}

    def study(self, pieces: Iterable[Piece]) -> None:
        """Call it first with a whole set, to keep apart the pieces that differ only by colour."""
        if not self._is_color:
            self._meanings.study(pieces)

    def piece(self, piece: Piece) -> Piece:
        if self._is_color:
            return piece
        if piece not in self._pieces:
            window = Window(Box(0, 0, piece.width, piece.height), figure_of(piece.outline).share)
            # A net clips each panel, and a die each side within that.
            panels = bool(piece.folds) + bool(piece.sides)
            front = self._face(
                piece.front, None if piece.whole_page else window, piece.outline, panels=panels
            )
            back = piece.back and self._face(piece.back, window, piece.outline, mirrored=True)
            self._pieces[piece] = replace(piece, front=front, back=back)
        return self._pieces[piece]

    def group(self, group: Group) -> Group:
        """A drawing on bare paper."""
        return group if self._is_color else self._face(group, None, ())

    def _face(
        self,
        face: Group,
        window: Window | None,
        outline: Outline,
        mirrored: bool = False,
        panels: int = 0,
    ) -> Group:
        if (face, window) not in self._faces:
            result = self._group(face, Spot(Grounds(), window, edged_clips=panels))
            if window and isinstance(self._mode, Mono) and face in self._meanings.borders:
                edge = transformed(outline, mirroring(window.box.width)) if mirrored else outline
                result = Group((result, self._border(edge, self._meanings.borders[face])), shared=face.shared)
            self._faces[face, window] = result
        return self._faces[face, window]

    def _border(self, outline: Outline, pattern: str) -> Group:
        figure = figure_of(outline)
        inner = stretched(outline, figure.box.grown(-min(BORDER, min(figure.box[2:]) / 5)))
        hole = tuple(step for ring in flattened(inner) for step in polygon(ring[::-1]))
        return Group(
            (self._paths.hatching(outline + hole, pattern, 1), Path(inner, stroke=BLACK, stroke_width=0.2))
        )

    def _group(self, group: Group, spot: Spot) -> Group:
        return self._shared(group, spot) if group.shared else self._redrawn(group, spot)

    def _redrawn(self, group: Group, spot: Spot) -> Group:
        if step := group.transform:
            if not scale_of(step):
                return Group(())
            spot = spot.transformed(step)
        if group.clip:
            if group.items[:1] == (Path(group.clip, WHITE),):
                # The picture of a piece, which is outlined.
                spot = spot._replace(edged_clips=1)
            spot = spot.clipped(group.clip)
        items: list[Item] = []
        lines: dict[Outline, list[float]] = defaultdict(list)
        for item in group.items:
            if type(item) is Path and item.stroke and not item.fill:
                lines[item.outline].append(item.stroke_width)
        # Plates and halos go under all the runs in a row, so that none hides its neighbour.
        runs: list[Item] = []
        for item in group.items:
            if isinstance(item, Run):
                run, backing, is_on_letters = letters.redrawn(item, spot, self._mode)
                if is_on_letters:
                    items += runs
                    runs.clear()
                items += [backing] if backing else []
                runs.append(run)
                continue
            items += runs
            runs.clear()
            if isinstance(item, Path):
                items += self._paths.redraw(item, spot, lines.get(item.outline) or [item.stroke_width])
            else:
                items.append(self._group(item, spot) if isinstance(item, Group) else self._image(item, spot))
        return Group((*items, *runs), group.transform, group.clip, group.shared)

    def _shared(self, group: Group, spot: Spot) -> Group:
        """It is redrawn again only at a clearly different size, or over different grounds."""
        hull = self._hulls.of(group)
        box = spot.box(hull)
        at_edge = spot.window and not spot.window.box.contains(box, -0.05)
        window = spot.local_window() if at_edge else None
        scale = 2 ** (round(2 * math.log2(spot.scale)) / 2)
        versions = self._versions[group, scale, window]
        grounds = spot.grounds.under(tuple(spot.visible(hull).grown(-0.001).corners))
        key = (group, scale, window, grounds[0]) if len(grounds) == 1 else None
        version = (self._on_one_ground.get(key) if key else None) or next(_fitting(versions, spot), None)
        if version is None:
            version = self._version(
                group,
                spot.under if not key else lambda region: grounds,
                Spot(Grounds(), window, None, scale, edged_clips=spot.edged_clips),
                versions,
            )
            versions[:] = [version, *versions[: _COMPARED - 1]]
        if key:
            self._on_one_ground[key] = version
        spot.grounds.add_all(spot.visible(hull, bleeds=True), spot.clips, version.grounds, spot.matrix)
        return version.group

    def _version(
        self,
        group: Group,
        under: Callable[[Region], tuple[Ground, ...]],
        inner: Spot,
        earlier: list[_Version],
    ) -> _Version:
        seen: dict[Region, tuple[Ground, ...]] = {}
        inner.grounds.outside = lambda region: seen.setdefault(region, under(region))
        result = self._redrawn(group, inner)
        # Different grounds often lead to the same drawing, which is then stored once.
        result = next((each.group for each in earlier if _is_same(each.group, result)), result)
        return _Version(result, inner.grounds, seen)

    def _image(self, image: Image, spot: Spot) -> Image:
        from printkit.ink import photos

        grounds = tuple(
            each for each in spot.under_box(image.box.grown(-0.01 / spot.scale)) if not each.is_fine
        )
        is_mono = isinstance(self._mode, Mono)
        size = image.box.width * spot.scale, image.box.height * spot.scale
        below = photos.Below.of(spot.ground(image.box.centre), grounds, spot.sides_seen(image.box))
        key = image.bitmap, round(4 * math.log2(max(*size, 0.1))) if is_mono else 0, below
        if key not in self._bitmaps:
            bitmap = image.bitmap
            self._bitmaps[key] = (
                photos.screened(bitmap, size, below) if is_mono else photos.paled(bitmap, below)
            )
        bitmap, has_gaps = self._bitmaps[key]
        spot.lay(image.box, PICTURE, spot.inside(figure_of(rectangle(image.box))), has_gaps)
        return image._replace(bitmap=bitmap)


def _fitting(versions: list[_Version], spot: Spot) -> Iterator[_Version]:
    for version in versions:
        if all(spot.under(region) == grounds for region, grounds in version.seen.items()):
            yield version


def _is_same(one: Item, other: Item) -> bool:
    if one is other or not (isinstance(one, Group) and isinstance(other, Group)):
        return one == other
    alike = (one.transform, one.clip, len(one.items)) == (other.transform, other.clip, len(other.items))
    return alike and all(map(_is_same, one.items, other.items))
