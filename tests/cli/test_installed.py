"""The package as users get it: installed outside the checkout, from a wheel and from a git URL."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from measure import ROOT, program

SOURCES = ["pyproject.toml", "README.md", "LICENSE", ".gitignore", "printkit", "specs", "fonts"]


def call(*words, **more):
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True, **more)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installed_package_builds_all_four_kits(tmp_path, route):
    clone, venv = tmp_path / "clone", tmp_path / "venv"
    clone.mkdir()
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, clone / name)
    if route == "wheel":
        call(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, clone)
        source = next(tmp_path.glob("*.whl"))
    else:
        git = [program("git"), "-C", clone, "-c", "user.name=Test", "-c", "user.email=test@example.com"]
        for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
            call(*git, *words)
        source = f"git+{clone.as_uri()}"
    # A new environment shows that the declared dependencies are enough.
    call(sys.executable, "-m", "venv", venv)
    scripts = venv / ("Scripts" if os.name == "nt" else "bin")
    call(scripts / "pip", "install", "--no-compile", source)
    clone.rename(tmp_path / "gone")

    for kit, paper in [("boom", "a4"), ("inferno", "letter"), ("blaze", "a4"), ("noses", "letter")]:
        result = json.loads(
            call(scripts / "printkit", "build", kit, "--paper", paper, "--json", cwd=tmp_path)
        )
        assert result["warnings"] == []
        assert (tmp_path / "output" / f"{kit}.pdf").read_bytes().startswith(b"%PDF")
    assert list(venv.rglob("printkit/fonts/*.txt")), "the fonts' licences ship with them"
