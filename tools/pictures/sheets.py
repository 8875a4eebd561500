"""Pictures of printed pages."""

from statistics import mode

from PIL import Image, ImageChops, ImageOps

from pictures.printing import MM_PER_INCH, in_rows, opened, pages, run


def built(kit: str, dpi: float, paper: str = "a4") -> list[Image.Image]:
    return pages(f"build {kit} --paper {paper}", dpi)[0]


def showing(kit: str, *wanted: str | int) -> list[Image.Image]:
    """Each is a page's number, or a component for the page that has most of its pieces."""
    sheets, result = pages(f"build {kit} --paper a4", 44.6)
    numbers = ([p["page"] for p in result["pieces"] if p["component"] == each] or [each] for each in wanted)
    return [sheets[mode(each) - 1] for each in numbers]


def classroom() -> Image.Image:
    return in_rows(showing("noses --students 28 --ink mono", 1, 5, "boogers"))


def kits() -> Image.Image:
    shown = {"boom": "tiles", "inferno": "mats", "blaze": "boards", "noses": "noses"}
    return in_rows([showing(kit, component)[0] for kit, component in shown.items()])


GAMES = {
    "bingo": "cards",
    "memory": "cards",
    "dominoes": "tiles",
    "loop": "cards",
    "triangles": "tiles",
    "spot": "cards",
    "race": "board",
}


def game(name: str) -> Image.Image:
    return in_rows(showing(f"{name} --backs none", GAMES[name], 1))


def games() -> Image.Image:
    return in_rows([showing(name, GAMES[name])[0] for name in ("bingo", "dominoes", "spot", "race")])


def first_pages(kit: str) -> Image.Image:
    return in_rows([page.reduce(3) for page in built(kit, 120)[:3]], gap=4)


def blaze() -> Image.Image:
    return built("blaze --players 1 --skip rules --skip dice", 60, "letter")[0]


def noses() -> Image.Image:
    return built("noses --only rules", 130)[1].crop((548, 78, 1028, 500))


def backs() -> Image.Image:
    return in_rows([*built("boom --only tiles", 42), built("boom --only tiles --backs fold", 42)[0]])


def tiling() -> Image.Image:
    return in_rows(built("hexrace --only board", 64, "a5"))


def calibration(dpi: int = 100) -> Image.Image:
    """The test sheet from a printer whose backs must move 2 mm right and 1.5 mm up."""
    front, back = pages("calibrate --paper a5", dpi)[0]
    per_mm = dpi / MM_PER_INCH
    behind = ImageChops.offset(ImageOps.mirror(front), round(2 * per_mm), round(-1.5 * per_mm))
    # Only the frame and the dot matter; the mirrored text would be a blur through real paper.
    behind.paste("white", (dpi * 7 // 5, dpi * 2, behind.width - dpi * 6 // 5, behind.height - dpi * 2))
    seen = ImageChops.multiply(back, ImageOps.colorize(behind.convert("L"), "#e0883c", "white"))
    return in_rows([one.crop((0, dpi, one.width, one.height - dpi)) for one in (front, seen)])


def chart() -> Image.Image:
    run("simulate boom --count tiles.fuse=20 --paper a5 --chart chart.png")
    return opened("chart.png")
