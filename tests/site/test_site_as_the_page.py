"""The page's own browser tests, run against the site."""

import inspect

import pytest
import test_tables_screens
import test_web_browser
import test_web_typing
import test_web_words
from tapping import Screen

# A test that takes one of these reaches into a server, or into the files of this computer.
OF_A_SERVER = {"serve", "client", "run", "monkeypatch"}
LEFT_OUT = {
    "test_a_choice_made_while_the_page_loads_is_never_shown_and_then_undone": "holds back a server's file",
    "test_a_second_device_follows_and_its_stale_tap_does_not_count": "needs several devices",
    "test_the_start_screen_explains_a_refusal_lists_the_game_and_deletes_it": "reads this computer's files",
    "test_a_whole_game_by_tapping": "seeds the server's dice",
    "test_a_choice_of_tables_and_a_file_on_a_phone": "asks Playwright for the address of the whole tab",
}

for module in (test_web_browser, test_web_typing, test_web_words, test_tables_screens):
    for name, found in vars(module).items():
        fixtures = set(inspect.signature(found).parameters) if name.startswith("test_") else set()
        if fixtures & {"page", "new_page", "sit"} and not fixtures & OF_A_SERVER and name not in LEFT_OUT:
            globals()[name] = found


@pytest.fixture
def sit(server, new_page):
    return lambda kit, names=test_tables_screens.NAMES, settings=None: Screen(
        new_page(phone=True), server.url, kit, names, settings
    )
