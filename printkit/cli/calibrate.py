"""printkit calibrate: the printer test sheet, and the profiles made from its readings."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from printkit.base.messages import listed
from printkit.base.problems import Report
from printkit.cli.shared import json_option, print_json, reporting, settled

if TYPE_CHECKING:
    from printkit.options import Options

_READINGS = ("across", "down", "back_offset")


@click.command("calibrate")
@click.option("-o", "--output", metavar="FILE", help="The test sheet. Default output/calibration.pdf.")
@click.option("--paper", metavar="SIZE", help="a4, letter, legal, a3, a5, tabloid or WxH.")
@click.option("--margin", metavar="LENGTH", help="The edge that the printer leaves blank. Default 6mm.")
@click.option("--save", metavar="NAME", help="Save the readings as this profile, and make it the default.")
@click.option("--across", metavar="LENGTH", help="Reading: the frame's measured width.")
@click.option("--down", metavar="LENGTH", help="Reading: the frame's measured height.")
@click.option("--flip", type=click.Choice(["long", "short"], False), help="Reading: the ring with the dot.")
@click.option("--back-offset", metavar="X,Y", help="Reading: the steps that lie on the frame.")
@click.option("--list", "listing", is_flag=True, help="List the saved profiles.")
@click.option("--default", metavar="NAME", help="Make builds use this profile, or none.")
@click.option("--forget", metavar="NAME", help="Delete this profile.")
@json_option
def command(
    output: str | None,
    save: str | None,
    listing: bool,
    default: str | None,
    forget: str | None,
    as_json: bool,
    **choices: str | None,
) -> None:
    """Make the printer test sheet, and save what you read on it as a printer profile.

    Print the sheet on both sides and hold it against the light: its instructions are on it. Later builds use
    the profile saved last, so that pieces are true to size and backs lie behind their fronts.

    \b
    Examples:
      printkit calibrate
      printkit calibrate --save home --across 159.5 --down 200 --flip long --back-offset 1.5,-0.5
      printkit calibrate --list
    """
    from printkit.printer import profiles

    jobs = {"output": output, "save": save, "list": listing or None, "default": default, "forget": forget}
    _check_call([name for name, value in jobs.items() if value is not None], choices)
    with reporting() as report:
        if save is not None:
            _save(save, choices, report)
        elif default is not None:
            profiles.set_default(None if default.casefold() == "none" else default)
        elif forget is not None:
            profiles.forget_profile(forget)
        elif not listing:
            _write_sheet(output, choices, as_json)
            return
        _list(as_json)


def _check_call(jobs: list[str], choices: dict[str, str | None]) -> None:
    if len(jobs) > 1:
        raise click.UsageError(f"{listed([f'--{job}' for job in jobs])} exclude each other.")
    for name, value in choices.items():
        is_used = jobs == ["save"] or (jobs in ([], ["output"]) and name not in _READINGS)
        if value is not None and not is_used:
            raise click.UsageError(
                f"--{name.replace('_', '-')} belongs in a profile. Give it with --save NAME."
            )


def _options(printer: str | None, choices: dict[str, str | None]) -> Options:
    """The report is thrown away: it would announce a profile, and none is applied here."""
    known = {name: choices[name] for name in ("paper", "margin", "flip", "back_offset")}
    return settled(Report(), {"printer": printer, **known})


def _write_sheet(output: str | None, choices: dict[str, str | None], as_json: bool) -> None:
    from printkit.api import output_path
    from printkit.base.files import write_whole
    from printkit.export.pdf import to_pdf
    from printkit.printer.calibration import TITLE, calibration_pages

    options, path = _options(None, choices), output_path("calibration", output)
    pages = calibration_pages(options.paper, options.margin)
    write_whole({path: to_pdf(pages, TITLE, options.flip)})
    if as_json:
        print_json({"files": [path.as_posix()], "pages": len(pages), "sheets": 1})
    else:
        click.echo(f"Wrote {path}. Print it on both sides at 100 %, and follow the steps on it.")


def _save(name: str, choices: dict[str, str | None], report: Report) -> None:
    """What is not given stays as the profile has it."""
    from printkit.base.units import length
    from printkit.printer.profiles import Profile, save_profile, saved_profiles
    from printkit.printer.readings import with_readings

    earlier = saved_profiles().find(name)
    options = _options(earlier.name if earlier else "none", choices)
    sides: dict[str, Any] = {}
    for side in ("across", "down"):
        with report.catching(setting=side):
            sides[side] = None if choices[side] is None else length(choices[side])
    report.raise_errors()
    profile = Profile(name, *(getattr(options, field) for field in Profile._fields[1:]))
    save_profile(with_readings(profile, **sides))


def _list(as_json: bool) -> None:
    from printkit.printer.profiles import profiles_file, saved_profiles

    saved = saved_profiles()
    if as_json:
        print_json({"default": saved.default, "printers": [profile._asdict() for profile in saved.profiles]})
        return
    for profile in saved.profiles:
        click.echo(f"{profile.name}{' (default)' * (profile.name == saved.default)}: {profile}")
    if not saved.profiles:
        click.echo("There are no printer profiles. printkit calibrate makes the test sheet.")
    else:
        click.echo(f"Builds use {'the default' if saved.default else 'none'} unless --printer names one.")
        click.echo(f"The profiles are in {profiles_file()}.")
