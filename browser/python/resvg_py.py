"""Stands in for resvg, which has no build for browsers. The browser draws the SVG."""

from pyodide.ffi import to_js

from browser import call


def svg_to_bytes(svg_string, width, height, **others):
    png = call(f"svg?width={width}&height={height}", to_js(svg_string.encode()))
    if png is None:
        raise ValueError("The browser cannot draw this SVG.")
    return png.to_bytes()
