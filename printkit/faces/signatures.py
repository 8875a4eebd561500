"""Cheap keys for values, so that drawings can be looked up by what they read."""

from collections.abc import Hashable, Iterable

from printkit.spec.scope import Scope
from printkit.spec.values import Value


class Signatures:
    """A list is read once, however many cells ask for it, and is known by a number from then on."""

    def __init__(self) -> None:
        # Each list is kept, so that no other can get its id.
        self._by_identity: dict[int, tuple[Value, Hashable]] = {}
        self._by_content: dict[Hashable, int] = {}

    def of(self, value: Value) -> Hashable:
        if type(value) is str or type(value) is int:
            return value
        if not isinstance(value, tuple):
            # True equals 1, but prints as "yes".
            return (repr(value),)
        if (known := self._by_identity.get(id(value))) is None:
            number = self._by_content.setdefault(tuple(map(self.of, value)), len(self._by_content))
            known = self._by_identity[id(value)] = value, (number,)
        return known[1]

    def of_names(self, names: Iterable[str] | None, scope: Scope) -> Hashable:
        """None stands for all that the scope holds."""
        if names is None:
            row, local = scope.row, tuple((name, self.of(value)) for name, value in scope.local.items())
            return scope.component and scope.component.id, row and (row.id, row.copy), local
        return tuple([value if type(value) is str else self.of(value) for value in map(scope.get, names)])
