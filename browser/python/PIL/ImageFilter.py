from typing import NamedTuple


class BoxBlur(NamedTuple):
    radius: float
