"""A file for each page or sheet: pictures of the pages, and what a machine cuts along."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from printkit.base.problems import Report, refuse
from printkit.base.units import POINT
from printkit.drawing.geometry import IDENTITY, Box, Outline, chain, transformed
from printkit.drawing.items import Group
from printkit.drawing.page import Page
from printkit.drawing.shapes import rectangle
from printkit.export.targets import cricut
from printkit.export.targets.cuts import cut_lines, outlines
from printkit.export.targets.dxf import to_dxf
from printkit.export.targets.silhouette import Registration
from printkit.options import SheetOptions
from printkit.sheets.paper import correction, flip_axis, turning_over

Files = Iterator[tuple[str, bytes]]


def svg_pages(pages: Sequence[Page], name: str, report: Report) -> Files:
    from printkit.export.svg import to_svg

    drawn = report.track("Writing pages", pages, len(pages))
    for stem, page in zip(_page_names(pages, name), drawn, strict=True):
        yield f"{stem}.svg", to_svg(page.drawing, page.width, page.height).encode()


def png_pages(
    pages: Sequence[Page], name: str, dpi: int, shapes: Mapping[tuple[int, str], Outline], report: Report
) -> Files:
    """A side of a sheet that is in `shapes` is clear outside its shape."""
    from printkit.export.png import View, encode, mask, pixels_at, render

    views = [
        View(page.drawing, page.width, page.height, pixels_at(page.width, page.height, dpi)) for page in pages
    ]
    drawn = report.track("Drawing pages", render(views), len(pages))
    for stem, page, picture in zip(_page_names(pages, name), pages, drawn, strict=True):
        if shape := shapes.get((page.sheet, page.side)):
            picture.putalpha(mask(shape, page.width, page.height, picture.size))
        yield f"{stem}.png", encode(picture, dpi)


def piece_shapes(pages: Sequence[Page], options: SheetOptions) -> dict[tuple[int, str], Outline]:
    """What the pieces cover on each side of each sheet that is cut."""
    turn = turning_over(Box(0, 0, *options.paper), flip_axis(options))
    views = {
        "front": correction(options, False) or IDENTITY,
        "back": chain(turn, correction(options, True) or IDENTITY),
    }
    return {
        (page.sheet, side): transformed(outlines(page.placements), view)
        for page in filter(_is_cut, pages)
        for side, view in views.items()
    }


def _page_names(pages: Sequence[Page], name: str) -> Iterator[str]:
    """They sort in the order of the pages."""
    for number, page in enumerate(pages, 1):
        yield f"{name}-{_padded(number, len(pages))}{'-back' if page.side == 'back' else ''}"


def _padded(number: int, most: int) -> str:
    return str(number).zfill(max(len(str(most)), 2))


def _is_cut(page: Page) -> bool:
    return any(not placement.piece.whole_page for placement in page.placements)


def with_registration(pages: Sequence[Page], marks: Registration, options: SheetOptions) -> list[Page]:
    """The marks go on the chosen side of every sheet that is cut, corrected for the printer like the rest."""
    on_back = marks.side == "back"
    if on_back and not any(page.side == "back" for page in pages):
        cause = "No back is printed, so the marks cannot go there."
        raise refuse("no-back-for-marks", cause, "Use {--mark-side front}.")
    cut = {page.sheet for page in pages if _is_cut(page)}
    drawing = Group(marks.drawing(*options.paper).items, correction(options, on_back), shared=True)
    return [
        replace(page, drawing=Group((page.drawing, drawing)))
        if page.sheet in cut and page.side == marks.side
        else page
        for page in pages
    ]


def cut_files(
    pages: Sequence[Page],
    name: str,
    options: SheetOptions,
    report: Report,
    *,
    dxf: bool,
    cutter: str,
    side: str,
) -> Files:
    """The lines are as the machine sees them, with that side of the sheet up."""
    view = turning_over(Box(0, 0, *options.paper), flip_axis(options)) if side == "back" else IDENTITY
    sheets = [page for page in pages if _is_cut(page)]
    if not sheets:
        cause = "None of these pages has anything to cut out."
        raise refuse("nothing-to-export", cause, "Use printkit build to print them.")
    for page in report.track("Tracing cuts", sheets, len(sheets)):
        stem, lines = f"{name}-sheet-{_padded(page.sheet, pages[-1].sheet)}", cut_lines(page.placements, view)
        if cutter == "silhouette":
            lines = lines._replace(frame=rectangle(Box(0, 0, page.width, page.height)))
        if dxf:
            yield f"{stem}.dxf", to_dxf(lines, page.width, page.height).encode()
        else:
            # Design Space ignores the file's measures and takes 72 units for an inch.
            from printkit.export.targets.cut_svg import to_cut_svg

            units_per_mm = 1 / POINT if cutter == "cricut" else 1
            yield f"{stem}.svg", to_cut_svg(lines, page.width, page.height, units_per_mm).encode()
        if cutter == "cricut":
            yield f"{stem}.png", cricut.picture(page, f"{stem}.png", options, report)
