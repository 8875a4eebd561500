"""The steps of tools/build_site.py."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
# Stands for the name of the version's folder, which is known only once all its files are.
VERSION_MARK = "@version@"
