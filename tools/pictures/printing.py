"""Runs printkit's commands in the current folder, and gives what they write as pictures."""

import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from click.testing import CliRunner
from PIL import Image

from printkit.cli import cli

DOCS = Path(__file__).resolve().parents[2] / "docs"
MM_PER_INCH = 25.4


def run(command: str) -> str:
    result = CliRunner().invoke(cli, command.split(), catch_exceptions=False)
    if result.exit_code:
        raise RuntimeError(f"printkit {command}\n{result.output}")
    return result.stdout


def pages(command: str, dpi: float) -> tuple[list[Image.Image], dict]:
    """The pages of the PDF that the command writes, and what it prints with --json."""
    result = json.loads(run(f"{command} -o out.pdf --json"))
    with pypdfium2.PdfDocument("out.pdf") as document:
        return [page.render(scale=dpi / 72).to_pil() for page in document], result


def faces(kit: str, dpi: int) -> dict[str, Image.Image]:
    """By the names of the files that printkit export gives them. `kit` may end in options."""
    with TemporaryDirectory(dir=".") as folder:
        run(f"export {kit} --to png --dpi {dpi} -o {Path(folder).name}")
        return {file.stem: opened(file) for file in sorted(Path(folder).glob("*.png"))}


def opened(file: Path | str) -> Image.Image:
    with Image.open(file) as picture:
        return picture.copy()


def spec(title: str, *components: dict) -> str:
    Path("kit.json").write_text(json.dumps({"printkit": 1, "title": title, "components": components}))
    return "kit.json"


def in_rows(*rows: Sequence[Image.Image], gap: int = 12, ground: str = "#d9dde3") -> Image.Image:
    heights = [max(each.height for each in row) + gap for row in rows]
    width = max(sum(each.width + gap for each in row) for row in rows)
    picture = Image.new("RGB", (width + gap, sum(heights) + gap), ground)
    for index, row in enumerate(rows):
        x = gap
        for each in row:
            picture.paste(each, (x, gap + sum(heights[:index])), each.convert("RGBA"))
            x += each.width + gap
    return few_colours(picture)


def few_colours(picture: Image.Image) -> Image.Image:
    """For a small file, in a repository that keeps every version."""
    return picture.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE)
