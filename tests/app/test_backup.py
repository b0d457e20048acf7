import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.games import Page, changed, dealt, profile_of
from tests.mutations import mutated, scrambled
from tests.saved import EXPORT, OLD_EXPORT, STORAGE
from tests.steps import enter_row, every_screen_shows, new_scorepad, text_of

pytestmark = pytest.mark.usefixtures("quick_coach", "quick_bots")


def imported(page, text):
    page.send("open", panel="backup")
    page.send("import", size=len(text), text=text)
    return page.state


@pytest.mark.parametrize(
    "text",
    [
        EXPORT,
        "\ufeff" + EXPORT.replace("\n", "\r\n"),
        json.dumps(json.loads(EXPORT), indent="\t", ensure_ascii=False),
    ],
    ids=["clean", "windows", "re-indented"],
)
def test_an_import_is_previewed_and_then_replaces_everything(text):
    page = Page(profile_of(dealt(1)))
    before = page.storage
    assert imported(page, text).panel.name == "import"
    assert "&lt;b&gt;Bo" in page.panel
    assert page.storage == before
    page.send("confirm-import")
    assert changed(page.profile, undo=()) == Page(storage=STORAGE).profile
    assert page.send("export")["download"]["text"] == EXPORT


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a Spades backup"),
        (EXPORT[:-200], "cut short"),
        ('{"name": "another app"}', "not a Spades backup"),
        ("[" * 100_000, "not a Spades backup"),
        (" " * 4_000_001, "limit of 4 MB"),
        (EXPORT.replace('"version": 3', '"version": 4'), "newer version"),
        (EXPORT.replace('"actions": "', '"actions": "AS ', 1), "your match is damaged"),
        (OLD_EXPORT.replace('"daily": {', '"daily": 7, "x": {'), "your daily challenge is damaged"),
        (EXPORT.replace('"level": "casual",', "", 1), "your match is damaged, at “level”"),
        (EXPORT.replace('"level": "casual",', '"level": null,', 1), "your match is damaged"),
        (json.dumps(json.loads(EXPORT) | {"damaged": [["a", "x" * 3_500_000]]}), "“damaged”"),
        (
            EXPORT.replace('"deal":', f'"more": "{"x" * 2_000_000}", "deal":', 1),
            "too big for a browser",
        ),
    ],
    ids=range(12),
)
def test_a_wrong_file_is_refused_with_the_cause_and_changes_nothing(text, cause):
    page = Page(profile_of(dealt(1)))
    before = page.storage
    assert cause in imported(page, text).problem
    page.send("confirm-import")
    assert page.storage == before


@settings(max_examples=200)
@example(OLD_EXPORT, 546637646).via("half a character as the daily's id")
@given(st.sampled_from([EXPORT, OLD_EXPORT]), st.integers(0, 10**9))
@pytest.mark.slow
def test_any_damage_to_an_import_ends_in_a_refusal_or_a_valid_game(export, seed):
    page = Page(profile_of(dealt(1)))
    text = json.dumps(mutated(json.loads(export), seed)) if seed % 4 else scrambled(export, seed)
    if problem := imported(page, text).problem:
        assert problem.startswith("Nothing was imported")
        assert "must be" not in problem
    else:
        page.send("confirm-import")
        page.reload()
        assert "damaged" not in page.table + page.panel
        every_screen_shows(page)


def test_a_browser_that_erases_data_warns_once_there_is_a_score_to_lose():
    for perishable in (False, True):
        page = Page(profile_of(dealt(1)), perishable=perishable)
        assert "a week" not in page.table
        page.play_hand()
        assert ("Home Screen, or keep a backup" in page.table) == perishable
    assert "export here and import there" in page.send("open", panel="backup")["panel"]
    page.reload()
    assert "a week" not in page.table
    assert "a week" in Page(storage=page.storage, today="2026-05-01", perishable=True).table
    assert "import here" in Page(installed=True).table


def test_an_import_shows_how_much_of_a_scorepad_would_go():
    page = new_scorepad()
    enter_row(page, 0, "3,3,3,3", "4,3,3,3")
    preview = text_of(page.send("import", size=1, text=OLD_EXPORT)["panel"])
    assert "Scorepad 1 hand" in preview
    assert "61 to 60" in preview
