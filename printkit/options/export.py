"""The options of export."""

import re
from dataclasses import dataclass

from printkit.base.messages import Flag
from printkit.base.problems import refuse
from printkit.options.kinds import FLAG, Kind, choice, length
from printkit.options.table import option

FORMATS = ("svg", "png", "cut", "dxf", "tts", "pod")
_PNG = (Flag("to", "png"),)
_SILHOUETTE = (Flag("cutter", "silhouette"),)


def _dpi(value: str) -> int:
    if re.fullmatch(r"\s*\d{1,4}\s*", str(value)) and 10 <= int(value) <= 2400:
        return int(value)
    raise refuse("out-of-range", "{value:q} is not a whole number from 10 to 2400.", value=value)


def _url(value: str) -> str:
    if re.fullmatch(r"https?://[^\s?#]+", value):
        return value
    raise refuse("not-a-url", "{--url} takes the address of a folder, such as https://example.org/my-game.")


# fmt: off
@dataclass(frozen=True, kw_only=True)
class ExportOptions:
    to: str
    dpi: int = option(300, Kind(_dpi, "N"), "png: From 10 to 2400. Default 300.", goes_with=_PNG)
    sheets: bool = option(False, FLAG, "png: Whole pages instead of each face.", goes_with=_PNG)
    transparent: bool = option(
        False, FLAG, "png: With --sheets, only the pieces, and clear all round them.", goes_with=_PNG)
    cutter: str = option(
        "plain", choice("plain", "silhouette", "cricut"),
        "cut, dxf: The machine. plain, the default, suits a laser.",
        goes_with=(Flag("to", "cut"), Flag("to", "dxf")))
    mark_inset: float = option(
        10.0, length(0, 100), "Silhouette: from the paper's edge to the registration marks. Default 10mm.",
        goes_with=_SILHOUETTE)
    mark_length: float = option(
        20.0, length(5, 20), "Silhouette: the arms of the marks. Default 20mm.", goes_with=_SILHOUETTE)
    mark_thickness: float = option(
        0.5, length(0.3, 1), "Silhouette: the lines of the marks. Default 0.5mm.", goes_with=_SILHOUETTE)
    mark_side: str = option(
        "front", choice("front", "back"),
        "Silhouette: the side that has the marks and is cut. Default front.", goes_with=_SILHOUETTE)
    shop: str = option(
        "gamecrafter", choice("gamecrafter", "makeplayingcards"),
        "pod: Whose image sizes. Default gamecrafter.", goes_with=(Flag("to", "pod"),))
    url: str | None = option(
        None, Kind(_url, "URL"), "tts: The web address at which you will put the folder's files.",
        goes_with=(Flag("to", "tts"),))
# fmt: on
