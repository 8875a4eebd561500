"""Rule sheets: a component's blocks, flowed over whole pages."""

from __future__ import annotations

from typing import TYPE_CHECKING

from printkit.drawing.geometry import Box
from printkit.drawing.piece import Piece
from printkit.drawing.shapes import rectangle
from printkit.faces.rules.blocks import RuleSheet
from printkit.faces.rules.document import Document
from printkit.spec.kit import Component, Row

if TYPE_CHECKING:
    from printkit.faces.studio import Studio


def rule_pages(studio: Studio, component: Component, row: Row, player: int | None) -> list[Piece]:
    sheet = RuleSheet(studio, component, studio.scope(component, row, player))
    pages = whole_pages(sheet.write(), component.id, component.label)
    for page in pages:
        page.item, page.stock, page.player = row.id, component.stock, player
    pages[0].mark = sheet.mark()
    return pages


def whole_pages(document: Document, name: str, label: str) -> list[Piece]:
    outline = rectangle(Box(0, 0, *document.size))
    pages = [
        Piece(name, name, "rules", *document.size, outline, page, stock="paper", whole_page=True, label=label)
        for page in document.pages()
    ]
    for page in pages[1:]:
        page.continues = True
    return pages
