"""Adding a language takes no code, and no English is left on paper."""

import re

import pytest
from made_up import CODE, ENDINGS, install_language, translated_kit
from measure import page_texts

import printkit
from printkit.app.calibrate import calibration_pdf
from printkit.base.resources import shipped_kits
from printkit.options import Options

# The A of A4 is the same in every language.
SAME_EVERYWHERE = {"A"}


def latin_words(pdf):
    return set(re.findall(r"[A-Za-z]+", " ".join(page_texts(pdf)))) - SAME_EVERYWHERE


@pytest.mark.parametrize("name", shipped_kits())
@pytest.mark.parametrize(
    "how", [{"sets": 2, "backs": "fold"}, {"students": 8, "quick": True, "backs": "separate"}]
)
def test_a_made_up_language_leaves_no_english_on_any_kit(tmp_path, name, how):
    install_language()
    kit = printkit.load_kit(translated_kit(name, tmp_path))
    extras = [each.id for each in kit.components if (each.extra or each.optional) and "sets" in how]
    sizes = {"group_size": 4} if "players" not in kit.params and kit.class_sets != "one" else {}
    result = printkit.build(kit, tmp_path / "a.pdf", lang=CODE, paper="a4", include=extras, **how, **sizes)
    assert [each for each in result["warnings"] if "translation" in each] == []
    assert set().union(*map(latin_words, result["files"])) == set()


@pytest.mark.parametrize(("sets", "ending"), [(1, ENDINGS[0]), (2, ENDINGS[1]), (5, ENDINGS[2])])
def test_each_number_takes_its_own_plural_form(tmp_path, write_spec, sets, ending):
    install_language()
    printkit.build(write_spec({"id": "a", "kind": "card"}), tmp_path / "a.pdf", lang=CODE, sets=sets)
    # The made-up word for "bag" or "bags", either way round.
    assert {
        end for end in ENDINGS if re.search(f"באזק?{end}|{end}ק?זאב", page_texts(tmp_path / "a.pdf")[0])
    } == {ending}


def test_the_test_sheet_is_in_the_language(tmp_path):
    install_language()
    (tmp_path / "a.pdf").write_bytes(calibration_pdf(Options(lang=CODE), for_page=True))
    assert latin_words(tmp_path / "a.pdf") == {"X", "Y"}


@pytest.mark.parametrize("name", ["boom", "blaze", "noses", "inferno"])
def test_the_chart_is_in_the_language(tmp_path, run, name):
    install_language()
    kit, chart = translated_kit(name, tmp_path), tmp_path / "chart.pdf"
    assert run("simulate", kit, "--games", 5, "--chart", chart, "--lang", CODE).exit_code == 0
    assert latin_words(chart) == set()
