"""What the tests of the web page share."""

import io
import os
import shutil
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from measure import program
from PIL import Image

# The browser talks to the test's own server and to nothing else.
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@contextmanager
def chromium():
    # Playwright runs an event loop while it lives, which other tests' prompts could not share.
    path = program(next(filter(shutil.which, BROWSERS), BROWSERS[0]))
    if not os.environ.get("CI"):
        pytest.importorskip("playwright", reason="playwright is not installed")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


def png(color, size=(700, 700)):
    file = io.BytesIO()
    Image.new("RGB", size, color).save(file, "PNG")
    return file.getvalue()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def send_files(client, files, onto=None):
    parts = [
        (io.BytesIO(data.encode() if isinstance(data, str) else data), name) for name, data in files.items()
    ]
    return client.post("/api/uploads" + (f"?onto={onto}" if onto else ""), data={"files": parts})


def uploaded(client, files, onto=None):
    """Where the server has the deck or the kit."""
    response = send_files(client, files, onto)
    assert response.status_code == 200, response.text
    return "/api" + response.json["page"].replace("/cards/", "/decks/")


def said(response, status=422):
    """All that a refusal says."""
    assert response.status_code == status, response.text[:500]
    return " ".join(f"{each['place']}: {each['cause']} {each['fix']}" for each in response.json["problems"])


def settled(page):
    """Waits for the preview of the settings as they are now."""
    page.locator("#sheets[aria-busy=false]").wait_for()


def downloaded(page, button):
    with page.expect_download() as waiting:
        page.get_by_role("button", name=button).click()
    path = Path(waiting.value.path()).with_name(waiting.value.suggested_filename)
    waiting.value.save_as(path)
    return path
