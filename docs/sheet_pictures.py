"""Draws the pictures of docs/printing-at-home.md. Run it from the project's folder."""

from io import BytesIO

from PIL import Image, ImageChops, ImageOps

from printkit import load_kit
from printkit.app.pipeline import plan
from printkit.base.problems import Report
from printkit.base.units import INCH, PAPERS
from printkit.drawing.page import Page
from printkit.export.png import to_png
from printkit.options import Options
from printkit.printer.calibration import calibration_pages


def pages(kit: str, only: str, **options) -> list[Page]:
    return plan(load_kit(kit), Options(only=(only,), **options), Report()).pages


def picture(page: Page, dpi: int = 42) -> Image.Image:
    return Image.open(BytesIO(to_png(page.drawing, page.width, page.height, dpi, False))).convert("RGB")


def save(name: str, pictures: list[Image.Image]) -> None:
    width, height = sum(one.width + 8 for one in pictures) + 8, max(one.height for one in pictures) + 16
    row, x = Image.new("RGB", (width, height), "#d8dce2"), 8
    for one in pictures:
        row.paste(one, (x, 8))
        x += one.width + 8
    row.quantize(64).save(f"docs/images/{name}.png", optimize=True)


def against_the_light(dpi: int = 100) -> list[Image.Image]:
    """The test sheet from a printer whose backs must move 2 mm right and 1.5 mm up."""
    front, back = (picture(page, dpi) for page in calibration_pages(PAPERS["a5"]))
    behind = ImageChops.offset(ImageOps.mirror(front), round(2 * dpi / INCH), round(-1.5 * dpi / INCH))
    # Only the frame and the dot matter; the mirrored text would be a blur through real paper.
    behind.paste("white", (dpi * 7 // 5, dpi * 2, behind.width - dpi * 6 // 5, behind.height - dpi * 2))
    seen = ImageChops.multiply(back, ImageOps.colorize(behind.convert("L"), "#e0883c", "white"))
    return [one.crop((0, dpi, one.width, one.height - dpi)) for one in (front, seen)]


def main() -> None:
    shown = [*pages("boom", "tiles"), pages("boom", "tiles", backs="fold")[0]]
    save("sheet-backs", [picture(page) for page in shown])
    save("sheet-tiling", [picture(page, 64) for page in pages("hexrace", "board", paper=PAPERS["a5"])])
    save("sheet-calibration", against_the_light())


if __name__ == "__main__":
    main()
