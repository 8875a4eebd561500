"""Values as PDF and SVG write them. Numbers are short, and never have an exponent."""

from functools import lru_cache

from printkit.drawing.geometry import Matrix


@lru_cache(maxsize=8192)
def number(value: float, decimals: int = 3) -> str:
    text = f"{value:.{decimals}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def numbers(values: tuple[float, ...]) -> str:
    return " ".join(map(number, values))


def matrix_numbers(matrix: Matrix) -> str:
    """Factors get more decimals than lengths, since their error is multiplied."""
    return " ".join([*(number(factor, 7) for factor in matrix[:4]), numbers(matrix[4:])])


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
