"""The PDFs that can be printed with nothing installed and nothing started."""

from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import printkit
from printkit.base.resources import shipped_kits
from printkit.base.translations import language_files

PAPERS = {"a4": "A4", "letter": "Letter"}


def ready_pdf(kit: str, paper: str, language: str = "en") -> bytes:
    with TemporaryDirectory() as folder:
        printkit.build(kit, path := Path(folder, "kit.pdf"), paper=paper, lang=language, printer="none")
        return path.read_bytes()


def for_site(kits: list[str] | None) -> tuple[dict[str, bytes], dict[str, dict[str, dict[str, str]]]]:
    """The files, and their names by kit, language and paper."""
    wanted = list(product(shipped_kits() if kits is None else kits, PAPERS, ["en", *language_files()]))
    files, names = {}, {}
    with ProcessPoolExecutor() as pool:
        for (kit, paper, language), pdf in [(each, pool.submit(ready_pdf, *each)) for each in wanted]:
            files[name := f"ready/{kit}-{paper}-{language}.pdf"] = pdf.result()
            names.setdefault(kit, {}).setdefault(language, {})[PAPERS[paper]] = name
    return files, names
