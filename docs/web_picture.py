"""Takes docs/images/web.png with the system's Chromium: python docs/web_picture.py"""

import io
import os
import shutil
import tempfile
import threading
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from printkit.web.server import Server

FLAGS = "disable-background-networking disable-component-update disable-sync disable-quic no-first-run"


def screenshot(address: str) -> bytes:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=[f"--{flag}" for flag in FLAGS.split()]
        )
        page = browser.new_page(viewport={"width": 1280, "height": 860})
        page.goto(address)
        page.locator("#sheets[aria-busy=false]").wait_for()
        page.locator(".page img.loading").first.wait_for(state="detached")
        page.wait_for_load_state("networkidle")
        return page.screenshot(animations="disabled")


with tempfile.TemporaryDirectory() as home:
    os.environ.update(PRINTKIT_HOME=home, LC_ALL="C.UTF-8")
    server = Server("noses")
    threading.Thread(target=server.run, daemon=True).start()
    picture = Image.open(io.BytesIO(screenshot(server.link))).convert("RGB")
few_colours = picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
few_colours.save(Path(__file__).parent / "images" / "web.png", optimize=True)
