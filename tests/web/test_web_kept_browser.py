"""The second visit, in a browser: keeping, editing and reprinting."""

import re
from pathlib import Path

from measure import Picture, page_texts
from web_tools import downloaded, png, settled

WORDS = "dog - el pero\ncat - el gato\nbird - el pájaro"
PASTE = """(cell, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    cell.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
}"""
DROP = """(cell, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "image.png", {type: "image/png"}));
    cell.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


def make(page, server, text=WORDS, name="words.txt"):
    page.goto(f"{server.url}/cards")
    page.get_by_label("Choose files").set_input_files({"name": name, "mimeType": "", "buffer": text.encode()})
    cell(page, 1, 1).wait_for()
    settled(page)


def cell(page, row, column):
    return page.locator("#table-rows tr").nth(row - 1).locator("textarea").nth(column - 1)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def keep(page, name="Spanish"):
    press(page, "Keep in My decks")
    page.get_by_label("Name of the deck").fill(name)
    page.keyboard.press("Enter")
    saved(page)


def saved(page):
    settled(page)
    page.locator("#saved", has_text="Saved in My decks").wait_for()


def test_make_restart_mend_and_print_that_card_alone(serve, new_page, expect):
    server, page = serve(), new_page()
    make(page, server)
    page.locator("#paper").select_option("letter")
    downloaded(page, "Download PDF")
    keep(page)
    bookmark = page.url
    server.close()
    serve(port=server.port)
    page = new_page()
    page.goto(bookmark)
    expect(page.get_by_role("heading", level=1)).to_have_text("Spanish")
    expect(page.locator("#paper")).to_have_value("letter")
    cell(page, 1, 2).fill("el perro")
    press(page, "Reprint some…")
    press(page, "What changed since the last download")
    expect(page.locator(".tile img")).to_have_count(2)
    press(page, "Print 1 piece")
    front, back = page_texts(downloaded(page, "Download PDF"))
    assert ("dog" in front, "cat" in front, "el perro" in back, "gato" in back) == (True, False, True, False)
    expect(page.locator("#remarks .warning")).to_have_count(0)
    page.goto(bookmark)
    expect(cell(page, 1, 2)).to_have_value("el perro")
    expect(page.locator("#detail")).to_have_text("3 pieces")


def test_an_open_tab_goes_on_after_a_restart_and_a_second_tab_is_told(serve, new_page, expect):
    server, page, other = serve(), new_page(), new_page()
    make(page, server)
    keep(page)
    other.goto(page.url)
    saved(other)
    server.close()
    cell(page, 1, 1).fill("hound")
    expect(page.locator("#table-fault")).to_contain_text("does not answer")
    serve(port=server.port)
    assert "hound" in page_texts(downloaded(page, "Download PDF"))[0]
    page.reload()
    saved(page)
    other.locator("#paper").select_option("a5")
    expect(other.locator("#not-saved")).to_contain_text("changed in another tab")
    press(other, "Drop mine and open the other")
    expect(cell(other, 1, 1)).to_have_value("hound")
    saved(other)
    cell(page, 2, 1).fill("kitten")
    downloaded(page, "Download PDF")
    cell(other, 3, 1).fill("robin")
    press(other, "Keep mine as a copy")
    expect(other.get_by_role("heading", level=1)).to_have_text("Spanish 2")
    page.goto(other.url)
    cell(other, 1, 1).fill("puppy")
    downloaded(other, "Download PDF")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(cell(page, 1, 1)).to_have_value("puppy")
    page.goto(f"{server.url}/decks")
    press(page, "Delete: Spanish")
    press(page, "Bring back: Spanish")
    press(page, "Rename: Spanish")
    page.keyboard.type("Week 3\n")
    page.get_by_role("link", name="Week 3").click()
    expect(cell(page, 2, 1)).to_have_value("kitten")
    expect(cell(page, 3, 1)).to_have_value("bird")


def test_on_a_slow_line_a_download_has_all_that_was_typed(page, server):
    make(page, server)
    keep(page)
    line = page.context.new_cdp_session(page)
    line.send("Network.enable")
    speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
    line.send("Network.emulateNetworkConditions", {"offline": False, "latency": 500, **speeds})
    cell(page, 1, 1).press("End")
    page.keyboard.type("gies", delay=300)
    cell(page, 2, 1).fill("kitten")
    assert {"doggies", "kitten"} <= set(page_texts(downloaded(page, "Download PDF"))[0].split())


def test_rows_are_pasted_copied_deleted_given_a_picture_and_undone(page, server, expect):
    make(page, server, "Name,Text,Copies\nFox,Sly,1\nOwl,Wise,1", "woods.csv")
    cell(page, 2, 1).focus()
    cell(page, 2, 1).evaluate(PASTE, 'Elk\t"Big\nand ""bold"""\t2\r\nBat\tShy\tmany\r\n')
    expect(cell(page, 2, 2)).to_have_value('Big\nand "bold"')
    expect(cell(page, 3, 3)).to_have_accessible_description(re.compile("not a count"))
    press(page, "Go to row 4")
    expect(cell(page, 3, 3)).to_be_focused()
    press(page, "Delete row")
    press(page, "Copy row")
    expect(page.locator("#detail")).to_have_text("5 pieces")
    cell(page, 1, 1).evaluate(DROP, list(png((255, 0, 0))))
    expect(cell(page, 1, 4)).to_have_value("image.png")
    assert Picture(downloaded(page, "Download PDF")).area_of((255, 0, 0)) > 500
    assert page.evaluate((Path(__file__).parent / "web_audit.js").read_text()) == []
    for _ in range(4):
        page.keyboard.press("Control+z") if _ else press(page, "Undo")
    expect(cell(page, 2, 1)).to_have_value("Owl")
    expect(page.locator("#detail")).to_have_text("2 pieces")


def test_a_click_on_either_side_of_a_card_goes_to_its_row_in_a_long_list(page, server, expect):
    make(page, server, "\n".join(f"word {number} - Wort {number}" for number in range(1000)))
    assert page.locator("#table-rows tr").count() == 50
    for index, across in ((12, 0.2), (13, 0.8)):
        cell(page, 1, 2).focus()
        box = (picture := page.locator(".page img").nth(index)).bounding_box()
        picture.click(position={"x": across * box["width"], "y": 0.2 * box["height"]})
        expect(page.locator("textarea:focus")).to_have_value("word 54")


def test_changing_the_words_keeps_the_sets_and_a_colour_keeps_its_words(page, server, expect):
    make(page, server)
    page.get_by_label("Equal sets").check()
    page.get_by_role("link", name="Change the words").click()
    page.get_by_label("Type or paste your words").fill("dog - el perro")
    press(page, "Make the cards")
    expect(page.get_by_label("Sets", exact=True)).to_have_value("2")
    make(page, server, "Name,Type,Text\nFox,Beast,Sly\nOwl,Bird,Wise", "woods.csv")
    page.get_by_label("Colour the cards by").select_option("Type")
    assert "Beast" in page_texts(downloaded(page, "Download PDF"))[0]
    newer = {"name": "b.csv", "mimeType": "", "buffer": b"Title,Type,Text\nElk,Beast,Big"}
    page.get_by_label("Add pictures or a newer list").set_input_files(newer)
    expect(page.locator("#added")).to_contain_text('"b.csv" replaced "woods.csv"')
    press(page, "Use these places")
    expect(page.locator("#detail")).to_have_text("1 piece")
    press(page, "Take that back")
    expect(cell(page, 1, 1)).to_have_value("Fox")


def test_a_game_s_ready_list_is_edited_and_kept(page, server, expect):
    page.goto(f"{server.url}/kits/memory?list=times-7")
    keep(page, "Sevens")
    page.get_by_text("Edit the list").click()
    cell(page, 1, 1).fill("seven ones")
    downloaded(page, "Download PDF")
    page.goto(f"{server.url}/decks")
    page.get_by_role("link", name="Sevens").click()
    settled(page)
    assert "seven" in "".join(page_texts(downloaded(page, "Download PDF")))
