"""Bitmaps in less ink, or in black dots and lines."""

import io

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from printkit.art.raster_file import open_raster
from printkit.base.units import INCH, Size
from printkit.drawing.items import Bitmap

# A screen of about 50 lines to the inch: coarse enough for a photocopier.
_DPI = 200
_SCREEN = bytes(16 * rank + 8 for rank in (12, 5, 6, 13, 4, 0, 1, 7, 11, 3, 2, 8, 15, 10, 9, 14))
_MOST_PIXELS = 16_000_000
# The share of an area's ink that stays.
_SAVER_TONE, _MONO_TONE = 0.3, 0.5


def paled(bitmap: Bitmap, on_dark: bool) -> Bitmap:
    """Areas grow pale, while lines and lettering keep their strength."""
    picture, alpha = _opened(bitmap, on_dark)
    pale = picture.point(lambda value: round(255 - _SAVER_TONE * (255 - value)))
    lines = _detail(picture.convert("L"), max(picture.size) / 100).point(lambda value: min(4 * value, 255))
    result = Image.composite(picture, pale, lines)
    if alpha:
        result.putalpha(alpha)
    return _stored(result, bitmap.format == "jpeg")


def screened(bitmap: Bitmap, size: Size, on_dark: bool) -> Bitmap:
    """Light halftone dots under solid lines. `size` is how large it prints."""
    picture, alpha = _opened(bitmap, on_dark)
    per_mm = min(_DPI / INCH, (_MOST_PIXELS / max(size[0] * size[1], 1)) ** 0.5)
    pixels = max(round(size[0] * per_mm), 1), max(round(size[1] * per_mm), 1)
    grey = picture.convert("L").resize(pixels, Image.Resampling.BICUBIC)
    darkest, lightest = ImageStat.Stat(grey).extrema[0]
    if lightest - darkest > 64:
        grey = ImageOps.autocontrast(grey)
    # Near white turns white, so that scanned paper does not speckle.
    tone = grey.point(lambda value: min(round(255 - _MONO_TONE * (230 - value)), 255))
    dots = ImageChops.subtract(tone, _screen(pixels)).point(lambda value: 255 * (value > 0))
    lines = _detail(grey, 0.6 * per_mm).point(lambda value: 255 * (value < 28))
    result = ImageChops.darker(dots, lines)
    if not alpha:
        return _stored(result.convert("1", dither=Image.Dither.NONE))
    result.putalpha(alpha.resize(pixels).point(lambda value: 255 * (value > 127)))
    return _stored(result)


def _opened(bitmap: Bitmap, on_dark: bool) -> tuple[Image.Image, Image.Image | None]:
    """The picture on white, and its opacity. A white cut-out that showed on a dark ground turns dark."""
    picture: Image.Image = open_raster(bitmap.data)
    if not picture.has_transparency_data:
        return picture.convert("RGB"), None
    picture = picture.convert("RGBA")
    alpha, colours = picture.getchannel("A"), picture.convert("RGB")
    solid = alpha.point(lambda value: 255 * (value > 127))
    if (
        on_dark
        and solid.getextrema() == (0, 255)
        and ImageStat.Stat(colours.convert("L"), solid).mean[0] > 215
    ):
        colours = ImageOps.invert(colours)
    return Image.composite(colours, Image.new("RGB", picture.size, "white"), alpha), alpha


def _detail(grey: Image.Image, radius: float) -> Image.Image:
    """How much darker each pixel is than what is around it."""
    return ImageChops.subtract(grey.filter(ImageFilter.BoxBlur(max(radius, 2))), grey)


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
