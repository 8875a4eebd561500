"""Writes a kit's PDF."""

import os
import re
from pathlib import Path
from typing import Any

from printkit.app.job import Job
from printkit.app.pipeline import pdf_files, plan, summary
from printkit.base.files import safe_stem, write_whole
from printkit.base.problems import Report, refuse
from printkit.base.shell import user_path
from printkit.options import Options
from printkit.spec.kit import Kit

Output = str | os.PathLike[str] | None


def build(
    kit: Kit, options: Options, output: Output, report: Report, with_pieces: bool = True
) -> tuple[Job, dict[str, Any]]:
    path = output_path(kit.name, output)
    job = plan(kit, options, report)
    files = pdf_files(job, path)
    result = summary(job, list(files), with_pieces)
    write_whole(files)
    return job, result


def pieces_to_cut(job: Job) -> int:
    return sum(not piece.whole_page for each in job.sets if each.number for piece in each.pieces)


def output_path(name: str, output: Output = None) -> Path:
    path = user_path(output or "output/")
    if not output or str(output).endswith(("/", os.sep)) or os.path.isdir(path):  # noqa: PTH112 (never raises)
        return path / f"{safe_stem(name)}.pdf"
    # A slip such as -o cards.csv must not write over the user's own file.
    if re.fullmatch(r"\.(?!pdf)[a-z]{2,4}", path.suffix.lower()):
        fix = "Give the PDF a name that ends in .pdf. For other formats, use printkit export."
        raise refuse(
            "not-a-pdf-name", "A PDF cannot be called {name:q200}.", fix, None, "output", name=output
        )
    return path
