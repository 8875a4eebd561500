"""Numbers as people type them."""

import re

_SIGNS = str.maketrans("−–—‐‑‒－，．０１２３４５６７８９\xa0\u202f\u2009", "-------,.0123456789   ")
# 1,000 is a thousand to some and one to others, so its comma stays and the number is refused.
_DECIMAL_COMMA = re.compile(r"(\s*[-+]?(?![1-9][0-9]{0,2},[0-9]{3}(?![0-9]))[0-9]*),([0-9]+[^0-9,.]*)")


def typed_number(text: str) -> str:
    """One number, perhaps with a unit, as Python writes it: "−1,5 mm" is "-1.5 mm"."""
    text = text.translate(_SIGNS)
    match = _DECIMAL_COMMA.fullmatch(text) if "," in text else None
    return f"{match[1]}.{match[2]}" if match else text
