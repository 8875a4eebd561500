"""Makes images/score-screens.png: python docs/score_screen_picture.py. Needs Playwright and Chromium."""

import io
import os
import shutil
import tempfile
import threading
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import printkit
from printkit.games.record import new_record
from printkit.web.server import Server

WIDTH, HEIGHT, GAP = 360, 700, 16
GAMES = {
    "boom": "roll bomb gift gift heart scissors; stop; tile fuse; tile gift Cy; tile fuse",
    "inferno": "roll 8 3 6 9 2 5 7; roll 1 2 3; take 1 up; take 2 right; take 3 up; roll 2 2 5; take 2",
    "blaze": "plan Ada store store pipe pipe Ben store; plan Ben store pipe pipe danger Cy pipe; "
    "plan Cy store store pipe pipe Ada pipe; roll 5 2 6; roll 3",
    "noses": "noses 1A 2A 3A 4B; boogers 1 3 2 1; play W2 2 L3 2 A2 4; play A1 2",
}


def main() -> None:
    sheet = Image.new("RGB", (len(GAMES) * (WIDTH + GAP) + GAP, HEIGHT + 2 * GAP), "#26224d")
    server = Server()
    threading.Thread(target=server.run, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, reduced_motion="reduce")
        for index, (kit, lines) in enumerate(GAMES.items()):
            game = printkit.start_game(printkit.load_kit(kit), ["Ada", "Ben", "Cy"])
            for line in lines.split(";"):
                game.play(line)
            page.goto(f"{server.link}tables/{new_record(game).path.stem}", wait_until="networkidle")
            sheet.paste(Image.open(io.BytesIO(page.screenshot())), (GAP + index * (WIDTH + GAP), GAP))
    server.stop()
    small = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    small.save(Path(__file__).parent / "images/score-screens.png", optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PRINTKIT_HOME"] = home
        main()
