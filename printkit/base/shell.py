"""Paths as users type them, and commands for them to type."""

import os
from collections.abc import Iterable
from pathlib import Path


def with_home(typed: str | os.PathLike[str]) -> str:
    """Quotes, Windows and Python leave a leading ~/ as it is. "~$cards.xlsx" is a file's own name."""
    text = os.fspath(typed)
    is_home = text[:2] in ("~", "~/", f"~{os.sep}")
    return os.path.expanduser(text) if is_home else text  # noqa: PTH111 (keeps a closing slash)


def user_path(typed: str | os.PathLike[str]) -> Path:
    return Path(with_home(typed))


def as_argument(path: str | Path) -> str:
    """So that a command takes it for neither an option nor the home folder."""
    return f".{os.sep}{path}" if str(path).startswith(("-", "~")) else str(path)


def command_line(words: Iterable[str]) -> str:
    import shlex
    import subprocess

    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
