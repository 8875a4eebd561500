"""--to cut and --to dxf, read back and laid over the rasterised PDF."""

import math
from itertools import pairwise

import ezdxf
import numpy as np
import pypdfium2
import pytest
import svgelements
from export_runs import component, export, picture, run, write_spec

PER_MM = 20
RED = [{"draw": "rect", "fill": "red"}]
WEDGE = "M0 0 C6 0 10 4 10 10 L0 10 Z"
SHAPED = [
    component("wedges", "token", [40, 30], count=3, shape=WEDGE, back=RED),
    component("hearts", "token", [30, 28], count=2, shape="heart", back=RED),
    component("tiles", "tile", [150, 60], back=RED),
]


def svg_layers(path):
    """Each layer's lines as points in mm from the top left."""
    svg, layers = svgelements.SVG.parse(path, ppi=25.4), {}
    scale = 210 / svg.width
    for group in (each for each in svg if isinstance(each, svgelements.Group)):
        for path in group:
            strokes = [part for part in path.segments() if not isinstance(part, svgelements.Move)]
            points = [part.point(step / 30) for part in strokes for step in range(31)]
            layers.setdefault(group.id, []).append([(p.x * scale, p.y * scale) for p in points])
    return layers


def dxf_layers(path):
    document, layers = ezdxf.readfile(path), {}
    assert document.units == ezdxf.units.MM
    assert not document.audit().has_errors
    for line in document.modelspace():
        points = [(x, 297 - y) for x, y, _ in line.points()]
        layers.setdefault(line.dxf.layer.lower(), []).append(points + points[:1] * line.is_closed)
    return layers


def layers_of(path):
    return svg_layers(path) if path.endswith(".svg") else dxf_layers(path)


def travel(lines):
    return sum(math.dist(*step) for line in lines for step in pairwise(line))


def bounds(lines):
    points = np.array([point for line in lines for point in line])
    return [*points.min(0), *points.max(0)]


def page_pixels(pdf, index):
    return pypdfium2.PdfDocument(pdf)[index].render(scale=PER_MM * 25.4 / 72, rev_byteorder=True).to_numpy()


def assert_cuts_follow_the_ink(lines, page):
    """0.1 mm to one side of every cut is red and to the other is blank, and no red lies beyond them."""
    red = (page[..., 0] > 200) & (page[..., 1] < 128)
    stretch = np.array(page.shape[1::-1]) / (210, 297)
    steps = [np.array(step) for line in lines for step in pairwise(line) if math.dist(*step) > 0.2]
    sides = []
    for start, end in steps:
        normal = (end - start)[::-1] * (1, -1) / math.dist(start, end)
        spots = (((start + end) / 2 + normal * away) * stretch for away in (-0.1, 0.1))
        sides.append(sum(int(red[int(y), int(x)]) for x, y in spots))
    # At the sharp notch of a heart both sides are red.
    assert len(sides) > 50 and sides.count(1) > 0.98 * len(sides) and 0 not in sides
    down, across = np.nonzero(red.any(1))[0], np.nonzero(red.any(0))[0]
    inked = np.array([(across[0], down[0]), (across[-1] + 1, down[-1] + 1)]) / stretch
    assert bounds(lines) == pytest.approx(inked.flatten().tolist(), abs=0.1)


@pytest.mark.parametrize(
    ("arguments", "page"),
    [
        ("--to cut --cutter cricut", 0),
        ("--to dxf --cutter silhouette", 0),
        ("--to cut --cutter silhouette --mark-side back", 1),
        ("--to dxf --cutter silhouette --mark-side back --flip short", 1),
    ],
)
def test_cuts_lie_on_the_printed_pieces(tmp_path, arguments, page):
    arguments = (*arguments.split(), "--bleed", 0, "--gap", 2)
    lines, *_, pdf = export(write_spec(tmp_path, *SHAPED), tmp_path, *arguments)["files"]
    cuts = layers_of(lines)["cut"]
    assert len(cuts) == 6
    assert_cuts_follow_the_ink(cuts, page_pixels(pdf, page))


@pytest.mark.parametrize("to", ["cut", "dxf"])
def test_nine_cards_share_their_cuts(tmp_path, to):
    spec = write_spec(tmp_path, component("cards", "card", "poker", count=10))
    full, single, _ = export(spec, tmp_path, "--to", to)["files"]
    assert travel(layers_of(full)["cut"]) == pytest.approx(4 * 190.5 + 4 * 266.7, abs=0.05)
    assert travel(layers_of(single)["cut"]) == pytest.approx(2 * (63.5 + 88.9), abs=0.05)


@pytest.mark.parametrize("to", ["cut", "dxf"])
def test_a_die_has_its_folds_in_a_layer_of_their_own(tmp_path, to):
    lines, _ = export(write_spec(tmp_path, component("d", "die", [20, 20])), tmp_path, "--to", to)["files"]
    layers = layers_of(lines)
    # Five edges join the sides in the net, and each of the other seven has a tab.
    assert travel(layers["fold"]) == pytest.approx(12 * 20, abs=0.05)
    assert len(layers["cut"]) == 1


@pytest.mark.parametrize(("side", "marked"), [("front", 0), ("back", 1)])
def test_silhouette_marks_are_as_asked_and_on_one_side(tmp_path, side, marked):
    marks = ("--mark-inset", "0.625in", "--mark-length", 12, "--mark-thickness", 1, "--mark-side", side)
    spec = write_spec(tmp_path, component("tiles", "tile", [20, 20], count=80, back=RED))
    *_, pdf = export(spec, tmp_path, "--to", "cut", "--cutter", "silhouette", *marks)["files"]
    inset = 15.875

    def ink(page, x, y):
        """The bounds of all ink within 15 mm of a spot."""
        left, top = (round((at - 15) * PER_MM) for at in (x, y))
        dark = np.argwhere(page[top : top + 30 * PER_MM, left : left + 30 * PER_MM, 1] < 128)[:, ::-1]
        return (
            ((np.array([dark.min(0), dark.max(0) + 1]) + np.array([left, top])) / PER_MM).flatten().tolist()
            if len(dark)
            else None
        )

    page, right, bottom = page_pixels(pdf, marked), 210 - inset, 297 - inset
    assert ink(page, inset, inset) == pytest.approx([inset - 0.5] * 2 + [inset + 5.5] * 2, abs=0.1)
    assert ink(page, right, inset) == pytest.approx(
        [right - 12, inset - 0.5, right + 0.5, inset + 12], abs=0.1
    )
    assert ink(page, inset, bottom) == pytest.approx(
        [inset - 0.5, bottom - 12, inset + 12, bottom + 0.5], abs=0.1
    )
    assert ink(page, right, bottom) is None
    assert ink(page_pixels(pdf, 1 - marked), inset, inset) is None


@pytest.mark.parametrize(
    ("arguments", "warned"),
    [
        ("--mark-inset 10 --mark-thickness 1", []),
        ("--mark-inset 8", ["10 to 86.36 mm for --mark-inset"]),
        ("--mark-thickness 0.3", ["0.5 to 1 mm for --mark-thickness"]),
        ("--cut-marks lines", ["ignores --cut-marks"]),
    ],
)
def test_what_studio_would_not_match_is_accepted_with_a_warning(tmp_path, arguments, warned):
    spec = write_spec(tmp_path, *SHAPED)
    said = export(spec, tmp_path, "--to", "dxf", "--cutter", "silhouette", *arguments.split())["warnings"]
    assert len(said) == len(warned) and all(words in said[0] for words in warned)


@pytest.mark.parametrize("to", ["cut", "dxf"])
def test_silhouette_lines_of_a_part_filled_sheet_land_right_when_centred(tmp_path, to):
    spec = write_spec(tmp_path, component("discs", "token", [60, 60], count=10, shape="circle"))
    *_, last, pdf = export(spec, tmp_path, "--to", to, "--cutter", "silhouette", "--bleed", 0)["files"]
    layers = layers_of(last)
    left, top, right, bottom = bounds([line for lines in layers.values() for line in lines])
    shift = np.array([210 - left - right, 297 - top - bottom]) / 2
    assert_cuts_follow_the_ink([np.array(line) + shift for line in layers["cut"]], page_pixels(pdf, 1))
    assert travel(layers["page"]) == pytest.approx(2 * (210 + 297), abs=0.05)


def test_a_cricut_picture_is_opaque_in_each_piece_and_clear_between_them(tmp_path):
    spec = write_spec(tmp_path, component("c", "card", [80, 200], "#ffffff", count=2, shape="circle"))
    result = export(spec, tmp_path, "--to", "cut", "--cutter", "cricut")
    alpha = picture(result["files"][1], "RGBA")[..., 3]
    assert alpha.sum() / 255 * (25.4 / 300) ** 2 == pytest.approx(2 * math.pi * 40 * 100, rel=0.002)
    assert (alpha[len(alpha) // 2] < 128).sum() * 25.4 / 300 == pytest.approx(2, abs=0.15)
    assert not result["warnings"] and any("162.0 mm" in note for note in result["notes"])


@pytest.mark.parametrize(
    ("arguments", "warned"),
    [("", ["no backs"]), ("--backs none", []), ("--backs none --gap 0", ["for one piece"])],
)
def test_cricut_warns_of_lost_backs_and_of_pieces_that_touch(tmp_path, arguments, warned):
    spec = write_spec(tmp_path, *SHAPED)
    said = export(spec, tmp_path, "--to", "cut", "--cutter", "cricut", *arguments.split())["warnings"]
    assert len(said) == len(warned) and all(words in said[0] for words in warned)


@pytest.mark.parametrize(("paper", "width"), [("a4", 210), ("letter", 215.9)])
def test_cricut_files_keep_to_its_area_and_its_units(tmp_path, paper, width):
    spec = write_spec(tmp_path, component("tiles", "tile", [10, 10], count=260))
    svg, png, _ = export(spec, tmp_path, "--to", "cut", "--cutter", "cricut", "--paper", paper)["files"]
    text = (tmp_path / svg).read_text()
    assert "transform" not in text and "style" not in text
    assert svgelements.SVG.parse(svg).viewbox.width == pytest.approx(width / 25.4 * 72, abs=0.01)
    left, top, right, bottom = np.array(bounds(svg_layers(svg)["cut"])) * width / 210 / 25.4
    assert right - left <= 6.75 and bottom - top <= 9.25
    assert picture(png).shape[:2] == pytest.approx(((bottom - top) * 300, (right - left) * 300), abs=1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--backs fold", "folded before it is cut"),
        ("--cutter cricut --paper a5", "not known"),
        ("--cutter silhouette --mark-inset 4", "lie in the margin"),
        ("--cutter silhouette --mark-inset 95", "no room"),
        ("--cutter silhouette --mark-side back --backs none", "No back is printed"),
        ("--only rules", "anything to cut"),
    ],
)
def test_what_no_machine_could_cut_is_refused(tmp_path, arguments, cause):
    result = run("boom", tmp_path, "--to", "cut", *arguments.split())
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert cause in result.stderr
