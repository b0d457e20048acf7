"""What players stored still opens. Each case was made, and shown, by the release that it names."""

import json
import re
import shutil
import subprocess
import sys
from datetime import date

import pytest

from spades.app.analysis.board import analysis_of
from spades.app.analysis.entry import board_of
from spades.app.backup import file as backup
from spades.app.core import saves
from spades.app.core.history import opened
from spades.app.core.profile import FRIENDS_HISTORY, GAMES, HISTORY, UNDOS
from spades.app.core.set_aside import offered
from spades.app.duplicate.record import DAILIES
from spades.app.features import FEATURES
from spades.app.links import find_link, read_code
from spades.app.progress.record import STATISTICS
from spades.app.scorepad.record import SCOREPAD
from spades.game.rules import RULES, WHEN_OMITTED
from tests.games import ROOT, TODAY, Page, cases, dealt, played, written
from tests.saved import FIXTURES
from tests.steps import every_screen_shows, figures

pytestmark = pytest.mark.usefixtures("quick_coach", "quick_bots")

RELEASED = (1, 2)
SAVES = {case["name"]: case for case in cases("saves-v1")}


def storage_of(case):
    """The first release wrote each spare as a twin."""
    texts = case["storage"]
    return texts | {key.replace(".", "-copy."): text for key, text in texts.items()}


def as_json(value):
    return json.loads(json.dumps(value, default=str))


def facts_of(hand):
    deal, totals = [" ".join(holding) for holding in hand.deal], hand.totals
    facts = {"dealer": hand.dealer, "deal": deal, "actions": written(hand.actions)}
    return as_json(facts | {"taken": hand.taken, "scores": totals.scores, "bags": totals.bags})


def check_whole(page, shown):
    profile, game, pad = page.profile, page.profile.game, page.profile[SCOREPAD]
    found = {
        "phase": page.phase,
        "held": re.findall('data-card="(..)"', page.table),
        "rules": game.rules.named(),
        "levels": [game.levels[2], game.levels[1]],
        "hand": facts_of(game.hand),
        "match": profile.match.match.standing.scores,
        "assisted": [bool(note.assisted) for note in game.notes],
        "history": [
            {
                "result": entry.result,
                "preset": entry.preset,
                "date": entry.date,
                "totals": [hand.totals.scores for hand in opened(entry.game).match.hands],
            }
            for entry in profile[HISTORY]
        ],
        "dailies": [(r.date, r.margins, r.par, r.streak) for r in profile[DAILIES].results],
        "preferences": {name: profile.settings.preferences[name] for name in shown["preferences"]},
        "scorepad": pad
        and {
            "names": pad.names,
            "totals": [row.totals.scores for row in pad.scored()],
            "draft": pad.draft,
        },
    }
    wanted = {name: shown[name] for name in found} | {"rules": WHEN_OMITTED | shown["rules"]}
    assert as_json(found) == wanted
    for preset, old in shown["statistics"].items():
        assert figures(page, preset) | {"bid-loss": ""} == old | {"bid-loss": ""}
    # The first release counted a look as a bid.
    total = profile[STATISTICS].total("all")
    assert (total["bid_decisions"], total["bid_loss"] / 10) == (
        shown["graded_bids"],
        shown["bid_loss"],
    )


@pytest.mark.parametrize("name", SAVES)
def test_a_first_release_save_opens_whole_in_every_phase(name):
    page = Page(storage=storage_of(SAVES[name]))
    assert page.state.notices == ()
    assert [key for key in page.storage if key.endswith(".v1")] == []
    check_whole(page, SAVES[name]["shown"])
    page.reload()
    check_whole(page, SAVES[name]["shown"])
    every_screen_shows(page)


def test_a_first_release_export_opens_whole():
    page, text = Page(), (FIXTURES / "export-v1-veteran.json").read_text()
    page.send("import", size=len(text), text=text)
    page.send("confirm-import")
    check_whole(page, SAVES["veteran"]["shown"])


def test_hands_that_were_waiting_to_be_graded_are_graded_once():
    page = Page(storage=storage_of(SAVES["veteran"]))
    page.think()
    assert (
        page.profile[STATISTICS].total("all")["bid_decisions"]
        == 1 + SAVES["veteran"]["shown"]["graded_bids"]
    )


@pytest.mark.parametrize("version", RELEASED)
def test_the_save_and_the_export_of_every_format_agree(version):
    stored = Page(storage=json.loads((FIXTURES / f"storage-v{version}.json").read_text()))
    assert stored.profile == backup.read_backup(
        (FIXTURES / f"export-v{version}.json").read_text(), FEATURES
    )
    assert stored.profile[SCOREPAD].names[2] == "李雷"
    assert stored.state.notices == ()
    every_screen_shows(stored)


@pytest.mark.parametrize("case", cases("saves-v2"), ids=lambda case: case["name"])
def test_a_seat_at_a_shared_table_opens_with_its_keys_and_cards(case):
    page = Page(storage=case["storage"], relay=True)
    assert (page.state.notices, page.reply["connection"]) == ((), case["line"])
    assert sorted(re.findall('data-card="(..)"', page.table)) == case["held"]


def kept_by(page):
    profile = page.profile
    return {
        "match": profile.match.id,
        "actions": written(profile.match.hand.actions),
        "history": [[entry.id, entry.result] for entry in profile[HISTORY]],
        "figures": figures(page),
        "friends": figures(page, "friends"),
        "pad": profile[SCOREPAD] and [list(row.tricks) for row in profile[SCOREPAD].rows],
        "link": profile[GAMES["link"]] and profile[GAMES["link"]].id,
        "shared": next((game.id for game in profile.games if game.kind.remote), None),
    }


@pytest.mark.parametrize("case", cases("undos-v2")[:-1], ids=lambda case: case["name"])
def test_a_second_release_save_opens_whole_and_so_does_all_that_it_could_undo(case):
    page = Page(storage=case["storage"], relay=True)
    assert (page.state.notices, page.reply["connection"]) == ((), case["line"])
    assert sorted(re.findall('data-card="(..)"', page.table)) == case["held"]
    for number, shown in enumerate(case["shown"]):
        if number:
            page.post("undo", undo=next(u.id for u in offered(page.profile[UNDOS]) if not u.redo))
        own = [
            entry
            for entry in shown["history"]
            if entry[0] not in str(page.profile[FRIENDS_HISTORY])
        ]
        assert kept_by(page) == shown | {"history": own}


def test_a_device_that_was_host_and_guest_at_once_stays_the_host():
    page = Page(storage=cases("undos-v2")[-1]["storage"], relay=True)
    assert (page.state.notices, page.reply["connection"]["host"]) == ((), None)


def holds(new, old):
    if isinstance(old, dict):
        return all(holds(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("name", ["export-v2", "export-v2-veteran"])
def test_nothing_in_a_second_release_export_is_lost(name):
    page, text = Page(), (FIXTURES / f"{name}.json").read_text()
    page.post("import", size=len(text), text=text)
    page.post("confirm-import")
    new = json.loads(backup.export(page.profile, FEATURES))
    friendly = {"statistics": new["friends_statistics"], "history": new["friends_history"]}
    assert holds(new | {"version": 2, "friendly": friendly}, json.loads(text))
    every_screen_shows(page)


def test_the_second_releases_boards_and_invitations_open():
    *boards, invitation = cases("other-links-v2")
    for case in boards:
        page = Page()
        assert not page.post("link", link=case["link"])["say"]
        typed = analysis_of(page.profile).typed
        board = board_of(typed)
        assert [" ".join(held) for held in board.holdings] == case["held"]
        assert [*map(str, board.actions)] == case["actions"]
        assert (analysis_of(page.profile).at, board.rules.named()) == (
            case["at"],
            WHEN_OMITTED | case["rules"],
        )
        page.post("link", link=case["review"])
        assert written(page.hand.actions) == case["played"]
    connection = Page(relay=True).post("link", link=invitation["link"])["connection"]
    assert (connection["secret"], connection["host"]) == (invitation["secret"], invitation["host"])


@pytest.mark.parametrize("name", ["veteran", "daily again", "review link"])
def test_a_migration_cut_short_at_any_write_loses_nothing(name):
    storage, today = storage_of(SAVES[name]), date.fromisoformat(TODAY)
    whole = saves.load(storage, FEATURES.parts, today)
    for key, text in saves.changes(whole.profile, whole.stored).items():
        storage = {each: kept for each, kept in (storage | {key: text}).items() if kept}
        loaded = saves.load(storage, FEATURES.parts, today)
        assert (loaded.profile, loaded.damaged) == (whole.profile, {})


@pytest.mark.parametrize("version", RELEASED)
def test_every_link_opens_the_hand_that_it_was_made_from(version):
    for case in cases(f"links-v{version}"):
        game = read_code(find_link(case["link"]).code, date(2026, 1, 1))
        partner, opponents = case.get("levels", "??")
        assert list(game.levels) == case.get("seats", [None, opponents, partner, opponents])
        assert (facts_of(game.hand), bool(game.notes[0].assisted)) == (
            case["hand"],
            case["assisted"],
        )
        assert game.rules.named() == WHEN_OMITTED | case["rules"]


@pytest.mark.slow
def test_a_very_long_old_match_opens_and_ends_without_emptying_the_history():
    storage = storage_of(SAVES["veteran"])
    data = json.loads(storage["match.v1"])["data"]
    hands = [played(dealt(0, dealer=dealer).after([13] * 4)) for dealer in range(4)]
    data["match"] |= {"rules": {"blind_nil": "never"}, "dealer": 0}
    data["match"]["hands"] = [
        {key: facts_of(hand)[key] for key in ("deal", "actions")} for hand in hands
    ] * 251
    data["notes"] = [data["notes"][0]] * 1004
    page = Page(storage=storage | {"match.v1": saves.sealed(data, 1)})
    assert (len(page.profile.match.notes), page.state.notices) == (1004, ())
    page.send("new-match")
    page.send("start-match")
    assert len(page.profile[HISTORY]) == len(SAVES["veteran"]["shown"]["history"]) + 1


def test_every_rule_has_a_meaning_for_when_it_is_not_named():
    assert WHEN_OMITTED.keys() == RULES.keys()


MEANINGS = """
import json, pathlib, sys, datetime
from spades.app import links
from spades.app.core import saves
from spades.app.core.history import opened
from spades.app.features import FEATURES
from spades.game.rules import RULES
cases, day, games = pathlib.Path(sys.argv[1]), datetime.date(2026, 3, 14), []
for path in sorted(cases.glob("links-v*")):
    for line in path.open():
        games.append(links.read_code(links.find_link(json.loads(line)["link"]).code, day))
stored = [json.loads(line)["storage"] for line in (cases / "saves-v1.jsonl").open()]
for texts in stored + [json.loads(path.read_text()) for path in sorted(cases.glob("storage-v*"))]:
    loaded = saves.load(texts, FEATURES.parts, day)
    assert not loaded.damaged
    games += loaded.profile.games + [opened(entry.game) for entry in loaded.profile.past]
print(len(RULES))
for game in games:
    rules = {name: value for name, value in game.rules.named().items() if name != "moon"}
    assert getattr(game.rules, "moon", "off") == "off"
    print(rules, game.levels, [(hand.deal, hand.actions, hand.totals) for hand in game.match.hands])
"""
LATER = {
    "game/rules.py": [
        (
            "    target: int = ",
            '    moon: str = _rule(MATCH, "", "", {"on": "", "off": ""})\n    target: int = ',
        ),
        ('    "players": "partners",', '    "moon": "off", "players": "partners",'),
        ('{"none": "No floor", ', '{-300: "", "none": "No floor", '),
        ('{100: "100 points", 50: "50 points"}', '{50: "", 75: "", 100: ""}'),
        ('{10: "Ten cost 100", 5: "Five cost 50"}', '{5: "", 10: ""}'),
    ],
    "bots/levels.py": [
        ('    Level("beginner",', 'Level("novice", casual, "ABC", 0, 0, 7, 1), Level("beginner",')
    ],
}


def test_a_new_rule_value_default_or_level_changes_no_old_save_or_link(tmp_path):
    shutil.copytree(ROOT / "spades", tmp_path / "spades")
    for name, edits in LATER.items():
        text = (tmp_path / "spades" / name).read_text()
        for old, new in edits:
            assert text.count(old) == 1
            text = text.replace(old, new)
        (tmp_path / "spades" / name).write_text(text)
    (rules_now, *now), (rules_later, *later) = (
        subprocess.check_output([sys.executable, "-c", MEANINGS, FIXTURES], cwd=folder).splitlines()
        for folder in (ROOT, tmp_path)
    )
    assert int(rules_later) == int(rules_now) + 1
    assert len(now) > 100
    assert later == now
