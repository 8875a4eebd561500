"""The browser's way to directions, against the way that an installed printkit takes."""

from random import Random

import pytest

from printkit.base.problems import PrintkitError
from printkit.text.characters import direction_levels
from printkit.text.older_bidi import levels_by_older_bidi


@pytest.mark.parametrize("right_to_left", [None, True, False])
def test_both_agree_on_mixed_text_with_brackets(right_to_left):
    random, signs = Random(1), [*"aאبب1٢  (())[]-+,.%!😀", "ב\u05b4", "\u200f"]
    for _ in range(2000):
        text = "".join(random.choices(signs, k=random.randint(1, 12)))
        assert levels_by_older_bidi(text, right_to_left) == direction_levels(text, right_to_left), text


def test_a_joiner_keeps_its_place():
    assert levels_by_older_bidi("ب\u200cب a", None) == direction_levels("ب\u200cب a")


def test_isolates_are_refused():
    with pytest.raises(PrintkitError, match="invisible marks"):
        levels_by_older_bidi("א \u2066b\u2069", None)
