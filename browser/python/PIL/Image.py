"""A picture as one band of bytes for each letter of its mode. No band is changed once made."""

import struct
import zlib
from collections import Counter
from enum import Enum
from functools import reduce

from pyodide.ffi import to_js

from browser import call, pixels

Resampling = Enum("Resampling", "NEAREST BOX BICUBIC LANCZOS")
Dither = Enum("Dither", "NONE")
_PNG_KINDS = {"1": 0, "L": 0, "RGB": 2, "LA": 4, "RGBA": 6}


class Image:
    def __init__(self, mode, size, bands):
        self.mode, self.size, self._bands, self.info = mode, tuple(size), bands, {}

    width = property(lambda self: self.size[0])
    height = property(lambda self: self.size[1])
    has_transparency_data = property(lambda self: self.mode.endswith("A"))

    @property
    def bands(self):
        self.load()
        return self._bands

    def load(self):
        pass

    def getexif(self):
        return self.info.get("tags", {})

    def getbands(self):
        return tuple(self.mode)

    def getchannel(self, name):
        return self.split()[self.mode.index(name)]

    def split(self):
        return [Image("L", self.size, [band]) for band in self.bands]

    def putalpha(self, alpha):
        plain = self.mode.removesuffix("A")
        self.mode, self._bands = f"{plain}A", [*self.bands[: len(plain)], *alpha.bands]

    def convert(self, mode, dither=None):
        colours = self.bands[: len(self.mode.removesuffix("A"))]
        alpha = self.bands[-1] if self.has_transparency_data else self._filled(255)
        if mode.startswith("RGB"):
            colours = (colours * 3)[:3]
        elif len(colours) == 3:
            colours = [pixels.grey(*colours)]
        if mode == "RGBa":
            colours = [pixels.multiply(band, alpha) for band in colours]
        return Image(mode, self.size, [*colours, alpha][: len(mode)])

    def tobytes(self):
        return pixels.interleaved(to_js(self.bands), *self.size, 0).to_bytes()

    def point(self, function):
        """A table is the same for each band."""
        function = function if callable(function) else function.__getitem__
        table = to_js(bytes(min(max(int(function(value)), 0), 255) for value in range(256)))
        return Image(self.mode, self.size, [pixels.mapped(band, table) for band in self.bands])

    def histogram(self, mask=None):
        return [
            count for band in self.bands for count in pixels.histogram(band, mask and mask.bands[0]).to_py()
        ]

    def getextrema(self):
        used = [value for value, count in enumerate(self.histogram()) if count]
        return used[0], used[-1]

    def getcolors(self, most):
        counts = Counter(zip(*(band.to_bytes() for band in self.bands), strict=True))
        return [(count, colour) for colour, count in counts.items()] if len(counts) <= most else None

    def getbbox(self):
        band = self.bands[-1] if self.has_transparency_data else reduce(pixels.lighter, self.bands)
        return tuple(pixels.bounds(band, self.width)) or None

    def crop(self, box=None):
        left, top, right, bottom = box or (0, 0, *self.size)
        result = new(self.mode, (right - left, bottom - top))
        result.paste(self, (-left, -top))
        return result

    def paste(self, source, box=(0, 0), mask=None):
        """A mask covers the whole picture."""
        if not isinstance(source, Image):
            source = new(self.mode, (box[2] - box[0], box[3] - box[1]), source)
        pairs = zip(self.bands, source.convert(self.mode).bands, strict=True)
        if mask:
            self._bands = [pixels.blend(over, under, mask.bands[-1]) for under, over in pairs]
        else:
            self._bands = [
                pixels.placed(under, self.width, over, source.width, *box[:2]) for under, over in pairs
            ]

    def filter(self, blur):
        return self._averaged(self.size, (1, 1), (2 * blur.radius + 1,) * 2)

    def reduce(self, factor):
        size = [-(-side // factor) for side in self.size]
        return self if factor == 1 else self._averaged(size, (factor, factor), (factor, factor))

    def resize(self, size, resample=None, box=None):
        if box and any(box[:2]):
            return self.crop(box).resize(size, resample)
        steps = [old / new for old, new in zip(box[2:] if box else self.size, size, strict=True)]
        if steps == [1, 1] and size == self.size:
            return Image(self.mode, size, self.bands)
        return self._averaged(
            size, steps, [0 if resample is Resampling.NEAREST else max(step, 1) for step in steps]
        )

    def save(self, file, format, quality=75, subsampling=None, compress_level=6, **others):
        """No colour profile is written, since the browser has turned all colours into sRGB."""
        if format == "JPEG":
            # Browsers keep the colours at full resolution only at the highest quality.
            query = f"width={self.width}&height={self.height}&quality={100 if subsampling == 0 else quality}"
            jpeg = call(f"jpeg?{query}", pixels.interleaved(to_js(self.convert("RGBA").bands), *self.size, 0))
            if jpeg is None:
                raise MemoryError
            file.write(jpeg.to_bytes())
            return
        rows = pixels.interleaved(to_js(self.bands), *self.size, 1).to_bytes()
        header = struct.pack(">IIBBBBB", *self.size, 8, _PNG_KINDS[self.mode], 0, 0, 0)
        file.write(b"\x89PNG\r\n\x1a\n")
        for chunk in (b"IHDR" + header, b"IDAT" + zlib.compress(rows, compress_level), b"IEND"):
            file.write((len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4))

    def _filled(self, value):
        return pixels.filled(self.width * self.height, value)

    def _averaged(self, size, steps, spans):
        def both_ways(band):
            turned = pixels.averaged(band, self.width, size[0], steps[0], spans[0])
            return pixels.averaged(turned, self.height, size[1], steps[1], spans[1])

        if not (self.mode == "RGBA" and any(spans)):
            return Image(self.mode, size, list(map(both_ways, self.bands)))
        # The colour of a clear pixel must not seep into its neighbours.
        *colours, alpha = map(both_ways, self.convert("RGBa").bands)
        return Image(self.mode, size, [*(pixels.divide(band, alpha) for band in colours), alpha])


def new(mode, size, color=0):
    if isinstance(color, str):
        from PIL.ImageColor import getrgb

        color = getrgb(color)
    values = (color,) * len(mode) if isinstance(color, int) else (*color, 255)[: len(mode)]
    return Image(mode, size, [pixels.filled(size[0] * size[1], value) for value in values])


def frombytes(mode, size, data):
    return frombuffer(mode, size, data, "raw", mode, size[0] * len(mode), 1)


def frombuffer(mode, size, data, decoder, order, stride, direction):
    data = to_js(bytes(data))
    return Image(
        mode, size, [pixels.band(data, *size, stride, len(order), order.index(name)) for name in mode]
    )


def merge(mode, pictures):
    return Image(mode, pictures[0].size, [each.bands[0] for each in pictures])


def composite(over, under, mask):
    result = Image(under.mode, under.size, under.bands)
    result.paste(over, mask=mask)
    return result
