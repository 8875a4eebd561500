"""Shared by the tests of art: what a picture looks like once it has been through a PDF."""

import io

import numpy as np
from PIL import Image
from pypdf import PdfReader

from printkit.art import ArtLibrary
from printkit.drawing.geometry import Box
from printkit.drawing.items import Group
from printkit.drawing.page import Page
from printkit.export.pdf import to_pdf
from printkit.export.png import to_png

SQUARE = Box(0, 0, 40, 40)


def pixels(*items, side=40, across=200):
    png = to_png(Group(items), side, side, across * 25.4 / side)
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB")).astype(int)


def shown(path, fit="stretch", box=SQUARE):
    return pixels(ArtLibrary().place(path, box, fit))


def pdf_of(*items):
    return to_pdf([Page(width=210, height=297, drawing=Group(items), sheet=1)], "Art")


def stored_images(pdf):
    objects = PdfReader(io.BytesIO(pdf)).pages[0]["/Resources"].get("/XObject", {})
    return [each.get_object() for each in objects.values() if each.get_object()["/Subtype"] == "/Image"]


def near(pixel, colour, slack=12):
    return np.abs(np.asarray(pixel) - colour).max() <= slack
