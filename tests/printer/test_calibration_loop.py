"""A simulated printer shifts and scales pages. Its test sheet is read from pixels, as a person would."""

import re
from typing import NamedTuple

import numpy as np
import pypdfium2
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageOps

from printkit.base.problems import PrintkitError, Report
from printkit.base.units import PAPERS, POINT
from printkit.drawing.color import Color
from printkit.drawing.geometry import Box
from printkit.drawing.items import Group, Path
from printkit.drawing.page import PieceSet
from printkit.drawing.piece import Piece
from printkit.drawing.shapes import rectangle
from printkit.export.pdf import to_pdf
from printkit.options import Options
from printkit.printer.calibration import calibration_pages
from printkit.printer.profiles import Profile, load_profile, save_profile
from printkit.printer.readings import with_readings
from printkit.sheets.layout import lay_out
from printkit.text import Typesetter

PER_MM = 10


class Printer(NamedTuple):
    paper: tuple
    flip: str
    scale: tuple
    front_shift: tuple
    back_shift: tuple

    def sheet(self, pages):
        """Both sides as seen from the back, against the light; and the back's words with their spots."""
        document = pypdfium2.PdfDocument(to_pdf(pages, "Test"))
        front, back = self.side(document[0], self.front_shift), self.side(document[1], self.back_shift)
        sideways = (self.flip == "long") == (self.paper[0] < self.paper[1])
        front = ImageOps.mirror(front) if sideways else ImageOps.flip(front)
        return np.asarray(front), np.asarray(back), list(self.words(document[1]))

    def side(self, page, shift):
        """It scales from the top left corner, which the correction does not assume."""
        image = page.render(PER_MM * POINT).to_pil().convert("RGB")
        x, y = (
            pixels / side / PER_MM / s
            for pixels, side, s in zip(image.size, self.paper, self.scale, strict=True)
        )
        matrix = (x, 0, -shift[0] * PER_MM * x, 0, y, -shift[1] * PER_MM * y)
        size = [round(side * PER_MM) for side in self.paper]
        return image.transform(size, Image.AFFINE, matrix, Image.BILINEAR, fillcolor="white")

    def words(self, page):
        text = page.get_textpage()
        for word in re.finditer(r"\S+", text.get_text_range()):
            (left, bottom, _, top), (_, _, right, _) = map(text.get_charbox, (word.start(), word.end() - 1))
            spot = (left + right) / 2 * POINT, self.paper[1] - (top + bottom) / 2 * POINT
            yield word[0], np.array(spot) * self.scale + self.back_shift


def line_centres(share):
    """Where the two long lines of the frame lie, in mm."""
    at = np.flatnonzero(share > 0.45)
    return [(part.mean() + 0.5) / PER_MM for part in (at[at < at.mean()], at[at > at.mean()])]


def read(printer):
    front, back, words = printer.sheet(calibration_pages(printer.paper))
    front, back = front[..., 0] < 140, back[..., 0] < 140
    (left, right), (top, bottom) = line_centres(front.mean(axis=0)), line_centres(front.mean(axis=1))
    outside = front.copy()
    outside[
        round(top * PER_MM) - 5 : round(bottom * PER_MM) + 5,
        round(left * PER_MM) - 5 : round(right * PER_MM) + 5,
    ] = 0
    dot = np.argwhere(outside).mean(axis=0)[::-1] / PER_MM
    edges = [(np.hypot(*(spot - dot)), word) for word, spot in words if word in ("long", "short")]
    assert min(edges)[0] < 25
    numbers = [
        (float(word.replace("−", "-")), spot)
        for word, spot in words
        if re.fullmatch(r"[+−]?[\d.]+", word) and word != "."
    ]

    def step_on(ink, line, axis):
        """The number beside the stretch where the back's ink covers the front's line best."""
        middle = round(line * PER_MM)
        along = ink[:, middle - 3 : middle + 3]
        # A step is an unbroken line, which a digit or a ring is not.
        unbroken = sliding_window_view(along, 26, axis=0).all(axis=2).sum(axis=1)
        best = (np.flatnonzero(unbroken == unbroken.max())[0] + 15) / PER_MM
        beside = [
            (abs(spot[1 - axis] - best), number) for number, spot in numbers if abs(spot[axis] - line) < 6
        ]
        return min(beside)[1]

    offset = step_on(back, left, 0), step_on(back.T, bottom, 1)
    # A ruler gives half millimetres.
    return min(edges)[1], offset, round(2 * (right - left)) / 2, round(2 * (bottom - top)) / 2


def errors(printer, profile):
    """How far a printed card is from its size, and its back from its front."""
    outline = rectangle(Box(0, 0, 63.5, 88.9))
    face = Group((Path(outline, Color(1, 0, 0)),))
    cards = [
        Piece(
            component="cards",
            item="card",
            kind="card",
            width=63.5,
            height=88.9,
            outline=outline,
            front=face,
            back=face,
        )
    ]
    options = Options(cut_marks="none", **dict(zip(profile._fields[1:], profile[1:], strict=True)))
    *sides, _ = printer.sheet(lay_out([PieceSet(1, cards)], options, "Test", Typesetter(), Report()))
    spots = [np.argwhere((side[..., 0] > 200) & (side[..., 1] < 128)) for side in sides]
    front, back = (np.array([spot.min(axis=0), spot.max(axis=0) + 1]) / PER_MM for spot in spots)
    return abs(np.sort(front[1] - front[0]) - (63.5, 88.9)).max(), abs(front - back).max()


@pytest.mark.parametrize(
    "printer",
    [
        Printer(PAPERS["a4"], "long", (0.97, 1.015), (3.4, -1), (1.1, -4.7)),
        Printer(PAPERS["letter"], "short", (1.02, 0.985), (-1.5, 0.4), (-4.7, 1.6)),
        Printer(PAPERS["a5"][::-1], "long", (0.99, 0.98), (0, 0), (2.4, 0.8)),
    ],
)
def test_after_the_readings_the_error_is_gone(printer, tmp_path, monkeypatch):
    monkeypatch.setenv("PRINTKIT_HOME", str(tmp_path))
    before = Profile("home", printer.paper)
    size_error, drift = errors(printer, before)
    assert size_error > 1 and drift > 2
    flip, offset, *sides = read(printer)
    save_profile(with_readings(before._replace(flip=flip, back_offset=offset), *sides))
    profile = load_profile(None)
    assert profile.flip == printer.flip
    size_error, drift = errors(printer, profile)
    # Half of a reading's step, and a pixel.
    assert size_error <= 0.21 and drift <= 0.35


@pytest.mark.parametrize("paper", [*PAPERS.values(), (297, 210), (210, 148)])
def test_the_sheet_has_its_instructions_and_keeps_out_of_the_margin(paper):
    document = pypdfium2.PdfDocument(to_pdf(calibration_pages(paper, 7), "Test"))
    assert "printkit calibrate --save" in document[0].get_textpage().get_text_range()
    for page in document:
        left, top, right, bottom = ImageOps.invert(page.render(2 * POINT).to_pil().convert("L")).getbbox()
        assert min(left / 2, top / 2, paper[0] - right / 2, paper[1] - bottom / 2) >= 7


def test_paper_too_small_for_the_sheet_is_refused():
    with pytest.raises(PrintkitError, match="A5 or larger"):
        calibration_pages((100, 150))
