"""Finite projective planes: sets of points of which any two have exactly one point in common."""

from functools import cache
from itertools import product

# For each order: its prime p, and the digits in base p that x to the power of the degree equals.
# Arithmetic modulo 4, 8 or 9 is no field, so those orders count in polynomials.
_FIELDS = {
    2: (2, [0]),
    3: (3, [0]),
    4: (2, [1, 1]),
    5: (5, [0]),
    7: (7, [0]),
    8: (2, [1, 1, 0]),
    9: (3, [2, 0]),
}
ORDERS = tuple(_FIELDS)


def points_in(order: int) -> int:
    return order * order + order + 1


@cache
def lines_of(order: int) -> tuple[tuple[int, ...], ...]:
    """As many lines as points, each with order + 1 of them."""
    each, far = range(order), order * order
    sloped = [
        (*(x * order + _on_line(order, slope, x, height) for x in each), far + slope)
        for slope, height in product(each, each)
    ]
    upright = [(*(x * order + y for y in each), far + order) for x in each]
    return (*sloped, *upright, tuple(range(far, far + order + 1)))


def _on_line(order: int, slope: int, x: int, height: int) -> int:
    """slope * x + height, in the field of that order."""
    prime, overflow = _FIELDS[order]
    places = [prime**power for power in range(len(overflow))]
    total, term = ([number // place % prime for place in places] for number in (height, x))
    for place in places:
        total = [had + slope // place % prime * digit for had, digit in zip(total, term, strict=True)]
        term = [lower + term[-1] * carry for lower, carry in zip([0, *term[:-1]], overflow, strict=True)]
    return sum(digit % prime * place for digit, place in zip(total, places, strict=True))
