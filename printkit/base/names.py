"""How the names that users type are compared."""


def folded(name: str) -> str:
    """Names of fields and items are the same in any letter case and spacing."""
    return " ".join(name.split()).casefold()
