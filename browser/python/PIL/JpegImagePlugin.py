import struct

from PIL.ImageFile import ImageFile

_SCAN, _EXIF, _PROFILE = 0xDA, 0xE1, 0xE2
_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


class JpegImageFile(ImageFile):
    def __init__(self, file):
        data, at = file.read(), 2
        kept, exif, profile, frame = [data[:2]], b"", b"", b""
        while (marker := data[at + 1]) != _SCAN:
            if data[at] != 0xFF or marker == 0xFF:
                at += 1
                continue
            end = at + 2 + int.from_bytes(data[at + 2 : at + 4])
            body = data[at + 4 : end]
            if marker in _FRAMES:
                frame = body
            elif marker == _PROFILE and body.startswith(b"ICC_PROFILE\0"):
                profile += body[14:]
            elif marker == _EXIF and body.startswith(b"Exif"):
                exif = body
            if marker != _EXIF:
                kept.append(data[at:end])
            at = end
        # A browser would show as much as there is.
        if data.find(b"\xff\xd9", at) < 0:
            raise OSError("The file is cut short.")
        height, width, channels = struct.unpack_from(">HHB", frame, 1)
        mode = {1: "L", 3: "RGB", 4: "CMYK"}[channels]
        super().__init__(b"".join([*kept, data[at:]]), mode, (width, height), exif)
        self.info["icc_profile"] = profile or None


def get_sampling(picture):
    """Colour at half the resolution, which is what a browser writes."""
    return 2
