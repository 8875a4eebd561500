"""What only the site has: a start without Python, storage, tabs, versions, and no connection."""

import json
import re
import shutil

from measure import text_of
from site_tools import STARTING
from static_site.ready_pdfs import ready_pdf
from web_tools import downloaded, settled

from printkit.base.resources import shipped_kits

ANIMALS = (
    "Hund Katze Pferd Schwein Kuh Maus Fisch Vogel Ente Huhn Schaf Ziege "
    "Löwe Tiger Bär Wolf Fuchs Hase Igel Eule Frosch Affe Esel Möwe"
)
WORDS = "\n".join(f"{word} - {number}" for number, word in enumerate(ANIMALS.split(), 1))


def save_printer(page, name):
    for label, reading in (("Across", "160"), ("Down", "200"), ("On scale X", "1"), ("On scale Y", "0")):
        page.get_by_label(label).fill(reading)
    page.get_by_label("A name for this printer").fill(name)
    page.get_by_role("button", name="Save and use").click()


def ready_download(page, kit, paper):
    with page.expect_download() as waiting:
        page.locator(f"[data-kit={kit}] .ready a", has_text=paper).click()
    return waiting.value.path().read_bytes()


def test_bingo_for_a_class_in_german_and_then_dominoes_offline(page, server, expect):
    page.goto(f"{server.url}/words")
    page.get_by_label("Type or paste your words").fill(WORDS)
    page.get_by_role("button", name="Show the games").click()
    page.locator("[data-kit=bingo] a[href*=list]").click()
    page.get_by_label("A class").check()
    page.get_by_label("Pupils", exact=True).fill("24")
    page.get_by_label("Language of the print").select_option("de")
    settled(page)
    bingo = text_of(downloaded(page, "Download PDF"))
    assert ("Möwe" in bingo, " und " in bingo, " and " in bingo) == (True, True, False)

    page.kept_for_offline()
    server.is_reachable = False
    page.context.set_offline(True)
    page.reload()
    page.locator(".other-games a[href*=dominoes]").click()
    expect(page.get_by_label("The tiles make")).to_be_visible()
    settled(page)
    expect(page.locator(".page img:not(.loading)").first).to_be_visible()
    assert set(ANIMALS.split()) <= set(text_of(downloaded(page, "Download PDF")).split())
    page.get_by_role("link", name="printkit").click()
    assert ready_download(page, "boom", "A4") == ready_pdf("boom", "a4")


def test_the_gallery_and_its_pdfs_need_no_scripts(new_page, server, expect):
    page = new_page(java_script_enabled=False).shell
    page.goto(server.base)
    expect(page.locator("li a[href^='#/kits/']")).to_have_count(len(shipped_kits()))
    expect(page.locator(".ready a")).to_have_count(len(list(server.folder.glob("ready/*-en.pdf"))))
    assert ready_download(page, "boom", "Letter") == ready_pdf("boom", "letter")
    page.locator(".site-languages [lang=de]").click()
    assert ready_download(page, "boom", "A4") == ready_pdf("boom", "a4", "de")
    assert all((server.folder / name.partition("?")[0]).exists() for name in server.sent)


def test_the_language_and_paper_follow_the_browser_and_then_the_switch(new_page, server, expect):
    page = new_page(locale="es-MX")
    page.goto(f"{server.url}/kits/boom")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.locator("[name=paper]").first).to_have_value("letter")
    page.locator("#page-language").select_option("fr")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    page.locator(".brand").click()
    page.locator(".gallery").wait_for()
    page.evaluate("history.back()")
    expect(page.locator("#sheets")).to_be_visible()
    assert page.shell.url == f"{server.base}#/kits/boom?lang=es"


def test_a_link_opens_in_a_browser_that_has_never_seen_the_site(page, new_page, server, expect):
    page.goto(f"{server.url}/words")
    page.get_by_label("Type or paste your words").fill(WORDS + "\n<img src=x> & #1 - 100%")
    page.get_by_role("button", name="Show the games").click()
    page.locator("[data-kit=dominoes] a[href*=list]").click()
    page.get_by_label("Class by name").check()
    page.get_by_label("Pupils' names").fill("Amara\nBruno\nChen")
    page.get_by_text("Pass it on").click()
    page.get_by_role("button", name="Copy a link").click()
    expect(page.get_by_label("The link")).to_have_value(re.compile("#.*words="))
    link = page.get_by_label("The link").input_value()
    colleague = new_page()
    colleague.shell.goto(link)
    colleague.started()
    settled(colleague)
    assert "<img" in text_of(downloaded(colleague, "Download PDF"))
    assert not re.search("Amara|Katze", " ".join(server.sent))
    assert "Amara" not in link


def test_two_tabs_keep_each_other_s_changes(page, new_page, server, expect):
    page.goto(f"{server.url}/calibrate")
    second = new_page(beside=page)
    second.goto(f"{server.url}/calibrate")
    for tab, name in ((page, "attic"), (second, "office"), (page, "cellar")):
        save_printer(tab, name)
        expect(tab.locator("#printers")).to_contain_text(name)
    page.close()
    second.reload()
    for name in ("attic", "office", "cellar"):
        expect(second.locator("#printers")).to_contain_text(name)


def test_full_storage_is_told_and_nothing_seems_saved(page, server, expect):
    page.goto(f"{server.url}/calibrate")
    page.workers[0].evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => {
            IDBObjectStore.prototype.put = put;
            throw new DOMException("", "QuotaExceededError");
        };
    }""")
    save_printer(page, "attic")
    expect(page.locator("#outcome")).to_contain_text("storage is full")
    save_printer(page, "office")
    expect(page.locator("#printers")).to_contain_text("office")
    expect(page.locator("#printers")).not_to_contain_text("attic")


def test_a_browser_that_forbids_storage_says_so_and_has_the_pdfs(page, server, expect):
    page.add_init_script("""ServiceWorkerContainer.prototype.getRegistration =
        () => Promise.reject(new DOMException("", "SecurityError"));""")
    page.shell.goto(server.base)
    expect(page.shell.get_by_text("may not store anything")).to_be_visible()
    assert ready_download(page.shell, "boom", "A4") == ready_pdf("boom", "a4")


def test_a_new_version_comes_whole_and_keeps_what_was_stored(page, server, tmp_path, expect):
    page.goto(f"{server.url}/calibrate")
    save_printer(page, "attic")
    expect(page.locator("#printers")).to_contain_text("attic")
    page.kept_for_offline()
    old = json.loads(re.search(r"VERSION = (.*);", (server.folder / "sw.js").read_text())[1])
    server.folder = shutil.copytree(server.folder, tmp_path / "next", ignore=shutil.ignore_patterns("ready"))
    (server.folder / old).rename(server.folder / "vnext")
    for path in (server.folder / "sw.js", *server.folder.glob("*.*")):
        path.write_bytes(path.read_bytes().replace(old.encode(), b"vnext"))

    page.shell.evaluate("""async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        await registration.update();
        while (!registration.waiting) await new Promise((done) => setTimeout(done, 100));
    }""")
    assert page.fetch("/-/version") == old.encode()
    page.shell.reload(wait_until="commit")
    page.shell.locator("script[src^=vnext]").wait_for(state="attached", timeout=STARTING)
    page.started()
    expect(page.locator("#printers")).to_contain_text("attic")
    assert [name.split()[-1] for name in page.shell.evaluate("caches.keys()")] == ["vnext"]
