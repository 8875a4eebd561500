"""Puts arranged sheets on pages: faces, marks, footer, bookmarks and the printer's corrections."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Literal

from printkit.base.messages import say, translatable
from printkit.base.problems import Report
from printkit.drawing.geometry import Box, Matrix
from printkit.drawing.items import Group, Item
from printkit.drawing.page import Page, Placement
from printkit.drawing.shapes import rectangle
from printkit.options import SheetOptions
from printkit.sheets.cutting import sentences
from printkit.sheets.faces import Faces, Side, back_of, front_of
from printkit.sheets.footer import Footers, free_strips
from printkit.sheets.labels import back_number, fold_label
from printkit.sheets.overlay import Overlay, overlays
from printkit.sheets.paper import (
    correction,
    flip_axis,
    inside_margin,
    piece_area,
    turning_over,
    turning_sheet,
)
from printkit.sheets.parts import CAPTION_DEPTHS, Part, caption
from printkit.sheets.plan import Axis, Plan, Sheet

if TYPE_CHECKING:
    from printkit.text import Typesetter

_FOLDS: dict[Axis | None, Literal["", "down", "across"]] = {None: "", "x": "down", "y": "across"}
_GLUE = translatable("Glue the next sheet to the back of this one.")
_JOIN = translatable("Glue the parts together in the order of their numbers.")


class PageComposer:
    def __init__(
        self,
        options: SheetOptions,
        two_sided: bool,
        title: str,
        typesetter: Typesetter,
        report: Report,
    ) -> None:
        self._area = piece_area(options, with_backs=False)
        self._back_area = piece_area(options, with_backs=True)
        self._options = options
        self._two_sided = two_sided
        self._typesetter = typesetter
        self._report = report
        self._footers = Footers(title, typesetter, report)
        self._margin = rectangle(inside_margin(options))
        self._corrections = {back: correction(options, back) for back in (False, True)}
        self._spots: dict[Plan, list[tuple[Box, int, Matrix]]] = {}
        self._bookmarked: set[tuple[str, ...]] = set()

    def pages(self, named: list[tuple[str, Sheet]], number: int) -> list[Page]:
        """Each sheet comes with the name of its set. `number` is that of the first."""
        names, sheets = [name for name, _ in named], [sheet for _, sheet in named]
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
            glued = _FOLDS[sheet.plan.fold] or ("next" if behind and not self._two_sided else "")
            page = partial(Page, width=width, height=height, stock=sheet.pieces[0].stock)
            pages.append(
                page(
                    drawing=self._drawing(sheet, items, self._trimmings(sheet, overlay, name, number)),
                    sheet=number,
                    placements=self._placements(sheet),
                    bookmarks=self._bookmarks(sheet, name),
                    cutting=_cutting(sheet, overlay.cutting, glued == "next"),
                    glued=glued,
                )
            )
            if self._two_sided:
                drawing = self._drawing(sheet, behind, self._back_number(sheet, number), back=True)
                pages.append(page(drawing=drawing, sheet=number, side="back"))
            elif behind:
                number += 1
                pages.append(page(drawing=self._drawing(sheet, behind, []), sheet=number))
            number += 1
        return pages

    def _back_number(self, sheet: Sheet, number: int) -> list[Item]:
        if self._options.backs != "separate":
            return []
        return back_number(
            sheet.plan, self._back_area, turning_sheet(self._options), number, self._typesetter
        )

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
        if sheet.plan.fold and self._options.cut_marks != "none":
            room = overlay.footer.rest if overlay.footer else self._area
            items += fold_label(sheet.plan, room, self._typesetter)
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

    def _drawing(self, sheet: Sheet, faces: list[Item], marks: list[Item], back: bool = False) -> Group:
        """The clip keeps even half a hairline out of the margin. A page to read needs no correction."""
        fix = self._corrections[back]
        if fix and sheet.plan.whole_page:
            marks, fix = [Group(tuple(marks), fix)] if marks else [], None
        return Group((*faces, *marks), fix, self._margin) if faces or marks else Group(())

    def _placements(self, sheet: Sheet) -> tuple[Placement, ...]:
        plan, fix = sheet.plan, None if sheet.plan.whole_page else self._corrections[False]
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


def _cutting(sheet: Sheet, cuts: str, is_glued_to_next: bool) -> str:
    if not is_glued_to_next and Part not in map(type, sheet.pieces):
        return cuts
    glue = say(_GLUE) if is_glued_to_next and cuts else ""
    return sentences(glue, cuts, say(_JOIN) if Part in map(type, sheet.pieces) else "")
