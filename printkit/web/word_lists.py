"""Finds the list of words that an address names: an upload or a ready list, and never a path."""

from pathlib import Path

from flask import g

from printkit.base.problems import Report, refuse
from printkit.lists.ready import ready_list
from printkit.web.site import current_site
from printkit.web.uploads import TYPED_FILE

# What the list is called when the page hands it out.
LIST_FILE = "my-words.csv"


def is_ready(name: str) -> bool:
    return ready_list(name, Report()) is not None


def list_path(name: str) -> Path:
    if is_ready(name):
        return Path("".join(name.split()))
    if not (upload := current_site().catalog.uploads.find(name)):
        cause, fix = "printkit no longer has this list of words.", "Type it or choose it again."
        raise refuse("list-gone", cause, fix, setting="list")
    if not upload.list:
        cause, fix = "These files have no list of words.", "Choose a spreadsheet or a text file."
        raise refuse("no-list", cause, fix, setting="list")
    return upload.list


def telling_about_list(name: str) -> None:
    """From now on, this request's problems name the list without its folder."""
    with Report().catching():
        if name and (path := list_path(name)).is_absolute():
            g.list_folder = path.parent
        if name and (is_ready(name) or path.name == TYPED_FILE):
            g.unnamed_list = str(path)
