"""What a build would print, before any file is written."""

import io
from collections import Counter
from typing import Any

from printkit.app.build import pieces_to_cut
from printkit.app.job import Job
from printkit.base.messages import counted, say
from printkit.base.problems import Problem
from printkit.base.units import paper_name
from printkit.drawing.page import Page
from printkit.export.png import View, pixels_at, render
from printkit.games import unplayable
from printkit.sheets.sides import how_to_print

_FINEST_DPI = 600


def overview(job: Job) -> dict[str, Any]:
    return {
        "sheets": job.sheets,
        "paper": paper_name(job.options.paper),
        "pieces": pieces_to_cut(job),
        "sets": _sets_in_words(job),
        "pupils": len(job.options.names),
        "groups": [[each.number, each.names] for each in job.game_sets if each.names],
        "advice": how_to_print(job.options, job.pages),
        "files": ["fronts", "backs"] if job.options.backs == "separate" and job.is_two_sided else ["PDF"],
        "pages": [[_page_title(page), page.width, page.height] for page in job.pages],
        "two_sided": job.is_two_sided,
    }


def all_warnings(job: Job) -> list[Problem]:
    return [*job.report.warnings, *(unplayable(job.kit) if job.kit.game else ())]


def as_jpegs(pages: list[Page], longest: int) -> list[bytes]:
    """PNG would take six times as long to write."""
    views = [
        View(page.drawing, page.width, page.height, pixels_at(page.width, page.height, _FINEST_DPI, longest))
        for page in pages
    ]
    files = [io.BytesIO() for _ in pages]
    for picture, file in zip(render(views), files, strict=True):
        picture.save(file, "JPEG", quality=92, subsampling=0)
    return [file.getvalue() for file in files]


def _page_title(page: Page) -> str:
    if page.side == "front":
        return say("Sheet {sheet}, on {stock}", sheet=page.sheet, stock=page.stock)
    title = "Back of sheet {sheet}" if page.drawing.items else "Back of sheet {sheet}, blank"
    return say(title, sheet=page.sheet)


def _sets_in_words(job: Job) -> str:
    if not job.options.for_class:
        return ""
    if "players" not in job.kit.params:
        return counted(len(job.kits), "set")
    groups = [
        say("{sets} for {players}", sets=counted(sets, "set"), players=counted(size, "player"))
        for size, sets in Counter(kit.players for kit in job.kits).items()
    ]
    return say("{groups:and}", groups=groups)
