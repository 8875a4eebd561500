"""Walks a face in drawing order and redraws it, knowing what lies under each item."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from printkit.base.problems import Report
from printkit.drawing.color import BLACK, WHITE, Color
from printkit.drawing.geometry import Box, Outline, Point, chain, flattened, mirroring, scale_of, transformed
from printkit.drawing.items import Bitmap, Group, Image, Item, Path, Run
from printkit.drawing.piece import Piece
from printkit.drawing.shapes import polygon, rectangle, stretched
from printkit.drawing.walk import ink_box
from printkit.ink.figure import Hulls, figure_of
from printkit.ink.ground import Ground, Grounds
from printkit.ink.meaning import Meanings
from printkit.ink.modes import Mono, Saver
from printkit.ink.paths import BORDER, PathInker, Spot, Window
from printkit.options import Ink

_PICTURE = Color(0.35, 0.35, 0.35)


class _Version(NamedTuple):
    """A shared group as it is redrawn over some grounds: `seen` are those, at the points where it looked."""

    group: Group
    grounds: Grounds
    seen: dict[Point, Ground]
    # The one ground that it saw everywhere, if it saw only one.
    even: Ground | None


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
        self._bitmaps: dict[tuple[Bitmap, int, bool], Bitmap] = {}

    def study(self, pieces: Iterable[Piece]) -> None:
        """Call it first with a whole set, to keep apart the pieces that differ only by colour."""
        if not self._is_color:
            self._meanings.study(pieces)

    def piece(self, piece: Piece) -> Piece:
        if self._is_color:
            return piece
        if piece not in self._pieces:
            window = Window(Box(0, 0, piece.width, piece.height), _share(piece.outline))
            front = self._face(piece.front, None if piece.whole_page else window, piece.outline)
            back = piece.back and self._face(piece.back, window, piece.outline, mirrored=True)
            self._pieces[piece] = replace(piece, front=front, back=back)
        return self._pieces[piece]

    def group(self, group: Group) -> Group:
        """A drawing on bare paper."""
        return group if self._is_color else self._face(group, None, ())

    def _face(self, face: Group, window: Window | None, outline: Outline, mirrored: bool = False) -> Group:
        if (face, window) not in self._faces:
            result = self._group(face, Spot(Grounds(), window))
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
            matrix = chain(step, spot.matrix) if spot.matrix else step
            spot = Spot(spot.grounds, spot.window, matrix, spot.scale * scale_of(step))
        if group.clip:
            spot = _clipped(spot, group.clip)
        items: list[Item] = []
        lines: dict[Outline, list[float]] = defaultdict(list)
        for item in group.items:
            if type(item) is Path and item.stroke and not item.fill:
                lines[item.outline].append(item.stroke_width)
        # Plates go under all the runs in a row, so that none hides its neighbour.
        first_run = 0
        for item in group.items:
            if isinstance(item, Run):
                box = ink_box(item)
                ground = spot.ground(box.centre)
                if ground.tone == "busy":
                    items.insert(
                        first_run, Path(rectangle(box.grown(0.2 * item.size), 0.3 * item.size), WHITE)
                    )
                color = self._mode.letters(item.color, item.size * spot.scale, ground)
                items.append(item if color == item.color else item._replace(color=color))
                continue
            if isinstance(item, Path):
                items += self._paths.redraw(item, spot, lines.get(item.outline) or [item.stroke_width])
            else:
                items.append(self._group(item, spot) if isinstance(item, Group) else self._image(item, spot))
            first_run = len(items)
        return Group(tuple(items), group.transform, group.clip, group.shared)

    def _shared(self, group: Group, spot: Spot) -> Group:
        """It is redrawn again only at a clearly different size, or over different grounds."""
        hull = self._hulls.of(group)
        box = spot.box(hull)
        at_edge = spot.window and not spot.window.box.contains(box, -0.05)
        window = spot.local_window() if at_edge else None
        scale = 2 ** (round(2 * math.log2(spot.scale)) / 2)
        versions = self._versions[group, scale, window]
        even = spot.grounds.even(spot.visible(hull))
        for version in versions:
            if not version.seen or (even and version.even == even):
                break
            if not even and all(spot.ground(point) == ground for point, ground in version.seen.items()):
                break
        else:
            version = self._version(group, spot, Spot(Grounds(), window, None, scale), versions)
            versions.append(version._replace(even=even) if even else version)
        spot.grounds.add_all(spot.visible(hull, bleeds=True), version.grounds, spot.matrix)
        return version.group

    def _version(self, group: Group, outer: Spot, inner: Spot, earlier: list[_Version]) -> _Version:
        seen: dict[Point, Ground] = {}
        inner.grounds.outside = lambda point: seen.setdefault(point, outer.ground(point))
        result = self._redrawn(group, inner)
        # Different grounds often lead to the same drawing, which is then stored once.
        result = next((each.group for each in earlier if _is_same(each.group, result)), result)
        grounds = set(seen.values())
        return _Version(result, inner.grounds, seen, grounds.pop() if len(grounds) == 1 else None)

    def _image(self, image: Image, spot: Spot) -> Image:
        from printkit.ink import photos

        on_dark = (ground := spot.ground(image.box.centre)).color.lightness < 0.6 and ground.tone != "dark"
        is_mono = isinstance(self._mode, Mono)
        size = image.box.width * spot.scale, image.box.height * spot.scale
        key = image.bitmap, round(4 * math.log2(max(*size, 0.1))) if is_mono else 0, on_dark
        if key not in self._bitmaps:
            bitmap = image.bitmap
            self._bitmaps[key] = (
                photos.screened(bitmap, size, on_dark) if is_mono else photos.paled(bitmap, on_dark)
            )
        # What stands on a picture cannot know its colours, so it is treated as on a dropped dark ground.
        spot.lay(image.box, Ground(_PICTURE, "busy"))
        return image._replace(bitmap=self._bitmaps[key])


def _share(outline: Outline) -> float:
    figure = figure_of(outline)
    return figure.area / (figure.box.width * figure.box.height or 1)


def _clipped(spot: Spot, clip: Outline) -> Spot:
    """A clip that only trims the bleed leaves the window as it is."""
    box = figure_of(clip).box
    if spot.window and spot.box(box).contains(spot.window.box):
        return spot
    return spot._replace(window=Window(spot.visible(box), _share(clip)))


def _is_same(one: Item, other: Item) -> bool:
    if one is other or not (isinstance(one, Group) and isinstance(other, Group)):
        return one == other
    alike = (one.transform, one.clip, len(one.items)) == (other.transform, other.clip, len(other.items))
    return alike and all(map(_is_same, one.items, other.items))
