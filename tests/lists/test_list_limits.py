import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from list_files import CLEAN, inline, ods, ods_cell, ods_row, raw_xlsx, read, unzipped, xlsx, zipped

from printkit.base.problems import PrintkitError, Report
from printkit.lists.number_format import show_number
from printkit.lists.roster import read_roster

ENTITIES = '<!DOCTYPE x [<!ENTITY a "aaaaaaaaaa"><!ENTITY b "&a;&a;&a;&a;&a;&a;&a;&a;">]>'
HEAD = f"<row>{inline('Name')}</row>"
OVER = {
    "big.csv": (lambda: b"a" * 20_000_001, "20 MB"),
    "rows.csv": (lambda: "Name\n" + "a\n" * 100_001, "100,000 rows"),
    "blank.csv": (lambda: "\n" * 19_000_000 + "a", "100,000 rows"),
    "wide.csv": (lambda: "a," * 9_000_000, "1,000"),
    "ragged.csv": (lambda: "Name,Text\n" + "a\n" * 90_000 + "a," * 999, "5,000,000"),
    "field.csv": (lambda: "Name,Text\na," + "x" * 20_001, "row 2, column B: 20,001 characters"),
    "huge-field.csv": (lambda: 'Name,Text\na,"' + "x" * 19_000_000 + '"', "20,000"),
    "deep.json": (lambda: "[" * 65 + "]" * 65, "64"),
    "deeper.json": (lambda: "[" * 19_000_000, "64"),
    "rows.json": (lambda: "[" + "{}," * 4_000_000 + "{}]", "100,000 rows"),
    "keys.json": (lambda: json.dumps([{f"k{n}": 1} for n in range(50_000)]), "1,000 columns"),
    "unpacked.xlsx": (lambda: zipped({"xl/workbook.xml": bytes(200_000_001)}), "200 MB"),
    "far.xlsx": (
        lambda: raw_xlsx(HEAD + '<row><c r="B1048576"><v>1</v></c></row>'),
        "row 1048576, column B",
    ),
    "rows.xlsx": (lambda: raw_xlsx(f"<row>{inline('a', 'b', 'c')}</row>" * 150_000), "100,000 rows"),
    "deep.xlsx": (lambda: raw_xlsx("<a>" * 100_000), "64"),
    "entities.xlsx": (lambda: raw_xlsx(f"<row>{inline('&b;')}</row>", ENTITIES), "XML entities"),
    "merges.xlsx": (lambda: raw_xlsx(HEAD + '<mergeCell ref="A1:A999999"/>' * 10_000), "1,000,000"),
    "entities.ods": (lambda: ods(ods_row("&b;"), before=ENTITIES), "XML entities"),
    "repeated.ods": (lambda: ods(ods_row("a", repeats=10**9)), "100,000 rows"),
    "block.ods": (
        lambda: ods(ods_row(ods_cell("a", 'table:number-columns-repeated="900"'), repeats=90_000)),
        "1,000,000",
    ),
    "far.ods": (
        lambda: ods(ods_row("a"), ods_row("<table:table-cell/>", repeats=10**9), ods_row("b")),
        "100,000 rows",
    ),
    "spaces.ods": (lambda: ods(ods_row('a<text:s text:c="2000000000"/>b')), "20,000"),
    "long.ods": (lambda: ods(ods_row("a" * 20_000, repeats=90_000)), "200 MB"),
}


@pytest.mark.parametrize("name", OVER)
def test_past_a_limit_the_refusal_names_it(tmp_path, name):
    make, limit = OVER[name]
    with pytest.raises(PrintkitError, match=r"limit|entities") as caught:
        read(tmp_path, make(), name)
    assert limit in str(caught.value)


def test_a_list_at_the_limits_is_read(tmp_path):
    found = read(tmp_path, "Draft\n\nName,Text\n" + "a,b\n" * 99_999 + "a," + "x" * 20_000)
    assert (found.cards.total, len(found.table[-1][1])) == (100_000, 20_000)


fuzz = settings(max_examples=200, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))


def survives(folder, data, name):
    """Whether it was read as cards, and as a roster. What is refused must be refused in a helpful way."""

    def as_cards():
        cards = read(folder, data, name).cards
        assert cards.rows
        assert all(len(row.fields) == len(cards.columns) for row in cards.rows)

    def as_roster():
        names = read_roster(folder / name, Report()).names
        assert names
        assert all(names)

    return is_read(as_cards), is_read(as_roster)


def is_read(reader):
    try:
        reader()
    except PrintkitError as error:
        assert error.problems
        assert all(each.code and each.cause and each.fix and each.place.file for each in error.problems)
        return False
    return True


def assert_some_are_read_and_some_refused(folder, files):
    outcomes = []

    @fuzz
    @given(files)
    def attempt(file):
        outcomes.append(survives(folder, *file))

    attempt()
    for was_read in zip(*outcomes, strict=True):
        assert len(outcomes) / 10 < sum(was_read) < len(outcomes)


WORDS = [*',;\t|"\n\n\n\r \0é²1a{=', "Name", "Qty", "Total", "sep=", " - ", "```", "\ufeff", "Last name", "-"]


def test_any_text_is_read_or_refused(tmp_path):
    texts = st.one_of(st.binary(), st.lists(st.sampled_from(WORDS), max_size=40).map("".join))
    assert_some_are_read_and_some_refused(tmp_path, st.tuples(texts, st.sampled_from(["a.csv", "a.txt"])))


KEYS = st.sampled_from(["", " ", "a", "A", "id", "qty", "\ud800"])
SCALARS = st.one_of(st.none(), st.booleans(), st.integers(), st.floats(), KEYS)


def test_any_json_is_read_or_refused(tmp_path):
    values = st.recursive(
        SCALARS, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner), max_leaves=12
    )
    assert_some_are_read_and_some_refused(tmp_path, values.map(lambda value: (json.dumps(value), "a.json")))


BOOKS = [
    unzipped(xlsx(Cards=[*CLEAN, [(1.5, "0.0%"), True]])),
    unzipped(ods(ods_row("Name", "Qty"), ods_row("a", "2"))),
]


def damaged(parts, random):
    name = random.choice([name for name in parts if "theme" not in name and "docProps" not in name])
    pieces = parts[name].split(b'"')
    pieces[random.randrange(len(pieces))] = random.choice(
        [b"", b"-1", b"9" * 20, b"e", b"d", b"s", b"A0", b"<"]
    )
    return zipped(parts | {name: b'"'.join(pieces)}), "a.xlsx"


def test_any_damaged_workbook_is_read_or_refused(tmp_path):
    books = st.builds(damaged, st.sampled_from(BOOKS), st.randoms(use_true_random=False))
    assert_some_are_read_and_some_refused(tmp_path, books)


CODES = [*'0#?.,%/;"\\_*@ 8[]ymdhs', "E+", "General", "[h]", "[>1]", "AM/PM", "[$€-407]", "ss.00"]


@fuzz
@given(st.floats(), st.lists(st.sampled_from(CODES), max_size=10).map("".join), st.booleans())
def test_any_number_format_gives_a_text(value, code, from_1904):
    assert isinstance(show_number(value, code, from_1904), str)
