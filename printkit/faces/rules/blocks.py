"""Reads a rules component's keys and blocks into a document."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from printkit.base.messages import counted, quoted
from printkit.base.problems import refuse
from printkit.base.units import Size, length
from printkit.drawing.geometry import Box, scaling
from printkit.drawing.items import Group
from printkit.drawing.piece import mark_at
from printkit.drawing.shapes import rectangle
from printkit.faces.rules.contents import Contents
from printkit.faces.rules.document import Document, page_size
from printkit.faces.rules.page_style import ACCENT
from printkit.spec.kit import Component, Pointer
from printkit.spec.scope import Scope

if TYPE_CHECKING:
    from printkit.faces.studio import Studio

Block = Mapping[str, Any]

# A banner may count on the width of A4 inside the usual margin. A narrower page gets it smaller.
_BANNER: Size = (198, 30)
_FIGURE_WIDTH = 90
_CONTENT = ("heading", "text", "steps", "contents", "figure", "table", "note", "break")
_BELONGS_TO = {"width": ("figure",), "height": ("figure",), "caption": ("figure", "table")}


class RuleSheet:
    def __init__(self, studio: Studio, component: Component, scope: Scope) -> None:
        self._studio, self._component, self._scope = studio, component, scope
        source, accent = component.source, None
        with studio.report.catching(studio.kit.place((*component.pointer, "accent"))):
            accent = studio.color(scope.text(source.get("accent", "")))
        columns = int(source.get("columns", 2))
        self._document = Document(
            studio.type, page_size(studio.options), columns, source.get("font_size", 9.5), accent or ACCENT
        )
        if (fitting := self._document.frame.columns) < columns:
            self._note(f"is set in {counted(fitting, 'column')}, since {columns} would be too narrow")

    def write(self) -> Document:
        report, kit, component = self._studio.report, self._studio.kit, self._component
        if "size" in component.source:
            fix = 'Remove "size". For a reference card, use the kind "card".'
            report.error(
                "A rule sheet is as large as the paper.", fix, kit.place((*component.pointer, "size"))
            )
        with report.catching(kit.place((*component.pointer, "banner"))):
            self._banner()
        for index, block in enumerate(component.source.get("blocks", [])):
            pointer = (*component.pointer, "blocks", index)
            with report.catching(kit.place(pointer)):
                _check(block)
                if self._scope.holds(block.get("if", True)):
                    self._block(block, pointer)
        return self._document

    def mark(self) -> Box | None:
        if "mark" not in self._component.source:
            return None
        width, height, scale = self._banner_size()
        x, y, *size = mark_at(self._scope.fill(self._component.source["mark"]), (width, height))
        return Box(x * scale, y * scale, *size)

    def _banner_size(self) -> tuple[float, float, float]:
        """The width and height that it is painted at, and the scale that it prints at."""
        page_width, page_height = self._document.size
        source, scale = self._component.source, min(page_width / _BANNER[0] + 1e-9, 1)
        # With no blocks to follow them, the layers have the page.
        usual = _BANNER[1] if source.get("blocks") else self._document.frame.box.height / scale - 1e-6
        return max(page_width, _BANNER[0]), self._length(source, "banner", usual, page_height), scale

    def _banner(self) -> None:
        kit, component = self._studio.kit, self._component
        if "front" not in component.source:
            return self._document.title(kit.title, kit.description)
        if not component.source["front"]:
            return None
        width, height, scale = self._banner_size()
        if height * scale > (room := self._document.frame.box.height):
            raise refuse(
                f"A banner of {height:g} mm is taller than the page.", f"Make it at most {room:.0f} mm."
            )
        if scale < 1:
            self._note(f"has its banner at {scale * 100:.0f} % to fit the paper")
        art = self._studio.paint(
            component.source["front"], (*component.pointer, "front"), (width, height), self._scope
        )
        edge = rectangle(Box(0, 0, width, height))
        return self._document.banner(Group((art,), scaling(scale, scale), edge), height * scale)

    def _block(self, block: Block, pointer: Pointer) -> None:
        def text(written: object) -> str:
            filled = self._scope.text(written)
            for stray in self._studio.stray_icons(filled):
                self._studio.report.warn(stray.cause, stray.fix, self._studio.kit.place(pointer))
            return filled

        document, size = self._document, self._font_size(block)
        caption = text(block.get("caption", ""))
        if "break" in block:
            document.go_on(block["break"])
        if heading := text(block.get("heading", "")):
            document.heading(
                heading, size if set(block).intersection(_CONTENT) <= {"heading", "break"} else None
            )
        if words := text(block.get("text", "")):
            document.text(words, size)
        steps = [step if isinstance(step, Mapping) else {"text": step} for step in block.get("steps", [])]
        document.steps(
            [text(step.get("text", "")) for step in steps if self._scope.holds(step.get("if", True))], size
        )
        if block.get("contents"):
            self._contents(size)
        if "figure" in block:
            self._figure(block, pointer, caption)
        if "table" in block:
            document.table([list(map(text, row)) for row in block["table"]], size, caption=caption)
        if note := text(block.get("note", "")):
            document.note(note, size)

    def _contents(self, size: float | None) -> None:
        document = self._document
        document.add(
            Contents(self._studio, document.look(size), document.frame.width()).strips(), set_off=True
        )
        if needs := [self._scope.text(need) for need in self._studio.kit.spec.document.get("needs", [])]:
            listing = f" {needs[0]}" if len(needs) == 1 else "".join(f"\n- {need}" for need in needs)
            document.text(f"**You also need:**{listing}", size)

    def _figure(self, block: Block, pointer: Pointer, caption: str) -> None:
        if "height" not in block:
            raise refuse("The figure has no height.", 'Add one in mm, such as "height": 40.')
        frame = self._document.frame
        size = (
            self._length(block, "width", _FIGURE_WIDTH, frame.width()),
            self._length(block, "height", 0, frame.box.height),
        )
        art = self._studio.paint(block["figure"], (*pointer, "figure"), size, self._scope)
        if self._document.figure(art, size, caption, self._font_size(block)) < 0.999:
            self._note("has figures drawn smaller to fit the paper")

    def _font_size(self, block: Block) -> float | None:
        if "font_size" not in block:
            return None
        written = self._scope.text(block["font_size"])
        if not written.replace(".", "", 1).isdecimal() or not 4 <= float(written) <= 200:
            raise refuse(f"{quoted(written)} is not a usable font size.", "Give points, from 4 to 200.")
        return float(written)

    def _length(self, keys: Block, key: str, default: float, whole: float) -> float:
        millimetres = length(self._scope.fill(keys.get(key, default)), whole)
        if millimetres < 1:
            raise refuse(f'"{key}" is {millimetres:g} mm.', "Make it at least 1 mm.")
        return millimetres

    def _note(self, what: str) -> None:
        self._studio.report.note(f"The rule sheet {what}.")


def _check(block: Block) -> None:
    for key, owners in _BELONGS_TO.items():
        if key in block and not any(owner in block for owner in owners):
            raise refuse(
                f'"{key}" does nothing in a block with no "{owners[0]}".', "Remove it, or move it there."
            )
