"""The printer test sheet, and the profiles made from its readings."""

from pathlib import Path
from typing import Any

from flask import Blueprint, Response, render_template, request

from printkit.app.calibrate import calibration_pdf, measured_sides, save_readings
from printkit.app.settings import settle
from printkit.base.problems import PrintkitError, Report
from printkit.printer import profiles
from printkit.printer.readings import frame_size, query_offset
from printkit.web.choices import Choices
from printkit.web.form import option_fields
from printkit.web.printing import attachment

blueprint = Blueprint("calibrate", __name__)


@blueprint.get("/calibrate")
def page() -> str:
    return render_template("calibrate.html", form=option_fields())


@blueprint.get("/api/calibration/frame")
def frame() -> dict[str, float]:
    """What a true printer would make the frame measure."""
    options = Choices.of_request().options(Report())
    return dict(zip(("across", "down"), frame_size(options.paper, options.margin), strict=True))


@blueprint.get("/api/calibration/sheet")
def sheet() -> Response:
    return attachment(Path("calibration.pdf"), calibration_pdf(Choices.of_request().options(Report())))


@blueprint.get("/api/printers")
def printers() -> dict[str, Any]:
    saved = profiles.saved_profiles()
    return {"default": saved.default, "printers": [[each.name, str(each)] for each in saved.profiles]}


@blueprint.post("/api/printers/save")
def save() -> dict[str, Any]:
    """The form shows every reading, so it replaces a profile of the same name whole.

    With `query`, a reading beyond the scale is sent back to be confirmed.
    """
    report, given = Report(), request.form
    sides = measured_sides({"across": "", "down": "", **given.to_dict()}, report)
    offset = given.get("x", ""), given.get("y", "")
    settings: dict[str, Any] = {name: given.get(name) for name in ("paper", "margin", "flip")}
    options = settle(report, printer="none", back_offset=offset, **settings)
    if given.get("query"):
        query_offset(options.back_offset, report)
        if report.warnings:
            raise PrintkitError(*report.warnings)
    save_readings(given.get("save", "").strip(), options, sides)
    return printers()


@blueprint.post("/api/printers/default")
def make_default() -> dict[str, Any]:
    profiles.set_default(request.form.get("name") or None)
    return printers()


@blueprint.post("/api/printers/forget")
def forget() -> dict[str, Any]:
    profiles.forget_profile(request.form.get("name", ""))
    return printers()
