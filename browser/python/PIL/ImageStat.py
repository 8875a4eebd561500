class Stat:
    def __init__(self, picture, mask=None):
        self.extrema = [band.getextrema() for band in picture.split()]
        self.mean = [
            sum(value * count for value, count in enumerate(counts)) / (sum(counts) or 1)
            for counts in (band.histogram(mask) for band in picture.split())
        ]
