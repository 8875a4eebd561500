"""The fill and the line that all shapes have."""

from printkit.base import units
from printkit.base.problems import refuse
from printkit.drawing.color import BLACK
from printkit.drawing.geometry import (
    Outline,
    points_of,
)
from printkit.drawing.items import Path
from printkit.drawing.shapes import grown
from printkit.faces.layers.keys import Items, Keys
from printkit.spec.schema.terms import (
    LENGTH,
    choice,
    flag,
    length,
    or_field,
    text,
)
from printkit.spec.values import Value

PATTERNS = ("stripes", "dots", "checks", "waves", "grid", "bars")
PAINT = {
    "fill": text('The colour inside: a CSS name, "#3366cc", a name from "colors", or "none".'),
    "stroke": text("The colour of the line. A shape with no fill and no stroke gets a black line."),
    "stroke_width": length("The line's thickness. Default 0.35."),
    "dash": {"type": "array", "items": LENGTH, "description": "Lengths of dash and gap, such as [2, 1]."},
    "pattern": or_field(choice("The hatching that stands for the fill in mono ink.", [*PATTERNS, "none"])),
    "keep_ink": or_field(flag("Keep the fill in saver ink, and print it solid black in mono.")),
}
RADIUS = {"radius": length("Rounds the corners.")}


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
    dashes = tuple(map(units.length, value))
    if dashes and (min(dashes) < 0 or sum(dashes) < 0.1):
        cause = "The dashes are too short to print."
        raise refuse("bad-value", cause, "Give lengths of dash and gap, such as [2, 1].")
    return dashes


def painted(paint: Path, outline: Outline, filled: Outline | None = None) -> Items:
    """`filled` is what the fill covers, where that runs on into the bleed."""
    if not paint.fill:
        return (paint._replace(outline=outline),) if paint.stroke else ()
    if filled is None or filled == outline:
        return (paint._replace(outline=outline),)
    return (paint._replace(outline=filled, stroke=None), *painted(paint._replace(fill=None), outline))


def with_bleed(keys: Keys, outline: Outline) -> Outline | None:
    """Only a shape that follows the cut all round has its fill run on past it."""
    follows_cut = "box" not in keys and _points(outline) == _points(keys.area.outline)
    return grown(outline, min(keys.area.reach)) if follows_cut else None


def _points(outline: Outline) -> set[tuple[float, ...]]:
    return {(round(x, 2), round(y, 2)) for _, numbers in outline for x, y in points_of(numbers)}
