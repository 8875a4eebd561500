"""The ways of dealing a list. Each is one module here with a `DEAL`, under the name that a spec calls it."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from printkit.spec.generate.dealing import Deal


@cache
def ways_of_dealing() -> dict[str, Deal]:
    """A module whose name starts with _ only serves the others."""
    names = sorted(each.name for each in iter_modules(__path__) if not each.name.startswith("_"))
    return {name: import_module(f"{__name__}.{name}").DEAL for name in names}
