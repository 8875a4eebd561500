"""printkit export."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from printkit.base.files import safe_stem, write_whole
from printkit.base.messages import counted, listed, quoted
from printkit.base.problems import PrintkitError, Report
from printkit.base.units import length
from printkit.cli.print_options import print_options
from printkit.cli.shared import json_option, kit_options, open_kit, print_json, reporting, settled

if TYPE_CHECKING:
    from printkit.spec.kit import Kit

_MARKS = ("mark_inset", "mark_length", "mark_thickness", "mark_side")
# This command's own options, and what each goes with.
_OWN = {
    **dict.fromkeys(("dpi", "sheets"), "--to png"),
    "cutter": "--to cut or --to dxf",
    **dict.fromkeys(_MARKS, "--cutter silhouette"),
    "shop": "--to pod",
    "url": "--to tts",
}
# The options of build that shape a piece. All others are about sheets, and rule sheets need the paper.
_FOR_PIECES = {"only", "skip", "include", "paper", "margin", "backs", "shrink", "ink", "overflow", "max_dpi"}


def _millimetres(least: float, most: float) -> Callable[[click.Context, click.Parameter, str], float]:
    def parse(context: click.Context, option: click.Parameter, text: str) -> float:
        with suppress(PrintkitError):
            if least <= (value := length(text)) <= most:
                return value
        raise click.BadParameter(f"{quoted(text)} is not a length from {least:g} to {most:g} mm.")

    return parse


def _mark(flag: str, default: str, least: float, most: float, about: str) -> Callable[[Any], Any]:
    about = f"Silhouette: {about} Default {default}."
    return click.option(
        flag, default=default, metavar="LENGTH", callback=_millimetres(least, most), help=about
    )


def _choice(flag: str, choices: str, about: str) -> Callable[[Any], Any]:
    """The first choice is the default."""
    names = choices.split("|")
    return click.option(flag, type=click.Choice(names, case_sensitive=False), default=names[0], help=about)


@click.command("export")
@click.argument("kit")
@click.option(
    "--to",
    required=True,
    type=click.Choice(["svg", "png", "cut", "dxf", "tts", "pod"], case_sensitive=False),
    help="What to write.",
)
@click.option("-o", "--output", metavar="DIR", help="The folder. Default output/<name>-<format>.")
@click.option("--dpi", type=click.IntRange(10, 2400), default=300, metavar="N", help="png: Default 300.")
@click.option("--sheets", is_flag=True, help="png: Whole pages instead of each face.")
@_choice("--cutter", "plain|silhouette|cricut", "cut, dxf: The machine. plain, the default, suits a laser.")
@_mark("--mark-inset", "10mm", 0, 100, "from the paper's edge to the registration marks.")
@_mark("--mark-length", "20mm", 5, 20, "the arms of the marks.")
@_mark("--mark-thickness", "0.5mm", 0.3, 1, "the lines of the marks.")
@_choice("--mark-side", "front|back", "Silhouette: the side that has the marks and is cut. Default front.")
@_choice("--shop", "gamecrafter|makeplayingcards", "pod: Whose image sizes. Default gamecrafter.")
@click.option("--url", metavar="URL", help="tts: The web address at which you will put the folder's files.")
@kit_options
@print_options()
@json_option
def command(
    kit: str,
    to: str,
    output: str | None,
    players: int | None,
    params: dict[str, str],
    counts: dict[str, str],
    as_json: bool,
    **choices: Any,
) -> None:
    """Write a kit in another format than the PDF.

    \b
      svg       each page
      png       each distinct face, clear outside its outline; or each page
      cut, dxf  cut and fold lines for a machine, with the PDF to print
      tts       a saved object for Tabletop Simulator
      pod       card images and quantities for a print shop

    \b
    Examples:
      printkit export boom --to png --dpi 150
      printkit export boom --to cut --cutter silhouette --paper letter
      printkit export noses --to tts -o noses-online
      printkit export noses --to pod --shop makeplayingcards
    """
    own = {name: choices.pop(name) for name in _OWN}
    _check_call(to, own)
    with reporting() as report:
        opened = open_kit(kit, report, players, params, counts)
        folder = Path(output).expanduser() if output else Path("output", f"{safe_stem(opened.name)}-{to}")
        files = _files(opened, to, folder, own, choices, report)
        written = write_whole((folder / name, data) for name, data in files)
        _warn_of_leftovers(folder, written, report)
    if as_json:
        said = {"warnings": [str(problem) for problem in report.warnings], "notes": report.notes}
        print_json({"files": [path.as_posix() for path in written], **said})
    else:
        click.echo(f"Wrote {counted(len(written), 'file')} to {folder}.")


def _typed() -> dict[str, str]:
    """The flag of each option that the user gave, by the option's name."""
    context = click.get_current_context()
    options = ((str(option.name), option.opts[-1]) for option in context.command.params)
    return {
        name: flag
        for name, flag in options
        if context.get_parameter_source(name) is ParameterSource.COMMANDLINE
    }


def _check_call(to: str, own: dict[str, Any]) -> None:
    for name, flag in _typed().items():
        if name in _OWN and f"--to {to}" not in _OWN[name] and f"--cutter {own['cutter']}" != _OWN[name]:
            raise click.UsageError(f"{flag} goes with {_OWN[name]}.")
    if own["url"] is not None and not re.fullmatch(r"https?://[^\s?#]+", own["url"]):
        raise click.UsageError("--url takes the address of a folder, such as https://example.org/my-game.")


def _files(
    kit: Kit, to: str, folder: Path, own: dict[str, Any], choices: dict[str, Any], report: Report
) -> Iterator[tuple[str, bytes]]:
    from printkit.app import exporting
    from printkit.export.targets.cutters import Registration

    if to in ("png", "tts", "pod") and not own["sheets"]:
        if idle := [flag for name, flag in _typed().items() if name in choices and name not in _FOR_PIECES]:
            report.warn(f"--to {to} lays out no sheets here, so it ignores {listed(idle)}.")
        choices = {name: choices[name] for name in _FOR_PIECES} | {"printer": "none"}
    if choices["max_dpi"] is None and own["dpi"] > 300:
        choices = choices | {"max_dpi": own["dpi"]}
    options = settled(report, choices)
    match to:
        case "svg":
            return exporting.svg(kit, options, report)
        case "png" if own["sheets"]:
            return exporting.png_sheets(kit, options, report, own["dpi"])
        case "png":
            return exporting.png_faces(kit, options, report, folder, own["dpi"])
        case "tts":
            return exporting.tts(kit, options, report, folder, own["url"])
        case "pod":
            return exporting.pod(kit, options, report, folder, own["shop"])
    marks = Registration(*(own[name] for name in _MARKS))
    return exporting.cut(kit, options, report, to == "dxf", own["cutter"], marks)


def _warn_of_leftovers(folder: Path, written: list[Path], report: Report) -> None:
    """A sheet from an earlier, longer export would pass for part of this one. Nothing is deleted."""
    endings, names = {path.suffix for path in written}, {path.name for path in written}
    if ".pdf" in endings:
        # Lines and pictures made for another machine do not match this PDF either.
        endings |= {".svg", ".dxf", ".png"}
    with suppress(OSError):
        if old := sorted(p.name for p in folder.iterdir() if p.suffix in endings and p.name not in names):
            others = counted(len(old), "other file")
            cause = f"{folder} also holds {others} of this kind, such as {quoted(old[0], 80)}."
            report.warn(cause, "Remove what an earlier export left, or export to an empty folder.")
