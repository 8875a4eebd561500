"""From a kit to the files of each export. The formats themselves, in export/, know nothing of kits."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.app.pieces import PieceMaker
from printkit.app.pipeline import pdf_files, plan
from printkit.base.files import safe_stem
from printkit.base.problems import Place, Report, refuse
from printkit.base.units import dimensions
from printkit.drawing.piece import Piece
from printkit.export.targets import cricut, sheet_files, silhouette
from printkit.export.targets.sheet_files import Files
from printkit.faces.choosing import nothing_to
from printkit.faces.context import Player
from printkit.options import Options
from printkit.spec.components import Die
from printkit.spec.kit import Kit

if TYPE_CHECKING:
    from printkit.export.targets.tabletop import Figure


def svg(kit: Kit, options: Options, report: Report) -> Files:
    return sheet_files.svg_pages(plan(kit, options, report).pages, safe_stem(kit.name), report)


def png_sheets(kit: Kit, options: Options, report: Report, dpi: int, transparent: bool) -> Files:
    if transparent and options.backs == "fold":
        cause = "With {--backs fold} the paper holds fronts and backs together, so it cannot be transparent."
        raise refuse("folded-sheets", cause, "Use {--backs duplex}, separate or none.")
    pages = plan(kit, options, report).pages
    shapes = sheet_files.piece_shapes(pages, options) if transparent else {}
    return sheet_files.png_pages(pages, safe_stem(kit.name), dpi, shapes, report)


def png_faces(kit: Kit, options: Options, report: Report, folder: Path, dpi: int) -> Files:
    from printkit.export.faces import face_files

    maker = PieceMaker(kit, options, report)
    return _sparing_sources(maker, folder, face_files(_pieces(maker, options), dpi, report))


def cut(
    kit: Kit, options: Options, report: Report, dxf: bool, cutter: str, marks: silhouette.Registration
) -> Files:
    """The lines for each sheet, and the PDF that they belong to."""
    if options.backs == "fold":
        cause = "With {--backs fold} a sheet is folded before it is cut, so a machine cannot find the pieces."
        raise refuse("folded-sheets", cause, "Use {--backs duplex}, separate or none.")
    if cutter != "plain":
        area = cricut.area(options) if cutter == "cricut" else marks.area(options)
        options = replace(options, area=area)
        report.note(
            "The {cutter} can cut {size} of each sheet.",
            cutter=cutter.capitalize(),
            size=dimensions(*area[2:]),
        )
    job, name = plan(kit, options, report), safe_stem(kit.name)
    if cutter == "silhouette":
        job = replace(job, pages=sheet_files.with_registration(job.pages, marks, options))
        silhouette.advise(marks, dxf, report)
    elif cutter == "cricut":
        cricut.advise(job.pages, options, report)
    yield from sheet_files.cut_files(
        job.pages, name, options, report, dxf=dxf, cutter=cutter, side=marks.side
    )
    yield from ((path.name, data) for path, data in pdf_files(job, Path(f"{name}.pdf")).items())


def pod(kit: Kit, options: Options, report: Report, folder: Path, shop: str) -> Files:
    from printkit.export.targets.pod import BLEED, SHOPS, pod_files

    maker = PieceMaker(kit, replace(options, bleed=BLEED), report)
    return _sparing_sources(maker, folder, pod_files(_pieces(maker, options), SHOPS[shop], report))


def tts(kit: Kit, options: Options, report: Report, folder: Path, url: str | None) -> Files:
    from printkit.export.targets.tabletop import tts_files

    maker = PieceMaker(kit, options, report)
    pieces = _pieces(maker, options)
    figures = _figures(maker, pieces)
    report.raise_errors()
    name, address = safe_stem(kit.name), url or folder.resolve().as_uri()
    files = tts_files(pieces, figures, name=name, title=kit.title, address=address, report=report)
    return _sparing_sources(maker, folder, files)


def _sparing_sources(maker: PieceMaker, folder: Path, files: Files) -> Files:
    """These exports have names that a kit's own files may have too, such as game.json and cards-back.png."""
    kit = maker.context.kit
    lists = (Path(component.list_file) for component in kit.components if component.list_file)
    sources = set(map(_identity, (kit.spec.path, *lists, *maker.context.assets.art.paths))) - {None}
    for name, data in files:
        if _identity(folder / name) in sources:
            cause = "The kit is made from this file, and the export would write over it."
            raise refuse("overwrites-source", cause, "Export to another folder.", Place(str(folder / name)))
        yield name, data


def _identity(path: Path) -> tuple[int, int] | None:
    """The same for every name of one file, in any letter case and through any link."""
    try:
        found = path.stat()
    except (OSError, ValueError):
        return None
    return found.st_dev, found.st_ino


def _pieces(maker: PieceMaker, options: Options) -> list[Piece]:
    pieces = maker.pieces(maker.context.kit, maker.chosen(maker.context.kit))
    maker.context.report.raise_errors()
    if not pieces:
        raise nothing_to("export", options)
    if credit := maker.context.assets.type.credit:
        maker.context.report.note("Give this credit wherever you share the pictures: {credit}", credit=credit)
    if options.backs != "none":
        return pieces
    fronts = {piece: replace(piece, back=None) for piece in dict.fromkeys(pieces)}
    return [fronts[piece] for piece in pieces]


def _figures(maker: PieceMaker, pieces: list[Piece]) -> dict[Piece, Figure]:
    """Each die and standee as it looks when it is folded up."""
    from printkit.export.targets.tabletop import Figure
    from printkit.faces.folded import portrait

    components = {component.id: component for component in maker.context.kit.components}
    rows = {(component.id, row.id): row for component in components.values() for row in component.rows}
    copies: Counter[tuple[str, str, int | None]] = Counter()
    figures = {}
    for piece in dict.fromkeys(piece for piece in pieces if piece.kind in ("die", "standee")):
        copies[key := (piece.component, piece.item, piece.player)] += 1
        component, row = components[piece.component], rows[key[:2]]._replace(copy=copies[key])
        player = Player(piece.player) if piece.player else None
        faces = component.faces if isinstance(component, Die) else ()
        sides = [
            portrait(maker.painter(maker.context.kit), component, row, player, face)
            for face in faces or [None]
        ]
        figures[piece] = Figure(tuple(maker.inked(sides)), tuple(map(str, faces)))
    return figures
