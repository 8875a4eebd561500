"""Bitmaps in less ink, or in black dots and lines."""

from __future__ import annotations

import io
from functools import reduce
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from printkit.art.raster_file import open_raster
from printkit.base.units import INCH, Size
from printkit.drawing.items import Bitmap
from printkit.ink.ground import Ground

# A screen of about 50 lines to the inch: coarse enough for a photocopier.
_DPI = 200
_SCREEN = bytes(16 * rank + 8 for rank in (12, 5, 6, 13, 4, 0, 1, 7, 11, 3, 2, 8, 15, 10, 9, 14))
_MOST_PIXELS = 16_000_000
# The share of an area's ink that stays.
_SAVER_TONE, _MONO_TONE = 0.3, 0.5
# Pixels less opaque than this are a veil: what showed through them still shows.
_OPAQUE = 235
# How far a pixel must differ from those around it to be on an edge: in a photograph, and in flat colours.
_EDGE, _FLAT_EDGE = 36, 10

_Rgb = tuple[int, int, int]


class Below(NamedTuple):
    """As much of a picture's grounds as bears on its look. It is coarse, so that faces share the result."""

    colors: tuple[_Rgb, ...]
    # Its main ground was dark and is dropped.
    was_dark: bool
    # One of its grounds still prints dark.
    is_dark: bool
    # Whether its left, top, right and bottom lie on the face, and not along the cut.
    borders: tuple[bool, ...]

    @staticmethod
    def of(main: Ground, grounds: tuple[Ground, ...], borders: tuple[bool, ...]) -> Below:
        parts = [[51 * round(5 * part) for part in ground.color[:3]] for ground in (main, *grounds)]
        colors = tuple(dict.fromkeys((red, green, blue) for red, green, blue in parts))[:3]
        was_dark = main.color.lightness < 0.6 and main.tone != "dark"
        return Below(colors, was_dark, any(ground.tone == "dark" for ground in grounds), borders)


def paled(bitmap: Bitmap, below: Below) -> tuple[Bitmap, bool]:
    """Areas grow pale, while lines and lettering keep their strength. Also tells if it has gaps."""
    original = _opened(bitmap)
    alpha, radius = original.getchannel("A"), max(original.size) / 100
    picture = _cut_out(original, below)
    flat = _on(picture, "white")
    pale = flat.point(lambda value: round(255 - _SAVER_TONE * (255 - value)))
    lines = _detail(flat.convert("L"), radius).point(lambda value: min(4 * value, 255))
    result = Image.composite(flat, pale, lines)
    # An edge that is now too faint gets a line.
    edges = _edges(original, below, radius / 2, _light(flat))
    kept = _above(_strongest(_detail(result, radius / 2)), _EDGE)
    kept = _above(kept.filter(ImageFilter.BoxBlur(max(radius, 2))), 0)
    edges = edges if below.is_dark else ImageChops.subtract(edges, kept)
    result.paste(flat.point(lambda value: value * 3 // 5), mask=edges)
    if has_gaps := alpha.getextrema() != (255, 255):
        solid = ImageChops.lighter(_above(alpha, _OPAQUE), edges)
        result = Image.composite(result, picture.convert("RGB"), solid)
        faint = ImageChops.multiply(alpha, lines.point(lambda value: max(value, round(255 * _SAVER_TONE))))
        result.putalpha(ImageChops.lighter(solid, faint))
    return _stored(result, bitmap.format == "jpeg"), has_gaps


def screened(bitmap: Bitmap, size: Size, below: Below) -> tuple[Bitmap, bool]:
    """Light halftone dots under solid lines. `size` is how large it prints. Also tells if it has gaps."""
    per_mm = min(_DPI / INCH, (_MOST_PIXELS / max(size[0] * size[1], 1)) ** 0.5)
    pixels = max(round(size[0] * per_mm), 1), max(round(size[1] * per_mm), 1)
    original = _opened(bitmap).resize(pixels, Image.Resampling.BICUBIC)
    alpha = original.getchannel("A")
    solid = _above(alpha, _OPAQUE)
    flat = _on(_cut_out(original, below), "white")
    grey = flat.convert("L")
    darkest, lightest = ImageStat.Stat(grey).extrema[0]
    if lightest - darkest > 64:
        grey = ImageOps.autocontrast(grey)
    lines = _above(_detail(grey, 0.6 * per_mm), 27)
    lines = ImageChops.lighter(lines, _edges(original, below, 0.35 * per_mm, _light(flat)))
    # A veil is lighter still, since letters may lie under its dots.
    grey = Image.composite(grey, grey.point(lambda value: 150 + value * 105 // 255), solid)
    # Near white turns white, so that scanned paper does not speckle.
    tone = grey.point(lambda value: min(round(255 - _MONO_TONE * (230 - value)), 255))
    result = ImageChops.subtract(_above(ImageChops.subtract(tone, _screen(pixels)), 0), lines)
    if alpha.getextrema() == (255, 255):
        return _stored(result.convert("1", dither=Image.Dither.NONE)), False
    if below.is_dark:
        solid = ImageChops.lighter(solid, _above(lines.filter(ImageFilter.BoxBlur(2)), 0))
    opacity = ImageChops.lighter(solid, ImageOps.invert(result))
    # Viewers blend clear pixels into their neighbours, so among a veil's dots those must be black too.
    result = ImageChops.darker(result, _above(solid.filter(ImageFilter.BoxBlur(2)), 0))
    result.putalpha(opacity)
    return _stored(result), True


def _opened(bitmap: Bitmap) -> Image.Image:
    return open_raster(bitmap.data).convert("RGBA")


def _cut_out(picture: Image.Image, below: Below) -> Image.Image:
    """A white cut-out that showed on a dark ground turns dark."""
    alpha = picture.getchannel("A")
    solid = _above(alpha, 127)
    if not below.was_dark or solid.getextrema() != (0, 255):
        return picture
    if ImageStat.Stat(picture.convert("L"), solid).mean[0] <= 215:
        return picture
    return Image.merge("RGBA", (*ImageOps.invert(picture.convert("RGB")).split(), alpha))


def _edges(picture: Image.Image, below: Below, radius: float, light: Image.Image) -> Image.Image:
    """Where its colours met each other or a ground, whatever their lightness.

    Its own border counts only where it is `light`, since elsewhere its tone shows where it ends.
    """
    counts = picture.resize((48, 48), Image.Resampling.NEAREST).getcolors(48 * 48) or []
    is_flat = sum(sorted(count for count, _ in counts)[-12:]) > 0.9 * 48 * 48
    has_gaps = picture.getchannel("A").getextrema() != (255, 255)
    edges, border = Image.new("L", picture.size), Image.new("L", picture.size)
    for index, color in enumerate(below.colors):
        if has_gaps or not index:
            seen = _on(picture, color)
            found = _above(_strongest(_detail(seen, radius)), _FLAT_EDGE if is_flat else _EDGE)
            edges = ImageChops.lighter(edges, found)
        apart = _strongest(ImageChops.difference(seen, Image.new("RGB", seen.size, color)))
        border = ImageChops.lighter(border, _above(apart, 60))
    left, top, right, bottom = (max(round(0.7 * radius), 1) * is_seen for is_seen in below.borders)
    border.paste(0, (left, top, max(picture.width - right, left), max(picture.height - bottom, top)))
    return ImageChops.lighter(edges, ImageChops.darker(border, light))


def _on(picture: Image.Image, color: _Rgb | str) -> Image.Image:
    result = Image.new("RGB", picture.size, color)
    result.paste(picture, mask=picture)
    return result


def _light(picture: Image.Image) -> Image.Image:
    return _above(picture.convert("L"), 150)


def _above(grey: Image.Image, level: int) -> Image.Image:
    return grey.point(lambda value: 255 * (value > level))


def _strongest(picture: Image.Image) -> Image.Image:
    return reduce(ImageChops.lighter, picture.split())


def _detail(picture: Image.Image, radius: float) -> Image.Image:
    """How much darker each pixel is than what is around it."""
    return ImageChops.subtract(picture.filter(ImageFilter.BoxBlur(max(radius, 2))), picture)


def _screen(pixels: tuple[int, int]) -> Image.Image:
    width, height = pixels
    rows = b"".join((_SCREEN[at : at + 4] * (width // 4 + 1))[:width] for at in range(0, 16, 4))
    return Image.frombytes("L", pixels, (rows * (height // 4 + 1))[: width * height])


def _stored(picture: Image.Image, as_jpeg: bool = False) -> Bitmap:
    file = io.BytesIO()
    if as_jpeg:
        picture.save(file, "JPEG", quality=88)
    else:
        picture.save(file, "PNG", compress_level=3)
    return Bitmap(file.getvalue(), "jpeg" if as_jpeg else "png", *picture.size)
