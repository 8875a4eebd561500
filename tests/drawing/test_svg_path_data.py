import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printkit.base.problems import PrintkitError
from printkit.drawing.geometry import flattened, outline_box
from printkit.drawing.svg_path import parse_path


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("m1 1 2 0v2h-2z", "M1 1 L3 1 L3 3 L1 3 Z"),
        ("M0,0L.5.5-1e1-2", "M0 0 L0.5 0.5 L-10 -2"),
        ("M0 0C0 1 1 2 2 2s2 1 2 2", "M0 0 C0 1 1 2 2 2 C3 2 4 3 4 4"),
        ("M0 0Q3 3 6 0t6 0", "M0 0 C2 2 4 2 6 0 C8 -2 10 -2 12 0"),
        ("M1 1h2zv3", "M1 1 L3 1 Z M1 1 L1 4"),
        ("M0 0a5 5 0 0110 0", "M0 0 A5 5 0 0 1 10 0"),
    ],
)
def test_shorthand(short, long):
    assert parse_path(short) == parse_path(long)


def test_arc_too_short_for_its_ends_grows_into_a_half_circle():
    outline = parse_path("M0 0 A1 1 0 0 1 10 0")
    assert outline_box(outline) == pytest.approx((0, -5, 10, 5), abs=0.01)
    assert all(math.dist(point, (5, 0)) == pytest.approx(5, abs=0.01) for point in flattened(outline)[0])


@pytest.mark.parametrize("d", ["", "L1 1", "M1", "M0 0", "M0 0 L1 x", "M0 0 L1e99 0", "M0 0 A1 1 0 2 0 5 5"])
def test_bad_data_is_a_problem(d):
    with pytest.raises(PrintkitError):
        parse_path(d)


NUMBERS = st.lists(st.sampled_from(["0", "1", "-3", ".5", "1e-9", "1e9"]), max_size=7).map(" ".join)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("MmLlHvCcSsQqTtAaZ"), NUMBERS).map("".join), max_size=3))
def test_any_data_gives_finite_points_or_a_problem(commands):
    try:
        outline = parse_path("M0 0" + "".join(commands))
    except PrintkitError:
        return
    assert outline[0][0] == "M"
    assert all(math.isfinite(number) for _, numbers in outline for number in numbers)
