"""Fetches what pins.txt names through pip and npm, from whichever index they are set to, and checks it."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path


class Pin(NamedTuple):
    registry: str
    name: str
    version: str
    sha256: str
    platform: str = "pyemscripten_2026_0_wasm32"


def fetch_all(work: Path) -> dict[str, Path]:
    lines = Path(__file__).with_name("pins.txt").read_text(encoding="utf-8").splitlines()
    pins = [Pin(*line.split()) for line in lines if not line.startswith("#")]
    cache = user_cache_path("printkit-site", appauthor=False, ensure_exists=True)
    return {pin.name: fetch(pin, cache, work) for pin in pins}


def fetch(pin: Pin, cache: Path, work: Path) -> Path:
    kept = cache / pin.sha256
    if kept.exists() and _sha256(kept) == pin.sha256:
        return kept
    (folder := work / f"download-{pin.name}").mkdir()
    if pin.registry == "npm":
        command = [program("npm"), "pack", "--ignore-scripts", f"{pin.name}@{pin.version}"]
    else:
        command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        command += ["--python-version=3.14", f"--platform={pin.platform}", f"{pin.name}=={pin.version}"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{pin.name} {pin.version} could not be fetched:\n{done.stderr}")
    (file,) = folder.iterdir()
    if _sha256(file) != pin.sha256:
        sys.exit(f"{file.name} has the SHA-256 {_sha256(file)}, but pins.txt expects {pin.sha256}.")
    return Path(shutil.move(file, kept))


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"Building the site needs {name}, which comes with Node.js.")


def _sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
