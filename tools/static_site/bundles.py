"""Python, the libraries and printkit itself, compiled and packed for the worker."""

import gzip
import io
import json
import lzma
import re
import subprocess
import tarfile
import zipfile
from pathlib import Path

from PIL import ImageColor

from printkit.base.translations import language_files
from static_site import ROOT
from static_site.downloads import program

_UNUSED_STDLIB = re.compile(
    r"(_pyrepl|unittest|xmlrpc|wsgiref|multiprocessing|dbm|sqlite3|pdb|bdb|pydoc|doctest|_pyio|_pydatetime"
    r"|_pydecimal|pickletools|mailbox|imaplib|smtplib|poplib|ftplib|optparse|cProfile|profile|pstats|trace|tomllib|plistlib|wave|cmd|tabnanny|pyclbr|modulefinder)\b"
)
_UNUSED_IN_WHEELS = re.compile(
    r"reportlab/(graphics|platypus|fonts)/|pypdfium2_cli/|jsonschema/(tests|benchmarks)/|werkzeug/debug/|click/testing"
    r"|.*(linux-gnu\.so|_test\.abi3\.so|\.(pyi|pyx|pxd|pxi|c|h|cc|cpp))$|[^/]*\.data/"
)
_LICENCE = re.compile(r"licen[cs]e|copying|notice|README_hyph", re.I)
# Fetched when Python first opens them.
_LAZY = re.compile(r".*\.(ttf|dic|gz)$")
_PYODIDE_LICENCE = "Pyodide is under the Mozilla Public License 2.0, and Python under the PSF License."


def runtime(fetched: dict[str, Path], work: Path, ready: object) -> dict[str, bytes]:
    """Files by their place in the version's folder."""
    with tarfile.open(fetched["pyodide"]) as archive:
        pyodide = {
            Path(each.name).name: archive.extractfile(each).read() for each in archive if each.isfile()
        }
    stdlib = _unzipped(io.BytesIO(pyodide["python_stdlib.zip"]))
    libraries, licences = _libraries([path for name, path in fetched.items() if name != "pyodide"])
    own = _own_files() | {"ready.json": json.dumps(ready).encode()}
    licences |= {name: data for name, data in own.items() if _LICENCE.search(name)}
    sources = {
        "stdlib": {name: data for name, data in stdlib.items() if not _UNUSED_STDLIB.match(name)},
        "libraries": libraries,
        "printkit": own,
    }
    _write(work / "pyodide", pyodide)
    for name, files in sources.items():
        _write(work / "python" / name, files)
    script = Path(__file__).with_name("compile.mjs")
    subprocess.run([program("node"), script, work / "pyodide", work / "python"], check=True)

    packed = {
        f"pyodide/{name}": pyodide[name] for name in ("pyodide.asm.wasm", "pyodide.asm.mjs", "pyodide.mjs")
    }
    # With no package in it, Pyodide has nothing to ask its own server for.
    lock = json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}
    packed["pyodide/pyodide-lock.json"] = json.dumps(lock).encode()
    packed["pyodide/python_stdlib.zip"] = _zipped(_read(work / "python/stdlib"))
    result = {f"{name}.bin": gzip.compress(data, 7, mtime=0) for name, data in packed.items()}
    lazy = {}
    for bundle in ("libraries", "printkit"):
        files = _read(work / "python" / bundle)
        lazy |= {name: files.pop(name) for name in list(files) if _LAZY.match(name)}
        index = json.dumps([[name, len(data)] for name, data in files.items()]).encode()
        # Python is there by then to unpack xz, which is a quarter smaller than gzip.
        result[f"{bundle}.xz"] = lzma.compress(b"".join([len(index).to_bytes(4), index, *files.values()]))
    sizes = {"first": result, "lazy": lazy}
    sizes = {kind: {name: len(data) for name, data in files.items()} for kind, files in sizes.items()}
    result |= {f"lazy/{name}.bin": gzip.compress(data, 6, mtime=0) for name, data in lazy.items()}
    told = [_PYODIDE_LICENCE.encode(), *(f"==== {name}\n".encode() + data for name, data in licences.items())]
    return result | {"files.json": json.dumps(sizes).encode(), "licences.txt": b"\n\n".join(told)}


def _libraries(wheels: list[Path]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    files, licences = {}, {}
    hyphenated = "|".join(f"{code}(_{code.upper()})?" for code in language_files()) or "none"
    for wheel in wheels:
        for name, data in _unzipped(wheel).items():
            if name.startswith("pyphen/dictionaries/") and not re.search(rf"hyph_({hyphenated})\.", name):
                continue
            if _LICENCE.search(name) and not name.endswith(".py"):
                licences[name] = data
            elif name.endswith(".dist-info/METADATA"):
                files[name] = data.partition(b"\n\n")[0]
            elif ".dist-info/" not in name and not _UNUSED_IN_WHEELS.match(name):
                files[name] = data
    return files, licences


def _own_files() -> dict[str, bytes]:
    files = _read(ROOT / "browser/python") | {"PIL/ImageColor.py": Path(ImageColor.__file__).read_bytes()}
    for folder in ("printkit", "specs", "fonts"):
        files |= {f"{folder}/{name}": data for name, data in _read(ROOT / folder).items()}
    return {name: data for name, data in files.items() if not name.startswith("printkit/cli/")}


def _read(folder: Path) -> dict[str, bytes]:
    paths = [path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _write(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _unzipped(file: Path | io.BytesIO) -> dict[str, bytes]:
    with zipfile.ZipFile(file) as archive:
        return {each.filename: archive.read(each) for each in archive.infolist() if not each.is_dir()}


def _zipped(files: dict[str, bytes]) -> bytes:
    """Not compressed file by file: the whole is gzipped, which is smaller and quicker to import from."""
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return packed.getvalue()
