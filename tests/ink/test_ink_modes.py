"""The ink modes, measured on rendered pixels."""

import io
from functools import cache
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made import drawn, pixels, problems
from PIL import Image, ImageDraw

import printkit
from printkit.app.pipeline import plan
from printkit.base.problems import Report
from printkit.drawing.color import BLACK, WHITE
from printkit.drawing.items import Group, Path, Run
from printkit.drawing.items import Image as Picture
from printkit.drawing.page import Page
from printkit.drawing.walk import leaves
from printkit.export.png import View, render
from printkit.faces.layers.paint import PATTERNS
from printkit.ink.cover import ink_cover
from printkit.options import Options

KITS = ["boom", "inferno", "blaze", "noses", "hexrace", "flashcards"]
MODES = ["saver", "mono"]
COLORS = ["red", "gold", "green", "blue", "white", "black", "gray"]
PER_MM = 6


def rect(fill, *box, **keys):
    return {"draw": "rect", "fill": fill, **({"box": box} if box else {}), **keys}


def text(words, fill="black", **keys):
    return {"draw": "text", "text": words, "fill": fill, "box": [10, 10, 20, 20], "font_size": 30, **keys}


def tiles(front, **keys):
    return {"id": "tiles", "kind": "tile", "size": [40, 40], "front": front, **keys}


def ink(picture, x=0, y=0, width=40, height=40):
    left, top, right, bottom = (round(side * PER_MM) for side in (x, y, x + width, y + height))
    return 1 - picture[top:bottom, left:right].mean() / 255


def tile(front, mode, **options):
    return pixels(drawn(tiles(front), ink=mode, **options)[0], PER_MM)


def are_distinct(pictures):
    return all((abs(a.astype(int) - b).max(axis=2) > 12).mean() > 0.02 for a, b in combinations(pictures, 2))


@cache
def pages_of(kit, mode):
    return plan(printkit.load_kit(kit), Options(ink=mode), Report()).pages


def rendered_cover(pages, per_mm=5):
    views = [
        View(p.drawing, p.width, p.height, (int(p.width * per_mm), int(p.height * per_mm))) for p in pages
    ]
    return np.mean([1 - np.asarray(picture.reduce(5)).mean() / 255 for picture in render(views)])


@cache
def kit_cover(kit, mode):
    return rendered_cover(pages_of(kit, mode))


@pytest.mark.parametrize("kit", KITS)
def test_saver_takes_at_most_half_the_ink(kit):
    assert 0.01 < kit_cover(kit, "saver") <= kit_cover(kit, "color") / 2


@pytest.mark.parametrize("kit", KITS)
def test_mono_is_pure_black_and_white(kit):
    drawn_leaves = [leaf for page in pages_of(kit, "mono") for leaf, _ in leaves(page.drawing.items)]
    colors = {leaf.color for leaf in drawn_leaves if isinstance(leaf, Run)}
    colors |= {color for leaf in drawn_leaves if isinstance(leaf, Path) for color in (leaf.fill, leaf.stroke)}
    assert colors == {BLACK, WHITE, None}


@pytest.mark.parametrize("mode", ["color", "saver"])
@pytest.mark.parametrize("kit", KITS)
def test_the_estimate_is_near_the_rendered_cover(kit, mode):
    estimate = ink_cover(pages_of(kit, mode))
    assert estimate == pytest.approx(kit_cover(kit, mode), abs=0.012)


def test_the_estimate_of_a_long_job_weighs_all_its_parts():
    pages = pages_of("noses", "color")
    blank = [
        Page(width=page.width, height=page.height, drawing=Group(()), sheet=1, side=page.side)
        for page in pages
    ]
    estimate = ink_cover(pages * 50 + blank * 50)
    assert estimate == pytest.approx(kit_cover("noses", "color") / 2, abs=0.015)
    assert ink_cover([]) == 0


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("ground", ["black", "navy", "crimson"])
@pytest.mark.parametrize(
    "light",
    [
        text("HH", "white"),
        text("HH", "yellow"),
        {"draw": "pips", "value": 5, "box": [10, 10, 20, 20], "fill": "white"},
        {"draw": "path", "d": "M10 15H30M10 25H30", "stroke": "white", "stroke_width": 1},
        {"draw": "shape", "shape": "star", "box": [10, 10, 20, 20], "fill": "white"},
    ],
)
def test_a_dark_ground_is_dropped_and_what_was_light_on_it_turns_dark(mode, ground, light):
    picture = tile([rect(ground), light], mode)
    assert ink(picture, 0, 0, 40, 8) == 0
    assert 0.012 < ink(picture, 10, 10, 20, 20) < 0.5
    assert picture.mean(axis=2).min() < 150


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("bleed", [0, 2])
def test_a_shape_with_no_outline_gets_one_but_not_along_the_cut(mode, bleed):
    picture = tile([rect("pink", 0, 0, 40, 25)], mode, bleed=bleed)
    assert picture[24 * PER_MM : 26 * PER_MM, 120].mean(axis=1).min() < 200
    assert ink(picture, 0, 0, 40, 23) == 0


@pytest.mark.parametrize("mode", MODES)
def test_keep_ink_stays_solid_with_light_letters_on_it(mode):
    picture = tile([rect("navy", 5, 5, 30, 30, keep_ink=True), text("HH", "white")], mode)
    assert ink(picture, 6, 6, 28, 3) > 0.8
    assert picture[60:180, 60:180].min(axis=2).max() == 255


def test_shared_layers_follow_the_ground_that_each_row_gives_them():
    front = [rect("navy", 5, 5, 30, 30, keep_ink="{keep}"), text("HH", "white"), text(".", box=[0, 0, 5, 15])]
    kept, dropped = map(pixels, drawn(tiles(front, items=[{"keep": True}, {"keep": False}]), ink="mono"))
    assert ink(kept, 10, 10, 20, 20) == pytest.approx(1 - ink(dropped, 10, 10, 20, 20), abs=0.02)
    assert ink(dropped, 10, 10, 20, 20) > 0.05


def test_patterns_differ_and_stay_inside_their_shape():
    front = [rect("red", 5, 5, 30, 30, pattern="{pattern}")]
    pictures = list(map(pixels, drawn(tiles(front, items=[{"pattern": p} for p in PATTERNS]), ink="mono")))
    assert are_distinct(pictures)
    assert all(0.08 < ink(each, 6, 6, 28, 28) < 0.6 and ink(each, 0, 0, 40, 4.5) == 0 for each in pictures)


def test_letters_on_a_pattern_stand_on_white():
    picture = tile([rect("red", 2, 2, 36, 36, pattern="checks"), text("o  o")], "mono")
    assert ink(picture, 17, 15, 3.5, 4) == 0 and ink(picture, 3, 3, 34, 5) > 0.3


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("front", [[rect("{color}"), text("7")], [rect("{color}", 10, 10, 20, 20)]])
def test_rows_that_differ_only_by_a_fill_stay_apart(mode, front):
    assert are_distinct(
        list(map(pixels, drawn(tiles(front, items=[{"color": c} for c in COLORS]), ink=mode)))
    )


@pytest.mark.parametrize("layer", [text("A", "{color}"), {"draw": "ellipse", "stroke": "{color}"}])
def test_rows_that_differ_only_by_letters_or_lines_stay_apart_in_mono(layer):
    rows = [{"color": color} for color in ("red", "black", "blue")]
    assert are_distinct(list(map(pixels, drawn(tiles([layer], items=rows), ink="mono"))))


def test_a_colour_keeps_its_pattern_across_rows_components_and_reprints():
    rows = [{"id": f"q{n}", "color": ["red", "blue"][n % 2]} for n in range(4)]
    front = [rect("{color}", 0, 0, 40, 8), text("{id}")]
    board = {**tiles([rect("blue", 0, 0, 40, 8)]), "id": "board"}
    bands = [pixels(piece)[:48] for piece in drawn(tiles(front, items=rows), board, ink="mono")]
    assert are_distinct(bands[:2])
    assert all((bands[a] == bands[b]).all() for a, b in ((0, 2), (1, 3), (1, 4)))
    (reprint,) = drawn(tiles(front, items=rows), board, ink="mono", only=("tiles.q3",))
    assert (pixels(reprint)[:48] == bands[3]).all()


def test_decoration_gets_no_pattern():
    rows = [{"id": color, "color": color} for color in COLORS[:3]]
    pieces = drawn(tiles([rect("{color}"), text("{id}", font_size=12)], items=rows), ink="mono")
    assert all(ink(pixels(piece), 0, 0, 40, 8) == 0 for piece in pieces)


def test_a_colour_die_keeps_six_different_sides():
    die = {"id": "die", "kind": "die", "size": [20, 20], "faces": COLORS[:6], "front": [rect("{face}")]}
    picture = pixels(drawn(die, ink="mono")[0])
    cells = [(0, 1), (1, 1), (2, 1), (3, 1), (1, 0), (1, 2)]
    assert are_distinct([picture[y * 120 + 9 : y * 120 + 111, x * 120 + 9 : x * 120 + 111] for x, y in cells])


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("sides", [6, 10])
@pytest.mark.parametrize("ground", ["rect", "shape"])
def test_every_side_of_a_die_loses_its_background(mode, sides, ground):
    die = {"id": "die", "kind": "die", "sides": sides}
    plain, tinted = (
        drawn(each, ink=mode)[0] for each in (die, {**die, "front": [{"draw": ground, "fill": "pink"}]})
    )
    assert abs(pixels(plain).astype(int) - pixels(tinted)).max() < 8


def test_more_colours_than_patterns_is_a_warning():
    rows = [{"color": f"#{n * 7:02x}0080"} for n in range(30)]
    (warning,) = problems(tiles([rect("{color}")], items=rows), ink="mono")
    assert "patterns" in warning.cause


def shared_groups(group):
    for item in group.items:
        if isinstance(item, Group):
            yield from [item] if item.shared else shared_groups(item)


@pytest.mark.parametrize("mode", MODES)
def test_what_rows_share_is_still_one_object(mode):
    front = [rect("navy"), rect("gold", 2, 2, 9, 9), text("{id}", "white", font_size=9)]
    pieces = drawn(tiles(front, back=[rect("red"), text("B")], items=[{"count": 2}] * 50), ink=mode)
    assert len(set(pieces)) == 50
    assert len({piece.back for piece in pieces}) == 1
    assert len({group for piece in pieces for group in shared_groups(piece.front)}) == 1


def photo(folder, kind, name):
    picture = (
        Image.linear_gradient("L").resize((400, 400)).point(lambda value: 60 + value // 2).convert("RGB")
    )
    ImageDraw.Draw(picture).rectangle((195, 0, 201, 400), fill="black")
    picture.convert(kind).save(folder / name)
    return [{"draw": "image", "src": name}]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    ("kind", "name"), [("RGB", "a.jpg"), ("CMYK", "a.jpg"), ("P", "a.png"), ("LA", "a.png")]
)
def test_a_photograph_is_lighter_but_keeps_its_tones_and_lines(mode, kind, name, tmp_path):
    front, top = photo(tmp_path, kind, name), {"folder": tmp_path}
    (piece,) = drawn(tiles(front), ink=mode, top=top)
    picture = pixels(piece)
    assert ink(picture, 2, 30, 10, 8) < ink(picture, 2, 2, 10, 8) < 0.45
    assert ink(picture, 19.7, 30, 0.35, 8) > 0.6
    if mode == "mono":
        image, *_ = [leaf for leaf, _ in leaves(piece.front.items) if isinstance(leaf, Picture)]
        assert set(np.unique(Image.open(io.BytesIO(image.bitmap.data)).convert("RGBA"))) == {0, 255}


@pytest.mark.parametrize("mode", MODES)
def test_a_white_cut_out_on_a_dropped_ground_turns_dark(mode, tmp_path):
    icon = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(icon).ellipse((100, 100, 300, 300), fill="white")
    icon.save(tmp_path / "icon.png")
    picture = tile([rect("navy"), {"draw": "image", "src": "icon.png"}], mode, top={"folder": tmp_path})
    assert ink(picture, 15, 15, 10, 10) > 0.2 and ink(picture, 0, 0, 40, 8) == 0


SIDE = st.sampled_from([0, 0.01, 3, 20, 40])
BOX = st.tuples(st.sampled_from([-5, 0, 10]), st.sampled_from([-5, 0, 10]), SIDE, SIDE).map(list)
PAINT = st.sampled_from(["none", "white", "black", "red", "#0008", "#fff0"])
FORMS = [{"draw": "rect"}, {"draw": "ellipse"}, {"draw": "pips", "value": 3}]
FORMS += [
    {"draw": "path", "d": d} for d in ("M1 1L1 1", "M1 1H9", "M0 0L9 9H0L9 0Z", "M0 0H20V20H0ZM5 5V9H9V5Z")
]
SHAPE = st.builds(
    lambda form, keys: {**form, **keys},
    st.sampled_from(FORMS),
    st.fixed_dictionaries(
        {"fill": PAINT, "stroke": PAINT},
        optional={
            "box": BOX,
            "stroke_width": st.sampled_from([0, 0.1, 5]),
            "pattern": st.sampled_from(PATTERNS),
            "keep_ink": st.booleans(),
            "rotate": st.sampled_from([30, 90]),
        },
    ),
)
GROUP = st.builds(
    lambda box, layers: {"draw": "group", "box": box, "clip": True, "viewbox": [40, 40], "layers": layers},
    BOX,
    st.lists(SHAPE, max_size=2),
)


@settings(derandomize=True, deadline=None, max_examples=100, database=None)
@given(st.lists(SHAPE | GROUP, max_size=4), st.sampled_from(["rectangle", "heart"]))
def test_any_drawing_even_a_degenerate_one_comes_out_black_and_white(front, shape):
    component = tiles(front, shape=shape, items=[{}, {}])
    drawn(component, ink="saver")
    piece = drawn(component, ink="mono")[0]
    assert {color for leaf, _ in leaves([piece.front]) for color in leaf[1:3]} <= {BLACK, WHITE, None}
    assert 0 <= ink_cover([Page(width=40, height=40, drawing=piece.front, sheet=1)]) <= 1
