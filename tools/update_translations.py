"""Brings every PO file up to date with the code and the kits: python tools/update_translations.py [CODE...]

A new code starts that language. It prints how many texts are left to translate in each file.
"""

import sys

from sentences import sentences

from printkit.app.loading import read_spec
from printkit.app.translating import write_translation
from printkit.base.po import USUAL_FORMS, new_catalog, read_po, updated_po
from printkit.base.problems import Report
from printkit.base.resources import LANGUAGES, shipped_kits

TEMPLATE = LANGUAGES / "printkit.pot"


def main(codes: list[str]) -> None:
    wanted = sentences()
    if not codes:
        TEMPLATE.write_bytes(updated_po(new_catalog("", USUAL_FORMS), wanted))
    for code in codes or sorted(path.stem for path in LANGUAGES.glob("*.po")):
        path = LANGUAGES / f"{code}.po"
        path.write_bytes(
            updated_po(read_po(path) if path.exists() else new_catalog(code, USUAL_FORMS), wanted)
        )
        left = [(path, sum(not entry.is_translated for entry in read_po(path).entries.values()))]
        left += [write_translation(read_spec(kit, Report()), code) for kit in shipped_kits()]
        for file, empty in left:
            print(f"{file.parent.name}/{file.name}: {empty} left")


if __name__ == "__main__":
    main(sys.argv[1:])
