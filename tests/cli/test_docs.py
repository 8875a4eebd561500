"""The docs describe what is there."""

import re

import pytest
from measure import ROOT

from printkit.app.loading import spec_schema
from printkit.cli import COMMANDS, cli
from printkit.faces.layers import KINDS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)


@pytest.mark.parametrize("verb", KINDS)
def test_each_layer_has_an_example_with_a_picture(verb):
    assert f"![{verb}](images/layer-{verb}.png)" in MANUAL


def keys_of(schema):
    for key, value in schema.items() if isinstance(schema, dict) else ():
        yield from value if key == "properties" else ()
        yield from keys_of(value)


def test_every_key_of_the_spec_is_documented():
    assert {
        key for key in keys_of(spec_schema()) if not re.search(f'[`"]{re.escape(key)}[`"]', MANUAL)
    } == set()


def test_every_option_is_documented_and_every_documented_option_exists():
    commands = [cli.get_command(None, name) for name in COMMANDS]
    flags = {
        flag for each in commands for param in each.params for flag in param.opts if flag.startswith("--")
    }
    assert {flag for flag in flags if not re.search(rf"{flag}(?![\w-])", MANUAL)} == set()
    lines = re.findall(r"(?:^|`|/)printkit [a-z]+ [^`\n|#]*", MANUAL, re.MULTILINE)
    assert {flag for line in lines for flag in re.findall(r"--[a-z-]+", line)} - flags <= {"--help"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", page.read_text(encoding="utf-8")):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(
        re.search(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    )
    assert "{'hearts': 9}" in capsys.readouterr().out
