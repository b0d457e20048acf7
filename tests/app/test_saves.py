import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades.app import backup, saves
from spades.app.commands.panels import SIMPLE_PANELS
from spades.app.records.profile import FORMAT, PARTS
from spades.app.screens import Screens
from spades.app.session import FAULT
from spades.game.rules import Rules
from spades.game.scoring import Standing
from tests.games import ROOT, Page, dealt, profile_of, veteran
from tests.mutations import mutated, scrambled

FIXTURES = ROOT / "tests/cases"
STORAGE = json.loads((FIXTURES / "storage-v1.json").read_text())
EXPORT = (FIXTURES / "export-v1.json").read_text()
seeds = st.integers(0, 10**9)


def imported(page, text):
    page.send("open", panel="backup")
    page.send("import", size=len(text), text=text)
    return page.state.panel


def every_screen_shows(page):
    for panel in SIMPLE_PANELS:
        page.send("open", panel=panel)
        assert page.state.panel[::2] == (panel, "")
    page.send("close")
    if page.phase.endswith("over"):
        page.send("next-hand")
    else:
        page.turn()
    assert FAULT not in page.said


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_the_save_and_the_export_of_every_format_open_whole(version):
    stored = Page(storage=json.loads((FIXTURES / f"storage-v{version}.json").read_text()))
    exported = backup.read_backup((FIXTURES / f"export-v{version}.json").read_text())
    assert stored.state.notices == ()
    assert stored.profile == exported
    assert all(part is not None for part in exported)
    assert (
        exported.statistics.total("all")["hands"]
        == sum(e.hands for e in exported.history.entries) + 1
    )
    assert exported.scorepad.names[2] == "李雷"
    every_screen_shows(stored)


def test_a_reload_after_every_action_resumes_exactly():
    rules = Rules(deck="jjdd", blind_exchange=2)
    page = Page(profile_of(dealt(3, rules, Standing((0, 200), (4, 9))).apply("blind")))
    while not page.hand.over:
        if page.phase == "wait":
            page.post("work" if page.reply["step"] is None else "step")
        elif page.phase == "play":
            page.post("card", card=page.hand.legal[0])
        else:
            page.turn()
        assert saves.load(page.storage, page.today, lambda *_: None).profile == page.profile


def test_a_finished_match_counts_once_however_often_it_is_reloaded():
    page = Page(profile_of(dealt(1, Rules(target=100))))
    page.play_match()
    for _ in range(2):
        page.reload()
        page.think()
    page.send("new-match")
    page.send("start-match", partner="casual", opponents="casual")
    total = page.profile.statistics.total("all")
    assert (
        total["won"] + total["lost"],
        total["abandoned"],
        len(page.profile.history.entries),
    ) == (1, 0, 1)


@pytest.mark.parametrize("part", [name for name in PARTS if PARTS[name].copied])
def test_a_damaged_part_opens_from_its_copy_and_the_text_is_kept(part):
    bad = STORAGE[f"{part}.v1"][:-40]
    page, whole = Page(storage=STORAGE | {f"{part}.v1": bad}), Page(storage=STORAGE).profile
    assert page.profile._replace(damaged=None) == whole._replace(damaged=None)
    assert "last good copy was opened" in page.table
    assert [f"{part}.v1", bad] in json.loads(page.send("export")["download"]["text"])["damaged"]
    page.reload()
    assert page.state.notices == ()


def test_a_changed_digit_is_damage_too():
    text = STORAGE["statistics.v1"].replace('"hands":', '"hands":1', 1)
    assert "statistics was damaged" in Page(storage=STORAGE | {"statistics.v1": text}).table


def test_a_lost_match_does_not_cost_the_statistics():
    page = Page(storage=STORAGE | {"match.v1": "null", "match-copy.v1": ""})
    assert page.profile.statistics == Page(storage=STORAGE).profile.statistics
    assert "started afresh" in page.table


def test_a_save_that_crashes_the_table_gives_way_to_the_last_good_one(monkeypatch):
    crashing = profile_of(dealt("crash"))
    draw = Screens.table
    monkeypatch.setattr(
        Screens,
        "table",
        lambda self, state: 1 / 0 if state.game == crashing.match else draw(self, state),
    )
    bad = saves.changes(crashing, {})["match.v1"]
    page = Page(storage=STORAGE | {"match.v1": bad})
    assert page.storage["match.v1"] == STORAGE["match.v1"]
    assert ("match.v1", bad) in page.profile.damaged.texts


def test_a_step_that_crashes_is_not_taken_or_saved(monkeypatch):
    page = Page(profile_of(dealt(1).after([3] * 4)))
    before, draw = page.storage, Screens.table
    monkeypatch.setattr(
        Screens,
        "table",
        lambda self, state: 1 / 0 if state.game.hand.trick.cards else draw(self, state),
    )
    assert page.post("card", card=page.hand.legal[0])["say"] == [FAULT]
    assert (page.storage, page.phase) == (before, "play")


@pytest.mark.parametrize("newer", [{"match.v2": "?"}, {"match.v1": '{"version":2,"more":[]}'}])
def test_a_save_from_a_newer_version_is_never_overwritten(newer):
    page = Page(storage=STORAGE | newer)
    assert "not being saved" in page.table
    page.play_hand()
    assert page.storage == STORAGE | newer


def test_five_thousand_matches_fit_in_a_megabyte_and_a_move_writes_only_the_match():
    page = Page(veteran(5000))
    total = page.profile.statistics.total("all")
    assert total["won"] + total["lost"] == 5000
    assert len(page.profile.history.entries) == 20
    assert sum(len(key) + len(text) for key, text in page.storage.items()) < 500_000, "as UTF-16"
    page.turn()
    page.turn()
    assert set(page.post("card", card=page.hand.legal[0])["writes"]) <= {
        f"{part}{copy}.v1" for part in ("match", "settings") for copy in ("", "-copy")
    }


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
    assert imported(page, text).name == "import"
    assert "&lt;b&gt;Bo" in page.panel
    assert page.storage == before
    page.send("confirm-import")
    assert page.storage == STORAGE
    assert page.send("export")["download"]["text"] == EXPORT


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not valid JSON"),
        (EXPORT[:-200], "not valid JSON"),
        ('{"name": "another app"}', "not a Spades backup"),
        ("[" * 100_000, "nested deeper"),
        (" " * 4_000_001, "limit of 4 MB"),
        (EXPORT.replace('"version": 1', '"version": 2'), "newer version"),
        (EXPORT.replace('"actions": "', '"actions": "AS ', 1), "First bid"),
    ],
    ids=range(7),
)
def test_a_wrong_file_is_refused_with_the_cause_and_changes_nothing(text, cause):
    page = Page(profile_of(dealt(1)))
    before = page.storage
    assert cause in imported(page, text).problem
    page.send("confirm-import")
    assert page.storage == before


@settings(max_examples=150)
@given(st.sampled_from(sorted(PARTS)), seeds)
def test_any_damage_to_a_save_ends_in_a_valid_game(part, seed):
    text = STORAGE[f"{part}.v1"]
    if seed % 2:
        text = scrambled(text, seed)
    else:
        text = saves.sealed(mutated(json.loads(text)["data"], seed))
    every_screen_shows(Page(storage=STORAGE | {f"{part}.v1": text}))


@settings(max_examples=200)
@given(seeds)
def test_any_damage_to_an_import_ends_in_a_refusal_or_a_valid_game(seed):
    page = Page(profile_of(dealt(1)))
    text = json.dumps(mutated(json.loads(EXPORT), seed)) if seed % 4 else scrambled(EXPORT, seed)
    if problem := imported(page, text).problem:
        assert problem.startswith("Nothing was imported")
    else:
        page.send("confirm-import")
        page.reload()
        assert page.state.notices == ()
        every_screen_shows(page)
