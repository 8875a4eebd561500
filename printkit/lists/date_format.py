"""Shows Excel's day numbers as dates and times."""

import locale
import os
import re
from contextlib import suppress
from datetime import date, datetime, timedelta

DATE_TOKEN = re.compile(r"am/pm|a/p|a{3,4}|g+|e+|y+|m+|d+|h+|s+(?:\.0+)?|\[(?:h+|m+|s+)\]", re.I)

_DAY_ZERO = datetime(1899, 12, 30)
_DAYS_TO_1904 = 1462
_LAST_DAY = 2_950_000
# Months, then weekdays, by the last two digits of the language's number in a code such as [$-407].
_NAMES = {
    "09": "January February March April May June July August September October November December "
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday",
    "07": "Januar Februar März April Mai Juni Juli August September Oktober November Dezember "
    "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag",
    "0C": "janvier février mars avril mai juin juillet août septembre octobre novembre décembre "
    "lundi mardi mercredi jeudi vendredi samedi dimanche",
    "0A": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre "
    "lunes martes miércoles jueves viernes sábado domingo",
    "10": "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre "
    "lunedì martedì mercoledì giovedì venerdì sabato domenica",
}
_LANGUAGES = {"DE": "07", "FR": "0C", "ES": "0A", "IT": "10"}
_ERAS = {
    date(2019, 5, 1): "R令和",
    date(1989, 1, 8): "H平成",
    date(1926, 12, 25): "S昭和",
    date(1912, 7, 30): "T大正",
    date(1868, 1, 1): "M明治",
}
_LONG_DATES = {
    "en_US|English_United States": "dddd, mmmm d, yyyy",
    "de|German": "[$-407]dddd, d. mmmm yyyy",
    "fr|French": "[$-40C]dddd d mmmm yyyy",
    "es|Spanish": '[$-40A]dddd, d "de" mmmm "de" yyyy',
    "it|Italian": "[$-410]dddd d mmmm yyyy",
    "en|English": "d mmmm yyyy",
}
_SHORT_DATES = {
    "m/d/yyyy": "en_US|English_United States",
    "dd.mm.yyyy": "de|pl|cs|sk|ru|uk|fi|nb|da|ro|tr|German|Polish|Czech|Russian",
    "dd-mm-yyyy": "nl|Dutch",
    "dd/mm/yyyy": "en|fr|es|it|pt|el|English|French|Spanish|Italian|Portuguese",
}


def short_date() -> str:
    """Excel's plain date has no form of its own: it follows the computer's country, and so do we."""
    return next((code for code, names in _SHORT_DATES.items() if _is_local(names)), "yyyy-mm-dd")


def long_date() -> str:
    """So does its long date. Nothing where we do not know the country's."""
    return next((code for names, code in _LONG_DATES.items() if _is_local(names)), "")


def _is_local(names: str) -> bool:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_TIME", "LANG"))), "")
    with suppress(ValueError):
        name = name or (locale.getlocale()[0] if os.name == "nt" else "") or ""
    return bool(re.match(f"({names})([_.]|$)", name))


def serial_of(moment: datetime) -> float:
    return (moment.replace(tzinfo=None) - _DAY_ZERO) / timedelta(days=1)


def show_date(serial: float, tokens: list[str], from_1904: bool) -> list[str] | None:
    """The tokens with the date's parts filled in as quoted text; None for a number that is no date."""
    if not 0 <= serial < _LAST_DAY:
        return None
    fields = [(at, token.lower()) for at, token in enumerate(tokens) if DATE_TOKEN.fullmatch(token)]
    places = min(3, max(token.count("0") for _, token in fields))
    seconds = round(serial * 86400, places)
    # Excel counts a 29 February 1900 that never was.
    moment = _DAY_ZERO + timedelta(days=_DAYS_TO_1904 if from_1904 else serial < 60, seconds=seconds)
    language = re.search(r"\[\$-(?:([A-Z]{2})(?:-[^\]]*)?|[0-9A-F]*([0-9A-F]{2}))\]", "".join(tokens).upper())
    key = _LANGUAGES.get(language[1], language[2]) if language else ""
    names = _NAMES.get(key, _NAMES["09"]).split()
    era = next(start for start in _ERAS if start <= moment.date())
    has_era = any(token[0] == "g" for _, token in fields)
    twelve_hours = any("/" in token for _, token in fields)
    kinds = ["", *(token.lstrip("[")[0] for _, token in fields), ""]

    parts = list(tokens)
    for n, (at, token) in enumerate(fields):
        kind, width = kinds[n + 1], len(token.strip("[]").partition(".")[0])
        if token.startswith("aaa"):
            text = "月火水木金土日"[moment.weekday()] + "曜日" * (width == 4)
        elif kind == "g":
            text = _ERAS[era][0] if width == 1 else _ERAS[era][1:width]
        elif kind == "e":
            text = f"{moment.year - (era.year - 1 if has_era else 0):0{width}}"
        elif kind == "a":
            text = tokens[at].split("/")[moment.hour >= 12]
        elif token.startswith("["):
            text = f"{int(seconds // {'h': 3600, 'm': 60, 's': 1}[kind]):0{width}}"
        elif kind == "y":
            text = str(moment.year) if width > 2 else f"{moment.year % 100:02}"
        elif kind in "md" and width > 2:
            name = names[moment.month - 1 if kind == "m" else 12 + moment.weekday()]
            text = name[:3] if width == 3 else name[0] if (kind, width) == ("m", 5) else name
        else:
            # An m beside hours or seconds is minutes.
            month_or_minute = moment.minute if kinds[n] == "h" or kinds[n + 2] == "s" else moment.month
            hour = (moment.hour - 1) % 12 + 1 if twelve_hours else moment.hour
            number = {"d": moment.day, "m": month_or_minute, "h": hour, "s": moment.second}[kind]
            text = f"{number:0{min(width, 2)}}"
            if "." in token:
                text += f".{moment.microsecond:06}"[: places + 1]
        parts[at] = f'"{text}'
    return parts
