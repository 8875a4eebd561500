"""Makes the printer test sheet, and saves its readings as a profile."""

from collections.abc import Mapping

from printkit.base.language import current_language, speaking
from printkit.base.messages import say
from printkit.base.problems import Report
from printkit.base.translations import known_language
from printkit.base.units import length
from printkit.export.pdf import to_pdf
from printkit.options import Options
from printkit.printer.calibration import TITLE, calibration_pages
from printkit.printer.profiles import Profile, save_profile
from printkit.printer.readings import with_readings


def calibration_pdf(options: Options, for_page: bool = False) -> bytes:
    """`for_page` sends the reader back to the page with the readings, and not to the command line."""
    with speaking(known_language(options.lang) if options.lang else current_language()):
        return to_pdf(calibration_pages(options.paper, options.margin, for_page), say(TITLE), options.flip)


def measured_sides(given: Mapping[str, str | None], report: Report) -> dict[str, float]:
    sides = {}
    for side in ("across", "down"):
        with report.catching(setting=side):
            if given.get(side) is not None:
                sides[side] = length(given[side])
    return sides


def save_readings(
    name: str, options: Options, sides: Mapping[str, float], was: str = "", replaces: bool = True
) -> None:
    profile = Profile(name, *(getattr(options, field) for field in Profile._fields[1:]))
    save_profile(with_readings(profile, **sides), was, replaces)
