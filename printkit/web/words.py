"""The page where one list of words becomes any of the classroom games."""

from pathlib import Path
from typing import Any

from flask import Blueprint, Response, render_template, request

from printkit.app.own_words import as_files, picture_keys, with_chosen_pictures
from printkit.app.words import read_words
from printkit.base.messages import say
from printkit.base.problems import Report, refuse
from printkit.decks.pictures import are_emoji
from printkit.lists import ready
from printkit.options.table import checked
from printkit.options.words import WordOptions
from printkit.spec.inputs import Words
from printkit.web.attachments import attachment, zip_attachment
from printkit.web.choices import Choices
from printkit.web.errors import for_page, told
from printkit.web.form import option_fields
from printkit.web.kits import word_games
from printkit.web.uploads import UPLOAD_BYTES
from printkit.web.word_lists import LIST_FILE, is_ready, telling_about_list

blueprint = Blueprint("words", __name__)

_PARTS = ("question", "answer", "picture")
_FIRST_WORDS = 5
# The pictures of a longer list are better put into its spreadsheet.
_MOST_SUGGESTED = 120


@blueprint.get("/words")
def page() -> str:
    lists = {name: say(label) for name, label in ready.catalogue().items() if not name.startswith("times-")}
    return render_template(
        "words.html",
        games=word_games(),
        lists=lists,
        topics=ready.TOPICS,
        list_languages={code: say(name) for code, name in ready.LANGUAGES.items()},
        form=option_fields(),
        most_bytes=UPLOAD_BYTES,
    )


@blueprint.get("/api/words")
def summary() -> dict[str, Any]:
    """How the list was read."""
    read, words = _words_as_read(), _words()
    rows, columns = [row.fields for row in words.items.rows if row.count != 0], words.items.columns
    own = [name for key, name in columns.items() if key not in _PARTS or name.casefold() == key]
    used = {part: columns[part] for part in _PARTS}
    if not words.has_answers:
        used["answer"] = "none"
    if used["picture"] == "picture" and not any(row.fields["picture"] for row in read.items.rows):
        used["picture"] = "none"
        own.remove("picture")
    return {
        "size": len(rows),
        "are_sums": (are_sums := not any(any(map(str.isalpha, row["question"])) for row in rows)),
        "lacks_pictures": not are_sums and not all(row.fields["picture"] for row in read.items.rows),
        "is_ready": is_ready(request.args["list"]),
        "file": Path(words.items.list_file).name,
        "first": [[row["question"], row["answer"]][: 1 + words.has_answers] for row in rows[:_FIRST_WORDS]],
        "picture_files": any(row["picture"] and not are_emoji([row["picture"]]) for row in rows),
        "columns": [
            [name, rows[0].get(name.casefold(), "") if rows and name.casefold() not in _PARTS else ""]
            for name in own
        ],
        "used": used,
        "warnings": told(words.said.warnings),
        "notes": list(map(for_page, words.said.notes)),
    }


@blueprint.get("/api/words/pictures")
def pictures() -> dict[str, Any]:
    """For each word that has no picture in the list, the sure match and further candidates."""
    from printkit.decks.suggest import suggestions

    words = _words_as_read()
    rows = words.items.rows
    sides = ("question", "answer")[: 1 + words.has_answers]
    found = suggestions(*([row.fields[side] for row in rows] for side in sides))
    taken, offered = {row.fields["picture"] for row in rows}, []
    for key, row, (sure, others) in zip(picture_keys(words), rows, found, strict=True):
        if row.count != 0 and row.fields["question"] and not row.fields["picture"]:
            # A game could not tell two words with one picture apart.
            choices = list(filter(None, [sure, *others]))
            offered.append({"word": key, "sure": "" if sure in taken else sure, "choices": choices})
            taken.add(sure)
    return {"words": offered[:_MOST_SUGGESTED], "left": len(offered[_MOST_SUGGESTED:])}


@blueprint.get("/api/words/text")
def text() -> dict[str, str]:
    """The list and how to read it, as settings for a link to carry. Its pictures' files stay behind."""
    words = _words()
    rows = zip(picture_keys(words), words.items.rows, strict=True)
    files = {key: "none" for key, row in rows if not are_emoji([row.fields["picture"]])}
    return {
        "words": _files(with_chosen_pictures(words, files))[LIST_FILE].decode(),
        "separator": ",",
        "header-row": "1",
    }


@blueprint.get("/api/words/file")
def file() -> Response:
    """What the shown command reads."""
    if len(files := _files(_words())) == 1:
        return attachment(Path(LIST_FILE), files[LIST_FILE])
    return zip_attachment(Path(LIST_FILE).with_suffix(".zip"), files)


def _files(words: Words) -> dict[str, bytes]:
    return as_files(words, _fields(), LIST_FILE)


def _fields() -> list[str]:
    """The further columns that any of the games reads."""
    return [name for kit in word_games().values() for name in kit.spec.list_fields]


def _words() -> Words:
    return with_chosen_pictures(_words_as_read(), Choices.of_request().under("picture."))


def _words_as_read() -> Words:
    choices, report = Choices.of_request(), Report()
    telling_about_list(choices.get("list") or "")
    options = WordOptions(**checked(WordOptions, choices.list_options(), report))
    report.raise_errors()
    if options.list is None:
        raise refuse("no-list", "There is no list of words yet.", "Type one, or choose one.", setting="list")
    words = read_words(options.list, options, _fields(), confined=True)
    words.said.raise_errors()
    return words
