"""Bytes to text. A byte-order mark or valid UTF-8 settles it; anything else is a guess, and says so."""

import codecs
import re
from collections import Counter

from printkit.base.messages import say
from printkit.base.problems import Place, Report, refuse

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_WESTERN = ["äöüß", "éèêàâçîïôùûëœ", "áéíóúñü¿¡", "ãõáàâéêíóôúç", "àèéìòù", "åäöé", "æøåé", "áðéíóúæö"]
_CENTRAL = ["ąćęłńóśźż", "áčďéěíňóřšťúůýžľô", "áéíóöőúüű", "čćđšž", "ăâîşţ"]
# The letters of the languages written in each code page. The likeliest page comes first and wins a tie.
_LATIN = {
    "cp1252": _WESTERN,
    "cp1250": _CENTRAL,
    "cp1254": ["çğıöşüİ"],
    "cp1257": ["ąčęėįšųūž", "āčēģīķļņšūž"],
    "mac-roman": _WESTERN,
    "cp850": _WESTERN,
    "iso8859-2": _CENTRAL,
}
# The commonest letters of other scripts. Their other letters count for less.
_OTHER = {
    "cp1251": "оеаинтсрвлкмі",
    "cp1253": "αοιετσνηυρπκμλςάέίό",
    "cp1255": "יוהלארתבמשנם",
    "cp1256": "اليمونرتبةعد",
    "koi8-r": "оеаинтсрвлкм",
    "cp866": "оеаинтсрвлкм",
    "cp932": "".join(map(chr, range(0x3041, 0x30FD))),
    "gbk": "的一是不了在人有我他这中大来上个到你们牌张名称数量",
    "cp949": "이다는을를의에가하고한지카드장니사수",
    "big5": "的一是不了在人有我他這中大來上個到你們牌張名稱數量",
}
_PUNCTUATION = "‘’“”„–—…€£«»°•×·½\xa0。、，！？"
_SAMPLE = 20_000


def decode(data: bytes, encoding: str | None, file: str, report: Report) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    known = encoding or next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    known = known or _unmarked_utf16(data)
    try:
        return data.decode(known or "utf-8").removeprefix("\ufeff"), known or "utf-8"
    except UnicodeDecodeError as error:
        if known or _mostly_utf8(data):
            place = Place(file, line=data.count(b"\n", 0, error.start) + 1)
            fix = 'Retype the odd letter and save as "CSV UTF-8", or name the encoding ({--encoding}).'
            cause = "This line is not valid {encoding}."
            raise refuse("bad-encoding", cause, fix, place, "encoding", encoding=known or "utf-8") from None
    except (LookupError, ValueError):
        fix = "Use a name such as utf-8, utf-16, cp1252, cp1250 or mac-roman."
        cause = "There is no encoding {encoding:q}."
        raise refuse("unknown-encoding", cause, fix, Place(file), "encoding", encoding=encoding) from None
    text, guess = _guess(data)
    start = next(iter(re.finditer(r"[^\x00-\x7f]", text))).start()
    word = re.search(r"[A-Za-z]*[^\x00-\x7f]+\w*", text[max(0, start - 20) : start + 20])
    cause = "The encoding is not UTF-8, and was guessed as {guess}, which reads {text:q}."
    fix = 'If that is wrong, save it as "CSV UTF-8", or name the encoding ({--encoding}{in_spec}).'
    cause = say(cause, guess=guess, text=word and word[0])
    report.warn("guessed-encoding", cause, fix, Place(file), "encoding", in_spec=say(", or list.encoding"))
    return text, guess


def _unmarked_utf16(data: bytes) -> str | None:
    even, odd = data[:2000:2].count(0), data[1:2000:2].count(0)
    if max(even, odd) <= min(len(data), 2000) / 50 + 4 * min(even, odd):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _mostly_utf8(data: bytes) -> bool:
    """A UTF-8 file with a damaged spot, which any code page would garble throughout."""
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - broken >= 2 * broken


def _guess(data: bytes) -> tuple[str, str]:
    start = next(iter(re.finditer(rb"[\x80-\xff]", data))).start()
    sample = data[max(0, start - 1) : start + _SAMPLE]
    for encoding in sorted([*_LATIN, *_OTHER], key=lambda name: -_likelihood(sample, name)):
        try:
            return data.decode(encoding), encoding
        except UnicodeDecodeError:
            continue
    return data.decode("latin-1"), "latin-1"


def _likelihood(sample: bytes, encoding: str) -> float:
    """About 1 when the characters beyond ASCII are letters of one language, standing as in words."""
    text = sample.decode(encoding, "replace")
    seen = Counter(re.findall(f"[^\\x00-\\x7f{_PUNCTUATION}]", text))
    total = len(re.findall(r"[^\x00-\x7f]", text)) or 1
    if encoding in _LATIN:
        fitting = max(
            sum(n for char, n in seen.items() if char in letters or char.lower() in letters)
            for letters in _LATIN[encoding]
        )
        odd = sum(len(run) for run in re.findall(r"[^\x00-\x7f]{3,}", text) if run.isalpha()) * 0.6
    else:
        common = _OTHER[encoding]
        fitting = (
            sum(n * (2 if char.lower() in common else 1) for char, n in seen.items() if char.isalpha()) // 2
        )
        odd = len(re.findall(r"[A-Za-z](?=[^\W\x00-\x7f])|[^\W\x00-\x7f](?=[A-Za-z])", text))
    for word in re.findall(r"[^\W\d_]+", text):
        if not word.isascii() and word not in (word.lower(), word.upper(), word.capitalize()):
            odd += 1
    odd += len(re.findall(r"\w[‘“”„…€£«»°•×½]\w", text))
    return (fitting + total - seen.total() - odd) / total
