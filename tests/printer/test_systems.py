import locale
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from printkit.base.units import PAPERS
from printkit.printer import local_paper
from printkit.printer.profiles import saved_profiles

SAVING = """
import sys
from printkit.printer.profiles import Profile, save_profile
import filelock
print(flush=True)
input()
for number in range(15):
    save_profile(Profile(f"{sys.argv[1]}{number}"))
"""


def test_saves_at_the_same_time_are_all_kept():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": os.environ}
    savers = [subprocess.Popen([sys.executable, "-c", SAVING, name], **pipes) for name in "ab"]
    for saver in savers:
        saver.stdout.readline()
    for saver in savers:
        saver.stdin.write(b"\n")
        saver.stdin.flush()
    for saver in savers:
        saver.communicate()
    assert len(saved_profiles().profiles) == 30


@pytest.mark.parametrize(
    ("region", "system", "paper"),
    [
        ("_DE", "English_United States", "a4"),
        ("_PH", "English_United Kingdom", "letter"),
        ("", "German_Germany", "a4"),
        ("", "Spanish_Colombia", "letter"),
        ("", "Spanish_Chile", "letter"),
        ("", "English_Republic of the Philippines", "letter"),
    ],
)
def test_the_region_of_windows_outranks_lang(monkeypatch, region, system, paper):
    for variable in ("LC_ALL", "LC_PAPER"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", "en_US.UTF-8" if paper == "a4" else "en_GB.UTF-8")
    monkeypatch.setattr(local_paper, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(local_paper, "_windows_region", lambda: region)
    monkeypatch.setattr(locale, "getlocale", lambda: (system, "1252"))
    assert local_paper.local_paper() == PAPERS[paper]


def test_a_reading_beyond_the_scale_is_queried(run):
    assert "beyond" not in run("calibrate", "--save", "home", "--back-offset", "6,-6").stderr
    assert "Did you mean -1.5?" in run("calibrate", "--save", "home", "--back-offset", "1,-15").stderr
