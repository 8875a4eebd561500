"""The language of the page: the one chosen with its switch, or else the browser's."""

import json
from contextlib import ExitStack

from flask import Blueprint, Flask, Response, g, request

from printkit.base.language import current_language, speaking
from printkit.base.messages import counted, plural, say, translatable
from printkit.base.translations import language_called, language_code, language_files

blueprint = Blueprint("language", __name__)

COOKIE = "printkit-language"
# Every plural rule in use goes by the last two digits, from 100 up.
_NUMBERS_TOLD = 200
_OWN_NAME = translatable("The name of this language, in itself")


def speak_the_users_language(app: Flask) -> None:
    app.before_request(_start)
    app.teardown_request(lambda error: g.pop("speaking", ExitStack()).close())
    app.jinja_env.globals.update(
        say=say, plural=plural, counted=counted, languages=languages, language=current_language
    )


def languages() -> dict[str, str]:
    """Each language by its own name for itself."""
    names = {code: language_called(code).entries.get(_OWN_NAME, (code,))[0] for code in language_files()}
    return {"en": "English", **names}


def _start() -> None:
    known = {"en", *language_files()}
    asked = map(language_code, [request.cookies.get(COOKIE, ""), *request.accept_languages.values()])
    code = next((each for code in asked for each in (code, code.partition("-")[0]) if each in known), "en")
    g.speaking = ExitStack()
    g.speaking.enter_context(speaking(language_called(code)))


@blueprint.get("/static/translations.js")
def translations() -> Response:
    """What words.js needs, as a module, so that no script runs before its words are there."""
    language = current_language()
    forms = [language.form_for(number) for number in range(_NUMBERS_TOLD)]
    script = f"export default {json.dumps({'entries': language.entries, 'forms': forms})};"
    response = Response(script, mimetype="text/javascript", headers={"Cache-Control": "no-cache"})
    response.add_etag()
    response.make_conditional(request)
    return response
