"""Who may ask the server, and what a browser may do with its answers."""

import hmac
import re
from urllib.parse import quote, urlencode

from flask import Flask, Response, redirect, request
from werkzeug.exceptions import Forbidden
from werkzeug.wrappers import Response as AnyResponse

from printkit.web.site import current_site

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_TOKEN_DAYS = 30


def guard(app: Flask) -> None:
    # In a browser, only the page's own frame can ask.
    if not app.extensions["printkit"].in_browser:
        app.before_request(_check_host)
        app.before_request(_check_origin)
        app.before_request(_check_token)
    app.after_request(_add_headers)


def _check_host() -> None:
    """Another site can point its own name at this computer, but the browser then sends that name."""
    name = re.sub(r":\d+$", "", request.headers.get("Host", "")).lower()
    if name not in current_site().hosts:
        raise Forbidden("printkit does not answer to this name. Use the link that printkit serve printed.")


def _check_origin() -> None:
    """Another site may link to a page, and no more."""
    headers = request.headers
    is_own = headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
    is_own &= headers.get("Origin") in (None, f"http://{headers['Host']}")
    is_link = request.method in ("GET", "HEAD") and headers.get("Sec-Fetch-Dest") == "document"
    if not (is_own or is_link):
        raise Forbidden("This request came from another site. Use printkit's own page.")


def _check_token() -> AnyResponse | None:
    token = current_site().token
    if not token:
        return None
    # Cookies do not tell ports apart, and two servers may run side by side.
    cookie = f"printkit-{request.environ['SERVER_PORT']}"
    if request.method == "GET" and _same(request.args.get("token", ""), token):
        # The token leaves the address, so that it is not passed on with a link.
        query = urlencode([pair for pair in request.args.items(multi=True) if pair[0] != "token"])
        response = redirect(f"/{quote(request.path.lstrip('/'))}?{query}".rstrip("?"), 303)
        response.set_cookie(cookie, token, _TOKEN_DAYS * 86_400, httponly=True, samesite="Lax")
        return response
    if not _same(request.cookies.get(cookie, ""), token):
        raise Forbidden("This page needs an invitation. Open the link or scan the code that printkit shows.")
    return None


def _same(given: str, token: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), token.encode())


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    if current_site().in_browser:
        response.content_security_policy.frame_ancestors = "'self'"
    response.headers.setdefault("Cache-Control", "no-store")
    return response
