"""Whatever goes wrong is answered with problems: as JSON for a script, as a page for a person."""

from collections.abc import Mapping, Sequence
from typing import Any

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge

from printkit.base.messages import counted
from printkit.base.problems import Place, PrintkitError, Problem

_MOST_TOLD = 50


class Quoting(PrintkitError):
    """Problems, with the text of the lines that they stand on."""

    def __init__(self, problems: Sequence[Problem], lines: Mapping[Place, str]) -> None:
        super().__init__(*problems)
        self.lines = lines


def answer_errors(app: Flask) -> None:
    app.register_error_handler(PrintkitError, lambda error: refusal(error.problems, 422))
    app.register_error_handler(Quoting, lambda error: refusal(error.problems, 422, error.lines))
    app.register_error_handler(HTTPException, _refused_request)
    app.register_error_handler(MemoryError, _out_of_memory)
    app.register_error_handler(Exception, _fault)


def told(problems: Sequence[Problem], lines: Mapping[Place, str] | None = None) -> list[dict[str, Any]]:
    if len(problems) > _MOST_TOLD:
        problems = [
            *problems[:_MOST_TOLD],
            Problem(f"And {counted(len(problems) - _MOST_TOLD, 'more', 'more')}."),
        ]
    return [
        {"cause": each.cause, "fix": each.fix, "place": str(each.place), "setting": each.setting}
        | {"source": (lines or {}).get(each.place, "")}
        for each in problems
    ]


def refusal(problems: Sequence[Problem], status: int, lines: Mapping[Place, str] | None = None) -> Response:
    if "text/html" not in request.headers.get("Accept", ""):
        return make_response(jsonify(problems=told(problems, lines)), status)
    if status == 403:
        # Whoever is turned away may load no stylesheet either.
        return Response("\n".join(map(str, problems)), status, mimetype="text/plain")
    return make_response(render_template("error.html", problems=told(problems)), status)


def _refused_request(error: HTTPException) -> Response:
    problem = Problem(error.description or error.name)
    if isinstance(error, RequestEntityTooLarge):
        limit = (request.max_content_length or 0) // 1_000_000
        problem = Problem(f"That is over the limit of {limit} MB for one request.", "Send less at a time.")
    elif error.description == NotFound.description:
        problem = Problem("There is no such page.")
    return refusal([problem], error.code or 400)


def _out_of_memory(error: MemoryError) -> Response:
    return refusal([Problem("The computer ran out of memory.", "Print fewer pieces at a time.")], 507)


def _fault(error: Exception) -> Response:
    current_app.logger.error("%s failed", request.path, exc_info=error)
    fix = "The window where printkit runs has the details. Please report them."
    return refusal([Problem("printkit failed at this, through a fault of its own.", fix)], 500)
