"""Filled and outlined shapes."""

from printkit.base.problems import refuse
from printkit.base.units import length
from printkit.drawing.color import BLACK
from printkit.drawing.geometry import Box, Outline, points_of, stretching, transformed, translation
from printkit.drawing.items import Item, Path
from printkit.drawing.shapes import SHAPES, ellipse, grown, rectangle, stretched
from printkit.faces.keys import Keys
from printkit.spec.kit import Value
from printkit.spec.schema.layers import PATTERNS


def pen(keys: Keys) -> Path:
    """The layer's paint, on a path with no outline yet."""
    stroke = keys.color("stroke") if "stroke" in keys or "fill" in keys else BLACK
    return Path(
        (),
        keys.color("fill"),
        stroke,
        keys.length("stroke_width", 0.35),
        keys.get("dash", _dashes, ()),
        pattern=keys.choice("pattern", [*PATTERNS, "none"], ""),
        keep_ink=keys.flag("keep_ink"),
    )


def _dashes(value: Value) -> tuple[float, ...]:
    dashes = tuple(map(length, value))
    if dashes and (min(dashes) < 0 or sum(dashes) < 0.1):
        raise refuse("The dashes are too short to print.", "Give lengths of dash and gap, such as [2, 1].")
    return dashes


def painted(paint: Path, outline: Outline, filled: Outline | None = None) -> tuple[Item, ...]:
    """`filled` is what the fill covers, where that runs on into the bleed."""
    if not paint.fill:
        return (paint._replace(outline=outline),) if paint.stroke else ()
    if filled is None or filled == outline:
        return (paint._replace(outline=outline),)
    return (paint._replace(outline=filled, stroke=None), *painted(paint._replace(fill=None), outline))


def rect(keys: Keys) -> tuple[Item, ...]:
    radius = keys.length("radius", 0)
    outline = rectangle(keys.box, radius)
    if radius or "rotate" in keys:
        return painted(pen(keys), outline, _with_bleed(keys, outline))
    return painted(pen(keys), outline, rectangle(keys.area.bled(keys.box)))


def oval(keys: Keys) -> tuple[Item, ...]:
    outline = ellipse(keys.box)
    return painted(pen(keys), outline, _with_bleed(keys, outline))


def shape(keys: Keys) -> tuple[Item, ...]:
    inset = keys.length("inset", 0, least=-100)
    box = keys.box.grown(-inset)
    if min(box.width, box.height) < 0:
        with keys.blaming("inset"):
            raise refuse(f"An inset of {inset:g} mm leaves nothing of the shape.", "Make it smaller.")
    name = keys.choice("shape", SHAPES, "")
    outline = SHAPES[name](box) if name else stretched(keys.area.outline, box)
    return painted(pen(keys), outline, None if inset else _with_bleed(keys, outline))


def _with_bleed(keys: Keys, outline: Outline) -> Outline | None:
    """Only a shape that follows the cut all round has its fill run on past it."""
    follows_cut = "box" not in keys and _points(outline) == _points(keys.area.outline)
    return grown(outline, min(keys.area.reach)) if follows_cut else None


def _points(outline: Outline) -> set[tuple[float, ...]]:
    return {(round(x, 2), round(y, 2)) for _, numbers in outline for x, y in points_of(numbers)}


def path(keys: Keys) -> tuple[Item, ...]:
    from printkit.drawing.svg_path import parse_path

    outline = keys.get("d", lambda d: parse_path(str(d)), None)
    drawn_for = keys.size("viewbox")
    place = stretching(Box(0, 0, *drawn_for), keys.box) if drawn_for else translation(*keys.box[:2])
    paint = pen(keys)
    paint = paint if paint.dash else paint._replace(cap="round")
    return painted(paint, transformed(outline, place)) if outline else ()
