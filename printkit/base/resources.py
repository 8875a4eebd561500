"""Where the shipped kits and fonts are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent


def _shipped(name: str) -> Path:
    # A wheel holds these folders inside the package; a checkout has them beside it.
    return _PACKAGE / name if (_PACKAGE / name).is_dir() else _PACKAGE.parent / name


SPECS = _shipped("specs")
FONTS = _shipped("fonts")
STARTER = _PACKAGE / "decks" / "starter"
SPEC_FILE = "kit.json"


def shipped_kits() -> list[str]:
    return sorted(spec.parent.name for spec in SPECS.glob(f"*/{SPEC_FILE}"))
