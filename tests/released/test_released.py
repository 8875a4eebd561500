"""What was released keeps working. The files in each release's folder are never edited."""

import json
import shutil
from pathlib import Path

import pytest
from measure import text_of
from public_surface import surface

import printkit

FIRST, SECOND = (Path(__file__).parent / release for release in ("1.0", "1.1"))


def missing(released, current, path=()):
    if isinstance(released, list):
        return [(*path, entry) for entry in released if entry not in current]
    gone = [(*path, key) for key in released if key not in current]
    return gone + [
        each
        for key in released
        if key in current
        for each in missing(released[key], current[key], (*path, key))
    ]


def test_every_released_name_flag_key_and_route_is_still_there(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    current = surface(tmp_path)
    for release in (FIRST, SECOND):
        released = json.loads((release / "surface.json").read_text())
        assert missing(released, current) == []
    del current["flags"]["build"]["--paper"]
    assert missing(released, current) == [("flags", "build", "--paper")]


def test_a_released_kit_prints_every_piece_at_its_size_with_its_words(tmp_path):
    then = json.loads((FIRST / "blaze-built.json").read_text())
    now = printkit.build(FIRST / "blaze", tmp_path / "a.pdf", paper="a4")
    assert (now["sets"], now["warnings"]) == (then["sets"], [])
    sizes = sorted(
        [each["component"], each["item"], *sorted([each["width"], each["height"]])] for each in now["pieces"]
    )
    assert sizes == then["pieces"]
    assert set(then["words"]) - set(text_of(tmp_path / "a.pdf").split()) == set()


@pytest.mark.parametrize("name", sorted(path.name for path in (SECOND / "kits").iterdir()))
def test_a_released_kit_that_deals_a_list_prints_in_its_translation(tmp_path, name):
    then = json.loads((SECOND / "kits-built.json").read_text("utf-8"))[name]
    now = printkit.build(SECOND / "kits" / name, tmp_path / "a.pdf", paper="a4", lang="de")
    assert (now["sets"], now["warnings"]) == (then["sets"], [])
    assert set(then["words"]) - set(text_of(tmp_path / "a.pdf").split()) == set()


def test_a_released_printer_profile_is_applied(tmp_path, monkeypatch):
    shutil.copy(FIRST / "printers.json", tmp_path)
    monkeypatch.setenv("PRINTKIT_HOME", str(tmp_path))
    result = printkit.build("boom", tmp_path / "a.pdf", only=["tiles"])
    assert '"home": Letter, backs moved 1.5, -0.5 mm' in result["notes"][0]
    assert max(result["pieces"][0]["width"], result["pieces"][0]["height"]) == pytest.approx(
        max(printkit.load_kit("boom").component("tiles").size) / 0.99, abs=0.01
    )
