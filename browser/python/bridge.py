"""Hands the worker's requests to the same Flask app that printkit serve runs."""

import io
import json
import sys
from pathlib import Path
from urllib.parse import unquote

from printkit.web.app import create_app
from printkit.web.site import Site


def responder(root):
    app = create_app(Site(in_browser=True))
    app.jinja_env.globals["ready_pdfs"] = json.loads(Path(__file__).with_name("ready.json").read_text())

    def respond(method, path, query, headers, body):
        data = body.to_bytes()
        environ = {f"HTTP_{name.upper().replace('-', '_')}": value for name, value in json.loads(headers)}
        environ |= {
            "REQUEST_METHOD": method,
            "SCRIPT_NAME": unquote(root, "latin-1"),
            "PATH_INFO": unquote(path, "latin-1"),
            "QUERY_STRING": query,
            "CONTENT_TYPE": environ.pop("HTTP_CONTENT_TYPE", ""),
            "CONTENT_LENGTH": str(len(data)),
            "SERVER_NAME": "localhost",
            "SERVER_PORT": "80",
            "wsgi.url_scheme": "http",
            "wsgi.input": io.BytesIO(data),
            "wsgi.errors": sys.stderr,
        }
        with app.response_class.from_app(app, environ, buffered=True) as response:
            if response.location:
                response.location = response.location.removeprefix("http://localhost")
            return [response.status_code, response.headers.to_wsgi_list(), response.get_data()]

    return respond
