"""printkit cards."""

from pathlib import Path
from typing import Any

import click

from printkit.cli.build import run_build
from printkit.cli.flags import PATH, count_option, flags_of, json_option, output_option
from printkit.cli.shared import checking_options, open_kit, reporting
from printkit.options import Options
from printkit.options.deck import DeckOptions, ListOptions, PdfOptions
from printkit.options.table import chosen


@click.command("cards")
@click.argument("source", metavar="LIST", type=PATH)
@output_option
@flags_of(DeckOptions)
@count_option
@flags_of(Options)
@json_option
def command(source: Path, output: str | None, as_json: bool, **given: Any) -> None:
    """Make a deck with no spec. LIST is a CSV, xlsx, xls, ods or JSON file, a folder of cards, or a PDF.

    \b
    Examples:
      printkit cards my-cards.xlsx
      printkit cards words.csv --flashcards --size 90x55 --look playful --accent teal
      printkit cards monsters.ods --use title=Monster --use corner=Attack --save-spec monsters.json
      printkit cards finished-cards/ --back-image back.png --image-bleed 3mm
      printkit cards print-and-play.pdf --paper a4 --pages 3-8 --back-pages alternate
    """
    from printkit.app.build import output_path
    from printkit.app.decks import deck_options, deck_spec, is_pdf

    with reporting() as report:
        with checking_options():
            deck = deck_options(given, report)
        if source.is_dir() and (deck.flashcards or deck.use or chosen(ListOptions, given)):
            raise click.UsageError(
                "A folder of pictures has no columns, so the options for a list do not apply."
            )
        if is_pdf(source) and (deck.flashcards or deck.use or chosen(ListOptions, given)):
            raise click.UsageError("A PDF has no columns, so the options for a list do not apply.")
        if (deck.look or deck.accent or deck.suggest_pictures) and (source.is_dir() or is_pdf(source)):
            raise click.UsageError(
                "Finished cards have their design, so the options for a design do not apply."
            )
        if is_pdf(source) and given["size"]:
            raise click.UsageError("A PDF's cards keep their own size. To change it, use --scale.")
        if not is_pdf(source) and chosen(PdfOptions, given).keys() - {"image_bleed"}:
            raise click.UsageError("--grid, --pages and the options that go with them are for a PDF.")
        if deck.flashcards and deck.back_image:
            raise click.UsageError("--back-image would cover the answers of --flashcards.")
        if deck.image_bleed and not (deck.back_image or source.is_dir() or is_pdf(source)):
            raise click.UsageError("--image-bleed is for a folder of card images, a PDF, or --back-image.")
        kit = open_kit(
            deck_spec(source, deck, report), report, {name: given[name] for name in ("counts", "lang")}
        )
        if is_pdf(source) and (target := output_path(kit.name, output)).exists() and target.samefile(source):
            raise click.UsageError(
                "The new PDF would replace the one that it is made from. Name another with -o."
            )
        said = run_build(kit, report, output, as_json, given)
    click.echo(said)
