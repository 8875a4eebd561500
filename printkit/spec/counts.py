"""How many of each item there are."""

from collections.abc import Callable
from functools import partial

from printkit.base import limits
from printkit.base.messages import quoted, say
from printkit.base.problems import Place, Report, refuse
from printkit.spec.components import Row
from printkit.spec.expressions import plain
from printkit.spec.rows import WrittenItems
from printkit.spec.scope import Scope
from printkit.spec.templates import arithmetic
from printkit.spec.values import Value, shown


def counted_rows(
    items: WrittenItems, default: int, scope: Scope, report: Report, place: Callable[..., Place]
) -> tuple[Row, ...]:
    rows = []
    for row_id, written, fields, position in items.rows:
        count = default if written is None else written
        if type(count) is not int or count < 0:
            count = 1
            with report.catching(partial(place, "items", position, "count")):
                count = count_of(written, scope)
        rows.append(Row(row_id, count, fields, position))
    return tuple(rows)


def count_of(written: Value, scope: Scope) -> int:
    value = plain(arithmetic(written).value(scope)) if isinstance(written, str) else written
    is_worked_out = isinstance(written, str) and plain(written) != value
    cause = (
        "A count cannot be {written:q}, which is {value}." if is_worked_out else "A count cannot be {value}."
    )
    wrong = say(cause, written=written, value=quoted(value) if isinstance(value, str) else shown(value))
    if type(value) not in (int, float) or not value >= 0:
        raise refuse("bad-count", wrong, "Use a whole number from 0 up; 0 leaves the item out.")
    limits.enforce(value, limits.PIECES, "pieces in one build", "Lower the count.")
    if abs(value - round(value)) > 1e-9:
        raise refuse("bad-count", wrong, "Use a whole number. In arithmetic, // divides and rounds down.")
    return round(float(value))
