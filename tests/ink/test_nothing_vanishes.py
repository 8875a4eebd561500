"""Whatever can be told apart in colour stays visible. INK_SEEDS=2000 tries more designs."""

import os
import random

import numpy as np
import pytest
from made import drawn, pixels
from PIL import Image, ImageDraw, ImageFilter

MODES = ["saver", "mono"]
SEEDS = range(int(os.environ.get("INK_SEEDS", "24")))
PER_MM = 8
COLORS = ["#ffffff", "#000000", "#000080", "#c81e1e", "#147814", "#ffd700", "#fff03c", "#87ceeb", "#808080"]
PICTURES = {
    "white": ("#0000", "white"),
    "black": ("#0000", "black"),
    "blue": ("#0000", "#000080"),
    "yellow": ("white", "#fff03c"),
    "green": ("#c81e1e", "#147814"),
    "veil": ("#7850148c", "#7850148c"),
    "mist": ("#fff8", "#fff0"),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return with_pictures(tmp_path_factory.mktemp("pictures"))


def with_pictures(folder):
    for name, (ground, shape) in PICTURES.items():
        picture = Image.new("RGBA", (300, 300), ground)
        ImageDraw.Draw(picture).regular_polygon((150, 150, 120), 5, fill=shape)
        picture.save(folder / f"{name}.png")
    return folder


def color(dice):
    return dice.choice([*COLORS, *(f"#{dice.randrange(1 << 24):06x}" for _ in range(4))])


def layer(dice):
    width, height = dice.choice([1, 4, 12, 20, 30]), dice.choice([1.5, 4, 12, 20, 30])
    keys = {"box": [dice.uniform(1, 39 - width), dice.uniform(1, 39 - height), width, height]}
    if dice.random() < 0.25:
        keys["rotate"] = dice.randrange(360)
    kind = dice.choice(["fill", "fill", "fill", "line", "text", "text", "picture", "clip"])
    if kind == "text":
        box = [5, dice.uniform(12, 16), 30, 12]
        words, size = dice.choice([("Pay 12 coins", 13), ("Hi 7", 24)])
        keys |= {"box": box, "text": words, "font_size": size, "align": "center", "valign": "middle"}
        return {"draw": "text", "fill": color(dice), **keys}
    if kind == "picture":
        box = [dice.uniform(1, 14), dice.uniform(1, 14), 25, 25]
        return {"draw": "image", "src": f"{dice.choice(list(PICTURES))}.png", **keys, "box": box}
    keep_ink = dice.random() < 0.35
    if kind == "line":
        d = "M{} {}L{} {}".format(*(dice.randrange(2, 38) for _ in range(4)))
        pen = {"stroke": color(dice), "stroke_width": dice.choice([0.4, 1, 2, 6])}
        return {"draw": "path", "d": d, "keep_ink": keep_ink, **pen}
    shape = dice.choice([{"draw": "rect"}, {"draw": "ellipse"}, {"draw": "shape", "shape": "star"}])
    shape |= {"fill": color(dice) + dice.choice(["", "", "", "", "66", "bb"]), "keep_ink": keep_ink}
    if dice.random() < 0.2:
        shape |= {"stroke": color(dice), "stroke_width": dice.choice([0.4, 1.5])}
    if dice.random() < 0.1:
        shape["pattern"] = "stripes"
    if kind == "clip":
        return {"draw": "group", "clip": True, "layers": [{**shape, "box": [-3, -3, 20, 20]}], **keys}
    return shape | keys


def design(seed):
    dice = random.Random(seed)
    ground = [{"draw": "rect", "fill": color(dice), "keep_ink": dice.random() < 0.2}]
    return ground[: dice.randrange(2)] + [layer(dice) for _ in range(dice.randrange(2, 7))]


def page(front, ink, folder):
    tile = {"id": "tile", "kind": "tile", "size": [40, 40], "front": front}
    return pixels(drawn(tile, ink=ink, top={"folder": folder})[0], PER_MM).astype(int)


def edges(picture, least):
    """Where pixels a quarter of a millimetre apart differ by so much."""
    across, down = (abs(picture - np.roll(picture, 2, axis)).max(axis=2) for axis in (0, 1))
    return np.pad(np.maximum(across, down)[4:-4, 4:-4] > least, 4)


def around(mask, mm):
    """The share of the pixels within so many mm that are set."""
    blurred = Image.fromarray(mask.astype("uint8") * 255).filter(ImageFilter.BoxBlur(mm * PER_MM))
    return np.asarray(blurred) / 255


def lost_edges(front, mode, folder):
    """Plain edges with no trace within a millimetre, along more than about 3 mm."""
    lost = edges(page(front, "color", folder), 100) & (around(edges(page(front, mode, folder), 24), 1) == 0)
    return lost & (around(lost, 2.5) > 0.03)


def unreadable_share(front, words, mode, folder):
    """Of the letters' pixels that stand out in colour, those that look like all that is beside them."""
    alone = page([{**words, "fill": "black"}], "color", folder).max(axis=2)
    body, clear = alone < 60, around(alone < 200, 0.125) == 0

    def stands_out(ink, least):
        picture, found = page([*front, words], ink, folder), np.zeros_like(body)
        for step in ((3, 0), (-3, 0), (0, 3), (0, -3), (5, 0), (-5, 0), (0, 5), (0, -5)):
            differs = abs(picture - np.roll(picture, step, (0, 1))).max(axis=2) > least
            found |= differs & np.roll(clear, step, (0, 1))
        return found

    shown = abs(page([*front, words], "color", folder) - page(front, "color", folder)).max(axis=2) > 100
    return (body & shown & stands_out("color", 100) & ~stands_out(mode, 60)).sum() / body.sum()


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", SEEDS)
def test_every_plain_edge_of_a_random_design_leaves_a_trace(seed, mode, folder):
    assert not lost_edges(design(seed), mode, folder).any()


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", SEEDS[::2])
def test_letters_on_a_random_design_can_be_read(seed, mode, folder):
    assert unreadable_share(design(seed), words(color(random.Random(-seed))), mode, folder) < 0.02


def words(fill, text="Pay 12 coins"):
    keys = {"font_size": 16, "box": [1, 13, 38, 14], "align": "center", "valign": "middle"}
    return {"draw": "text", "text": text, "fill": fill, **keys}


def rect(fill, *box, **keys):
    return {"draw": "rect", "fill": fill, **({"box": box} if box else {}), **keys}


def image(name):
    return {"draw": "image", "src": f"{name}.png", "box": [5, 5, 30, 30]}


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    ("front", "fill"),
    [
        ([rect("black", 2, 19.6, 36, 0.8)], "red"),
        ([{"draw": "ellipse", "fill": "gold", "keep_ink": True, "box": [13, 13, 14, 14]}], "black"),
        ([rect("darkred"), rect("navy", 14, 0, 12, 40, keep_ink=True)], "white"),
        ([rect("darkred"), rect("navy", 0, 0, 31, 40, keep_ink=True)], "white"),
        ([{"draw": "path", "d": "M0 20H40", "stroke": "navy", "stroke_width": 9, "keep_ink": True}], "white"),
        ([{**words("pink", "88"), "font_size": 70, "box": [0, 0, 40, 40]}], "black"),
    ],
)
def test_letters_over_several_grounds_can_be_read(front, fill, mode, folder):
    assert unreadable_share(front, words(fill), mode, folder) < 0.01


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    "front",
    [
        [rect("orange"), image("white")],
        [rect("skyblue"), image("white")],
        [rect("navy", keep_ink=True), image("white")],
        [rect("gold", keep_ink=True), image("black")],
        [image("yellow")],
        [words("black"), image("veil")],
        [words("black"), rect("#ff0000b0", 2, 2, 36, 36)],
    ],
)
def test_light_pictures_and_what_is_under_a_veil_stay_visible(front, mode, folder):
    assert not lost_edges(front, mode, folder).any()


def test_colours_of_equal_lightness_get_a_line_between_them(folder):
    # Dots are nowhere as dense as a line.
    solid = around(page([image("green")], "mono", folder).max(axis=2) < 128, 0.125) > 0.85
    border = edges(page([image("green")], "color", folder), 100)[48:-48, 48:-48]
    assert (around(solid, 0.5)[48:-48, 48:-48][border] > 0).mean() > 0.95
    assert solid[130:190, 130:190].sum() == 0


def test_a_veil_leaves_letters_whole(folder):
    bare, veiled = (page([words("black"), *more], "mono", folder) for more in ([], [image("veil")]))
    assert veiled[bare < 30].max() < 60
