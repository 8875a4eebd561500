import numpy as np
import pytest
from measure import ROOT
from pictures import MAKERS, draw
from PIL import Image

IMAGES = ROOT / "docs" / "images"


def test_every_picture_has_a_maker():
    assert {file.stem for file in IMAGES.iterdir()} == set(MAKERS)


@pytest.mark.parametrize("name", [name for name in MAKERS if name.startswith("layer-")])
def test_the_picture_of_a_layer_shows_its_example(name):
    pictures = draw(name), Image.open(IMAGES / f"{name}.png")
    now, kept = (np.asarray(picture.convert("L"), dtype=int) for picture in pictures)
    assert (np.abs(now - kept) > 100).mean() < 0.002, f"run python tools/draw_pictures.py {name}"
