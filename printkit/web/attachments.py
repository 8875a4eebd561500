"""Answers that the browser saves as files."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from flask import Response, send_file


def attachment(path: Path, data: bytes) -> Response:
    response = send_file(io.BytesIO(data), as_attachment=True, download_name=path.name)
    response.headers["Cache-Control"] = "no-store"
    return response


def zip_attachment(path: Path, files: Mapping[str, bytes]) -> Response:
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return attachment(path, packed.getvalue())
