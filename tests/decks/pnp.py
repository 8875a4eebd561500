"""Makes print-and-play PDFs as others do. A card is a colour, with a black spot at its top left."""

from PIL import Image
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

LETTER = (215.9, 279.4)
RED, GREEN, BLUE, YELLOW, PINK, CYAN = COLORS = (
    *((255, 0, 0), (0, 255, 0), (0, 0, 255)),
    *((255, 255, 0), (255, 0, 255), (0, 255, 255)),
)


class Maker:
    def __init__(self, path, paper=LETTER, **keys):
        self.canvas, self.paper = Canvas(str(path), (paper[0] * mm, paper[1] * mm), **keys), paper

    def page(
        self, cards, style="picture", grid=(3, 2), size=(40, 56), gap=0, bleed=0, marks=False, turn=0, shift=0
    ):
        """A card is a colour, a colour and a text, or None."""
        pdf = self.canvas
        cell = size[::-1] if turn % 180 else size
        left, top = ((self.paper[i] - grid[i] * (cell[i] + gap) + gap) / 2 + shift * (i == 0) for i in (0, 1))
        xs, ys = (
            [start + n * (cell[i] + gap) for n in range(grid[i])] for i, start in enumerate((left, top))
        )
        pdf.scale(mm, mm)
        for index, card in enumerate(cards):
            if card:
                pdf.saveState()
                pdf.translate(
                    xs[index % grid[0]] + cell[0] / 2, self.paper[1] - ys[index // grid[0]] - cell[1] / 2
                )
                pdf.rotate(-turn)
                self._card(*(card if len(card) == 2 else (card, "")), style, size, bleed)
                pdf.restoreState()
        pdf.setLineWidth(0.1)
        for x in [x + side for x in xs for side in (0, cell[0])] * marks:
            for y in (top - bleed - 6, ys[-1] + cell[1] + bleed + 1):
                pdf.line(x, self.paper[1] - y, x, self.paper[1] - y - 5)
        for y in [y + side for y in ys for side in (0, cell[1])] * marks:
            for x in (left - bleed - 6, xs[-1] + cell[0] + bleed + 1):
                pdf.line(x, self.paper[1] - y, x + 5, self.paper[1] - y)
        pdf.setFontSize(3)
        pdf.drawString(20, 3, "A game to print and play")
        pdf.showPage()
        return self

    def _card(self, color, text, style, size, bleed):
        pdf, (width, height) = self.canvas, (side + 2 * bleed for side in size)
        if style == "picture":
            picture = Image.new("RGB", (round(width * 4), round(height * 4)), color)
            picture.paste((0, 0, 0), [round(4 * (bleed + at)) for at in (4, 4, 10, 10)])
            pdf.drawImage(ImageReader(picture), -width / 2, -height / 2, width, height)
        else:
            pdf.setFillColorRGB(*(part / 255 for part in color))
            pdf.roundRect(-width / 2, -height / 2, width, height, 0 if bleed else 2, stroke=0, fill=1)
            pdf.setFillColorRGB(0, 0, 0)
            pdf.rect(4 - size[0] / 2, size[1] / 2 - 10, 6, 6, stroke=0, fill=1)
        pdf.setFontSize(2.1)
        pdf.drawString(-12, -15, text or ("" if style == "picture" else "Draw two cards"))

    def rules(self):
        for line in range(45):
            self.canvas.drawString(50, 720 - 14 * line, "On your turn, draw a card and play it. " * 2)
        self.canvas.drawImage(ImageReader(Image.new("RGB", (40, 56), PINK)), 470, 500, 40 * mm, 56 * mm)
        self.canvas.showPage()
        return self

    def save(self):
        self.canvas.save()


def drifting(path, texts):
    """On each card the words and the bar are moved apart, by up to a browser's pixel."""
    maker = Maker(path)
    for place, text in enumerate(texts):
        left, bottom, drift = 30 + place % 5 * 100, 600 - place // 5 * 100, place % 4 * 0.25
        maker.canvas.rect(left, bottom, 80, 60)
        maker.canvas.rect(left + 10, bottom + 40 + drift, 60, 8, fill=1)
        maker.canvas.setFontSize(6)
        maker.canvas.drawString(left + 10 + drift, bottom + 20 - drift, text)
    maker.save()
