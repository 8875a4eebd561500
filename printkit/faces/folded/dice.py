"""Fold-up dice with six or ten sides."""

from printkit.base.problems import PrintkitError, refuse
from printkit.base.units import POINT, dimensions
from printkit.drawing.color import Color
from printkit.drawing.geometry import Box, chain, scaling, translation
from printkit.drawing.items import Group, Item, Path, Run
from printkit.drawing.piece import MARK, Piece
from printkit.drawing.shapes import circle, grown, polygon, rectangle
from printkit.drawing.walk import ink_box, leaves
from printkit.faces.folded.net import SPILL, panel
from printkit.faces.folded.net_builder import NetBuilder, background, ink_on
from printkit.faces.folded.solids import Solid, cube, trapezohedron
from printkit.faces.layers.pips import DOT_RADIUS, die_spots
from printkit.spec.components import Die
from printkit.spec.values import Value, shown
from printkit.text import TextOverflow, TextStyle

_AS_PIPS = frozenset("123456")
_SMALLEST = {6: 8, 10: 15}


def die_net(builder: NetBuilder[Die]) -> Piece:
    solid, faces = _solid(builder), builder.component.faces
    sides = [_side(builder, solid, face) for face in faces]
    if len(set(faces)) > 1 and all(side is sides[0] for side in sides):
        cause = 'All sides of "{id}" look the same.'
        place = builder.place("front")
        fix = 'Use {field} in its "front".'
        builder.context.report.warn("same-sides", cause, fix, place, field="{face}", id=builder.component.id)
    mark = builder.own_mark(solid.size, solid.places[0])
    if mark is None and (spot := _mark_spot(solid)):
        mark = spot.transformed(solid.places[0])
        if builder.context.marked and _is_drawn_on(sides[0], spot, solid):
            sides[0] = _side_above(builder, solid, faces[0], spot)
    # The bleed's sharp tips reach past the paint. This tells the ink modes where a background ends.
    painted = grown(polygon(solid.corners), max(builder.bleed, SPILL))
    panels = [
        panel(solid.corners, place, Group((side,), clip=painted))
        for place, side in zip(solid.places, sides, strict=True)
    ]
    piece = builder.net([*panels, *solid.tabs], mark)
    piece.sides = tuple(sides)
    return piece


def die_portrait(builder: NetBuilder[Die], face: Value) -> Piece:
    solid, faces = _solid(builder), builder.component.faces
    if face is None:
        # Five pips say "die" at a glance; one pip does not.
        face = next((value for value in faces if shown(value) == "5"), faces[0])
    return builder.flat(polygon(solid.corners), _side(builder, solid, face))


def _solid(builder: NetBuilder[Die]) -> Solid:
    if not (sides := len(builder.component.faces)):
        # What is wrong with its faces is reported already.
        raise PrintkitError
    width, height = builder.component.size or ((16, 16) if sides == 6 else (25, 25))
    if abs(width - height) > 0.01:
        cause = "A die of {size} would not roll fairly."
        fix = "Make both measures the same, such as [{width:g}, {width:g}]."
        raise refuse(
            "bad-size", cause, fix, builder.place("size"), size=dimensions(width, height), width=width
        )
    if width < _SMALLEST[sides]:
        cause = "A {sides}-sided die of {width:g} mm is too small to fold."
        fix = "Make it at least {least} mm."
        raise refuse(
            "too-small", cause, fix, builder.place("size"), sides=sides, width=width, least=_SMALLEST[sides]
        )
    return cube(width) if sides == 6 else trapezohedron(width)


def _side(builder: NetBuilder[Die], solid: Solid, face: Value) -> Group:
    side, faces = _drawing(builder, solid, face), list(map(shown, builder.component.faces))
    # A side lands any way up, so these two need telling apart.
    if shown(face) not in ("6", "9") or (len(faces) == 6 and not {"6", "9"} <= set(faces)):
        return side
    drawn = list(leaves(side.items))
    plain = next((value for value in builder.component.faces if shown(value) not in ("6", "9")), face)
    if len(drawn) > len(list(leaves(_drawing(builder, solid, plain).items))):
        # The spec adds a sign of its own.
        return side
    bars = [
        Group((_underline(leaf),), matrix)
        for leaf, matrix in drawn
        if isinstance(leaf, Run) and [word.text.strip() for word in leaf.words] == [shown(face)]
    ]
    return Group((side, *bars)) if bars else side


def _drawing(builder: NetBuilder[Die], solid: Solid, face: Value) -> Group:
    """The spec's front. On one that is only a plain colour, or on none, go pips or the value."""
    front = builder.paint(builder.component.front, solid.size, outline=polygon(solid.corners), face=face)
    written, plain = builder.component.front, background(builder.component.front)
    keys = (key for layer in plain.layers for key in layer.keys.values()) if plain else ()
    if (written and plain and plain.layers != written.layers) or any(
        k.has_fields and "face" in k.names for k in keys
    ):
        return front
    faces, color = builder.component.faces, ink_on(front)
    if len(faces) == 6 and all(shown(value) in _AS_PIPS for value in (*faces, face)):
        dots = (
            circle(spot, DOT_RADIUS * solid.room.width) for spot in die_spots(int(shown(face)), solid.room)
        )
        return Group((*front.items, *(Path(dot, color, keep_ink=True) for dot in dots)))
    return Group((*front.items, *_words(builder, shown(face), solid, color)))


def _underline(run: Run) -> Path:
    box = ink_box(run)
    return Path(rectangle(Box(box.x, run.y + 0.09 * run.size, box.width, 0.08 * run.size)), run.color)


def _words(builder: NetBuilder[Die], text: str, solid: Solid, color: Color) -> tuple[Item, ...]:
    is_cube = len(solid.places) == 6
    room = solid.room.grown(-0.07 * solid.room.width) if is_cube else solid.room
    size = 0.82 * room.height / POINT
    style = TextStyle(
        color=color,
        size=size,
        min_size=min(size, 7),
        align="center",
        valign="middle",
        bold=True,
        line_height=1,
    )
    try:
        items = builder.context.assets.type.frame(style, room).fill(text)
    except TextOverflow as overflow:
        if builder.context.options.overflow != "ellipsis":
            cause = "{text:q} does not fit on a side of this die, even at 7 pt."
            fix = 'Shorten it, or give the die a larger "size".'
            raise refuse("text-overflow", cause, fix, builder.place("faces"), text=text) from None
        place = builder.place("faces")
        cause = "{text:q} is cut short on the die."
        builder.context.report.warn("text-cut-short", cause, "Shorten it.", place, text=text)
        items = overflow.truncated
    return items


def _mark_spot(solid: Solid) -> Box | None:
    """As low on the first side as a mark fits, if that leaves half of the side for what it shows."""
    width, height = solid.size
    if len(solid.places) == 6:
        bottom = height - 0.7
    else:
        bottom = height - (height - solid.corners[1][1]) * (MARK[0] + 0.6) / width
    spot = Box((width - MARK[0]) / 2, bottom - MARK[1], *MARK)
    return spot if spot.y >= height / 2 and width > MARK[0] + 2 else None


def _is_drawn_on(side: Group, spot: Box, solid: Solid) -> bool:
    boxes = (ink_box(leaf).transformed(matrix) for leaf, matrix in leaves(side.items))
    return any(box.overlap(spot) > 0 and not box.contains(Box(0, 0, *solid.size)) for box in boxes)


def _side_above(builder: NetBuilder[Die], solid: Solid, face: Value, spot: Box) -> Group:
    """The side with its picture drawn smaller, clear of the spot."""
    note = "{label}: one side is drawn smaller, to make room for the mark of its set."
    builder.context.report.note(note, label=builder.component.label)
    (width, height), outline = solid.size, polygon(solid.corners)
    scale = spot.y / height
    shrink = chain(scaling(scale, scale), translation(width * (1 - scale) / 2, 0))
    ground = builder.paint(background(builder.component.front), solid.size, outline, face=face)
    return Group((ground, Group((_side(builder, solid, face),), shrink, outline)))
