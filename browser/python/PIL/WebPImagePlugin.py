import struct

from PIL.ImageFile import ImageFile
from printkit.art.raster_file import webp_size


class WebPImageFile(ImageFile):
    def __init__(self, file):
        data, at, exif = bytearray(file.read()), 12, b""
        while at < int.from_bytes(data[4:8], "little"):
            kind, size = struct.unpack_from("<4sI", data, at)
            if kind == b"EXIF":
                exif = bytes(data[at + 8 : at + 8 + size])
                # Decoders pass over a chunk that they do not know.
                data[at : at + 4] = b"NONE"
            at += 8 + size + size % 2
        super().__init__(bytes(data), "RGBA", webp_size(data), exif)
