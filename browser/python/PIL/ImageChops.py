from functools import partial

from browser import pixels
from PIL.Image import Image


def _combined(loop, one, other):
    return Image(one.mode, one.size, list(map(loop, one.bands, other.bands)))


lighter = partial(_combined, pixels.lighter)
darker = partial(_combined, pixels.darker)
subtract = partial(_combined, pixels.subtract)
difference = partial(_combined, pixels.difference)
multiply = partial(_combined, pixels.multiply)
