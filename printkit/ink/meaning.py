"""Finds the colours that tell pieces apart, where the spec does not say which they are."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from printkit.base.problems import Report
from printkit.drawing.color import WHITE, Color
from printkit.drawing.geometry import Outline, scale_of
from printkit.drawing.items import Group, Path, Run
from printkit.drawing.piece import Piece
from printkit.ink.figure import figure_of
from printkit.ink.modes import differ
from printkit.ink.patterns import CHOICES

# A smaller fill cannot show a pattern. In mm, as Figure measures it.
ROOM_FOR_PATTERN = 1.4


class _Paint(NamedTuple):
    """One use of a colour. `outline` is None for a line or letters."""

    color: Color
    outline: Outline | None = None
    scale: float = 1
    pattern: str = ""
    keep_ink: bool = False

    @property
    def can_be_hatched(self) -> bool:
        if self.outline is None or self.pattern or self.keep_ink:
            return False
        return figure_of(self.outline).thickness * self.scale >= ROOM_FOR_PATTERN


class _Face(NamedTuple):
    # Equal for drawings that differ in nothing but colour.
    form: int
    # Those of a shared group are nested, so that they are listed and compared once.
    paints: tuple[_Paint | _Face, ...]
    is_hinted: bool

    def all_paints(self) -> Iterator[_Paint]:
        for each in self.paints:
            yield from each.all_paints() if isinstance(each, _Face) else (each,)


class Meanings:
    """Colour has a meaning where faces are alike but for it, or where it sorts a component into classes."""

    def __init__(self, report: Report | None) -> None:
        # Faces whose telling colour is in letters or lines get a border of their own.
        self.borders: dict[Group, str] = {}
        self._patterns: dict[Color, str] = {}
        self._outlines: set[Outline | None] = set()
        self._shared: dict[tuple[Group, float], _Face] = {}
        self._report = report
        self._is_hinted = False
        self._free = list(CHOICES)

    def study(self, pieces: Iterable[Piece]) -> None:
        """What earlier calls settled stays, so that all the sets of a class agree."""
        twins: dict[Hashable, dict[Group, _Face]] = defaultdict(dict)
        kin: dict[Hashable, dict[Group, _Face]] = defaultdict(dict)
        for piece in dict.fromkeys(piece for piece in pieces if not piece.whole_page):
            for side, drawing in _sides(piece):
                face = kin[piece.component, side].get(drawing) or self._read(drawing, 1)
                twins[piece.width, piece.height, side, face.form][drawing] = face
                kin[piece.component, side][drawing] = face
        hinted = [face for faces in kin.values() for face in faces.values() if face.is_hinted]
        self._is_hinted |= bool(hinted)
        taken = {paint.pattern for face in hinted for paint in face.all_paints()}
        self._free = [pattern for pattern in self._free if pattern not in taken]
        for faces in twins.values():
            if len(faces) > 1:
                self._tell_apart(faces)
        for faces in () if hinted else kin.values():
            self._find_classes(faces.values())

    def pattern(self, path: Path) -> str:
        """A colour keeps its pattern all through a kit, unless the spec has a scheme of its own."""
        pattern = self._patterns.get(path.fill or WHITE, "")
        return pattern if pattern and (not self._is_hinted or path.outline in self._outlines) else ""

    def _tell_apart(self, faces: dict[Group, _Face]) -> None:
        colourings = {drawing: tuple(face.all_paints()) for drawing, face in faces.items()}
        distinct = list(dict.fromkeys(colourings.values()))
        if len({tuple((paint.pattern, paint.keep_ink) for paint in each) for each in distinct}) == len(
            distinct
        ):
            return
        varying = [
            at for at, paints in enumerate(zip(*distinct, strict=True)) if len({p.color for p in paints}) > 1
        ]
        if any(each[at].pattern not in ("", "none") for each in distinct for at in varying):
            varying = [at for at in varying if not any(each[at].pattern for each in distinct)]
        varying = [at for at in varying if any(each[at].pattern != "none" for each in distinct)]
        roomy = [at for at in varying if all(each[at].can_be_hatched for each in distinct)]
        # The largest fills come first, and no more are hatched than it takes.
        roomy.sort(key=lambda at: -figure_of(distinct[0][at].outline or ()).area * distinct[0][at].scale ** 2)
        told: list[tuple[Color, ...]] = [()] * len(distinct)
        for at in [*roomy, *(at for at in varying if at not in roomy)]:
            finer = [(*known, each[at].color) for known, each in zip(told, distinct, strict=True)]
            if len(set(finer)) == len(set(told)):
                continue
            told = finer
            for drawing, paints in colourings.items():
                pattern = self._assign(paints[at].color)
                if at in roomy:
                    self._outlines.add(paints[at].outline)
                elif pattern:
                    self.borders.setdefault(drawing, pattern)

    def _find_classes(self, faces: Iterable[_Face]) -> None:
        """Question cards, say, whose topic shows only as the colour of a band."""
        slots: dict[Outline | None, Counter[Color]] = defaultdict(Counter)
        mixed: set[Outline | None] = set()
        for face in faces:
            own: dict[Outline | None, Color] = {}
            for paint in face.paints:
                if isinstance(paint, _Paint) and paint.can_be_hatched:
                    if own.setdefault(paint.outline, paint.color) != paint.color:
                        mixed.add(paint.outline)
                    slots[paint.outline][paint.color] += 1
        for outline, colours in slots.items():
            if outline not in mixed and 1 < len(colours) <= min(colours.total() / 2, len(CHOICES)):
                for color in colours:
                    self._assign(color)

    def _assign(self, color: Color) -> str:
        if color not in self._patterns and differ(color, WHITE):
            if self._free:
                self._patterns[color] = self._free.pop(0)
            elif self._report:
                cause = "Pieces differ only by more colours than the {patterns} patterns can stand for."
                fix = "Add a word or a symbol to them, or print in {--ink color}."
                self._report.warn("too-many-colors", cause, fix, setting="ink", patterns=len(CHOICES))
        return self._patterns.get(color, "")

    def _read(self, group: Group, scale: float) -> _Face:
        scale *= scale_of(group.transform) if group.transform else 1
        form: list[Hashable] = [group.transform]
        paints: list[_Paint | _Face] = []
        is_hinted = False
        for item in group.items:
            if isinstance(item, Run):
                form.append((item.x, item.y, *[word.text for word in item.words]))
                paints.append(_Paint(item.color))
            elif isinstance(item, Path):
                form.append((item.outline, item.dash, not item.fill, not item.stroke))
                if item.fill:
                    paints.append(_Paint(item.fill, item.outline, scale, item.pattern, item.keep_ink))
                if item.stroke:
                    paints.append(_Paint(item.stroke))
                is_hinted |= item.pattern not in ("", "none")
            elif isinstance(item, Group):
                if item.shared and (item, scale) not in self._shared:
                    self._shared[item, scale] = self._read(item, scale)
                inner = self._shared[item, scale] if item.shared else self._read(item, scale)
                form.append(inner.form)
                paints += (inner,) if item.shared else inner.paints
                is_hinted |= inner.is_hinted
            else:
                form.append(item)
        return _Face(hash(tuple(form)), tuple(paints), is_hinted)


def _sides(piece: Piece) -> Iterator[tuple[str, Group]]:
    yield "front", piece.front
    if piece.back:
        yield "back", piece.back
    for side in piece.sides:
        yield "side", side
