"""Writes the PDFs in print/, which the README links: python tools/make_ready_pdfs.py."""

from static_site import ROOT
from static_site.ready_pdfs import PAPERS, ready_pdf

FOLDER = ROOT / "print"
GAMES = ("boom", "inferno", "blaze", "noses")
FILES = {f"{game}-{paper}.pdf": (game, paper) for game in GAMES for paper in PAPERS}

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, (game, paper) in FILES.items():
        (FOLDER / name).write_bytes(ready_pdf(game, paper))
        print(FOLDER / name)
