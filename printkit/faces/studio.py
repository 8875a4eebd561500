"""What drawing one kit needs, in one place: its fonts, pictures, colours and names."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.base.messages import quoted
from printkit.base.problems import PrintkitError, Problem, Report, suggest
from printkit.base.units import Size
from printkit.drawing.color import Color
from printkit.drawing.geometry import Box, Outline
from printkit.drawing.items import Group, Item
from printkit.drawing.piece import Piece
from printkit.faces.area import Area
from printkit.faces.colors import typed_color
from printkit.faces.layer import Written
from printkit.faces.painter import Painter
from printkit.faces.portraits import Portraits
from printkit.options import Options
from printkit.spec.kit import Component, Kit, Pointer, Row, Value
from printkit.spec.scope import Scope
from printkit.text import Typesetter

if TYPE_CHECKING:
    from printkit.art import ArtLibrary
    from printkit.ink import Inker

# Not the colons of a time or a ratio, nor those that French sets apart.
_ICON = re.compile(r"(?<![^\W\d]):([^\W\d][\w-]{1,39}):(?!\w)")


class Studio:
    """Studios of one spec can share their work through `like`."""

    def __init__(
        self,
        kit: Kit,
        options: Options,
        report: Report,
        like: Studio | None = None,
    ) -> None:
        self.kit = kit
        self.options = options
        self.report = report
        # The players' own names, in order.
        self.names: tuple[str, ...] = ()
        # Each face as it is cut, so that equal faces stay one object.
        self.finished_faces: dict[Group, Group] = {}
        self._like = like
        self._colors = {name.casefold(): color for name, color in kit.spec.document.get("colors", {}).items()}
        self._outer: dict[str, Value] = {
            "kit_title": kit.title,
            "ink": options.ink,
            "marked": options.for_class and options.set_marks,
            **{name: param.value for name, param in kit.params.items()},
        }
        self._icons = self._find_icons()
        self._seen_icons: set[str] = set()
        self.type: Typesetter = like.type if like else Typesetter(self._find_fonts(), self._icon)
        self.painter = Painter(self)
        self.portraits = Portraits(self)

    @cached_property
    def art(self) -> ArtLibrary:
        from printkit.art import ArtLibrary

        return self._like.art if self._like else ArtLibrary(self.options.max_dpi)

    @cached_property
    def inker(self) -> Inker:
        from printkit.ink import Inker

        return self._like.inker if self._like else Inker(self.options.ink, self.report)

    def scope(
        self, component: Component | None = None, row: Row | None = None, player: int | None = None
    ) -> Scope:
        scope = Scope(self._outer, self._count, component, row)
        if player is None:
            return scope
        return scope.with_names(player=player, player_name="".join(self.names[player - 1 : player]))

    def paint(
        self,
        layers: Written,
        pointer: Pointer,
        size: Size,
        scope: Scope,
        outline: Outline | None = None,
        bleed: float = 0,
    ) -> Group:
        """The layers, not clipped. Their problems go into the report."""
        return self.painter.face(layers, pointer, Area(*size, (bleed,) * 4, outline), scope).drawing

    def picture(self, name: str, box: Box, side: str = "front", face: Value = None, player: int = 1) -> Item:
        """One of the kit's pieces, such as "tiles.fuse", as large as fits the box."""
        return self.portraits.picture(name, box, side, face, player)

    def inked(self, pieces: list[Piece]) -> list[Piece]:
        """The pieces in the ink asked for. Copies stay one object."""
        if self.options.ink == "color":
            return pieces
        self.inker.study(pieces)
        distinct = dict.fromkeys(pieces)
        steps = self.report.track(f"Redrawing for --ink {self.options.ink}", distinct, len(distinct))
        done = {piece: self.inker.piece(piece) for piece in steps}
        return [done[piece] for piece in pieces]

    def color(self, text: str) -> Color | None:
        try:
            return typed_color(self._colors.get(text.strip().casefold(), text))
        except PrintkitError as error:
            if text.casefold() not in self._colors and (fix := suggest(text, self._colors, "")):
                raise PrintkitError(error.problems[0]._replace(fix=fix)) from None
            raise

    def stray_icons(self, text: str) -> Iterator[Problem]:
        """A warning for each :name: that is no icon, the first time that it is seen."""
        declared = self.kit.spec.document.get("icons", {})
        for name in _ICON.findall(text):
            if name not in self._seen_icons and name.casefold() not in map(str.casefold, declared):
                how = f'For a picture, add "icons": {{"{name}": "{name}.png"}} to the spec.'
                fix = suggest(name, declared, how)
                yield Problem(f"There is no icon called {quoted(name)}, so :{name}: prints as typed.", fix)
            self._seen_icons.add(name)

    def _count(self, item: str) -> int:
        return sum(row.count for row in self.kit.select(item)[1])

    def _icon(self, name: str, box: Box) -> Item | None:
        path = self._icons.get(name.casefold())
        return self.art.place(path, box, "contain", self.report.add_warning) if path else None

    def _find_icons(self) -> dict[str, Path]:
        icons = self.kit.spec.document.get("icons", {})
        return {name.casefold(): path for name in icons if (path := self._find(icons[name], "icons", name))}

    def _find_fonts(self) -> dict[str, dict[str, Path]]:
        fonts = {}
        for name, written in self.kit.spec.document.get("fonts", {}).items():
            files = {"regular": written} if isinstance(written, str) else written
            found = {
                style: path for style in files if (path := self._find(files[style], "fonts", name, style))
            }
            if "regular" in found:
                fonts[name] = found
        return fonts

    def _find(self, file: str, *pointer: str) -> Path | None:
        with self.report.catching(partial(self.kit.place, pointer)):
            return self.kit.spec.file(file)
        return None
