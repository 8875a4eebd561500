"""The pieces that can be printed again, with their pictures."""

from typing import Any

from flask import Blueprint, Response

from printkit.app.preview import piece_jpegs
from printkit.app.reprints import missing_copies, printables
from printkit.web import printing
from printkit.web.printed import last_printed
from printkit.web.recent import Recent

blueprint = Blueprint("reprint", __name__)

_TOGETHER, _PIXELS = 12, 300
_drawn: Recent[list[list[bytes]]] = Recent(40)


@blueprint.post(f"{printing.PRINTABLE}/pieces")
def pieces(kind: str, name: str) -> dict[str, Any]:
    """`missing` is how many of a piece are not on paper as they look now; None before the first download."""
    wanted = printing.print_request(kind, name, with_reprint=False)
    key, job = printing.planned(wanted)
    items, printed = printables(job), last_printed(name)
    missing = [None] * len(items) if printed is None else missing_copies(items, printed)
    return {
        "pictures": f"/previews/{key}/pieces",
        "sets": len(job.game_sets),
        "pieces": [
            {
                "id": item.id,
                "name": (item.row.name if item.row.fields else item.component.label)[:80],
                "sides": 1 if item.piece.back is None else 2,
                "missing": copies,
            }
            for item, copies in zip(items, missing, strict=True)
        ],
    }


@blueprint.get("/previews/<key>/pieces/<int:index>/<int:side>.jpg")
def picture(key: str, index: int, side: int) -> Response:
    first = index - index % _TOGETHER

    def draw() -> list[list[bytes]]:
        items = printables(printing.previewed(key))[first : first + _TOGETHER]
        return piece_jpegs([item.piece for item in items], _PIXELS)

    try:
        return Response(_drawn.get((key, first), draw)[index - first][side], mimetype="image/jpeg")
    except IndexError:
        raise printing.out_of_date() from None
