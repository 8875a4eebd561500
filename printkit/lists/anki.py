"""Anki's text export: the # lines at its top, HTML in its fields, and cloze gaps."""

import re
from html.parser import HTMLParser
from urllib.parse import unquote

from printkit.base.problems import Place, Report
from printkit.lists.delimited import read_delimited
from printkit.lists.grid import Grid, cell
from printkit.lists.runs import Run, styled_text

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)(?:\n|$)", re.I
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_CLOZE = re.compile(r"\{\{c(\d+)::((?:(?!\{\{c\d).)*?)(?:::([^{}]*?))?\}\}", re.S)
_SOUND = re.compile(r"\[sound:[^\]]*\]")
_STYLES = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("s", "del", "strike"), "struck"),
    "sup": "raised",
    "sub": "lowered",
}
_BLOCKS = ("div", "p", "li", "ul", "ol", "tr", "h1", "h2", "h3", "hr")
_GAP = "_____"


def read_anki(text: str, file: str, separator: str | None) -> Grid:
    """The notes' own fields, without the columns about them."""
    settings: dict[str, str] = {}
    start = 0
    while found := _SETTING.match(text, start):
        settings[found[1].lower()], start = found[2], found.end()
    own = settings.get("separator", "").strip(" ")
    separator = separator or _SEPARATORS.get(own.strip().lower(), own)
    separator = separator or ("\t" if "\t" in text or not start else None)
    # The lines stay, so that rows keep their numbers.
    skipped = text.count("\n", 0, start)
    names = settings.get("columns", "")
    grid, _ = read_delimited(
        "\n" * (skipped - 1) + names + "\n" * bool(skipped) + text[start:], file, separator, False
    )
    about = {value.strip() for name, value in settings.items() if name.endswith(" column")}
    for row, cells in list(grid.rows.items()):
        grid.rows[row] = [text for number, text in enumerate(cells, 1) if str(number) not in about]
        if not any(grid.rows[row]):
            del grid.rows[row]
    grid.header = skipped if skipped in grid.rows else None
    grid.is_headless, grid.is_ragged = grid.header is None, True
    grid.is_html = settings.get("html", "").strip().lower() == "true"
    return grid


def open_clozes(grid: Grid, report: Report) -> None:
    """The gaps go in the first column, and their words in the second, above what was there."""
    rows = [row for row, cells in grid.rows.items() if cells and _CLOZE.search(cells[0])]
    for row in rows:
        front, answers = grid.rows[row][0], []
        # Gaps may lie inside gaps.
        for _ in range(4):
            answers += [found[2] for found in _CLOZE.finditer(front)]
            front = _CLOZE.sub(lambda found: f"{_GAP} ({found[3]})" if found[3] else _GAP, front)
        back = "\n".join(filter(None, [", ".join(answers), cell(grid.rows[row], 1)]))
        grid.rows[row][:2] = front, back
    if rows:
        report.note(
            "Each cloze note is one card, with all its gaps on the front and their words on the back."
        )


def read_html(grid: Grid, report: Report) -> None:
    sounds = []
    for row, cells in list(grid.rows.items()):
        for column, text in enumerate(cells):
            if not re.search(r"[<&]|\[sound:", text):
                continue
            sounds += _SOUND.findall(text)
            field = _Field()
            # Python's parser fails on some of these, which no card needs.
            field.feed(_SOUND.sub("", text).replace("<![", "&lt;!["))
            field.close()
            cells[column] = ""
            grid.put(row, column, styled_text(field.runs, keep_even_style=True))
            for name in field.pictures:
                grid.pictures.append((row, column, name))
    if sounds:
        report.note("Sounds such as {sound} cannot be printed, and were left out.", sound=sounds[0])
    if empty := [row for row, cells in grid.rows.items() if not any(cells)]:
        cause = "A card without any words was left out, in the rows {rows:and}."
        report.warn("left-out", cause, "Add a word to it.", Place(grid.file, row=empty[0]), rows=empty[:20])
        grid.rows = {row: cells for row, cells in grid.rows.items() if any(cells)}


class _Field(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.runs: list[Run] = []
        self.pictures: list[str] = []
        self.open: list[tuple[str, str]] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if tag == "img" and given.get("src"):
            self.pictures.append(unquote(given["src"]))
        elif tag == "br":
            self.handle_data("\n")
        elif tag in _BLOCKS:
            self._end_line()
            self.handle_data("• " if tag == "li" else "")
        elif tag in ("td", "rt"):
            self.handle_data(" ")
        elif len(self.open) < 64:
            css = re.search(r"bold|italic", given.get("style", ""))
            self.open.append((tag, _STYLES.get(tag, css[0] if css else "")))

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self._end_line()
        elif found := [at for at, (name, _) in enumerate(self.open) if name == tag]:
            del self.open[found[-1]]

    def handle_data(self, data: str) -> None:
        if data and not any(tag in ("style", "script") for tag, _ in self.open):
            style = frozenset(style for _, style in self.open if style)
            # Anki's editor writes many an ordinary space as &nbsp;.
            self.runs.append((data.replace("\xa0", " "), style))

    def _end_line(self) -> None:
        if self.runs and not self.runs[-1][0].endswith("\n"):
            self.handle_data("\n")
