"""printkit cards."""

from pathlib import Path
from typing import Any

import click

from printkit.cli.build import run_build
from printkit.cli.flags import PATH, count_option, flags_of, json_option, output_option
from printkit.cli.shared import checking_options, open_kit, reporting
from printkit.options import Options
from printkit.options.deck import DeckOptions, ListOptions
from printkit.options.table import chosen


@click.command("cards")
@click.argument("source", metavar="LIST", type=PATH)
@output_option
@flags_of(DeckOptions)
@count_option
@flags_of(Options)
@json_option
def command(source: Path, output: str | None, as_json: bool, **given: Any) -> None:
    """Make a deck with no spec. LIST is a CSV, TSV, xlsx, xls, ods or JSON file, or a folder of card images.

    \b
    Examples:
      printkit cards my-cards.xlsx
      printkit cards words.csv --flashcards --size 90x55
      printkit cards monsters.ods --use title=Monster --use corner=Attack --save-spec monsters.json
      printkit cards finished-cards/ --back-image back.png --image-bleed 3mm
    """
    from printkit.app.decks import deck_options, deck_spec

    with reporting() as report:
        with checking_options():
            deck = deck_options(given, report)
        if source.is_dir() and (deck.flashcards or deck.use or chosen(ListOptions, given)):
            raise click.UsageError(
                "A folder of pictures has no columns, so the options for a list do not apply."
            )
        if deck.flashcards and deck.back_image:
            raise click.UsageError("--back-image would cover the answers of --flashcards.")
        if deck.image_bleed and not (deck.back_image or source.is_dir()):
            raise click.UsageError("--image-bleed is for a folder of card images, or for --back-image.")
        kit = open_kit(
            deck_spec(source, deck, report), report, {name: given[name] for name in ("counts", "lang")}
        )
        said = run_build(kit, report, output, as_json, given)
    click.echo(said)
