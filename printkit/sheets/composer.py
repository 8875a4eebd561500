"""Puts arranged sheets on pages: faces, marks, footer, bookmarks and the printer's corrections."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from printkit.base.problems import Report
from printkit.drawing.geometry import Box, Matrix, bounds, common
from printkit.drawing.items import Group, Item
from printkit.drawing.page import Page, Placement
from printkit.drawing.shapes import rectangle
from printkit.options import SheetOptions
from printkit.sheets.faces import Faces, Side, back_of, front_of
from printkit.sheets.footer import Footers, free_strips
from printkit.sheets.overlay import Overlay, overlays
from printkit.sheets.paper import correction, flip_axis, inside_margin, turning_over
from printkit.sheets.parts import CAPTION_DEPTHS, Part, caption
from printkit.sheets.plan import Plan, Sheet

if TYPE_CHECKING:
    from printkit.text import Typesetter

_GLUE = "Glue the next sheet to the back of this one."
_JOIN = "Glue the parts together in the order of their numbers."


class PageComposer:
    def __init__(
        self,
        area: Box,
        options: SheetOptions,
        two_sided: bool,
        title: str,
        typesetter: Typesetter,
        report: Report,
    ) -> None:
        self._area = area
        self._options = options
        self._two_sided = two_sided
        self._typesetter = typesetter
        self._report = report
        self._footers = Footers(title, typesetter, report)
        self._margin = rectangle(inside_margin(options))
        self._corrections = {back: correction(options, back) for back in (False, True)}
        self._spots: dict[Plan, list[tuple[Box, int, Matrix]]] = {}
        self._bookmarked: set[tuple[str, ...]] = set()

    def pages(self, batches: list[tuple[str, list[Sheet]]], number: int) -> list[Page]:
        """`number` is that of the first sheet."""
        names = [name for name, batch in batches for _ in batch]
        sheets = [sheet for _, batch in batches for sheet in batch]
        fronts = [front_of(sheet) for sheet in sheets]
        backs = [self._back(sheet) for sheet in sheets]
        faces = Faces([*fronts, *filter(None, backs)], self._options.bleed)
        extras = overlays(sheets, self._area, self._options)
        pages, (width, height) = [], self._options.paper
        steps = zip(names, sheets, fronts, backs, extras, strict=True)
        for name, sheet, front, back, overlay in self._report.track("Laying out sheets", steps, len(sheets)):
            items: list[Item] = [faces.draw(front, sheet)]
            behind: list[Item] = [faces.draw(back, sheet)] if back else []
            if sheet.plan.fold:
                items, behind = items + behind, []
            items += self._trimmings(sheet, overlay, name, number)
            glued = bool(behind) and not self._two_sided
            cutting = f"{_GLUE} {overlay.cutting}" if glued and overlay.cutting else overlay.cutting
            if any(type(piece) is Part for piece in sheet.pieces):
                cutting = f"{cutting} {_JOIN}"
            page = partial(Page, width=width, height=height, stock=sheet.pieces[0].stock)
            placements, bookmarks = self._placements(sheet), self._bookmarks(sheet, name)
            face = page(drawing=self._drawing(items), sheet=number)
            pages.append(replace(face, placements=placements, bookmarks=bookmarks, cutting=cutting))
            if self._two_sided:
                pages.append(page(drawing=self._drawing(behind, back=True), sheet=number, side="back"))
            elif glued:
                number += 1
                pages.append(page(drawing=self._drawing(behind), sheet=number))
            number += 1
        self._warn_of_margin([*fronts, *filter(None, backs)])
        return pages

    def _back(self, sheet: Sheet) -> Side | None:
        plan, options = sheet.plan, self._options
        wanted = self._two_sided or options.backs == "fold" or plan.whole_page
        if not wanted or not any(piece.back for piece in sheet.pieces):
            return None
        if plan.fold:
            return back_of(sheet, turning_over(self._area, plan.fold))
        return back_of(
            sheet, turning_over(Box(0, 0, *options.paper), flip_axis(options) if self._two_sided else "x")
        )

    def _trimmings(self, sheet: Sheet, overlay: Overlay, name: str, number: int) -> list[Item]:
        items: list[Item] = [overlay.marks]
        if overlay.footer and (footer := self._footers.draw(overlay.footer, name, number)):
            items.append(footer)
        if parts := [piece for piece in sheet.pieces if type(piece) is Part]:
            items += self._caption(parts, sheet.plan.slots[sheet.pieces.index(parts[0])].rotation, overlay)
        return items

    def _caption(self, parts: list[Part], rotation: int, overlay: Overlay) -> list[Item]:
        """As large as the blank paper allows; the flaps have one too."""
        room = overlay.footer.rest if overlay.footer else self._area
        for depth in CAPTION_DEPTHS:
            for strip in free_strips(room, overlay.taken, depth):
                turn = rotation + 90 * strip.is_sideways
                return [
                    Group(tuple(caption(parts, strip.length, depth, turn, self._typesetter)), strip.matrix)
                ]
        return []

    def _drawing(self, items: list[Item], back: bool = False) -> Group:
        """The clip keeps even half a hairline out of the margin."""
        return Group(tuple(items), self._corrections[back], self._margin) if items else Group(())

    def _placements(self, sheet: Sheet) -> tuple[Placement, ...]:
        plan, fix = sheet.plan, self._corrections[False]
        if plan not in self._spots:
            self._spots[plan] = [
                (slot.box.transformed(fix) if fix else slot.box, slot.rotation, slot.matrix)
                for slot in plan.slots
            ]
        rows = zip(sheet.pieces, sheet.sets, self._spots[plan], strict=True)
        return tuple([Placement(piece, number, *spot) for piece, number, spot in rows])

    def _bookmarks(self, sheet: Sheet, name: str) -> tuple[tuple[str, ...], ...]:
        """One for each component, on its first sheet."""
        labels = dict.fromkeys([piece.label or piece.component for piece in sheet.pieces])
        paths = [(name, label) if name else (label,) for label in labels]
        new = tuple(path for path in paths if path not in self._bookmarked)
        self._bookmarked.update(new)
        return new

    def _warn_of_margin(self, sides: list[Side]) -> None:
        allowed = inside_margin(self._options)
        depth = 0.0
        for plan, turn in {(plan, turn) for plan, _, turn in sides}:
            if fix := self._corrections[turn is not None and self._two_sided]:
                ink = bounds([slot.box for slot in plan.slots]).grown(self._options.bleed)
                # A front's ticks and footer may reach the edge of the area.
                ink = (common(ink, plan.area).transformed(turn) if turn else plan.area).transformed(fix)
                beyond = (
                    allowed.x - ink.x,
                    allowed.y - ink.y,
                    ink.right - allowed.right,
                    ink.bottom - allowed.bottom,
                )
                depth = max(depth, *beyond)
        if depth >= 0.05:
            cause = "The correction for the printer moves ink up to {depth:.1f} mm into the margin."
            advice = "If the printer cuts it off, use a larger {--margin}."
            self._report.warn("ink-in-margin", cause, advice, setting="margin", depth=depth)
