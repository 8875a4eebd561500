"""PNG pictures of a kit's pieces. A user's own files never reach the browser as they are."""

from collections.abc import Callable, Hashable

from flask import Blueprint, Response, request

from printkit.app.pieces import PieceMaker
from printkit.art import ArtLibrary
from printkit.base.problems import Report, refuse
from printkit.drawing.geometry import Box
from printkit.drawing.items import Group
from printkit.export.png import View, encode, render
from printkit.options import Options
from printkit.spec.components import Die
from printkit.spec.expressions import plain
from printkit.spec.kit import Kit
from printkit.spec.values import Value
from printkit.web.choices import Choices, chosen_kit
from printkit.web.recent import Recent
from printkit.web.site import current_site

blueprint = Blueprint("pictures", __name__)

_LARGEST = 2000
_FINE = 440
_pictures: Recent[bytes] = Recent(400)


@blueprint.get("/kits/<name>/pieces/<path:item>.png")
def piece(name: str, item: str) -> Response:
    """Takes side=back, face=VALUE for a die, size=PIXELS for the longer side, and the kit's settings."""
    key = current_site().catalog[name].current().version, item, request.query_string
    return kept_png(key, lambda: piece_png(chosen_kit(name), item, Choices.of_request()))


@blueprint.get("/kits/<name>/cover.png")
def cover(name: str) -> Response:
    key = current_site().catalog[name].current().version, "/cover", request.query_string
    return kept_png(key, lambda: _cover_png(chosen_kit(name)))


def kept_png(key: Hashable, make: Callable[[], bytes]) -> Response:
    response = Response(_pictures.get(key, make), mimetype="image/png", headers={"Cache-Control": "no-cache"})
    response.add_etag()
    response.make_conditional(request)
    return response


def pixels_asked(default: int) -> int:
    return min(max(request.args.get("size", default, type=int), 16), _LARGEST)


def piece_png(kit: Kit, item: str, choices: Choices) -> bytes:
    painter = PieceMaker(kit, Options(), report := Report()).painter(kit)
    side = "back" if choices.get("side") == "back" else "front"
    face = _face(kit, item, choices.get("face"))
    return _png(report, lambda box: Group((painter.picture(item, box, side, face),)), pixels_asked(240))


def _face(kit: Kit, item: str, wanted: str | None) -> Value:
    if wanted is None:
        return None
    for face in die.faces if isinstance(die := kit.component(item), Die) else ():
        if plain(face) == plain(wanted):
            return face
    raise refuse("no-picture", "{item:q} has no side that shows {face:q}.", item=item, face=wanted)


def _cover_png(kit: Kit) -> bytes:
    if kit.cover is None:
        shown = [each for each in kit.components if each.kind != "rules" and each.rows]
        if not shown:
            raise refuse("no-picture", "The kit has no piece to show.")
        return piece_png(kit, shown[0].id, Choices())
    return art_png(kit, kit.cover, 720)


def art_png(kit: Kit, file: str, pixels: int) -> bytes:
    path = kit.spec.file(file)
    return _png(Report(), lambda box: Group((ArtLibrary().place(path, box),)), pixels_asked(pixels))


def _png(report: Report, draw: Callable[[Box], Group], pixels: int) -> bytes:
    """Drawn in a square, at a size where its edge is a fine line, and cropped to what it covers."""
    side = 60
    drawing = draw(Box(0, 0, side, side).grown(-0.2))
    report.raise_errors()
    # PDFium draws no line finer than a pixel, which would blacken a small picture of a board.
    finer = -(-_FINE // pixels)
    (picture,) = render([View(drawing, side, side, (pixels * finer,) * 2)], transparent=True)
    picture = picture.reduce(finer)
    return encode(picture.crop(picture.getbbox()), 96)
