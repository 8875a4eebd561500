import json

import pytest

from printkit.base.problems import PrintkitError
from printkit.printer.profiles import (
    Profile,
    forget_profile,
    load_profile,
    profiles_file,
    save_profile,
    saved_profiles,
    set_default,
)
from printkit.printer.readings import with_readings

HOME = Profile("Küche", (215.9, 279.4), 4, "short", (1.5, -0.5), (0.99, 1.005))


@pytest.fixture(autouse=True)
def config_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PRINTKIT_HOME", str(tmp_path / "new folder"))


def test_the_profile_saved_last_is_the_default():
    assert load_profile(None) is None
    save_profile(Profile("school"))
    save_profile(HOME)
    assert load_profile(None) == load_profile("KÜCHE") == load_profile("Ku\u0308che") == HOME
    set_default("School")
    assert load_profile(None) == Profile("school")
    set_default(None)
    assert load_profile(None) is None
    assert json.loads(profiles_file().read_bytes())["printkit"] == 1


def test_saving_again_replaces_and_forgetting_leaves_no_default():
    for profile in (Profile("school"), Profile("küche"), HOME):
        save_profile(profile)
    assert saved_profiles().profiles == (Profile("school"), HOME)
    forget_profile("küche")
    assert saved_profiles() == ((Profile("school"),), None)
    with pytest.raises(PrintkitError, match='Did you mean "school"'):
        load_profile("shool")


def test_readings_replace_only_what_was_read():
    assert with_readings(HOME, across=161.6) == HOME._replace(printer_scale=(1.01, 1.005))


@pytest.mark.parametrize(
    "profile",
    [
        with_readings(HOME, across=16),
        with_readings(HOME, down=160),
        with_readings(HOME, across=float("nan")),
        HOME._replace(back_offset=(30, 0)),
        HOME._replace(flip="top"),
    ],
)
def test_an_impossible_reading_is_refused(profile):
    with pytest.raises(PrintkitError):
        save_profile(profile)


@pytest.mark.parametrize("name", ["", " x", "None", "a\nb", "x" * 61])
def test_an_unusable_name_is_refused(name):
    with pytest.raises(PrintkitError):
        save_profile(Profile(name))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"printkit": 1', '"printkit": 2', "this printkit reads 1"),
        ('"margin": 4,', '"margin": 4', "line"),
        ('"margin": 4,', "", '"margin" is missing'),
        ('"margin"', '"margn"', "not a key"),
        ('"margin": 4', '"margin": NaN', "not a usable length"),
        ('"short"', "[]", "not a flip edge"),
        ("0.99", "null", "does not have the form"),
        ('"default": "Küche"', '"default": "gone"', "no printer profile"),
    ],
)
def test_a_damaged_file_is_named_and_never_overwritten(old, new, cause):
    save_profile(HOME)
    damaged = profiles_file().read_text("utf-8").replace(old, new)
    profiles_file().write_text(damaged, "utf-8")
    for action in (lambda: load_profile(None), lambda: save_profile(Profile("new"))):
        with pytest.raises(PrintkitError, match=cause) as raised:
            action()
        assert raised.value.problems[0].place.file == str(profiles_file())
    assert profiles_file().read_text("utf-8") == damaged
