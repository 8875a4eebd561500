import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from printkit.cli import cli

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_sessionstart():
    # Fixtures of a wider scope than a test's run before `own_home` does.
    os.environ["LC_ALL"] = "C.UTF-8"
    os.environ["PRINTKIT_HOME"] = str(Path(__file__).parent / "no-such-home")


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test sees the user's printer profiles or saved games."""
    monkeypatch.setenv("PRINTKIT_HOME", str(tmp_path_factory.mktemp("home")))


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command line in an empty folder. A traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    return lambda *words, **more: CliRunner().invoke(
        cli, list(map(str, words)), catch_exceptions=False, **more
    )


@pytest.fixture
def write_spec(tmp_path):
    """Writes a spec of the components given, one key to a line."""

    def write(*components, **top):
        path = tmp_path / "game.json"
        path.write_text(
            json.dumps({"printkit": 1, "title": "Test", **top, "components": components}, indent=1)
        )
        return path

    return write
