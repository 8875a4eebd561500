"""The public functions for loading and building a kit."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack

from printkit.app.loading import open_kit
from printkit.base.files import safe_stem, write_whole
from printkit.base.messages import quoted
from printkit.base.problems import Report, refuse
from printkit.spec.kit import Kit

Length = float | str


class BuildOptions(TypedDict, total=False):
    """The options of `printkit build`, with _ for -. `include` is --with."""

    only: Sequence[str]
    skip: Sequence[str]
    include: Sequence[str]
    printer: str
    paper: str | tuple[Length, Length]
    margin: Length
    gap: Length
    bleed: Length
    layout: Literal["compact", "grid"]
    backs: Literal["duplex", "separate", "fold", "none"]
    flip: Literal["long", "short"]
    back_order: Literal["same", "reverse"]
    back_offset: str | tuple[Length, Length]
    shrink: Length
    ink: Literal["color", "saver", "mono"]
    overflow: Literal["error", "ellipsis"]
    max_dpi: int
    sets: int
    students: int
    roster: str | os.PathLike[str]
    group_size: int
    seed: int
    set_marks: bool
    mix_sets: bool
    one_rule_sheet: bool


def load_kit(
    kit: str | os.PathLike[str],
    *,
    players: int | None = None,
    params: Mapping[str, Any] | None = None,
    counts: Mapping[str, int | str] | None = None,
) -> Kit:
    """Reads a shipped kit by name, a spec file or a folder. Raises PrintkitError with all its problems."""
    return open_kit(kit, Report(), params, counts, players)


def build(
    kit: Kit | str | os.PathLike[str],
    output: str | os.PathLike[str] | None = None,
    **options: Unpack[BuildOptions],
) -> dict[str, Any]:
    """Writes the PDF, to output/<kit>.pdf unless told. The result is what `printkit build --json` prints."""
    from printkit.app.pipeline import pdf_files, plan, summary
    from printkit.app.settings import settle

    if unknown := options.keys() - BuildOptions.__annotations__.keys():
        raise TypeError(f"build() got an unexpected keyword argument {min(unknown)!r}")
    report = Report()
    if isinstance(kit, Kit):
        # The result holds all that loading the kit had to say.
        report.notes += kit.spec.notes
        report.warnings += kit.spec.warnings
        kit = open_kit(kit.spec, report, kit.changed_params, kit.changed_counts)
    else:
        kit = open_kit(kit, report)
    job = plan(kit, settle(report, **options), report)
    files = pdf_files(job, output_path(kit.name, output))
    write_whole(files)
    return summary(job, list(files))


def output_path(name: str, output: str | os.PathLike[str] | None) -> Path:
    path = Path(output or "output/")
    if not output or str(output).endswith(("/", os.sep)) or os.path.isdir(path):  # noqa: PTH112 (never raises)
        return path / f"{safe_stem(name)}.pdf"
    # A slip such as -o cards.csv must not write over the user's own file.
    if re.fullmatch(r"\.(?!pdf)[a-z]{2,4}", path.suffix.lower()):
        fix = "Give the PDF a name that ends in .pdf. For other formats, use printkit export."
        raise refuse(f"A PDF cannot be called {quoted(output, 200)}.", fix, setting="output")
    return path
