import struct

from PIL.ImageFile import ImageFile

_MODES = {0: "L", 2: "RGB", 3: "RGB", 4: "LA", 6: "RGBA"}


class PngImageFile(ImageFile):
    def __init__(self, file):
        data, at = file.read(), 8
        kept, bodies = [data[:8]], {}
        while b"IEND" not in bodies:
            size, kind = struct.unpack_from(">I4s", data, at)
            bodies[kind] = data[at + 8 : at + 8 + size]
            if kind != b"eXIf":
                kept.append(data[at : at + size + 12])
            at += size + 12
        width, height, _, kind = struct.unpack_from(">IIBB", bodies[b"IHDR"])
        mode = _MODES[kind] + "A" * (b"tRNS" in bodies and kind < 4)
        super().__init__(b"".join(kept), mode, (width, height), bodies.get(b"eXIf", b""))
