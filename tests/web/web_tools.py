"""What the tests of the web page share."""

import io
import zipfile
from pathlib import Path

from PIL import Image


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
