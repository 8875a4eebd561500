"""A turned text is measured as it lies."""

import pytest
from made import problems


def codes(shape, size, box, angle, words):
    text = {"draw": "text", "text": words, "box": box, "rotate": angle, "font_size": 12}
    front = [{**text, "align": "center", "valign": "middle"}]
    return [
        each.code
        for each in problems({"id": "t", "kind": "tile", "shape": shape, "size": size, "front": front})
    ]


@pytest.mark.parametrize(
    ("x", "expected"), [(14.8, []), (43.2, ["text-over-edge"]), (8.5, ["text-over-edge"])]
)
def test_along_the_side_of_a_triangle(x, expected):
    assert codes("triangle", [80, 69.28], [x, 33.8, 20, 7], -60, "die Katze") == expected


@pytest.mark.parametrize(("at", "expected"), [(8.3, []), (5.5, ["text-over-edge"])])
def test_along_the_rim_of_a_round_piece(at, expected):
    assert codes("circle", [40, 40], [at - 10, at - 3.5, 20, 7], -45, "die Katze") == expected
