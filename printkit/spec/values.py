"""The values of fields and params, and how they print."""

from typing import Any

# A row's field or a param: a text, a number, a truth value or a tuple of those.
Value = Any
# Where something stands in the spec's JSON.
Pointer = tuple[str | int, ...]


def shown(value: Value) -> str:
    """A value as it is printed: 3, not 3.0."""
    if type(value) is str:
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{round(value, 9) + 0:.15g}"
    return ", ".join(map(shown, value)) if isinstance(value, tuple) else str(value)
