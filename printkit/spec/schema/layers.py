"""The part of the JSON Schema that describes layers."""

from printkit.drawing.shapes import SHAPES
from printkit.spec.schema.terms import (
    LENGTH,
    Schema,
    choice,
    flag,
    layers,
    length,
    lengths,
    named,
    number,
    or_field,
    record,
    tagged,
    text,
)

PATTERNS = ("stripes", "dots", "checks", "waves", "grid", "bars")
ALIGNS = ("start", "left", "center", "right")
VALIGNS = ("top", "middle", "bottom")
FITS = ("contain", "cover", "stretch")
ROUTES = ("rows", "snake", "loop")
CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")
ARRANGEMENTS = ("die", "row")

CONDITION: Schema = {
    "type": ["string", "boolean"],
    "description": 'Drawn only when this holds: a test ("cost > 2", "ink == \'mono\'"), '
    'or a field ("{Picture}") that is not empty, 0, no or false.',
}

COMMON = {
    "box": lengths("[x, y, width, height] from the top left. Without it, the whole piece, group or cell.", 4),
    "if": CONDITION,
    "style": {
        "type": ["string", "array"],
        "items": {"type": "string"},
        "description": "The name of a style, or several. The layer's own keys win.",
    },
    "rotate": or_field(number("Degrees clockwise, about the centre of the box.")),
}

_PAINT = {
    "fill": text('The colour inside: a CSS name, "#3366cc", a name from "colors", or "none".'),
    "stroke": text("The colour of the line. A shape with no fill and no stroke gets a black line."),
    "stroke_width": length("The line's thickness. Default 0.35."),
    "dash": {"type": "array", "items": LENGTH, "description": "Lengths of dash and gap, such as [2, 1]."},
    "pattern": or_field(choice("The hatching that stands for the fill in mono ink.", [*PATTERNS, "none"])),
    "keep_ink": or_field(flag("Keep the fill in saver ink, and print it solid black in mono.")),
}
_RADIUS = {"radius": length("Rounds the corners.")}
_FONT = {
    "font": text('"body" (the default), "title", or a name from "fonts".'),
    "font_size": or_field(number("In points. Default 10.", exclusiveMinimum=0)),
}
_CELLS = {
    "gap": length("The space between cells. Default 0."),
    **_PAINT,
    **_RADIUS,
}

VERBS: dict[str, Schema] = {
    "rect": record("A rectangle.", {**_PAINT, **_RADIUS}),
    "ellipse": record("A circle or an oval.", _PAINT),
    "shape": record(
        "A named shape, or the piece's own outline.",
        {
            "shape": or_field(choice("Without it, the outline of the piece.", SHAPES)),
            "inset": length("Draws it this much smaller on every side."),
            **_PAINT,
        },
    ),
    "path": record(
        "Any line or outline.",
        {
            "d": text("SVG path data, in mm from the top left of the box."),
            "viewbox": lengths("[width, height] that the path was drawn for; it is stretched to the box.", 2),
            **_PAINT,
        },
        ["d"],
    ),
    "text": record(
        "Text that wraps and shrinks to fit its box.",
        {
            "text": {"type": ["string", "number"], "description": "The words, with {fields} and markup."},
            **_FONT,
            "min_font_size": or_field(
                number("It shrinks no further than this. Default 7.", exclusiveMinimum=0)
            ),
            "fill": text("The colour of the letters. Default black."),
            "align": or_field(choice("Default start: left, or right for Arabic and Hebrew.", ALIGNS)),
            "valign": or_field(choice("Where it sits in the box's height. Default top.", VALIGNS)),
            "bold": or_field(flag("Sets all of it in bold.")),
            "italic": or_field(flag("Sets all of it in italics.")),
            "line_height": or_field(number("A multiple of the font size. Default 1.2.", exclusiveMinimum=0)),
            "markup": or_field(flag("false prints *stars*, lists and :icons: as typed.")),
            "wrap": or_field(flag("false breaks lines only where the text does.")),
        },
        ["text"],
    ),
    "image": record(
        "A PNG, JPEG, WebP or SVG picture.",
        {
            "src": text("The file's path, from the spec's folder. An empty field draws nothing."),
            "fit": or_field(
                choice("contain (the default) shows it all; cover fills the box and crops.", FITS)
            ),
            "bleed": length("The bleed that the picture already includes on each side."),
            "mirror": or_field(flag("Swaps left and right.")),
            **_RADIUS,
        },
        ["src"],
    ),
    "grid": record(
        "Rows and columns of cells.",
        {
            "columns": or_field(number("Cells across. Default 1.", whole=True, minimum=0)),
            "rows": or_field(number("Cells down. Default 1.", whole=True, minimum=0)),
            "cell": layers("Drawn in each cell, with {column}, {row} and {index}, all from 1."),
            **_CELLS,
        },
    ),
    "track": record(
        "Numbered spaces along a route.",
        {
            "cells": {
                "type": ["integer", "string", "array"],
                "items": {"type": ["string", "number"]},
                "description": "How many spaces, or their labels. A list param among them is spliced in.",
            },
            "start": or_field(number("The first space's number. Default 1.", whole=True)),
            "columns": or_field(number("Spaces in a row. Default: all in one row.", whole=True, minimum=1)),
            "route": or_field(
                choice("snake (the default) turns back at each row's end; loop runs round.", ROUTES)
            ),
            "corner": or_field(choice("Where the first space is. Default top-left.", CORNERS)),
            "points": {
                "type": "array",
                "items": lengths("A space's centre, from the top left of the box.", 2),
                "description": "A route of your own: the centre of each space.",
            },
            "cell_size": lengths(
                "[width, height] of a space. Default: as large as fits. Needed with points.", 2
            ),
            "shape": or_field(choice("The shape of a space. Default rectangle.", SHAPES)),
            "link": text("The colour of a line that joins the spaces, under them."),
            "link_width": length("That line's thickness. Default 2."),
            "cell": layers("Drawn on each space instead of its label, with {space}, {index} and {spaces}."),
            **_FONT,
            **_CELLS,
        },
        ["cells"],
    ),
    "pips": record(
        "Dots, as on a die.",
        {
            "value": or_field(number("How many.", whole=True, minimum=0)),
            "arrange": or_field(
                choice("die (the default, up to 9), or a centred row along the box.", ARRANGEMENTS)
            ),
            "radius": length("Each dot's radius. Default: to suit the box."),
            **_PAINT,
        },
        ["value"],
    ),
    "group": record(
        "Layers drawn together. Their boxes are measured from the group's box.",
        {
            "layers": layers("The layers, written in place."),
            "use": text('The name of an entry in "groups". From a field, it gives each row its own face.'),
            "with": named(
                "Further {names} for the layers.", {"type": ["string", "number", "boolean", "array"]}
            ),
            "viewbox": lengths(
                "[width, height] that the layers were drawn for; they are scaled to the box.", 2
            ),
            "clip": or_field(flag("Cuts off what leaves the box.")),
        },
    ),
    "piece": record(
        "A picture of one of the kit's pieces.",
        {
            "of": text('The piece: "tiles.fuse", or "hearts" for a component\'s first item.'),
            "side": or_field(choice("Default front.", ["front", "back"])),
            "face": {"type": ["string", "number"], "description": "The side of a die to show."},
        },
        ["of"],
    ),
}

LAYER: Schema = {**tagged("draw", COMMON, VERBS), "required": ["draw"]}

# A style can hold a key of any layer, but no layers of its own.
STYLE = record(
    "Keys that layers share.",
    {
        key: rules
        for keys in (*(verb["properties"] for verb in VERBS.values()), COMMON)
        for key, rules in keys.items()
        if key not in ("style", "layers", "use", "with", "cell")
    },
)
