import csv

import numpy as np
import pytest
from export_runs import FILLED, component, export, hex_at, picture, write_spec
from PIL import Image


def quantities(folder):
    with (folder / "quantities.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    ("shop", "size", "pixels"),
    [
        ("gamecrafter", "poker", (825, 1125)),
        ("gamecrafter", "trading", (825, 1125)),
        ("gamecrafter", [88.9, 63.5], (825, 1125)),
        ("gamecrafter", "tarot", (900, 1500)),
        ("gamecrafter", "mini", (600, 825)),
        ("makeplayingcards", "poker", (822, 1122)),
        ("makeplayingcards", "bridge", (747, 1122)),
    ],
)
@pytest.mark.parametrize("shape", ["rectangle", "rounded"])
def test_size_and_full_bleed(tmp_path, shop, size, pixels, shape):
    spec = write_spec(tmp_path, component("c", "card", size, shape=shape))
    assert export(spec, tmp_path / "out", "--to", "pod", "--shop", shop)["warnings"] == []
    card = picture(tmp_path / "out/c-front.png")
    assert card.shape[1::-1] == pixels
    assert np.abs(card - (255, 0, 0)).max() < 3


def test_art_is_not_scaled(tmp_path):
    inch = [{"draw": "rect", "fill": "black", "box": ["0.5in", "1in", "1in", "1in"]}]
    export(
        write_spec(tmp_path, component("c", "card", "poker", front=inch)),
        tmp_path,
        "--to",
        "pod",
        "--shop",
        "makeplayingcards",
    )
    dark = np.argwhere(picture(tmp_path / "c-front.png")[..., 0] < 128)
    assert [*dark.min(0), *dark.max(0) + 1] == pytest.approx([336, 186, 636, 486], abs=1)


@pytest.mark.parametrize(
    "layer", [{"draw": "image", "src": "art.png"}, {"draw": "path", "d": "M0 0H63.5V88.9H0Z", "fill": "red"}]
)
def test_art_that_ends_at_the_cut_still_fills_the_bleed(tmp_path, layer):
    Image.new("RGB", (750, 1050), "red").save(tmp_path / "art.png")
    export(write_spec(tmp_path, component("c", "card", "poker", front=[layer])), tmp_path, "--to", "pod")
    assert np.abs(picture(tmp_path / "c-front.png") - (255, 0, 0)).max() < 3


def test_quantities_name_the_right_pictures_and_run_no_formula(tmp_path):
    rows = [{"id": "=1+1", "count": 4, "color": "#ff0000"}, {"id": 'é, "x"', "count": 2, "color": "#00ff00"}]
    cards = component("c", "card", "poker", items=rows, front=FILLED, back=[{"draw": "rect", "fill": "blue"}])
    result = export(write_spec(tmp_path, cards, component("coin", "token", [9, 9])), tmp_path, "--to", "pod")
    listed = [
        (row["item"], row["quantity"], *(hex_at(picture(tmp_path / row[side])) for side in ("front", "back")))
        for row in quantities(tmp_path)
    ]
    assert listed == [("'=1+1", "4", "#ff0000", "#0000ff"), ('é, "x"', "2", "#00ff00", "#0000ff")]
    assert any("coin" in note for note in result["notes"])


def test_only_text_outside_the_safe_area_is_warned_of(tmp_path):
    rows = [{"id": "near", "x": 2.5}, {"id": "fine", "x": 3.5}]
    front = [{"draw": "text", "text": "Hello", "box": ["{x}", 20, 40, 10]}]
    spec = write_spec(tmp_path, component("c", "card", "poker", items=rows, front=front))
    (warning,) = export(spec, tmp_path / "out", "--to", "pod")["warnings"]
    assert '"Hello" on the front of "c.near"' in warning


def test_a_size_that_shops_do_not_stock_is_warned_of(tmp_path):
    (warning,) = export(write_spec(tmp_path, component("c", "card", [50.8, 50.8])), tmp_path, "--to", "pod")[
        "warnings"
    ]
    assert "not a usual card size" in warning
    assert picture(tmp_path / "c-front.png").shape[:2] == (675, 675)
