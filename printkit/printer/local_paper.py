"""The paper that is usual where the user lives."""

import locale
import os
import re
import sys
from contextlib import suppress

from printkit.base.units import PAPERS, Size

# The countries whose usual paper is Letter, by Unicode's CLDR. Windows writes their names out.
_LETTER = (
    r"[_-](US|CA|MX|BZ|CL|CO|CR|GT|NI|PA|PH|PR|SV|VE|United States|Canada|Mexico|Belize|Chile|Colombia"
    r"|Costa Rica|Guatemala|Nicaragua|Panama|(Republic of the )?Philippines|Puerto Rico|El Salvador"
    r"|(Bolivarian Republic of )?Venezuela)\b"
)


def local_paper() -> Size:
    system = None
    with suppress(ValueError):
        system = locale.getlocale()[0]
    language = os.environ.get("LANG")
    # On Windows, editors and Git's shell set LANG to en_US wherever they run.
    usual = (_windows_region(), system, language) if sys.platform == "win32" else (language, system)
    name = next(filter(None, (os.environ.get("LC_ALL"), os.environ.get("LC_PAPER"), *usual)), "")
    return PAPERS["letter" if re.search(_LETTER, name) else "a4"]


def _windows_region() -> str:
    """ "Country or region" in the settings, as the end of a locale's name: "_CO"."""
    if sys.platform == "win32":
        with suppress(ImportError, OSError):
            import winreg

            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International\Geo") as key:
                return f"_{winreg.QueryValueEx(key, 'Name')[0]}"
    return ""
