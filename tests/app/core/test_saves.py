import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jinja2 import FileSystemLoader

from spades.app.core import saves
from spades.app.core.profile import DAMAGED, HISTORY
from spades.app.core.screens import Screens
from spades.app.features import FEATURES
from spades.app.progress.record import STATISTICS
from spades.app.session import FAULT, Session
from spades.game.rules import Rules
from spades.game.scoring import Standing
from tests.games import ROOT, TODAY, Page, changed, dealt, profile_of, veteran
from tests.mutations import mutated, scrambled
from tests.saved import OLD_STORAGE, STORAGE
from tests.steps import every_screen_shows

pytestmark = pytest.mark.usefixtures("quick_coach", "quick_bots")
COPIED = [part.name for part in FEATURES.parts if f"{part.name}-copy.v3" in STORAGE]
EMPTY = ("undo", "partings")


def test_a_reload_after_every_action_resumes_exactly():
    rules = Rules(deck="jjdd", blind_exchange=2)
    page = Page(profile_of(dealt(3, rules, Standing((0, 200), (4, 9))).after(["blind"])))
    while not page.hand.over:
        if page.phase == "wait":
            page.post("work" if page.reply["step"] is None else "step")
        elif page.phase == "play":
            page.post("card", card=page.hand.legal[0].card)
        else:
            page.turn()
        assert saves.load(page.storage, FEATURES.parts, page.state.today).profile == page.profile


def test_a_finished_match_counts_once_however_often_it_is_reloaded():
    page = Page(profile_of(dealt(1, Rules(target=100))))
    page.play_match()
    for _ in range(2):
        page.reload()
        page.think()
    page.send("new-match")
    page.send("start-match", partner="casual", opponents="casual")
    total = page.profile[STATISTICS].total("all")
    assert (
        total["won"] + total["lost"],
        total["abandoned"],
        len(page.profile[HISTORY]),
    ) == (1, 0, 1)


@pytest.mark.parametrize("part", COPIED)
def test_a_damaged_part_opens_from_its_copy_and_the_text_is_kept(part):
    bad = STORAGE[f"{part}.v3"][:-40]
    page, whole = Page(storage=STORAGE | {f"{part}.v3": bad}), Page(storage=STORAGE).profile
    assert changed(page.profile, damaged=None) == changed(whole, damaged=None)
    assert "last good copy was opened" in page.table
    assert [f"{part}.v3", bad] in json.loads(page.send("export")["download"]["text"])["damaged"]
    page.reload()
    assert page.state.notices == ()


def test_a_changed_digit_is_damage_too():
    text = STORAGE["statistics.v3"].replace('"hands":', '"hands":1', 1)
    assert "statistics was damaged" in Page(storage=STORAGE | {"statistics.v3": text}).table


def test_a_lost_match_does_not_cost_the_statistics():
    page = Page(storage=STORAGE | {"match.v3": "null", "match-copy.v3": ""})
    assert page.profile[STATISTICS] == Page(storage=STORAGE).profile[STATISTICS]
    assert "started afresh" in page.table


def test_a_save_that_crashes_the_table_gives_way_to_the_last_good_one(monkeypatch):
    crashing = profile_of(dealt("crash"))
    draw = Screens.table
    monkeypatch.setattr(
        Screens,
        "table",
        lambda self, state, shown: (
            1 / 0 if state.profile.match.id == crashing.match.id else draw(self, state, shown)
        ),
    )
    bad = saves.changes(crashing)["match.v3"]
    page = Page(storage=STORAGE | {"match.v3": bad})
    assert page.storage["match.v3"] == STORAGE["match.v3"]
    assert ("match.v3", bad) in page.profile[DAMAGED]


def test_a_step_that_crashes_is_not_taken_or_saved(monkeypatch):
    page = Page(profile_of(dealt(1).after([3] * 4)))
    before, draw = page.storage, Screens.table
    monkeypatch.setattr(
        Screens,
        "table",
        lambda self, state, shown: (
            1 / 0 if state.sight.view.trick.cards else draw(self, state, shown)
        ),
    )
    page.faults_expected = True
    assert page.post("card", card=page.hand.legal[0].card)["say"] == [FAULT.text]
    assert (page.storage, page.phase) == (before, "play")


@pytest.mark.parametrize("newer", [{"match.v99": "?"}, {"puzzles.v99": "?"}])
def test_a_save_from_a_newer_version_is_never_overwritten(newer):
    page = Page(storage=STORAGE | newer)
    assert "nothing is being saved" in page.table
    page.play_hand()
    assert page.storage == STORAGE | newer


@pytest.mark.slow
def test_five_thousand_matches_fit_in_a_megabyte_and_a_move_writes_only_the_match():
    page = Page(veteran(5000))
    total = page.profile[STATISTICS].total("all")
    assert total["won"] + total["lost"] == 5000
    assert len(page.profile[HISTORY]) == 20
    assert sum(len(key) + len(text) for key, text in page.storage.items()) < 500_000, "as UTF-16"
    page.turn()
    page.turn()
    assert set(page.post("card", card=page.hand.legal[0].card)["writes"]) <= {
        f"{part}{copy}.v3" for part in ("match", "settings") for copy in ("", "-copy")
    }


@settings(max_examples=150)
@given(
    st.sampled_from(
        [key for key in STORAGE | OLD_STORAGE if "-copy" not in key and key[:-3] not in EMPTY]
    ),
    st.integers(0, 10**9),
)
@pytest.mark.slow
def test_any_damage_to_a_save_ends_in_a_valid_game(key, seed):
    storage = STORAGE if key in STORAGE else OLD_STORAGE
    text = storage[key]
    if seed % 2:
        text = scrambled(text, seed)
    else:
        text = saves.sealed(mutated(json.loads(text)["data"], seed), int(key[-1]))
    every_screen_shows(Page(storage=storage | {key: text}))


@pytest.mark.parametrize("storage", [STORAGE, OLD_STORAGE], ids=["new", "old"])
def test_a_changed_version_digit_is_damage_and_saving_goes_on(storage):
    key = next(key for key in storage if key.startswith("statistics.v"))
    page = Page(storage=storage | {key: re.sub(r"\d", "7", storage[key], count=1)})
    assert page.profile[STATISTICS] == Page(storage=storage).profile[STATISTICS]
    page.send("close")
    assert "statistics was damaged" in page.table
    page.turn()
    assert Page(storage=page.storage).profile.game == page.profile.game


def test_a_games_spare_is_the_position_before_and_opens_when_the_latest_will_not():
    page = Page(profile_of(dealt(1).after([3] * 4)))
    before = page.hand
    page.post("card", card=before.legal[0].card)
    data = json.loads(page.storage["match.v3"])["data"]
    data["hands"][0]["actions"] += " 13"
    page = Page(storage=page.storage | {"match.v3": saves.sealed(data)})
    assert page.hand == before
    assert "last good copy" in page.table


def test_a_game_that_cannot_be_drawn_goes_back_to_where_it_can(monkeypatch):
    page, draw = Page(profile_of(dealt(1))), Screens.table
    for _ in range(4):
        page.turn()
    monkeypatch.setattr(
        Screens,
        "table",
        lambda self, state, shown: (
            1 / 0 if len(state.sight.view.plays) > 5 else draw(self, state, shown)
        ),
    )
    session = Session(FileSystemLoader(ROOT / "spades/app"))
    session.handle(json.dumps({"do": "load", "saves": page.storage, "today": TODAY, "address": ""}))
    assert session.state.profile.match.hand == page.hand.rewound(4 + 5)


def test_a_notice_shows_in_whichever_panel_is_open():
    page = Page(storage=STORAGE | {"match.v99": "?"})
    assert "nothing is being saved" in page.send("open", panel="scorepad")["panel"]


def test_a_damaged_text_is_kept_within_its_limit_however_it_is_escaped():
    page = Page(storage=STORAGE | {"statistics.v3": "\N{PLAYING CARD BACK}" * 400_000})
    assert 200_000 < len(page.storage["damaged.v3"]) < 301_000
