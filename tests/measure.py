"""Measures a finished PDF by rendering it. Lengths are millimetres from the top left."""

import os
import shutil
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import numpy as np
import pypdfium2
import pytest

from printkit.export.png import PDFIUM_LOCK

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "tests" / "examples"


def program(name):
    """The path of a system program. Without it the test is skipped, but never in CI."""
    if path := shutil.which(name):
        return path
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")


@contextmanager
def opened(pdf):
    """A test's server may be drawing at the same time, and PDFium crashes if two threads are in it."""
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        yield document


class Picture:
    """One page, counted from 1."""

    def __init__(self, pdf, page=1, per_mm=10):
        self.per_mm = per_mm
        with opened(pdf) as document:
            sheet = document[page - 1]
            self.pixels = np.array(sheet.render(scale=per_mm * 25.4 / 72).to_pil().convert("RGB")).astype(
                "int16"
            )
            # The renderer rounds the page up to whole pixels, and stretches it to match.
            self.across = self.pixels.shape[1] / (sheet.get_width() * 25.4 / 72)
            self.down = self.pixels.shape[0] / (sheet.get_height() * 25.4 / 72)

    def at(self, x, y):
        return tuple(self.pixels[int(y * self.down), int(x * self.across)])

    def crop(self, x, y, width, height):
        top, left = round(y * self.down), round(x * self.across)
        return self.pixels[top : top + round(height * self.per_mm), left : left + round(width * self.per_mm)]

    def where(self, color):
        return np.abs(self.pixels - np.int16(color)).max(axis=2) < 100

    def box_of(self, color):
        """x, y, width and height round all that has the colour."""
        rows, columns = np.nonzero(self.where(color))
        left, top = columns.min() / self.across, rows.min() / self.down
        return left, top, (columns.max() + 1) / self.across - left, (rows.max() + 1) / self.down - top

    def area_of(self, color):
        return self.where(color).sum() / (self.across * self.down)


def changed_pages(one, other):
    """By pixels, since another Python or library may write other bytes for the same look."""
    with opened(one) as old, opened(other) as new:
        if [page.get_size() for page in old] != [page.get_size() for page in new]:
            return ["all"]
        pairs = zip(old, new, strict=True) if one != other else ()
        pixels = ([page.render().to_numpy().astype(int) for page in pair] for pair in pairs)
        return [number for number, (a, b) in enumerate(pixels, 1) if np.abs(a - b).max() > 24]


def page_texts(pdf, most=None):
    with opened(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in islice(document, most)]


def text_of(pdf, pages=None):
    return " ".join(page_texts(pdf, pages))


def words_in(pdf, piece):
    """The text inside one of the `pieces` of a build's result."""
    with opened(pdf) as document:
        page, point = document[piece["page"] - 1], 72 / 25.4
        left, top = piece["x"] * point, page.get_height() - piece["y"] * point
        bounds = left, top - piece["height"] * point, left + piece["width"] * point, top
        return " ".join(page.get_textpage().get_text_bounded(*bounds).split())
