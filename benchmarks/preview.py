"""Seconds from a change in the web form until every sheet in view is redrawn: python benchmarks/preview.py"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile

from playwright.sync_api import Page, sync_playwright

from printkit.base.resources import shipped_kits

FLAGS = "disable-background-networking disable-component-update disable-sync disable-quic no-first-run"
COUNT = ".item:has([data-piece]) [type=number]"
# Each is measured three times, with another gap so that no cache has the answer.
CHANGES = {
    "count": (COUNT, "3"),
    "paper": ("#paper", "letter"),
    "mono ink": ("[name=ink][value=mono]", ""),
    "class of 28": ("[name=copies][value=students]", ""),
}
CHANGE = """async ([selector, value]) => {
    const control = document.querySelector(selector), start = performance.now();
    if (control.type === "radio") control.click();
    else Object.assign(control, {value}).dispatchEvent(new Event("input", {bubbles: true}));
    const isInView = (picture) => picture.getBoundingClientRect().top < innerHeight;
    const isDrawing = () => [...document.querySelectorAll(".page .loading")].some(isInView);
    while (document.querySelector("#sheets").ariaBusy === "true" || isDrawing()) {
        await new Promise((done) => setTimeout(done, 5));
    }
    return (performance.now() - start) / 1000;
}"""


def seconds(page: Page, address: str, change: tuple[str, str]) -> float:
    page.goto(address, wait_until="networkidle")
    return page.evaluate(CHANGE, change)


def measure(home: str) -> None:
    with sync_playwright() as playwright:
        flags = [f"--{flag}" for flag in FLAGS.split()]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page = browser.new_page(viewport={"width": 1280, "height": 860})
        print(f"| Kit | {' | '.join(CHANGES)} |")
        for kit in shipped_kits():
            addresses = [f"{home}kits/{kit}?gap={gap}" for gap in (0, 0.1, 0.2)]
            times = (
                statistics.median(seconds(page, at, each) for at in addresses) for each in CHANGES.values()
            )
            print(f"| {kit} | {' | '.join(f'{time:.2f}' for time in times)} |", flush=True)


with tempfile.TemporaryDirectory() as folder:
    command = [sys.executable, "-m", "printkit", "serve", "--no-open", "--port", "0"]
    settings = {**os.environ, "PRINTKIT_HOME": folder}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=settings) as server:
        try:
            measure(server.stdout.readline().split()[-1])
        finally:
            server.terminate()
