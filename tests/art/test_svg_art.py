import base64
import io
import random
import re

import numpy as np
import pytest
import resvg_py
from art_rendering import SQUARE, near, pixels, shown
from PIL import Image

from printkit.art import ArtLibrary
from printkit.base.problems import PrintkitError
from printkit.drawing.items import Path
from printkit.drawing.walk import leaves

HEAD = '<svg xmlns="http://www.w3.org/2000/svg"'
HEAD += ' xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 100 100">'
BOX = '<rect x="20" y="20" width="50" height="40" {}/>'
FLAT = {
    "shapes": '<circle cx="30" cy="30" r="20" fill="teal"/><ellipse cx="70" cy="70" rx="25" ry="10"/>'
    '<polygon points="60,10 90,10 75,40" fill="#f80"/><line x1="5" y1="90" x2="50" y2="60" stroke="red"/>',
    "corners": BOX.format('rx="20" ry="8" fill="none" stroke="navy" stroke-width="6"'),
    "curves": '<path d="M10 50q20-60 40 0t40 0v20c-10 30-30 0-40 0s-30 30-40 0z" fill="rgb(20%,50%,90%)"/>',
    "arcs": '<path d="M20 50a30 15 30 1150 10A5 5 0 0 0 30 90z"/>',
    "hole": '<path d="M10 10H90V90H10zM30 30H70V70H30z" fill-rule="evenodd"/>',
    "transforms": '<g transform="rotate(20 50 50) scale(1 .5) skewX(10)">'
    + BOX.format('stroke="red" stroke-width="8"')
    + "</g>",
    "css": "<style>.a{fill:red}#b{stroke:blue;stroke-width:5}</style>" + BOX.format('class="a" id="b"'),
    "use": '<defs><circle id="c" r="12"/></defs><use xlink:href="#c" x="30" y="30" fill="red"/>',
    "symbol": '<symbol id="s" viewBox="0 0 9 9"><circle r="9"/></symbol>'
    '<use href="#s" width="60" height="80"/>',
    "clip": '<clipPath id="c"><circle cx="30" cy="30" r="25"/></clipPath>'
    + BOX.format('clip-path="url(#c)"'),
    "opacity": '<circle cx="60" cy="60" r="30" fill="red"/>' + BOX.format('fill="blue" opacity=".5"'),
    "dashes": '<circle cx="50" cy="50" r="35" fill="none" stroke="#000" stroke-width="6"'
    ' stroke-dasharray="20 9"/>',
    "order": BOX.format('fill="gold" stroke="black" stroke-width="14" paint-order="stroke"'),
    "hidden": BOX.format('display="none"') + '<circle cx="100" cy="100" r="30"/>',
}
RENDERED = {
    "gradient": '<linearGradient id="g"><stop stop-color="red"/><stop offset="1"/></linearGradient>'
    + BOX.format('fill="url(#g)"'),
    "blur": '<filter id="f"><feGaussianBlur stdDeviation="3"/></filter>' + BOX.format('filter="url(#f)"'),
    "mask": '<mask id="m"><circle cx="30" cy="30" r="25" fill="#fff"/></mask>' + BOX.format('mask="url(#m)"'),
    "group opacity": '<g opacity=".5"><circle cx="60" cy="60" r="30" fill="red"/>' + BOX.format("") + "</g>",
}


@pytest.fixture
def svg(tmp_path):
    def write(body, head=HEAD, encoding="utf-8"):
        (tmp_path / "a.svg").write_text(f"{head}{body}</svg>", encoding)
        return tmp_path / "a.svg"

    return write


def data_url(kind, data):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def red_png(size=(4, 4), mode="RGB"):
    file = io.BytesIO()
    Image.new(mode, size, "red").save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize("name", [*FLAT, *RENDERED])
def test_looks_as_an_svg_viewer_shows_it_and_is_vector_if_flat(svg, name):
    path = svg((FLAT | RENDERED)[name])
    item = ArtLibrary().place(path, SQUARE)
    assert all(isinstance(leaf, Path) for leaf, _ in leaves([item])) == (name in FLAT)
    png = resvg_py.svg_to_bytes(path.read_text(), width=200, background="white", skip_system_fonts=True)
    expected = np.asarray(Image.open(io.BytesIO(png)).convert("RGB")).astype(int)
    assert (np.abs(pixels(item) - expected).max(2) > 100).mean() < 0.002


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_byte_order_marks(svg, encoding):
    assert near(shown(svg(BOX.format('fill="red"'), encoding=encoding))[80, 80], (255, 0, 0))


@pytest.mark.parametrize("extra", ["", '<mask id="m"/><g mask="url(#m)"/>'])
@pytest.mark.parametrize(("size", "ratio"), [('width="60mm" height="2cm"', 3), ("", 70 / 60)])
def test_proportions_without_a_view_box(svg, extra, size, ratio):
    width, height = ArtLibrary().size(svg(BOX.format("") + extra, f"<svg {size}>"))
    assert width / height == pytest.approx(ratio, 0.01)


def test_embedded_picture_is_drawn(svg):
    page = shown(svg(f'<image width="50" height="50" xlink:href="{data_url("png", red_png())}"/>'))
    assert near([page[50, 50], page[150, 150]], [(255, 0, 0), (255, 255, 255)])


def test_text_in_a_missing_font_is_drawn_with_a_warning(svg):
    warnings = []
    path = svg('<text y="70" font-size="70" font-family="No Such Font">Hi</text>')
    page = pixels(ArtLibrary().place(path, SQUARE, warn=warnings.append))
    assert (page < 100).mean() > 0.03
    assert "fonts" in warnings[0].cause


@pytest.mark.parametrize(
    "body",
    [
        '<image href="{file}"/>',
        '<image xlink:href="file://{file}"/>',
        '<image href="secret.png"/>',
        '<image href="data:/../../..{file}"/>',
        '<g id="secret.png"/><image href="#secret.png"/>',
        '<filter id="f"><feImage href="{file}"/></filter><rect width="9" height="9" filter="url(#f)"/>',
        '<use href="other.svg#a"/>',
        '<rect width="9" height="9" style="fill:url(other.svg#a)"/>',
        "<style>@import 'https://example.invalid/a.css';</style>",
        '<image href="{nested}"/>',
    ],
)
def test_nothing_outside_the_file_is_opened(svg, tmp_path, body):
    secret = tmp_path / "secret.png"
    secret.write_bytes(red_png())
    nested = data_url("svg+xml", f'{HEAD}<image href="{secret}"/></svg>'.encode())
    with pytest.raises(PrintkitError, match=r"never opened|not in it|not a PNG"):
        ArtLibrary().place(svg(body.format(file=secret, nested=nested)), SQUARE)


@pytest.mark.parametrize("value", ['"&b;&b;"', '"<g/>"', 'SYSTEM "secret.txt"'])
def test_entities_are_refused(svg, value):
    with pytest.raises(PrintkitError, match="entities"):
        ArtLibrary().place(svg("<text>&a;</text>", f"<!DOCTYPE svg [<!ENTITY a {value}>]>{HEAD}"), SQUARE)


@pytest.mark.parametrize(
    "body",
    [
        '<g id="g0"/>'
        + "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9)),
        '<g id="a"><use href="#a"/></g>',
        "<g>" * 5000 + "</g>" * 5000,
        f'<image href="{data_url("png", red_png((12_300, 12_300), "1"))}"/>',
    ],
    ids=["copies of copies", "loop", "depth", "picture"],
)
def test_limits(svg, body):
    with pytest.raises(PrintkitError, match="over the limit"):
        ArtLibrary().place(svg(body), SQUARE)


def test_broken_xml_names_file_and_line(svg):
    with pytest.raises(PrintkitError, match=r'"a.svg": The SVG is damaged at line 3'):
        ArtLibrary().place(svg("\n<g>\n"), SQUARE)


def test_odd_numbers_give_a_picture_or_a_problem(svg):
    chance, drawn = random.Random(3), 0
    for _ in range(60):
        text = HEAD + chance.choice(list(FLAT.values()))
        spot = chance.choice(list(re.finditer(r"\d+", text))[4:])
        odd = chance.choice(["0", "-1", "1e-30", "99999999", ".5", "0"])
        try:
            pixels(
                ArtLibrary().place(svg(text[: spot.start()] + odd + text[spot.end() :], ""), SQUARE), across=8
            )
            drawn += 1
        except PrintkitError:
            pass
    assert drawn > 30
