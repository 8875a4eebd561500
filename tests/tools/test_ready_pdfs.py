"""The PDFs in print/ show what `build` draws."""

import numpy
import pypdfium2
import pytest
from make_ready_pdfs import FILES, FOLDER
from static_site.ready_pdfs import ready_pdf


def changed_pages(kept, built):
    """By pixels, since other versions of the libraries may write other bytes for the same look."""
    with pypdfium2.PdfDocument(kept) as old, pypdfium2.PdfDocument(built) as new:
        if [page.get_size() for page in old] != [page.get_size() for page in new]:
            return ["all"]
        pixels = (
            [page.render().to_numpy().astype(int) for page in pair] for pair in zip(old, new, strict=True)
        )
        return [number for number, (a, b) in enumerate(pixels, 1) if numpy.abs(a - b).max() > 24]


@pytest.mark.parametrize("name", FILES)
def test_a_ready_pdf_is_up_to_date(name):
    kept, built = (FOLDER / name).read_bytes(), ready_pdf(*FILES[name])
    assert kept == built or not changed_pages(kept, built), "Run python tools/make_ready_pdfs.py."


def test_a_back_that_moved_by_a_fifth_of_a_millimetre_is_noticed(run, tmp_path):
    run("build", "boom", "--paper", "a4", "--back-offset", "0.2,0", "-o", "moved.pdf")
    built = ready_pdf("boom", "a4")
    assert changed_pages(built, built) == []
    assert changed_pages(built, (tmp_path / "moved.pdf").read_bytes())
