"""How a kit is to be printed. These choices never change the game."""

from dataclasses import dataclass
from typing import Literal

from printkit.base.units import PAPERS, Size
from printkit.drawing.geometry import Box

Ink = Literal["color", "saver", "mono"]


@dataclass(frozen=True, kw_only=True)
class Selection:
    only: tuple[str, ...] = ()
    skip: tuple[str, ...] = ()
    include: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    paper: Size = PAPERS["a4"]
    margin: float = 6
    bleed: float = 2
    ink: Ink = "color"

    @property
    def printable(self) -> Size:
        return self.paper[0] - 2 * self.margin, self.paper[1] - 2 * self.margin


@dataclass(frozen=True, kw_only=True)
class FaceOptions(PrintOptions):
    # Taken off the width and the height of every card, for tight sleeves.
    shrink: float = 0
    overflow: Literal["error", "ellipsis"] = "error"
    # Pictures far finer than this are reduced to it; 0 keeps them all.
    max_dpi: int = 300


@dataclass(frozen=True, kw_only=True)
class SheetOptions(PrintOptions):
    gap: float = 0
    layout: Literal["compact", "grid"] = "compact"
    backs: Literal["duplex", "separate", "fold", "none"] = "duplex"
    flip: Literal["long", "short"] = "long"
    # The order of the pages in a separate file of backs.
    back_order: Literal["same", "reverse"] = "same"
    back_offset: tuple[float, float] = (0, 0)
    # What the printer does to lengths across and down the page; pages are drawn to undo it.
    printer_scale: tuple[float, float] = (1, 1)
    # False leaves out ticks, cut lines and fold lines, which a cutting machine does not need.
    cut_marks: bool = True
    # The part of the page that pieces to cut out may use; None is all inside the margin.
    area: Box | None = None
    mix_sets: bool = False


@dataclass(frozen=True, kw_only=True)
class ClassOptions:
    sets: int | None = None
    students: int | None = None
    # The pupils of a roster.
    names: tuple[str, ...] = ()
    group_size: int | None = None
    seed: int | None = None
    set_marks: bool = True
    one_rule_sheet: bool = False

    @property
    def for_class(self) -> bool:
        return bool(self.sets or self.students or self.names)


@dataclass(frozen=True, kw_only=True)
class Options(Selection, FaceOptions, SheetOptions, ClassOptions):
    """Checked choices, with the printer profile applied and lengths in mm. A stage asks for its own part."""
