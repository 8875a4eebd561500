"""Repeats, wedges, hexagons, links and common sizes, measured on the rendered piece."""

import math

import pytest
from made import drawn, pixels, problems, runs, words_of
from PIL import Image, ImageChops
from pytest import approx

from printkit.base.units import POINT

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
DOT = {"draw": "rect", "fill": "red"}


def tile(*front, **keys):
    return {"id": "a", "kind": "tile", "size": [60, 60], "front": front, **keys}


class Seen:
    def __init__(self, *front, **keys):
        self.picture = Image.fromarray(pixels(drawn(tile(*front, **keys))[0], per_mm=10))
        red, green, _ = self.picture.split()
        self.red = ImageChops.subtract(red, green).point(lambda level: 255 * (level > 127))

    def at(self, x, y):
        return self.picture.getpixel((round(x * 10), round(y * 10)))

    @property
    def red_edges(self):
        return approx([side / 10 for side in self.red.getbbox()], abs=0.16)

    @property
    def red_area(self):
        return approx(self.red.histogram()[255] / 100, rel=0.02)


def repeat(*layers, **keys):
    return {"draw": "repeat", "layers": layers or [DOT], **keys}


@pytest.mark.parametrize(
    ("keys", "edges", "area"),
    [
        ({"times": 3, "gap": 2}, [5, 5, 39, 15], 300),
        ({"times": 2, "align": "end"}, [35, 5, 55, 15], 200),
        ({"times": 1, "align": "center"}, [25, 5, 35, 15], 100),
        ({"times": 10}, [5, 7.5, 55, 12.5], 250),
        ({"times": 2, "arrange": "column", "cell_size": [20, 4], "gap": 1}, [20, 5, 40, 14], 160),
    ],
)
def test_copies_in_a_line(keys, edges, area):
    seen = Seen(repeat(box=[5, 5, 50, 10], **keys))
    assert (edges, area) == (seen.red_edges, seen.red_area)


def test_each_row_has_its_own_number_of_copies():
    coins = repeat({"draw": "text", "text": "{index}:{times}"}, times="{cost}", box=[5, 5, 50, 10])
    pieces = drawn(
        tile(coins, items=[{"id": "x", "cost": 2}, {"id": "y", "cost": ""}, {"id": "z", "cost": 1}])
    )
    assert [[words_of(run) for run, _ in runs(piece)] for piece in pieces] == [["1:2", "2:2"], [], ["1:1"]]


@pytest.mark.parametrize(
    ("upright", "red_at", "white_at"), [(False, (59, 30), (55, 26)), (True, (55, 26), (59, 30))]
)
def test_a_ring_turns_its_copies_unless_they_are_upright(upright, red_at, white_at):
    top = {**DOT, "box": [0, 0, 10, 2], "if": "index == 2"}
    seen = Seen(repeat(top, times=4, arrange="ring", cell_size=[10, 10], upright=upright))
    assert (seen.at(*red_at), seen.at(*white_at)) == (RED, WHITE)


def test_round_copies_in_a_ring_touch_without_overlapping():
    seen = Seen(repeat({"draw": "ellipse", "fill": "red"}, times=6, arrange="ring"))
    assert seen.red_area == 6 * math.pi * 10**2


def test_stacked_copies_place_themselves():
    dot = {**DOT, "box": ["{= [1, 30][index - 1]}", "{= index * 10}", 5, 5]}
    assert Seen(repeat(dot, times=2, arrange="stack", box=[4, 4, 50, 50])).red_edges == [5, 14, 39, 29]


@pytest.mark.parametrize(
    ("keys", "edges", "share"),
    [
        ({"angle": 90}, [30, 10, 50, 30], 1 / 4),
        ({"angle": 180, "start_angle": 180, "hole": 20}, [10, 10, 30, 50], 3 / 8),
        ({"angle": 360, "hole": "50%"}, [10, 10, 50, 50], 3 / 4),
    ],
)
def test_a_wedge_covers_its_share_of_the_circle(keys, edges, share):
    seen = Seen({"draw": "wedge", "box": [10, 10, 40, 40], "fill": "red", **keys})
    assert (edges, share * math.pi * 400) == (seen.red_edges, seen.red_area)


@pytest.mark.parametrize("top", ["pointy", "flat"])
def test_hexagons_are_regular_and_leave_no_gaps(top):
    cell = [{"draw": "shape", "fill": "red"}]
    seen = Seen(
        {
            "draw": "grid",
            "box": [2, 2, 56, 56],
            "columns": 3,
            "rows": 3,
            "hexagons": top,
            "stroke": "none",
            "cell": cell,
        }
    )
    margin = (60 - 16 * 2.5 * 2 / math.sqrt(3)) / 2
    edges = [2, margin, 58, 60 - margin] if top == "pointy" else [margin, 2, 60 - margin, 58]
    assert (edges, 9 * 16**2 * math.sqrt(3) / 2) == (seen.red_edges, seen.red_area)


def track(**keys):
    return {"draw": "track", "cells": 9, "columns": 3, "fill": "white", **keys}


@pytest.mark.parametrize("links", [[[1, 7]], [1, 7], "1-7", "{jumps}"])
def test_a_link_runs_from_centre_to_centre_over_fills_and_under_contents(links):
    bar = {**DOT, "box": [0, 8, "{link_length}", 4], "if": "link_from == 1 and link_to == 7"}
    start = {"draw": "rect", "fill": "blue", "box": [0, 8, 3, 4]}
    spot = {"draw": "rect", "fill": "blue", "box": [9, 9, 2, 2], "if": "space == 6"}
    seen = Seen(track(links=links, along=[start, bar], cell=[spot]), items=[{"id": "x", "jumps": [1, 7]}])
    assert seen.red_edges == [8, 10, 12, 50]
    assert (seen.at(10, 20), seen.at(10, 30)) == (RED, BLUE)


def test_a_link_is_an_arrow_by_default():
    seen = Seen(track(links=[[1, 3]], stroke="red", stroke_width=0.01, cell=[]))
    assert [seen.at(30, 10), seen.at(41, 12.3), seen.at(19, 12.3)] == [RED, RED, WHITE]


@pytest.mark.parametrize(
    ("layer", "code"),
    [
        (track(links=[[1, 10]]), "out-of-range"),
        (track(links=[[1, 2, 3], [4]]), "bad-value"),
        (track(links="4-4"), "bad-value"),
        (repeat(times=7, cell_size=[10, 10]), "too-large"),
        (repeat(times=10**9), "limit"),
        ({"draw": "wedge", "angle": "{= 400}"}, "bad-value"),
        ({"draw": "grid", "columns": 9, "gap": 9, "hexagons": "flat"}, "too-large"),
    ],
)
def test_what_cannot_be_drawn_is_refused(layer, code):
    assert [each.code for each in problems(tile(layer))] == [code]


def test_words_share_one_size_and_an_outlier_shrinks_alone():
    words = ["ox", "cat", "horse", "rabbit", "sheep", "Donaudampfschifffahrt"]
    text = {"draw": "text", "text": "{word}", "box": [5, 5, 50, 50], "font_size": 200}

    def sizes(**keys):
        items = [{"id": word, "word": word} for word in words]
        lines = [[run for run, _ in runs(piece)] for piece in drawn(tile({**text, **keys}, items=items))]
        assert [list(map(words_of, each)) for each in lines] == [[word] for word in words]
        return [each[0].size / POINT for each in lines]

    alone, alike = sizes(), sizes(size_like=words)
    assert alike == approx([min(alone[:5])] * 5 + [alone[5]], abs=0.26)
    assert alone[0] > 1.5 * alike[0]


def test_an_emoji_stands_in_for_a_file():
    picture = Seen({"draw": "image", "src": "🐕", "box": [30, 30, 20, 20]}).picture
    left, top, right, bottom = ImageChops.invert(picture).getbbox()
    assert min(left, top) >= 299 and max(right, bottom) <= 501 and right - left > 140
