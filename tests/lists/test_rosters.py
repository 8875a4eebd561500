import pytest
from list_files import xlsx

from printkit.base.problems import PrintkitError, Report
from printkit.lists import read_roster

FIRST = ["Zoë", "Ben", "Li"]
WHOLE = ["Zoë Roth", "Ben Okafor", "Li Wei"]


def roster(folder, data, name="class.csv"):
    (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    report = Report()
    return read_roster(folder / name, report), "\n".join(map(str, report.warnings)), report.notes


@pytest.mark.parametrize(
    ("data", "names"),
    [
        ("Zoë\nBen\nLi\n", FIRST),
        ("Zoë\n\nBen\nLi", FIRST),
        ("Zoë, Ben, Li", FIRST),
        ("Pupil\r\nZoë\r\nBen\r\nLi\r\n", FIRST),
        ("1. Zoë\n2. Ben\n3. Li\n", FIRST),
        ("1,Zoë,4B\n2,Ben,4B\n3,Li,4B\n", FIRST),
        ("Zoë Roth\nBen Okafor\nLi Wei\n", WHOLE),
        ("Zoë,Roth\nBen,Okafor\nLi,Wei\n", WHOLE),
        ("No,Last name,First name,Qty\n1,Roth,Zoë,0\n2,Okafor,Ben,2\n3,Wei,Li,1\n", WHOLE),
        ("Name;Vorname\nRoth;Zoë\nOkafor;Ben\nWei;Li\n", WHOLE),
        ("Nombre\tApellidos\nZoë\tRoth\nBen\tOkafor\nLi\tWei\n", WHOLE),
        (xlsx(Sheet=[["Student name", "Age"], *([name, 9] for name in WHOLE)]), WHOLE),
        ("Ann\nNimi\nBen\n", ["Ann", "Nimi", "Ben"]),
        ("Kid 1\nKid 2\nKid 3\nKid 4\n", ["Kid 1", "Kid 2", "Kid 3", "Kid 4"]),
    ],
    ids=range(14),
)
def test_every_pupil_is_read(tmp_path, data, names):
    assert roster(tmp_path, data)[:2] == (names, "")


@pytest.mark.parametrize(
    ("data", "told"),
    [
        ("Class 4B\nZoë\nBen\nLi\n", 'row 1: "Class 4B" was taken for a title'),
        ("Ms Hale\n\nName\nZoë\nBen\nLi\n", 'row 1: "Ms Hale" was taken for a title'),
        ("Name,Age\nZoë,9\nBen,9\n,8\nLi,9\n", "row 4: This row has no name"),
    ],
)
def test_no_row_is_dropped_in_silence(tmp_path, data, told):
    names, warnings, _ = roster(tmp_path, data)
    assert names == FIRST
    assert told in warnings


def test_several_pupils_to_a_row_are_told(tmp_path):
    assert '"Cy", was left out' in roster(tmp_path, "Ann,Ben,Cy\nDan,Eve,Fay\n")[1]


def test_the_note_shows_where_the_names_start_and_twins_are_kept(tmp_path):
    names, warnings, notes = roster(tmp_path, "Name\nAnn\nBen\nAnn\n")
    assert names == ["Ann", "Ben", "Ann"]
    assert 'More than one pupil is called "Ann"' in warnings
    assert notes == ['class.csv: header in row 1, names from column "Name", 3 pupils from "Ann" to "Ann".']


def test_a_header_alone_is_refused(tmp_path):
    with pytest.raises(PrintkitError, match="no names"):
        roster(tmp_path, "First name,Last name\n")
