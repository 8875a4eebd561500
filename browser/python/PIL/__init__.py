"""Stands in for Pillow, which has no build for browsers on PyPI, with as much as printkit's page uses.

The browser decodes and writes the files (codec.js), and pixels.js has the loops.
The builder adds Pillow's own ImageColor, for the names of colours.
"""
