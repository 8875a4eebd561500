import pytest
from list_files import xlsx

from printkit.base.problems import PrintkitError, Report
from printkit.lists.roster import read_roster

FIRST = ["Zoë", "Ben", "Li"]
WHOLE = ["Zoë Roth", "Ben Okafor", "Li Wei"]


def roster(folder, data, name="class.csv"):
    (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    report = Report()
    return list(read_roster(folder / name, report).names), "\n".join(map(str, report.warnings)), report.notes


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


@pytest.mark.parametrize(
    ("data", "names"),
    [
        ('Student_Number,LastFirst,Grade_Level\n1,"Roth, Zoë",5\n2,"Okafor, Ben",5\n3,"Wei, Li",5', WHOLE),
        ("Legal Surname,Legal Forename,Reg Group\nRoth,Zoë,5A\nOkafor,Ben,5A\nWei,Li,5B", WHOLE),
        ("name\tlongName\tforeName\tklasse.name\nRoZ\tRoth\tZoë\t5a\nOkB\tOkafor\tBen\t5a", WHOLE[:2]),
        ("Parent name,Student name\nJo Roth,Zoë Roth\nAl Okafor,Ben Okafor", WHOLE[:2]),
        ("Preferred name,First name,Surname\n,Zoë,Roth\nB,Ben,Okafor\n,Li,Wei", WHOLE),
        (
            "Primer apellido;Segundo apellido;Nombre\nSanz;Gil;Ana\nPaz;Rey;Leo",
            ["Ana Sanz Gil", "Leo Paz Rey"],
        ),
        ('"King, Martin, Jr."\n"Roth, Zoë"', ["Martin King Jr.", "Zoë Roth"]),
        ("Emma\tS\nEmma\tJ\nLeo\tB\nAna\tC", ["Emma S", "Emma J", "Leo B", "Ana C"]),
        ("Emma, S.\nEmma, J.", ["Emma S.", "Emma J."]),
        ("Zoë\tF\nBen\tM\nLi\tF", FIRST),
        ("Zoë, 9\nBen, 8\nLi, 9", FIRST),
        ("Zoë, Ben and Li.", FIRST),
        ("Zoë, Ben y Li", FIRST),
        ("Names: Zoë & Ben; Li", FIRST),
        ("1) Zoë 2) Ben 3) Li", FIRST),
        ("-Zoë\n•\tBen\n3 - Li", FIRST),
        ("Christian\nAna Mesa\nAnna-Lena\nMax", ["Christian", "Ana Mesa", "Anna-Lena", "Max"]),
        ("Player 1\nPlayer 2\nPlayer 3", ["Player 1", "Player 2", "Player 3"]),
    ],
    ids=range(18),
)
@pytest.mark.parametrize("file", ["class.csv", "names.txt"])
def test_exports_and_typed_lists(tmp_path, data, names, file):
    assert roster(tmp_path, data, file)[:2] == (names, "")


def test_an_empty_row_under_a_header_makes_no_title(tmp_path):
    assert roster(tmp_path, "Name\nCy\n\nZoë\nBen\nLi")[:2] == (["Cy", *FIRST], "")


def test_columns_may_be_lined_up_with_spaces(tmp_path):
    names, warnings, _ = roster(tmp_path, "Zoë    Ben    Li\nCy     Di     Ed", "names.txt")
    assert names == [*FIRST, "Cy", "Di", "Ed"]
    assert 'could be one, "Zoë Ben Li"' in warnings


def test_a_missing_space_does_not_turn_one_name_round(tmp_path):
    assert roster(tmp_path, "Roth, Zoë\nOkafor,Ben\nWei, Li", "names.txt")[0] == WHOLE


def test_the_summary_sheet_of_numbers_is_passed_over(tmp_path):
    summary = [
        ["Numbers Sheet Name", "Numbers Table Name", "Excel Worksheet Name"],
        ["Sheet 1"],
        ["", "Table 1", "x"],
    ]
    pupils = [["Table 1"], ["First name", "Last name"], *(name.split() for name in WHOLE)]
    assert roster(tmp_path, xlsx(Summary=summary, Pupils=pupils))[0] == WHOLE


@pytest.mark.parametrize(
    ("data", "names", "told"),
    [
        (
            'Student,ID,Quiz\n  Points Possible,,10\n"Roth, Zoë",1,9\n"Okafor, Ben",2,7\n"Student, Test",3,',
            WHOLE[:2],
            '"Points Possible" and "Test Student" were not',
        ),
        ("Zoë\t3\nBen\t4\nLi\t3\nClass average\t3.3", FIRST, '"Class average" was not'),
        ("Teacher: Ms Hale\nZoë\nBen\nLi\n3 pupils", FIRST, '"3 pupils" was not'),
        ("Zoë\nBen\nLi\n\nAbsent:\nCy", FIRST, '"Cy" were not'),
        ("Hedgehogs\n\nZoë\nBen\nLi", FIRST, '"Hedgehogs" was taken for a title'),
        ("Zoë\nBen (ill?)\nLi", ["Zoë", "Ben (ill?)", "Li"], '"Ben (ill?)" will be printed'),
        ("Zoë Ben Li", ["Zoë Ben Li"], "will be printed as a pupil's name"),
        (
            "Sanz Gil, Pablo\nCruz Vega, Ana",
            ["Pablo Sanz Gil", "Ana Cruz Vega"],
            'two, "Sanz Gil" and "Pablo"',
        ),
        ("Zoë, Ben,\nLi, Cy,\nDi, Ed", [*FIRST, "Cy", "Di", "Ed"], 'could be one, "Ben Zoë"'),
        ("Zoë\tBen\tLi\nCy\tDi\tEd", [*FIRST, "Cy", "Di", "Ed"], 'could be one, "Zoë Ben Li"'),
        ("Pupils\nZoë, Ben\nLi, Cy", ["Ben Zoë", "Cy Li"], 'could be two, "Zoë" and "Ben"'),
    ],
    ids=range(11),
)
def test_what_is_left_out_or_in_doubt_is_told(tmp_path, data, names, told):
    found, warnings, _ = roster(tmp_path, data, "names.txt")
    assert found == names
    assert told in warnings


@pytest.mark.parametrize(
    "data",
    [
        "Group 1\nAda\nBen\nCy\n\nGroup 2\nDi\nEd",
        "Red team\n- Ada\n- Ben\n- Cy\nBlue team\n- Di\n- Ed",
        "Lions:\nAda, Ben, Cy\nTigers:\nDi, Ed",
        "Tisch 1: Ada, Ben und Cy\nTisch 2: Di, Ed",
        "Table A - Ada, Ben, Cy\nTable B - Di & Ed",
        "Group 1\tGroup 2\nAda\tDi\nBen\tEd\nCy\t",
        "Group 1\tAda\tBen\tCy\nGroup 2\tDi\tEd",
        "Name,Team\nAda,red\nDi,blue\nBen,Red\nEd,blue\nCy,red",
        "Ada (group 1)\nDi (group 2)\nBen - Group 1\nCy, group 1\nEd (group 2)",
        "Ada\nBen\nCy\n\nDi\nEd",
    ],
)
def test_the_teachers_groups_are_kept(tmp_path, data):
    (path := tmp_path / "names.txt").write_text(data)
    report = Report()
    assert read_roster(path, report) == (("Ada", "Ben", "Cy", "Di", "Ed"), (3, 2))
    # Only empty lines leave a doubt.
    assert len(report.warnings) == data.startswith("Ada\n")


def test_the_note_shows_where_the_names_start_and_twins_are_kept(tmp_path):
    names, warnings, notes = roster(tmp_path, "Name\nAnn\nBen\nAnn\n")
    assert names == ["Ann", "Ben", "Ann"]
    assert 'More than one pupil is called "Ann"' in warnings
    assert notes == ['class.csv: header in row 1, names from column "Name", 3 pupils from "Ann" to "Ann".']


def test_a_header_alone_is_refused(tmp_path):
    with pytest.raises(PrintkitError, match="no names"):
        roster(tmp_path, "First name,Last name\n")
