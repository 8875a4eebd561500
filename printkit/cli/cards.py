"""printkit cards."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from printkit.base.problems import PrintkitError, Report
from printkit.base.units import CARD_SIZES, length, size
from printkit.cli.build import run_build
from printkit.cli.print_options import output_option, print_options
from printkit.cli.shared import count_option, json_option, open_kit, reporting

_READING = ("sheet", "header_row", "count_column", "encoding", "separator")


def _size(context: click.Context, option: click.Parameter, given: str) -> str:
    try:
        size(given, CARD_SIZES)
    except PrintkitError as error:
        if "limit" not in str(error):
            raise click.BadParameter(str(error)) from None
    return given


def _bleed(context: click.Context, option: click.Parameter, given: str) -> float:
    try:
        if 0 <= (bleed := length(given)) <= 20:
            return bleed
    except PrintkitError as error:
        raise click.BadParameter(str(error)) from None
    raise click.BadParameter("Give a length from 0 to 20mm.")


def _roles(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[str, list[str]]:
    chosen: dict[str, list[str]] = {}
    for role, equals, column in (pair.partition("=") for pair in given):
        if not equals:
            raise click.BadParameter("Write it like title=Name.")
        chosen.setdefault(role.strip().lower(), []).append(column)
    return chosen


@click.command("cards")
@click.argument("source", metavar="LIST", type=click.Path(path_type=Path, readable=False))
@output_option
@click.option(
    "--size",
    "card_size",
    default="poker",
    metavar="SIZE",
    callback=_size,
    help=f"{', '.join(CARD_SIZES)} or WxH. Default poker.",
)
@click.option("--flashcards", is_flag=True, help="The first column on the front, the second on the back.")
@click.option(
    "--use",
    "chosen",
    multiple=True,
    metavar="PLACE=COLUMN",
    callback=_roles,
    help="Say which column goes where: title, subtitle, body, footer, picture, corner or color; "
    "on flash cards also front and back. The column none leaves a place empty. Repeatable.",
)
@click.option(
    "--back-image", type=click.Path(path_type=Path), metavar="FILE", help="A picture for the backs."
)
@click.option(
    "--image-bleed",
    default="0",
    metavar="LENGTH",
    callback=_bleed,
    help="The bleed that finished card images already include.",
)
@click.option(
    "--save-spec",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Save the design as a spec, to edit it.",
)
@click.option("--sheet", metavar="NAME", help="The workbook's sheet, by name or number.")
@click.option(
    "--header-row",
    type=click.IntRange(min=0),
    metavar="N",
    help="The row that names the columns; 0 if none does.",
)
@click.option("--count-column", metavar="COLUMN", help="The column that says how many of each, or none.")
@click.option("--encoding", metavar="NAME", help="The text encoding, such as utf-8 or cp1252.")
@click.option("--separator", metavar="CHARACTER", help='What stands between cells: ",", ";", tab or none.')
@count_option
@print_options()
@json_option
def command(
    source: Path,
    output: str | None,
    card_size: str,
    flashcards: bool,
    chosen: dict[str, list[str]],
    back_image: Path | None,
    image_bleed: float,
    save_spec: Path | None,
    counts: dict[str, str],
    as_json: bool,
    **choices: Any,
) -> None:
    """Make a deck with no spec. LIST is a CSV, TSV, xlsx, xls, ods or JSON file, or a folder of card images.

    \b
    Examples:
      printkit cards my-cards.xlsx
      printkit cards words.csv --flashcards --size 90x55
      printkit cards monsters.ods --use title=Monster --use corner=Attack --save-spec monsters.json
      printkit cards finished-cards/ --back-image back.png --image-bleed 3mm
    """
    from printkit.app.loading import spec_from, spec_schema
    from printkit.base.files import find
    from printkit.spec.writing import save_spec as save

    reading = {name: choices.pop(name) for name in _READING}
    if source.is_dir() and (flashcards or chosen or any(value is not None for value in reading.values())):
        raise click.UsageError("A folder of pictures has no columns, so the options for a list do not apply.")
    if flashcards and back_image:
        raise click.UsageError("--back-image would cover the answers of --flashcards.")
    if image_bleed and not (back_image or source.is_dir()):
        raise click.UsageError("--image-bleed is for a folder of card images, or for --back-image.")
    with reporting() as report:
        # The deck and its PDF are named after the list, wherever its spec is saved.
        home = (
            source.resolve().with_name(f"{source.resolve().name or 'cards'}.json")
            if source.is_dir()
            else source
        )
        with report.catching(setting="back_image"):
            back = back_image and find(str(back_image), Path())
        report.raise_errors()
        design = _design(source, report, reading, flashcards, chosen)
        if save_spec:
            target = save_spec / "kit.json" if save_spec.is_dir() or not save_spec.suffix else save_spec
            save(
                design(card_size, folder=target.parent, back_image=back, image_bleed=image_bleed),
                target,
                spec_schema(),
            )
            report.note(f"Saved the spec as {target}. Edit it, then run printkit build on it.")
        document = design(card_size, folder=home.parent, back_image=back, image_bleed=image_bleed)
        kit = open_kit(spec_from(document, home, report), report, counts=counts)
        said = run_build(kit, report, output, as_json, choices)
    click.echo(said)


def _design(
    source: Path, report: Report, reading: dict[str, Any], flashcards: bool, chosen: dict[str, list[str]]
) -> Callable[..., dict[str, Any]]:
    """Reads the source once, and gives what makes its spec for any folder."""
    if source.is_dir():
        from printkit.decks.folders import folder_document

        return partial(folder_document, source, report)
    from printkit.decks.documents import list_document
    from printkit.decks.roles import guess_roles, tell_roles
    from printkit.lists import read_list

    # A header that is taken for a card costs one spare card; a card taken for a header is lost.
    named = [column.casefold() for columns in chosen.values() for column in columns if len(column) > 2]
    cards = read_list(source, report, expected=named, assume_header=False, **reading)
    report.raise_errors()
    roles = guess_roles(cards, flashcards, chosen)
    tell_roles(cards, roles, report)
    return partial(list_document, cards, roles, reading=reading)
