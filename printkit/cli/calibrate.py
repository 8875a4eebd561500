"""printkit calibrate: the printer test sheet, and the profiles made from its readings."""

import click

from printkit.base.messages import listed
from printkit.base.problems import Report
from printkit.cli.flags import json_option
from printkit.cli.shared import print_json, reporting, settled

_READINGS = ("across", "down", "back_offset")


@click.command("calibrate")
@click.option("-o", "--output", metavar="FILE", help="The test sheet. Default output/calibration.pdf.")
@click.option("--paper", metavar="SIZE", help="a4, letter, legal, a3, a5, tabloid or WxH.")
@click.option("--margin", metavar="LENGTH", help="The edge that the printer leaves blank. Default 6mm.")
@click.option("--lang", metavar="CODE", help="The language of the test sheet: en, de, fr or es.")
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
    if choices["lang"] and jobs not in ([], ["output"]):
        raise click.UsageError(f"--lang is the language of the test sheet, and does not go with --{jobs[0]}.")
    for name, value in choices.items():
        is_used = jobs == ["save"] or (jobs in ([], ["output"]) and name not in _READINGS)
        if value is not None and not is_used:
            raise click.UsageError(
                f"--{name.replace('_', '-')} belongs in a profile. Give it with --save NAME."
            )


def _write_sheet(output: str | None, choices: dict[str, str | None], as_json: bool) -> None:
    from printkit.app.build import output_path
    from printkit.app.calibrate import calibration_pdf
    from printkit.base.files import write_whole

    # The report is thrown away: it would announce a profile, and none is applied here.
    options, path = settled(Report(), choices), output_path("calibration", output)
    write_whole({path: calibration_pdf(options)})
    if as_json:
        print_json({"files": [path.as_posix()], "pages": 2, "sheets": 1})
    else:
        click.echo(f"Wrote {path}. Print it on both sides at 100 %, and follow the steps on it.")


def _save(name: str, choices: dict[str, str | None], report: Report) -> None:
    """What is not given stays as the profile has it."""
    from printkit.app.calibrate import measured_sides, save_readings
    from printkit.base.files import locked
    from printkit.printer.profiles import profiles_file, saved_profiles
    from printkit.printer.readings import query_offset

    with locked(profiles_file()):
        earlier = saved_profiles().find(name)
        options = settled(Report(), {"printer": earlier.name if earlier else "none", **choices})
        sides = measured_sides(choices, report)
        report.raise_errors()
        save_readings(name, options, sides)
    if choices["back_offset"]:
        query_offset(options.back_offset, report)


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
