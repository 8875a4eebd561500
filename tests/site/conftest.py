"""The static site in Chromium. PRINTKIT_SITE names the folder that tools/build_site.py wrote."""

import os
import sys
from pathlib import Path

import pytest

sys.path += [str(Path(__file__).parents[1] / name) for name in ("web", "decks")]

from site_tools import SITE, Host, tabs
from web_tools import chromium

# Building the site needs Node, and each of these tests starts Python in the browser.
collect_ignore_glob = [] if os.environ.get("PRINTKIT_SITE") else ["test_site_*.py"]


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
    with tabs(browser, server) as make:
        yield make


@pytest.fixture
def page(new_page):
    return new_page()
