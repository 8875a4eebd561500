"""Each kind of layer, measured on the rendered PDF."""

import math
import shutil

import pytest
from measure import EXAMPLES, Picture, text_of, words_in
from pytest import approx

import printkit

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


class Printed:
    """A 60 x 80 mm card. Lengths are from its own top left."""

    def __init__(self, spec, **options):
        self.pdf = spec.with_suffix(".pdf")
        self.result = printkit.build(spec, self.pdf, layout="grid", cut_marks="none", **options)
        self.pieces = self.result["pieces"]
        self.x, self.y = self.pieces[0]["x"], self.pieces[0]["y"]
        assert self.pieces[0]["rotation"] == 0
        self.picture = Picture(self.pdf, per_mm=15)

    def box_of(self, color):
        x, y, width, height = self.picture.box_of(color)
        return approx((x - self.x, y - self.y, width, height), abs=0.14)

    def at(self, x, y):
        return self.picture.at(self.x + x, self.y + y)

    def words(self, x, y, width, height):
        return words_in(
            self.pdf, {"page": 1, "x": self.x + x, "y": self.y + y, "width": width, "height": height}
        )


@pytest.fixture
def card(write_spec, tmp_path):
    shutil.copy(EXAMPLES / "dot.svg", tmp_path)

    def make(*front, top=None, options=None, **keys):
        spec = write_spec({"id": "a", "kind": "card", "size": [60, 80], "front": front, **keys}, **top or {})
        return Printed(spec, **options or {})

    return make


@pytest.mark.parametrize(
    ("layer", "box"),
    [
        ({"draw": "rect", "box": ["1cm", "25%", "1in", "72pt"]}, (10, 20, 25.4, 25.4)),
        ({"draw": "rect"}, (-2, -2, 64, 84)),
        ({"draw": "rect", "box": [0, 0, "100%", 10]}, (-2, -2, 64, 12)),
        ({"draw": "rect", "box": [20, 35, 20, 10], "rotate": 90}, (25, 30, 10, 20)),
        ({"draw": "ellipse", "box": [5, 6, 20, 30]}, (5, 6, 20, 30)),
        ({"draw": "ellipse"}, (0, 0, 60, 80)),
        ({"draw": "shape"}, (-2, -2, 64, 84)),
        ({"draw": "shape", "inset": 4}, (4, 4, 52, 72)),
        ({"draw": "path", "box": [10, 10, 40, 20], "viewbox": [2, 2], "d": "M0 0H1V2H0Z"}, (10, 10, 20, 20)),
        ({"draw": "pips", "box": [10, 10, 40, 10], "value": 1, "radius": 3}, (27, 12, 6, 6)),
    ],
)
def test_a_shape_lies_where_its_box_says(card, layer, box):
    assert card({**layer, "fill": "red"}).box_of(RED) == box


@pytest.mark.parametrize("verb", ["rect", "ellipse", "shape"])
def test_a_shaped_piece_is_filled_to_its_outline_and_its_bleed(card, verb):
    printed = card({"draw": verb, "fill": "red"}, size=[40, 40], shape="circle")
    assert printed.picture.area_of(RED) == approx(math.pi * 22**2, rel=0.025)


def test_no_bleed_and_a_shrink(card):
    printed = card({"draw": "rect", "fill": "red"}, options={"bleed": 0, "shrink": 1})
    assert printed.box_of(RED) == (0, 0, 59, 79)
    assert (printed.pieces[0]["width"], printed.pieces[0]["height"]) == (59, 79)


@pytest.mark.parametrize(
    ("keys", "box"),
    [
        ({"box": [10, 10, 40, 20]}, (20, 10, 20, 20)),
        ({"box": [10, 10, 40, 20], "fit": "cover"}, (10, 10, 40, 20)),
        ({"box": [0, 10, 60, 60], "bleed": 2}, (-2, 10, 64, 60)),
    ],
)
def test_a_picture_fits_its_box(card, keys, box):
    assert card({"draw": "image", "src": "dot.svg", **keys}).box_of(RED) == box


def test_a_picture_without_bleed_keeps_its_size_and_gets_some(card, tmp_path):
    art = '<rect width="60" height="80" fill="red"/><rect x="10" y="10" width="40" height="60" fill="blue"/>'
    (tmp_path / "art.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 80">{art}</svg>'
    )
    printed = card({"draw": "image", "src": "art.svg"})
    assert printed.box_of(BLUE) == (10, 10, 40, 60)
    assert printed.box_of(RED) == (-2, -2, 64, 84)


def test_groups_styles_and_colours(card):
    top = {
        "colors": {"sea": "blue"},
        "styles": {"wet": {"fill": "sea", "font_size": 30}},
        "groups": {"half": [{"draw": "rect", "box": [0, 0, "{share}", 10], "style": "wet"}]},
    }
    layer = {
        "draw": "group",
        "use": "half",
        "box": [10, 20, 30, 30],
        "viewbox": [10, 10],
        "with": {"Share": 5},
    }
    assert card(layer, top=top).box_of(BLUE) == (10, 20, 15, 30)


def test_each_row_can_have_its_own_face_style_and_condition(card):
    top = {"groups": {"one": [{"draw": "text", "box": [5, 5, 50, 20], "text": "First {front}"}], "two": []}}
    top["styles"] = {"hot": {"fill": "red"}, "cold": {"fill": "blue"}}
    printed = card(
        {"draw": "group", "use": "{look}"},
        {"draw": "text", "box": [5, 30, 50, 20], "text": "Rare {copy}", "if": "{rare}"},
        {"draw": "rect", "box": [5, 60, 10, 10], "style": "{heat}"},
        items=[
            {"look": "one", "Front": "{x}", "heat": "hot"},
            {"look": "two", "rare": "yes", "count": 2, "heat": "cold"},
        ],
        top=top,
    )
    assert [words_in(printed.pdf, piece) for piece in printed.pieces] == ["First {x}", "Rare 1", "Rare 2"]
    assert [printed.picture.area_of(color) for color in (RED, BLUE)] == approx([100, 200], rel=0.03)


def test_a_grid_names_its_cells(card):
    cell = [{"draw": "rect", "fill": "red", "if": "column == 3 and row == 2"}]
    grid = {"draw": "grid", "box": [4, 10, 52, 22], "columns": 3, "rows": 2, "gap": 2, "stroke": "none"}
    assert card({**grid, "cell": cell}).box_of(RED) == (40, 22, 16, 10)


@pytest.mark.parametrize(
    ("keys", "rows"),
    [
        ({"cells": 8, "route": "rows"}, ["1 2 3", "4 5 6", "7 8 -"]),
        ({"cells": 8, "start": 0}, ["0 1 2", "5 4 3", "6 7 -"]),
        ({"cells": 8, "route": "loop"}, ["1 2 3", "8 - 4", "7 6 5"]),
        ({"cells": ["Go", "{pipe}", "End"], "corner": "bottom-right"}, ["- - End", "4 5 6", "3 2 Go"]),
    ],
)
def test_a_track_follows_its_route(card, keys, rows):
    top = {"params": {"pipe": {"default": [2, 3, 4, 5, 6]}}}
    printed = card({"draw": "track", "box": [0, 10, 60, 60], "columns": 3, **keys}, top=top)
    cells = [[printed.words(20 * x, 10 + 20 * y, 20, 20) or "-" for x in range(3)] for y in range(3)]
    assert [" ".join(row) for row in cells] == rows


@pytest.mark.parametrize(("arrange", "value"), [("die", 0), ("die", 6), ("die", 9), ("row", 12)])
def test_pips_are_as_many_as_asked_and_never_overlap(card, arrange, value):
    printed = card({"draw": "pips", "value": value, "arrange": arrange, "radius": 3, "fill": "red"})
    assert printed.picture.area_of(RED) == approx(value * math.pi * 9, rel=0.04)


def test_text_that_cannot_fit_fails_or_ends_in_an_ellipsis(card):
    layer = {"draw": "text", "box": [5, 5, 30, 8], "text": "{body}"}
    items = [{"title": "Short", "body": "Fits"}, {"title": "Saga", "body": "far too long " * 30}]
    with pytest.raises(printkit.PrintkitError, match='Card "Saga", field body'):
        card(layer, items=items)
    printed = card(layer, items=items, options={"overflow": "ellipsis"})
    assert "…" in text_of(printed.pdf)
    assert ["Saga" in warning for warning in printed.result["warnings"]] == [True]


def test_a_layer_beside_the_piece_is_warned_of(card):
    (warning,) = card({"draw": "rect", "box": [100, 0, 5, 5], "fill": "red"}).result["warnings"]
    assert "outside the piece" in warning


def test_text_too_like_its_ground_is_warned_of_by_row(card):
    printed = card(
        {"draw": "rect", "fill": "black"},
        {"draw": "ellipse", "box": [5, 5, 50, 30], "fill": "{tint}"},
        {"draw": "text", "box": [5, 5, 50, 30], "text": "{name}", "align": "center", "valign": "middle"},
        items=[
            {"name": "Day", "tint": "gold"},
            {"name": "Night", "tint": "navy"},
            {"name": "Void", "tint": ""},
        ],
    )
    assert [warning.split('"')[1] for warning in printed.result["warnings"]] == ["Night", "Void"]
