"""printkit build."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import click

from printkit.base.messages import counted, listed
from printkit.base.problems import Report
from printkit.base.units import paper_name
from printkit.cli.print_options import output_option, print_options
from printkit.cli.shared import json_option, kit_options, open_kit, reporting, settled

if TYPE_CHECKING:
    from printkit.spec.kit import Kit


@click.command("build")
@click.argument("kit")
@output_option
@kit_options
@print_options()
@json_option
def command(
    kit: str,
    output: str | None,
    players: int | None,
    params: dict[str, str],
    counts: dict[str, str],
    as_json: bool,
    **choices: Any,
) -> None:
    """Make the print-and-cut PDF. KIT is a shipped kit's name, a spec file or a folder that holds one.

    \b
    Examples:
      printkit build boom
      printkit build boom --players 3 --count tiles.fuse=20 --paper letter
      printkit build noses --students 28 --ink mono
      printkit build my-game/ --only cards.dragon -o reprint.pdf
    """
    with reporting() as report:
        said = run_build(open_kit(kit, report, players, params, counts), report, output, as_json, choices)
    click.echo(said)


def run_build(kit: Kit, report: Report, output: str | None, as_json: bool, choices: Mapping[str, Any]) -> str:
    """Writes the PDF. The result is for standard output, once the report has had its say."""
    from printkit.api import output_path
    from printkit.app.job import how_to_print
    from printkit.app.pipeline import pdf_files, plan, summary
    from printkit.base.files import write_whole

    options, path = settled(report, choices), output_path(kit.name, output)
    job = plan(kit, options, report)
    files = pdf_files(job, path)
    result = summary(job, list(files), with_pieces=as_json)
    write_whole(files)
    if as_json:
        return json.dumps(result)
    paper = f"{counted(job.sheets, 'sheet')} of {paper_name(options.paper)}"
    pieces = sum(not piece.whole_page for each in job.sets if each.number for piece in each.pieces)
    made = f"{counted(pieces, 'piece')} on {paper}" if pieces else paper
    return (
        f"Wrote {listed(result['files'])}: {made}, "
        f"about {max(result['ink_cover'], 0.01):.0%} ink cover.\n{how_to_print(options, job.pages)}"
    )
