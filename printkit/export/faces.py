"""The distinct faces among pieces, with names for their files, and each as a picture of its own."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from PIL import Image

from printkit.base.files import FileNames, safe_stem
from printkit.base.problems import Report
from printkit.drawing.color import BLACK, GREY
from printkit.drawing.geometry import Outline, mirroring, transformed
from printkit.drawing.items import Group, Item, Path
from printkit.drawing.piece import Piece
from printkit.export.png import View, encode, mask, pixels_at, render

Side = Literal["front", "back"]


@dataclass(eq=False)
class Face:
    """One side as it is read, of the first piece that shows it."""

    piece: Piece
    side: Side
    drawing: Group
    # Safe in a file's name, and like no other face's.
    name: str = ""

    @property
    def outline(self) -> Outline:
        piece = self.piece
        return piece.outline if self.side == "front" else transformed(piece.outline, mirroring(piece.width))


class Faces:
    """Within a component, sides that look the same are one Face."""

    def __init__(self, pieces: Iterable[Piece], names: FileNames | None = None) -> None:
        self.front: dict[Piece, Face] = {}
        self.back: dict[Piece, Face] = {}
        by_look: dict[Hashable, Face] = {}

        def distinct(face: Face) -> Face:
            look = (face.piece.component, face.side, face.piece.outline, _look(face.drawing))
            return by_look.setdefault(look, face)

        for piece in dict.fromkeys(pieces):
            self.front[piece] = distinct(Face(piece, "front", piece.front))
            if piece.back:
                self.back[piece] = distinct(Face(piece, "back", piece.back))
        self.distinct = list(by_look.values())
        self._name(names or FileNames())

    def _name(self, names: FileNames) -> None:
        """A name says only what tells the face from the others: cards-back, but cards-ace-front."""
        in_component = Counter((face.piece.component, face.side) for face in self.distinct)
        in_item = Counter((face.piece.component, face.piece.item, face.side) for face in self.distinct)
        seen: Counter[tuple[str, str, str]] = Counter()
        for face in self.distinct:
            piece = face.piece
            parts = [safe_stem(piece.component)[:24]]
            shared = face.side == "back" and in_component[piece.component, "back"] == 1
            if piece.item != piece.component and not shared:
                parts.append(piece.item)
            seen[item := (piece.component, piece.item, face.side)] += 1
            if in_item[item] > 1:
                parts.append(f"player-{piece.player}" if piece.player else str(seen[item]))
            face.name = names.new("-".join(parts), f"-{face.side}")


def _look(item: Item) -> object:
    """Equal for drawings that are made of equal things."""
    return (item.transform, item.clip, *map(_look, item.items)) if isinstance(item, Group) else item


def face_files(pieces: Iterable[Piece], dpi: int, report: Report) -> Iterator[tuple[str, bytes]]:
    faces = Faces(pieces).distinct
    for face, picture in zip(
        faces, report.track("Drawing faces", cut_out(faces, dpi), len(faces)), strict=True
    ):
        yield f"{face.name}.png", encode(picture, dpi)


def cut_out(faces: Sequence[Face], dpi: float, longest: int | None = None) -> Iterator[Image.Image]:
    """White paper inside the outline and clear outside, at `dpi` but at most `longest` pixels a side."""
    views = [_view(face, dpi, longest) for face in faces]
    cached_mask = lru_cache(maxsize=4)(mask)
    for face, view, picture in zip(faces, views, render(views), strict=True):
        picture.putalpha(255 if face.piece.rectangular else cached_mask(face.outline, *view[1:]))
        yield picture


def _view(face: Face, dpi: float, longest: int | None) -> View:
    piece, drawing = face.piece, face.drawing
    if face.side == "front" and (piece.folds or piece.slits):
        folds = Path(piece.folds, stroke=GREY, stroke_width=0.2, dash=(1.2, 0.8))
        drawing = Group((drawing, folds, Path(piece.slits, stroke=BLACK, stroke_width=0.2)))
    return View(drawing, piece.width, piece.height, pixels_at(piece.width, piece.height, dpi, longest))
