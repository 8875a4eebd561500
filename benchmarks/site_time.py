"""How much the static site loads, and how long it takes: python benchmarks/site_time.py DIR.

DIR is what tools/build_site.py wrote. It is served from loopback, so the times hold no wait for a network.
"""

import os
import sys
import time
from pathlib import Path
from statistics import median

sys.path += [str(Path(__file__).parents[1] / name) for name in ("tests", "tests/web", "tests/site")]

from site_tools import Host, Tab
from web_tools import chromium

# From a change of the paper until the first sheet's new picture is there.
CHANGE = """async (paper) => {
  const picture = () => document.querySelector(".page img"), field = document.querySelector("[name=paper]");
  const [before, start] = [picture().src, performance.now()];
  field.value = paper;
  for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
  while (picture().src === before || !picture().complete) await new Promise((done) => setTimeout(done, 10));
  return (performance.now() - start) / 1000;
}"""


def first_preview(tab, open_page):
    start = time.perf_counter()
    open_page()
    started = time.perf_counter() - start
    tab.locator(".page img:not(.loading)").first.wait_for()
    return f"Python runs after {started:.1f} s, first preview after {time.perf_counter() - start:.1f} s"


def main(folder):
    host = Host(folder)
    sizes = [(path.suffix, path.stat().st_size / 1e6) for path in folder.rglob("*") if path.is_file()]
    print(f"In all: {sum(size for kind, size in sizes if kind != '.pdf'):.1f} MB besides the ready PDFs")
    with chromium() as browser:
        page = browser.new_context(locale="en-GB").new_page()
        page.set_default_timeout(180_000)
        tab = Tab(page, host)
        told = first_preview(tab, lambda: tab.goto(f"{host.url}/kits/boom"))
        print(f"First visit: {told}, with {host.megabytes():.1f} MB loaded")
        tab.kept_for_offline()
        print(f"Next visit: {first_preview(tab, tab.reload)}")
        for kit in ("boom", "inferno", "blaze", "noses", "bingo", "dominoes", "boom?students=28"):
            tab.goto(f"{host.url}/kits/{kit}")
            tab.locator(".page img:not(.loading)").first.wait_for()
            times = []
            for paper in ("letter", "legal", "a3"):
                page.wait_for_timeout(2000)
                times.append(tab.evaluate(CHANGE, paper))
            print(f"A change to {kit}: {median(times):.1f} s")
    print(f"Load: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
