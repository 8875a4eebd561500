"""python-bidi tells the levels only in its debugging output. Its Python algorithm would tell them plainly,
but knows neither bracket pairs nor isolates."""

import pytest

from printkit.text.characters import direction_levels

CHANGED = "The debugging output of python-bidi has changed: adapt direction_levels in text/characters.py."


@pytest.mark.parametrize(
    ("text", "right_to_left", "levels"),
    [
        ("ab אב", False, "00011"),
        ("אב 12 é😀", True, "11122121"),
        # The closing bracket follows its partner.
        ("אב a(b)", True, "1112222"),
        ("a \u2067b\u2069 c", False, "0002000"),
        ("א levels: [7]", True, "1122222222222"),
    ],
)
def test_each_character_has_its_level(text, right_to_left, levels):
    try:
        found = direction_levels(text)
    except (TypeError, ValueError) as error:
        pytest.fail(f"{CHANGED} {error}")
    assert found == (right_to_left, list(map(int, levels))), CHANGED
