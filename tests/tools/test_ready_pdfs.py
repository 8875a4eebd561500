"""The PDFs in print/ show what `build` draws."""

import pytest
from make_ready_pdfs import FILES, FOLDER
from measure import changed_pages
from static_site.ready_pdfs import ready_pdf


@pytest.mark.parametrize("name", FILES)
def test_a_ready_pdf_is_up_to_date(name):
    kept, built = (FOLDER / name).read_bytes(), ready_pdf(*FILES[name])
    assert not changed_pages(kept, built), "Run python tools/make_ready_pdfs.py."


def test_a_back_that_moved_by_a_fifth_of_a_millimetre_is_noticed(run, tmp_path):
    run("build", "boom", "--paper", "a4", "--back-offset", "0.2,0", "-o", "moved.pdf")
    built = ready_pdf("boom", "a4")
    assert changed_pages(built, built + b"\n") == []
    assert changed_pages(built, (tmp_path / "moved.pdf").read_bytes())
