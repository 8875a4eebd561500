"""Figures that stand: front and back lean together like a tent, over a glued foot."""

from printkit.base.problems import PrintkitError, refuse
from printkit.base.units import Size
from printkit.drawing.geometry import IDENTITY, Box, rotation, translation
from printkit.drawing.piece import MARK, Piece
from printkit.drawing.shapes import rectangle
from printkit.faces.folded.net import edges, panel, tab
from printkit.faces.folded.net_builder import NetBuilder, centred_mark
from printkit.spec.components import Standee

_SMALLEST_FOOT = 4.0


def standee_net(builder: NetBuilder[Standee]) -> Piece:
    width, height = size = _size(builder)
    base = _base(builder, size)
    corners = Box(0, 0, *size).corners
    front = panel(corners, IDENTITY, builder.paint(builder.component.front, size))
    back_art = builder.paint(builder.component.back, size) if builder.component.back else front.art
    back = panel(corners, rotation(180, (width / 2, 0)), back_art)
    foot = panel(Box(0, 0, width, base).corners, translation(0, height))
    glue = tab(edges(foot.corners)[2], min(max(0.2 * height, 5), 12, 0.6 * height), (65, 65))
    # Under the foot the mark spoils no art, and whoever picks the figure up sees it.
    mark = builder.own_mark(size, IDENTITY) or centred_mark(foot)
    if mark is None and width >= MARK[0] and height >= 3 * MARK[1]:
        mark = Box((width - MARK[0]) / 2, -height + 0.5, *MARK)
    return builder.net([front, back, foot, glue], mark)


def standee_portrait(builder: NetBuilder[Standee]) -> Piece:
    size = _size(builder)
    piece = builder.flat(rectangle(Box(0, 0, *size)), builder.paint(builder.component.front, size))
    piece.back = builder.paint(builder.component.back, size) if builder.component.back else None
    return piece


def _size(builder: NetBuilder[Standee]) -> Size:
    if builder.component.size is None:
        # What is wrong with its size is reported already.
        raise PrintkitError
    return builder.component.size


def _base(builder: NetBuilder[Standee], size: Size) -> float:
    width, height = size
    # With a foot deeper than this the figure lies more than it stands.
    deepest = 1.5 * height
    base = builder.length(builder.component.base, width if width <= deepest else height, whole=width)
    if base > deepest:
        cause = "A figure {height:g} mm tall cannot stand up over a base of {base:g} mm."
        fix = 'Make "base" at most {deepest:g} mm.'
        raise refuse(
            "cannot-stand", cause, fix, builder.place("base"), height=height, base=base, deepest=deepest
        )
    if base < (least := min(max(_SMALLEST_FOOT, height / 8), deepest)):
        cause = "A figure {height:g} mm tall would fall over on a base of {base:g} mm."
        fix = 'Make "base" at least {least:g} mm.'
        raise refuse("cannot-stand", cause, fix, builder.place("base"), height=height, base=base, least=least)
    return base
