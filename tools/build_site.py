"""Writes the static site: python tools/build_site.py DIR. It needs pip, npm and Node, and the dev extras."""

import argparse
import hashlib
import json
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from static_site import ROOT, VERSION_MARK, bundles, downloads, pages, ready_pdfs

# Lies in every folder that this tool wrote, and tells GitHub Pages to serve the files as they are.
MARKER = ".nojekyll"


def build_site(target: Path, kits: list[str] | None = None) -> None:
    if (
        target.exists()
        and any(target.iterdir())
        and not all((target / n).exists() for n in (MARKER, "sw.js"))
    ):
        sys.exit(f"{target} holds other files. Name a new or empty folder, or an earlier build of the site.")
    with TemporaryDirectory() as folder:
        work = Path(folder)
        # The builder's own printer profile and paper must not show in the site.
        os.environ |= {"PRINTKIT_HOME": str(work / "home"), "LC_ALL": "C.UTF-8"}
        fetched = downloads.fetch_all(work)
        pdfs, ready = ready_pdfs.for_site(kits)
        own = bundles.runtime(fetched, work, ready)
        top, shown, fixed = pages.first_pages(ready)
    own |= shown
    worker = "".join((ROOT / "browser" / name).read_text(encoding="utf-8") for name in ("sw.js", "codec.js"))
    digest = hashlib.sha256(worker.encode())
    for name, data in sorted((own | top).items()):
        digest.update(name.encode() + data)
    version = f"v{digest.hexdigest()[:12]}"
    files = {name: data.replace(VERSION_MARK.encode(), version.encode()) for name, data in top.items()}
    files |= {f"{version}/{name}": data for name, data in own.items()}
    constants = {
        "VERSION": version,
        "FILES": {name: len(data) for name, data in files.items() if not name.startswith("app/")},
        "FIXED": {address: f"{version}/{name}" for address, name in fixed.items()},
        "FORWARD": pages.forward("{base}"),
    }
    head = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    files |= {"sw.js": (head + worker).encode(), MARKER: b""}
    for old in target.iterdir() if target.exists() else ():
        if old.name in ("app", "ready") or (old / "files.json").exists():
            shutil.rmtree(old)
    for name, data in (files | pdfs).items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(data)
    size, pdf_size = (sum(map(len, each.values())) / 1e6 for each in (files, pdfs))
    print(f"Wrote {target}: {size:.1f} MB, and {len(pdfs)} ready PDFs of {pdf_size:.1f} MB.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--ready", nargs="*", metavar="KIT", help="Make ready PDFs of these kits only.")
    arguments = parser.parse_args()
    build_site(arguments.folder, arguments.ready)
