"""The static site in Chromium. PRINTKIT_SITE names the folder that tools/build_site.py wrote."""

import os
import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).parents[1] / "web"))

from site_tools import Host, Tab
from web_tools import chromium

# Building the site needs Node, and each of these tests starts Python in the browser.
collect_ignore_glob = [] if os.environ.get("PRINTKIT_SITE") else ["test_site_*.py"]
SITE = Path(os.environ.get("PRINTKIT_SITE", "")).resolve()


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def server():
    yield (host := Host(SITE))
    host.close()


@pytest.fixture
def new_page(browser, server):
    """A fresh profile's tab, or with `beside` one more in that tab's profile.

    A script's error, a breach of the content policy or any request to another host fails the test.
    """
    contexts, faults = [], []

    def make(phone=False, locale="en-GB", beside=None, **more):
        size = {"width": 360, "height": 740} if phone else {"width": 1280, "height": 860}
        if not beside:
            contexts.append(browser.new_context(viewport=size, has_touch=phone, locale=locale, **more))
            own = (server.base, "data:", f"blob:http://127.0.0.1:{server.server_port}/")
            contexts[-1].on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page = (beside.context if beside else contexts[-1]).new_page()
        page.set_default_timeout(90_000)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        # Python's tracebacks, for a test that fails.
        page.on("console", lambda said: print(said.text))
        return Tab(page, server)

    yield make
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
