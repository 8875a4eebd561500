import os
import time

import pytest

from printkit.app.settings import settle
from printkit.base.files import write_whole
from printkit.base.problems import PrintkitError, Report


@pytest.mark.parametrize(
    ("option", "typed", "value"),
    [
        ("margin", "6,5", 6.5),
        ("margin", "0,125\xa0in", 3.175),
        ("paper", "21,5x30,5cm", (215, 305)),
        ("scale", "112,5 %", 1.125),
        ("back_offset", "1.5,-2", (1.5, -2)),
        ("back_offset", "1,5", (1, 5)),
        ("back_offset", "1.5 mm, 2 mm", (1.5, 2)),
        ("back_offset", "−1.5,–2", (-1.5, -2)),
        ("back_offset", "1,5;−0,5", (1.5, -0.5)),
        ("back_offset", "1,5 -2", (1.5, -2)),
        ("back_offset", "1,5, 2,5", (1.5, 2.5)),
        ("back_offset", "1,5,-2", (1.5, -2)),
    ],
)
def test_a_decimal_comma_and_a_true_minus_are_read(option, typed, value):
    assert getattr(settle(Report(), **{option: typed}), option) == pytest.approx(value)


@pytest.mark.parametrize(
    ("option", "typed"),
    [
        ("margin", "−1"),
        ("margin", "1,000"),
        ("margin", "1,2,3"),
        ("sets", "1,5"),
        ("sets", "−2"),
        ("back_offset", "1,5,2"),
    ],
)
def test_what_is_in_doubt_is_refused(option, typed):
    with pytest.raises(PrintkitError) as refused:
        settle(Report(), **{option: typed})
    assert refused.value.problems[0].setting == option


def test_a_quoted_tilde_is_the_home_folder(run, tmp_path, monkeypatch):
    (home := tmp_path / "me").mkdir()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(home))
    (home / "a.csv").write_text("Name\nAda\nBen\n")
    run("cards ~/a.csv -o ~/t.pdf --save-spec ~/s.json --roster ~/a.csv --group-size 2")
    run("new ~/kit")
    assert {path.name for path in home.iterdir()} >= {"t.pdf", "s.json", "kit"}
    assert "~" not in os.listdir()


def test_only_old_drafts_are_cleared(tmp_path):
    old, busy, own = (
        tmp_path / name for name in (f".printkit-{'a' * 12}.part", f".printkit-{'b' * 12}.part", "x.part")
    )
    for path in (old, busy, own):
        path.touch()
    for path in (old, own):
        os.utime(path, (time.time() - 7200,) * 2)
    write_whole({tmp_path / "a.pdf": b"1"})
    assert [path.exists() for path in (old, busy, own)] == [False, True, True]
