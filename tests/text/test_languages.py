"""Text is broken, and a PDF is labelled, for the language of the print."""

import pytest
from measure import text_of
from pypdf import PdfReader

import printkit

WORD = "Donaudampfschifffahrtsgesellschaft"


@pytest.fixture
def printed(write_spec, tmp_path):
    def build(language):
        front = [{"draw": "text", "box": [2, 2, 22, 30], "text": WORD}]
        printkit.build(
            write_spec({"id": "a", "kind": "tile", "front": front}, language=language), tmp_path / "a.pdf"
        )
        return tmp_path / "a.pdf"

    return build


def test_a_long_german_word_breaks_between_syllables_with_a_hyphen(printed):
    lines = "".join(PdfReader(printed("de")).pages[0].extract_text().partition("schaft")[:2]).split()
    syllables = ["Donau", "dampf", "schiff", "fahrts", "ge", "sell", "schaft"]
    ends = {"".join(syllables[:count]) for count in range(1, 8)}
    assert len(lines) > 1 and all(line.endswith("-") for line in lines[:-1])
    assert all("".join(lines[:count]).replace("-", "") in ends for count in range(1, len(lines) + 1))
    assert "-" not in text_of(printed("en"))


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_pdf_declares_its_language(printed, language):
    assert PdfReader(printed(language)).trailer["/Root"]["/Lang"] == language
