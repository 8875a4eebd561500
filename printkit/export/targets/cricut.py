"""What Cricut's Print Then Cut needs. Design Space prints a picture itself, and cuts round what is opaque."""

from collections.abc import Sequence

from printkit.base.problems import Report, refuse
from printkit.base.units import INCH, PAPERS, paper_name
from printkit.drawing.geometry import IDENTITY, Box, chain, inverse, outline_box, transformed, translation
from printkit.drawing.items import Group
from printkit.drawing.page import Page
from printkit.export.targets.cuts import outlines
from printkit.options import SheetOptions
from printkit.sheets.paper import correction

# Between pieces, so that each is a shape of its own in the picture.
GAP = 2.0
# A true rectangle. The larger sizes that Cricut names are those of a shape whose corners the marks take.
_INCHES = (6.75, 9.25)
_DPI = 300


def area(options: SheetOptions) -> Box:
    if options.paper not in (PAPERS["a4"], PAPERS["letter"]):
        cause = "Cricut's Print Then Cut area on {paper} is not known."
        fix = "Use {--paper a4} or {--paper letter}."
        raise refuse("cricut-paper", cause, fix, setting="paper", paper=paper_name(options.paper))
    width, height = (min(side * INCH, room) for side, room in zip(_INCHES, options.printable, strict=True))
    return Box((options.paper[0] - width) / 2, (options.paper[1] - height) / 2, width, height)


def picture(page: Page, name: str, options: SheetOptions, report: Report) -> bytes:
    """The pieces alone, with the same bounds as their cuts."""
    from printkit.export.png import View, encode, mask, pixels_at, render

    shape = outlines(page.placements)
    box = outline_box(shape)
    to_corner, pixels = translation(-box.x, -box.y), pixels_at(box.width, box.height, _DPI)
    # The printer stretches Design Space's marks with the picture, so the picture is not corrected for it.
    drawing = Group((page.drawing,), chain(inverse(correction(options, False) or IDENTITY), to_corner))
    (image,) = render([View(drawing, box.width, box.height, pixels)])
    image.putalpha(mask(transformed(shape, to_corner), box.width, box.height, pixels))
    # Design Space may show an upload at another size.
    note = "In Design Space, make {name} {mm:.1f} mm ({inches:.3f} in) wide."
    report.note(note, name=name, mm=box.width, inches=box.width / INCH)
    return encode(image, _DPI)


def advise(pages: Sequence[Page], options: SheetOptions, report: Report) -> None:
    sheets = [[each.piece for each in page.placements if not each.piece.whole_page] for page in pages]
    if options.backs != "none" and any(piece.back for pieces in sheets for piece in pieces):
        report.warn(
            "cricut-has-no-backs",
            "The pieces that a Cricut cuts will have no backs. Design Space prints only the fronts, "
            "at the top left of the sheet, where the backs in the PDF do not line up with them.",
            "Use card with a patterned back and {--backs none}, or print the PDF and cut by hand.",
            setting="backs",
        )
    if options.gap < GAP / 2 and any(len(pieces) > 1 for pieces in sheets):
        cause = "With a gap of {gap:g} mm, Design Space may take neighbours in the picture for one piece."
        fix = "Leave out {--gap}, or attach the cut lines to the picture."
        report.warn("cricut-pieces-touch", cause, fix, setting="gap", gap=options.gap)
