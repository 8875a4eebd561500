"""The link and the QR code that let other devices in."""

import io

import segno
from flask import Blueprint, Response, render_template
from werkzeug.exceptions import NotFound

from printkit.web.site import current_site

blueprint = Blueprint("invite", __name__)


@blueprint.get("/invite")
def page() -> str:
    return render_template("invite.html")


@blueprint.get("/invite/<int:index>.png")
def code(index: int) -> Response:
    links, file = current_site().invitations, io.BytesIO()
    if index >= len(links):
        raise NotFound
    segno.make_qr(links[index]).save(file, kind="png", scale=8)
    return Response(file.getvalue(), mimetype="image/png")
