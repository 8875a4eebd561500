"""Card images for print-on-demand shops, with full bleed and a list of quantities."""

import csv
import io
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL import Image

from printkit.base.messages import counted, say
from printkit.base.problems import Report, refuse
from printkit.base.units import INCH, Size, dimensions
from printkit.drawing.geometry import Box, chain, rotation, translation
from printkit.drawing.items import Group, Run
from printkit.drawing.piece import Piece
from printkit.drawing.walk import ink_box, leaves
from printkit.export.faces import Face, Faces
from printkit.export.png import View, encode, pixels_at, render

DPI = 300
# A card may differ by this many mm from a shop's size and still be printed on it, centred and not scaled.
_NEAR = 1.0
# How far faces must be drawn past the cut, in mm, to fill any shop's image.
BLEED = INCH / 8 + _NEAR / 2
# Poker, bridge, tarot, mini, small square, square and domino cards, in inches.
_STOCK_SIZES = [(2.5, 3.5), (2.25, 3.5), (2.75, 4.75), (1.75, 2.5), (2.5, 2.5), (3.5, 3.5), (1.75, 3.5)]
_NAMED_WARNINGS = 10
_UNSAFE = {
    "front": "The text {text:q} on the front of {item:q80} lies outside the safe area.",
    "back": "The text {text:q} on the back of {item:q80} lies outside the safe area.",
}


class Shop(NamedTuple):
    name: str
    # In mm. The safe area lies as far inside the cut as the bleed reaches outside it.
    bleed: float


SHOPS = {
    "gamecrafter": Shop("The Game Crafter", INCH * 37.5 / DPI),
    "makeplayingcards": Shop("MakePlayingCards", INCH * 36 / DPI),
}


def pod_files(pieces: Sequence[Piece], shop: Shop, report: Report) -> Iterator[tuple[str, bytes]]:
    cards = _cards(pieces, report)
    faces = Faces(cards)
    _check(faces, shop, report)
    views = [_view(face, shop) for face in faces.distinct]
    pictures = report.track("Drawing cards", render(views, transparent=True), len(views))
    for face, view, picture in zip(faces.distinct, views, pictures, strict=True):
        short, long = sorted((face.piece.width, face.piece.height))
        borders = (round(extra / 2 * DPI / INCH) + 1 for extra in (view.width - short, view.height - long))
        yield f"{face.name}.png", encode(_with_full_bleed(picture, *borders), DPI)
    yield "quantities.csv", _quantities(cards, faces)


def _cards(pieces: Sequence[Piece], report: Report) -> list[Piece]:
    """The cards; where there are none, the other flat pieces."""
    cards = [piece for piece in pieces if piece.kind == "card"]
    cards = cards or [piece for piece in pieces if piece.kind in ("tile", "token", "board")]
    if not cards:
        cause = "There are no cards or other flat pieces to send to a shop."
        raise refuse("nothing-to-export", cause, "Use printkit build.")
    taken = {card.component for card in cards}
    if others := list(dict.fromkeys(piece.component for piece in pieces if piece.component not in taken)):
        report.note("Left out, as they are not cards: {names:and}.", names=others)
    return cards


def _stock_size(piece: Piece) -> Size | None:
    across, down = sorted((piece.width, piece.height))
    sizes = ((width * INCH, height * INCH) for width, height in _STOCK_SIZES)
    return next((size for size in sizes if max(abs(size[0] - across), abs(size[1] - down)) <= _NEAR), None)


def _cut(piece: Piece) -> Size:
    """The size that the shop cuts, upright."""
    return _stock_size(piece) or (min(piece.width, piece.height), max(piece.width, piece.height))


def _view(face: Face, shop: Shop) -> View:
    piece = face.piece
    width, height = (side + 2 * shop.bleed for side in _cut(piece))
    # Shops take upright images. A wide card's back turns the other way, to be upright when flipped sideways.
    turn = 0 if piece.width <= piece.height else 90 if face.side == "front" else -90
    centred = translation(-piece.width / 2, -piece.height / 2)
    place = chain(centred, rotation(turn), translation(width / 2, height / 2))
    return View(Group((face.drawing,), place), width, height, pixels_at(width, height, DPI))


def _with_full_bleed(picture: Image.Image, across: int, down: int) -> Image.Image:
    """On white. Where the art stops at the cut, as a finished card's picture does, its edge is drawn out."""
    width, height = picture.size
    right, bottom = width - across, height - down
    card = picture.crop((across, down, right, bottom))
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(card, (across, down), card)
    inside = paper.crop((across, down, right, bottom))
    for edge, strip in (
        ((across, 0, across + 1, height), (0, 0, across, height)),
        ((right - 1, 0, right, height), (right, 0, width, height)),
        ((0, down, width, down + 1), (0, 0, width, down)),
        ((0, bottom - 1, width, bottom), (0, bottom, width, height)),
    ):
        size = (strip[2] - strip[0], strip[3] - strip[1])
        paper.paste(paper.crop(edge).resize(size, Image.Resampling.NEAREST), strip)
    paper.paste(picture, (0, 0), picture)
    paper.paste(inside, (across, down))
    return paper


def _check(faces: Faces, shop: Shop, report: Report) -> None:
    unsafe: dict[str, list[tuple[Face, str]]] = defaultdict(list)
    for face in faces.distinct:
        if text := _unsafe_text(face, shop):
            unsafe[face.piece.component].append((face, text))
    fix = say("Keep text {inset:.1f} mm inside the cut, or the shop may trim it.", inset=shop.bleed)
    for component, found in unsafe.items():
        for face, text in found[:_NAMED_WARNINGS]:
            item = f"{component}.{face.piece.item}"
            report.warn("outside-safe-area", _UNSAFE[face.side], fix, text=text, item=item)
        if more := len(found[_NAMED_WARNINGS:]):
            cause = '"{name}" has text outside the safe area on {faces}.'
            report.warn("outside-safe-area", cause, fix, name=component, faces=counted(more, "more face"))

    for piece in {piece.component: piece for piece in faces.front}.values():
        name, own, stock = piece.component, (piece.width, piece.height), _stock_size(piece)
        if stock is None:
            cause = '"{name}" is {size}, which is not a usual card size at {shop}.'
            fix = say('Order a custom size, or change "size" to poker, bridge, tarot, mini or square.')
            report.warn("unusual-card-size", cause, fix, name=name, size=dimensions(*own), shop=shop.name)
        elif abs(stock[0] - min(own)) + abs(stock[1] - max(own)) > 0.25:
            note = '"{name}" is centred on the nearest card that shops cut, {size}.'
            report.note(note, name=name, size=dimensions(*stock))
        if piece not in faces.back:
            report.note('"{name}" has no back. Choose a plain one at the shop.', name=name)


def _unsafe_text(face: Face, shop: Shop) -> str:
    piece = face.piece
    width, height = _cut(piece) if piece.width <= piece.height else _cut(piece)[::-1]
    safe = Box((piece.width - width) / 2, (piece.height - height) / 2, width, height).grown(-shop.bleed)
    for leaf, matrix in leaves([face.drawing]):
        text = "".join(word.text for word in leaf.words).strip() if isinstance(leaf, Run) else ""
        if text and not safe.contains(ink_box(leaf).transformed(matrix)):
            return text
    return ""


def _quantities(cards: Sequence[Piece], faces: Faces) -> bytes:
    file = io.StringIO()
    table = csv.writer(file)
    table.writerow(["component", "item", "quantity", "front", "back"])
    copies = Counter((card.component, card.item, faces.front[card], faces.back.get(card)) for card in cards)
    for (component, item, front, back), count in copies.items():
        files = (f"{face.name}.png" if face else "" for face in (front, back))
        table.writerow([_as_text(component), _as_text(item), count, *files])
    # Excel needs the byte order mark to read anything but ASCII.
    return file.getvalue().encode("ascii" if file.getvalue().isascii() else "utf-8-sig", "replace")


def _as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
