"""A teacher's list once it is read: the pictures chosen for it, and the files that pass it on."""

import csv
import io
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path, PurePosixPath

from printkit.base import limits
from printkit.base.files import read_bytes
from printkit.base.problems import refuse
from printkit.decks import pictures
from printkit.spec.inputs import Words
from printkit.spec.load import Spec


def picture_keys(words: Words) -> list[str]:
    """What each row is called when a picture is chosen for it. Unlike its number, that outlasts an edit."""
    rows = [row.fields for row in words.items.rows]
    asked = Counter(row["question"] for row in rows)
    return [row["question"] + f" / {row['answer']}" * (asked[row["question"]] > 1) for row in rows]


def with_chosen_pictures(words: Words, chosen: Mapping[str, str]) -> Words:
    """`chosen` has an emoji, or "none", by `picture_keys`."""
    for word, picture in chosen.items():
        if picture != "none" and not pictures.are_emoji([picture]):
            cause, fix = "The picture for {word:q} is not an emoji.", "Choose another picture."
            raise refuse("bad-value", cause, fix, setting="list", word=word)
    rows = [
        row._replace(fields={**row.fields, "picture": "" if chosen[key] == "none" else chosen[key]})
        if key in chosen
        else row
        for key, row in zip(picture_keys(words), words.items.rows, strict=True)
    ]
    return words._replace(items=words.items._replace(rows=rows))


def with_pictures_in_list(spec: Spec, chosen: Mapping[str, str]) -> Spec:
    if not (spec.inputs.words and chosen):
        return spec
    return replace(spec, inputs=spec.inputs._replace(words=with_chosen_pictures(spec.inputs.words, chosen)))


def as_files(words: Words, fields: Collection[str], name: str) -> dict[str, bytes]:
    """The list as a CSV file called `name`, which reads back as the same words, and its pictures' files."""
    rows = [dict(row.fields) for row in words.items.rows if row.count != 0]
    copied: dict[str, str] = {}
    for row in rows:
        if (picture := row["picture"]) and not pictures.are_emoji([picture]):
            row["picture"] = copied.setdefault(picture, f"pictures/{len(copied) + 1}-{Path(picture).name}")
    wanted = ("question", *["answer"] * words.has_answers, "picture", *fields)
    columns = [column for column in dict.fromkeys(wanted) if any(row.get(column) for row in rows)]
    # A heading that stands alone would be read as a word.
    columns = columns if len(columns) > 1 else ["question", "picture"]
    writer = csv.DictWriter(text := io.StringIO(), columns, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    beside = PurePosixPath(name).parent
    files = {
        str(beside / copy): read_bytes(Path(path), limits.UNPACKED_BYTES) for path, copy in copied.items()
    }
    return {name: text.getvalue().encode(), **files}
