"""A picture file. Python reads its head, and the browser decodes it when its pixels are first needed."""

import math
import struct

from pyodide.ffi import to_js

from browser import call, pixels
from PIL.Image import Image

_ORIENTATION = 0x0112


class ImageFile(Image):
    """`data` holds no EXIF, since a browser would turn the picture, and printkit does that itself."""

    def __init__(self, data, mode, size, exif=b""):
        super().__init__(mode, size, None)
        self._data = data
        self.info["tags"] = _orientation(exif.removeprefix(b"Exif\0\0"))

    def draft(self, mode, size):
        """The browser reduces as it decodes, so the full size never reaches Python."""
        # It gives no CMYK.
        self.mode = self.mode.replace("CMYK", "RGB")
        scale = max(size[0] / self.width, size[1] / self.height)
        if self._bands is None and scale < 1:
            near = [max(math.ceil(side * scale - 1e-6), 1) for side in self.size]
            self.size = tuple(size if math.dist(near, size) < 3 else near)

    def load(self):
        if self._bands is None:
            rgba = call(f"decode?width={self.width}&height={self.height}", to_js(self._data))
            if rgba is None:
                raise OSError("The browser cannot decode the picture.")
            self.mode = self.mode.replace("CMYK", "RGB")
            firsts = ["RGBA".index(name) for name in self.mode.replace("L", "R")]
            self._bands = [pixels.band(rgba, *self.size, 4 * self.width, 4, first) for first in firsts]


def _orientation(tiff):
    order = "<" if tiff.startswith(b"II") else ">"
    try:
        (start,) = struct.unpack_from(f"{order}I", tiff, 4)
        (count,) = struct.unpack_from(f"{order}H", tiff, start)
        for at in range(start + 2, start + 2 + 12 * count, 12):
            tag, _, _, value = struct.unpack_from(f"{order}HHIH", tiff, at)
            if tag == _ORIENTATION:
                return {tag: value}
    except struct.error:
        pass
    return {}
