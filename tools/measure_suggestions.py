"""Counts right, wrong and missing picture suggestions for 100 model-labelled school words."""

import csv
from pathlib import Path

from printkit.decks.suggest import suggestions

WORDS = Path(__file__).parent.parent / "tests" / "decks" / "school_words.csv"

if __name__ == "__main__":
    rows = list(csv.DictReader(WORDS.read_text(encoding="utf-8").splitlines()))
    for languages in ("en", "de", "fr", "es", "en de"):
        found = suggestions(*([row[language] for row in rows] for language in languages.split()))
        right, wrong, offered = 0, [], 0
        for row, (sure, others) in zip(rows, found, strict=True):
            fitting = [
                emoji for emoji in (sure, *others) if emoji and emoji.rstrip("\ufe0f") in row["pictures"]
            ]
            right += sure in fitting
            wrong += [f"{row['en']} {sure}"] if sure and sure not in fitting else []
            offered += not sure and bool(fitting)
        none = len(rows) - right - len(wrong)
        print(
            f"{languages}: {right} right, {len(wrong)} wrong {wrong}, {none} none, of which {offered} offered"
        )
    print(sum(bool(row["pictures"]) for row in rows), "of", len(rows), "words have a fitting emoji")
