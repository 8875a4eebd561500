import sys

import pytest
from text_tools import block_font, fill, ink, need_font_for, pixels, rows, runs, text_of

from printkit.base.problems import PrintkitError
from printkit.base.resources import FONTS
from printkit.base.units import POINT
from printkit.drawing.geometry import Box, outline_box
from printkit.text import TextStyle, Typesetter, system_fonts

# So that an em is 10 mm.
LARGE = 10 / POINT


def glyphs(text, **style):
    return [glyph.id for run in runs(fill(text, **style)) for word in run.words for glyph in word.glyphs]


@pytest.fixture
def installed(monkeypatch, tmp_path):
    """The only folder of system fonts."""
    monkeypatch.setattr(system_fonts, "font_folders", lambda: [tmp_path])
    return tmp_path


@pytest.mark.parametrize("font", ["body", "title"])
def test_shipped_scripts_need_no_system_font(monkeypatch, font):
    monkeypatch.delattr(system_fonts, "font_folders")
    assert all(glyphs("Žluťoučký Việt ğış Ελλάς Її שלום سلام پژ ⇒ ♣ ⚃ 🎲", font=font))


def test_pairs_are_kerned():
    width = Typesetter().width
    assert width("AV", TextStyle()) < width("A", TextStyle()) + width("V", TextStyle()) - 0.1


def test_arabic_letters_join_even_across_a_change_of_style():
    first, middle, last = glyphs("ببب")
    assert len({first, middle, last, *glyphs("ب")}) == 4
    assert glyphs("ب**ب**ب")[::2] == [first, last]


def test_directions_mix():
    assert rows(fill("אב one two 12 גד")) == ["גד one two 12 אב"]
    assert rows(fill("go אב גד now")) == ["go גד אב now"]
    assert glyphs("אב") == glyphs("ב") + glyphs("א")


def test_brackets_face_their_content_in_hebrew():
    assert glyphs("א (b)")[:3] == glyphs("(b)")


def test_the_first_hebrew_word_stays_on_the_first_line():
    assert rows(fill("אחד שניים", Box(0, 0, 10, 20))) == ["אחד", "שניים"]


@pytest.mark.parametrize("emoji", ["👨‍👩‍👧", "👍🏽", "❤️", "🇫🇷", "1️⃣", "⭐"])
@pytest.mark.parametrize("font", ["body", "title"])
def test_an_emoji_sequence_is_one_picture(emoji, font):
    (run,) = fill(emoji, font=font)
    assert run.font.name.startswith("NotoEmoji")
    assert sum(bool(run.font.outline(glyph.id)) for glyph in run.words[0].glyphs) == 1


def test_invisible_characters_and_loose_accents_change_nothing():
    assert (pixels(fill("\ufeffca\0f\u200be\u0301\x1b\u200e")) == pixels(fill("café"))).all()


def test_chinese_breaks_anywhere_but_before_punctuation():
    need_font_for("你好世界")
    assert rows(fill("你好世，界。", Box(0, 0, 11, 20))) == ["你好", "世，", "界。"]


def test_thai_breaks_before_a_syllable():
    need_font_for("ไปเที่ยว")
    assert rows(fill("ไปเที่ยวแล้ว", Box(0, 0, 8, 30))) == ["ไป", "เที่ยว", "แล้ว"]


def test_devanagari_is_shaped():
    need_font_for("कष")
    assert len(glyphs("क्ष")) == 1


@pytest.mark.usefixtures("installed")
def test_a_missing_character_is_named():
    with pytest.raises(PrintkitError, match=r"U\+0915 DEVANAGARI LETTER KA"):
        fill("abc क")


def test_a_system_font_is_found_among_broken_ones(installed):
    (installed / "a.ttf").write_bytes(b"nonsense")
    (installed / "b.ttf").touch()
    block_font(installed / "blocks.otf", {"क": 500, "\ue000": 500}, cff=True)
    assert ink(fill("क", size=LARGE))[2:] == pytest.approx((6, 5), abs=0.1)
    with pytest.raises(PrintkitError, match=r"U\+E000"):
        fill("\ue000")


@pytest.mark.usefixtures("installed")
def test_a_font_of_the_spec_serves_all_text(tmp_path_factory):
    fonts = {"other": block_font(tmp_path_factory.mktemp("kit") / "a.ttf", {"क": 500})}
    assert [run.font.name for run in fill("aक", fonts=fonts)] == ["NotoSans-Regular", "Blocks"]


def test_a_blank_glyph_does_not_swallow_its_letter(tmp_path):
    fonts = {"body": block_font(tmp_path / "a.ttf", {"A": 500, "7": 0})}
    assert {text_of(run): run.font.name for run in fill("A7", fonts=fonts)}["7"] == "NotoSans-Regular"


@pytest.mark.parametrize("cff", [False, True])
def test_missing_styles_are_imitated_alike_in_pdf_and_outlines(tmp_path, cff):
    fonts = {"body": block_font(tmp_path / "a.otf", {"A": 500}, cff)}
    for text, width in {"A": 6, "**A**": 6.3, "*A*": 7}.items():
        (run,) = fill(text, fonts=fonts, size=LARGE)
        assert ink([run]).width == pytest.approx(width, abs=0.13)
        drawn = outline_box(run.font.outline(run.words[0].glyphs[0].id))
        assert drawn.width * 10 == pytest.approx(width, abs=0.02)


def test_a_collection_is_read(tmp_path):
    from fontTools.ttLib import TTCollection, TTFont

    collection = TTCollection()
    collection.fonts = [TTFont(block_font(tmp_path / "a.ttf", {"A": 500})["regular"])]
    collection.save(tmp_path / "a.ttc")
    items = fill("A", fonts={"body": {"regular": tmp_path / "a.ttc"}}, size=LARGE)
    assert ink(items)[2:] == pytest.approx((6, 5), abs=0.1)


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda data: b"", "not a font"),
        (lambda data: b"wOF2" + data[4:], "web font"),
        (lambda data: data[:20], "cut short"),
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[:400] + bytes(len(data)), "damaged"),
        (lambda data: data.replace(b"glyf", b"glyg", 1), "damaged"),
        (lambda data: data.replace(b"post", b"pos\xff", 1), "damaged"),
    ],
)
def test_a_broken_font_is_an_error_that_names_it(tmp_path, spoil, fault):
    path = tmp_path / "mine.ttf"
    path.write_bytes(spoil((FONTS / "NotoSans-Regular.ttf").read_bytes()))
    with pytest.raises(PrintkitError, match=f"mine.ttf: .*{fault}"):
        fill("a", fonts={"body": {"regular": path}})


def test_an_unknown_font_gets_a_suggestion():
    with pytest.raises(PrintkitError, match='Did you mean "title"'):
        fill("a", font="titel")


def test_without_the_shaping_packages_simple_scripts_still_print(monkeypatch, tmp_path):
    shaped = ink(fill("Hill é ♣ Бим"))
    monkeypatch.setitem(sys.modules, "uharfbuzz", None)
    monkeypatch.setitem(sys.modules, "bidi", None)
    assert ink(fill("Hill é ♣ Бим")) == pytest.approx(shaped, abs=0.13)
    fonts = {"body": block_font(tmp_path / "a.otf", {"A": 200, "B": 500, "क": 500}, cff=True)}
    assert ink(fill("B", fonts=fonts, size=LARGE))[2:] == pytest.approx((6, 5), abs=0.1)
    with pytest.raises(PrintkitError, match="python-bidi"):
        fill("שלום")
    with pytest.raises(PrintkitError, match="uharfbuzz"):
        fill("क", fonts=fonts)
