"""The default design of a playing card. Each part takes room only if the list has a column for it."""

from printkit.decks.sketch import (
    SMALLEST_TEXT,
    Layer,
    Sketch,
    field,
    size_for_most,
    tallest,
    text_width,
)

_LABEL_HEIGHT = 3.4
_LONG_TEXT = 160


def game_card(sketch: Sketch) -> list[Layer]:
    head, top = _head(sketch)
    values, bottom = _values(sketch, sketch.bottom)
    footer, bottom = _footer(sketch, bottom)
    return [*head, sketch.border(sketch.accent), *_middle(sketch, top, bottom), *footer, *values]


def _head(sketch: Sketch) -> tuple[list[Layer], float]:
    """The title on a band, the first corner value beside it, the subtitle under it; and where they end."""
    frame, scale, roles = sketch.frame, sketch.scale, sketch.roles
    is_alone = not roles.keys() & {"body", "picture"}
    title, subtitle, corner = (
        "" if is_alone else sketch.column("title"),
        sketch.column("subtitle"),
        sketch.column("corner"),
    )
    heading, subtitle = (title, subtitle) if title else (subtitle, "")
    layers: list[Layer] = []
    top = frame.y
    if heading or corner:
        badge = max(8.5, 10.5 * scale)
        wide = (
            max(
                (text_width(text, SMALLEST_TEXT + 1) + 3 for text in set(sketch.cards.cells(corner))),
                default=0,
            )
            if corner
            else 0
        )
        label = sketch.label(corner, 1.3 * badge) if corner else ""
        badge_width = max(badge, wide, text_width(label, SMALLEST_TEXT) + 2.5) if corner else 0
        room = sketch.width - badge_width
        height = max(badge + 3.5 * scale if title or corner else 9 * scale, 6)
        if heading:
            height = max(height, tallest(sketch.cards.cells(heading), SMALLEST_TEXT + 1, room) + 2)
            # On a colour from the list, no one ink would be readable on every card.
            dark = "color" not in roles
            layers.append(sketch.band(height, "accent" if dark else "#f3f1ec"))
            box = sketch.box(sketch.left, top + 1, room, height - 2)
            keys = {"font": "title", "line_height": 1.1, "fill": "white" if dark else "night"}
            layers.append(sketch.text(field(heading), box, sketch.points(14 if title else 11), **keys))
        if corner:
            x = frame.x + frame.width - badge_width - 1.7 * scale
            layers += _badge(sketch, corner, label, (x, top + (height - badge) / 2, badge_width, badge))
        top += height
    if subtitle:
        height = max(5.5 * scale, tallest(sketch.cards.cells(subtitle), SMALLEST_TEXT, sketch.width) + 1.2)
        strip = {
            "draw": "rect",
            "box": sketch.box(frame.x, top, frame.width, height),
            "fill": "tint",
            "pattern": "none",
        }
        layers += [
            strip,
            sketch.text(field(subtitle), sketch.row(top + 0.3, height - 0.6), sketch.points(8), bold=True),
        ]
        top += height
    return layers, top + sketch.pad


def _badge(sketch: Sketch, column: str, label: str, box: tuple[float, float, float, float]) -> list[Layer]:
    x, y, width, height = box
    under = _LABEL_HEIGHT if label else 0
    radius = round(height / (4 if label else 2), 1)
    paint = {"fill": "sun", "stroke": "night", "stroke_width": 0.4, "pattern": "none"}
    value = sketch.box(x + 1, y + 0.4, width - 2, height - under - (0.2 if label else 0.8))
    layers = [
        {"draw": "rect", "box": sketch.box(*box), "radius": radius, **paint},
        sketch.text(
            field(column), value, sketch.points(14 if label else 16), bold=True, line_height=1, markup=False
        ),
    ]
    if label:
        layers.append(_label(sketch, label, x, y + height - under - 0.3, width))
    return sketch.where_filled(column, layers)


def _label(sketch: Sketch, label: str, x: float, y: float, width: float) -> Layer:
    return sketch.text(
        label, sketch.box(x, y, width, _LABEL_HEIGHT), SMALLEST_TEXT, line_height=1, markup=False
    )


def _values(sketch: Sketch, bottom: float) -> tuple[list[Layer], float]:
    """The other corner values, from the bottom left corner to the bottom right. Each keeps its place."""
    columns = sketch.roles.get("corner", ())[1:]
    if not columns:
        return [], bottom
    gap = 1.2 * sketch.scale
    width = min(19 * sketch.scale, (sketch.width + gap) / len(columns) - gap)
    labels = [sketch.label(column, width - 0.6) for column in columns]
    under = _LABEL_HEIGHT if any(labels) else 0
    height = max(4.6, (6 if under else 8.5) * sketch.scale) + under
    step = (sketch.width - width) / max(1, len(columns) - 1)
    # One or two values leave the middle free for the mark, and can go right into the corners.
    if len(columns) < 3 and sketch.width - 2 * width > 9:
        bottom = max(bottom, sketch.frame.y + sketch.frame.height - sketch.pad)
    layers = []
    for index, (column, label) in enumerate(zip(columns, labels, strict=True)):
        x, y = sketch.left + index * step, bottom - height
        paint = {"fill": "tint", "stroke": "accent", "stroke_width": 0.3, "pattern": "none"}
        value = sketch.box(x + 0.3, y + 0.4, width - 0.6, height - under - (0.2 if under else 0.8))
        chip = [
            {
                "draw": "rect",
                "box": sketch.box(x, y, width, height),
                "radius": round(2 * sketch.scale, 1),
                **paint,
            },
            sketch.text(field(column), value, sketch.points(13), bold=True, line_height=1, markup=False),
            *([_label(sketch, label, x, bottom - under - 0.3, width)] if label else []),
        ]
        layers += sketch.where_filled(column, chip)
    return layers, bottom - height - gap


def _footer(sketch: Sketch, bottom: float) -> tuple[list[Layer], float]:
    if not (column := sketch.column("footer")):
        return [], bottom
    size = sketch.points(7.5)
    height = tallest(sketch.cards.cells(column), max(SMALLEST_TEXT, size - 0.5), sketch.width) + 0.5
    keys = {"italic": True, "valign": "bottom", "fill": "#4d566b"}
    return [
        sketch.text(field(column), sketch.row(bottom - height, height), size, **keys)
    ], bottom - height - 1


def _middle(sketch: Sketch, top: float, bottom: float) -> list[Layer]:
    """The picture gets what the longest text can spare."""
    picture, columns, height = sketch.column("picture"), sketch.roles.get("body", ()), bottom - top
    if not columns and picture:
        return [sketch.picture(picture, sketch.row(top, height))]
    if not columns:
        title = sketch.column("title")
        return (
            [sketch.text(field(title), sketch.row(top, height), sketch.points(24), font="title")]
            if title
            else []
        )
    texts = ["\n".join(cells) for cells in zip(*map(sketch.cards.cells, columns), strict=True)]
    if not picture:
        return [_body(sketch, texts, top, height)]
    needed = tallest(texts, SMALLEST_TEXT + 1, sketch.width)
    shown = min(0.62 * height, max(0.2 * height, height - needed - sketch.pad))
    under = shown + sketch.pad
    layers = [sketch.picture(picture, sketch.row(top, shown))]
    layers += sketch.where_filled(picture, [_body(sketch, texts, top + under, height - under)])
    if not all(sketch.cards.cells(picture)):
        layers += sketch.where_filled(picture, [_body(sketch, texts, top, height)], filled=False)
    return layers


def _body(sketch: Sketch, texts: list[str], top: float, height: float) -> Layer:
    lengths = sorted(map(len, texts)) or [0]
    usual = lengths[(len(lengths) - 1) * 4 // 5]
    stands_alone = not sketch.roles.keys() & {"title", "picture"}
    largest = (
        (54 if usual <= 4 else 26 if usual <= 16 else 17) if stands_alone else 13.5 if usual < 80 else 12
    )
    size = size_for_most(texts, sketch.points(largest), sketch.width, height)
    keys = {"align": "start", "valign": "top"} if usual > _LONG_TEXT else {}
    return sketch.text("\n".join(map(field, sketch.roles["body"])), sketch.row(top, height), size, **keys)
