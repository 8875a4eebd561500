"""Whatever goes wrong is answered with problems: as JSON for a script, as a page for a person."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from flask import Flask, Response, current_app, g, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge

from printkit.base.files import read_bytes
from printkit.base.problems import Place, PrintkitError, Problem, problem
from printkit.base.resources import SPECS
from printkit.spec.kit import Kit
from printkit.spec.source import Source
from printkit.web.wording import in_page_words, place_in_words, without_jargon

_MOST_TOLD = 50
_LONGEST_LINE = 200


def answer_errors(app: Flask) -> None:
    app.register_error_handler(PrintkitError, lambda error: refusal(error.problems, 422))
    app.register_error_handler(HTTPException, _refused_request)
    app.register_error_handler(MemoryError, _out_of_memory)
    app.register_error_handler(Exception, _fault)


def telling_about(path: Path, kit: Kit | None = None, to_designer: bool = False) -> None:
    """From now on, this request's problems name their files from the folder of that spec or list.

    They name the params and pieces of `kit` by their labels, unless the user is editing its spec.
    """
    g.source, g.kit, g.to_designer = path, kit, to_designer


def told(problems: Sequence[Problem], with_lines: bool = False) -> list[dict[str, Any]]:
    """`with_lines` adds the text of the spec's line that each stands on."""
    if (more := len(problems) - _MOST_TOLD) > 0:
        problems = [*problems[:_MOST_TOLD], problem("more", "And {more:,} more.", more=more)]
    path, lines = g.get("source"), []
    problems = list(map(_for_this_user, problems))
    in_spec = [each for each in problems if with_lines and each.place.file == str(path) and each.place.line]
    with suppress(PrintkitError):
        lines = Source.decode("", read_bytes(path)).text.split("\n") if in_spec else []
    return [
        {
            "code": each.code,
            "cause": for_page(each.cause),
            "fix": for_page(each.fix),
            "place": place_in_words(each.place._replace(file=for_page(each.place.file))),
            "row": each.place.row,
            "column": each.place.column,
            "setting": each.setting,
            "source": "".join(lines[line - 1 : line]).strip()[:_LONGEST_LINE] if each in in_spec else "",
        }
        for each in problems
        for line in [each.place.line or 1]
    ]


def _for_this_user(found: Problem) -> Problem:
    path = g.get("source")
    is_in_spec = found.place.file == str(path) and not _is_deck()
    # A fault in a user's own spec can be mended only there.
    if g.get("to_designer") or (is_in_spec and not found.setting and not path.is_relative_to(SPECS)):
        return found
    if is_in_spec:
        found = found._replace(place=Place())
    elif found.place.file and found.place.file == g.get("unnamed_list"):
        found = found._replace(place=Place(line=found.place.row or found.place.line))
    return without_jargon(found, g.get("kit"), _is_deck())


def for_page(text: str) -> str:
    text, path = in_page_words(text, _is_deck(), g.get("to_designer", False)), g.get("source", Path())
    if folder := g.get("list_folder"):
        text = text.replace(f"{folder}{os.sep}", "")
    if not path.is_absolute():
        return text
    return "" if text == str(path.parent) else text.replace(f"{path.parent}{os.sep}", "")


def _is_deck() -> bool:
    return request.path.startswith("/api/decks/")


def refusal(problems: Sequence[Problem], status: int) -> Response:
    if "text/html" not in request.headers.get("Accept", ""):
        return make_response(jsonify(problems=told(problems, with_lines=True)), status)
    if status == 403:
        # Whoever is turned away may load no stylesheet either.
        return Response("\n".join(map(str, problems)), status, mimetype="text/plain")
    return make_response(render_template("error.html", problems=told(problems)), status)


def _refused_request(error: HTTPException) -> Response:
    found = problem("refused", error.description or error.name)
    if isinstance(error, RequestEntityTooLarge):
        cause, limit = (
            "That is over the limit of {limit} MB for one request.",
            request.max_content_length or 0,
        )
        found = problem("limit", cause, "Send less at a time.", limit=limit // 1_000_000)
    elif error.description == NotFound.description:
        found = problem("not-found", "There is no such page.")
    return refusal([found], error.code or 400)


def _out_of_memory(error: MemoryError) -> Response:
    fix = "Print fewer pieces at a time."
    return refusal([problem("out-of-memory", "The computer ran out of memory.", fix)], 507)


def _fault(error: Exception) -> Response:
    current_app.logger.exception("%s failed", request.path, exc_info=error)
    fix = "The window where printkit runs has the details. Please report them."
    return refusal([problem("own-fault", "printkit failed at this, through a fault of its own.", fix)], 500)
