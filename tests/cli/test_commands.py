import io
import json
import re
import shlex
import socket
import subprocess
import sys
import tracemalloc

import pytest

from spades.bots.levels import VERSION
from spades.cli.commands import main
from spades.game.bids import Bid
from spades.game.match import Match
from spades.game.rules import CLASSIC
from spades.lab import arena
from spades.lab.arena import Sample, in_parallel, wilson
from tests.games import ROOT, cases

BOT = f"cmd:{shlex.quote(sys.executable)} -m spades bot --level casual"


def run(capsys, command):
    status = main(shlex.split(command) if isinstance(command, str) else command)
    return status, *capsys.readouterr()


@pytest.mark.parametrize("case", cases("scoring"), ids=lambda case: case["name"])
def test_score_gives_each_worked_case(capsys, case):
    bids, tricks = (",".join(map(str, case[name])) for name in ("bids", "tricks"))
    rules = " ".join(f"--rule {name}={value}" for name, value in case.get("rules", {}).items())
    _, out, _ = run(
        capsys, f"score --bids {bids} --tricks {tricks} --bags {case['bags_before']} {rules} --json"
    )
    assert (json.loads(out)["points"], json.loads(out)["bags"]) == (case["points"], case["bags"])


def test_score_itemises_and_reads_what_people_type(capsys):
    clean = run(capsys, "score --bids nil,5 --tricks 1,5")
    assert clean[1].split("\n")[0].split() == ["Nil", "failed,", "took", "1", "-100"]
    assert run(capsys, "score --bids ' NIL, 5' --tricks '1, 5 ' --rule ' Bags = Carry'") == clean
    assert run(capsys, "score --bids 0,5 --tricks 1,5") == clean


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("score --bids 14,1 --tricks 1,1", "14 is not a bid"),
        ("score --bids 3 --tricks 1,1", "two values"),
        ("score --bids 3,3 --tricks 9,9", "only 13 tricks"),
        ("score --bids 3,3 --tricks 3,x", "'x' is not a number"),
        ("score --bids 3,3 --tricks 3,3 --bags 10", "from 0 to 9"),
        ("score --bids 1,1 --tricks 3,3 --rule board=4", "at least 4"),
        ("score --bids 1,1 --tricks 3,3 --rule board", "NAME=VALUE"),
        ("score --bids 3,3 --tricks 3,3 --preset solo", "one value in Solo"),
        ("score --bids blind6 --tricks 3,3", "no blind 6"),
        ("score --bids 3,3 --tricks 3,3 --bags 5 --rule bag_limit=5", "at most 4 bags"),
        ("arena casual casual --preset solo --partner strong", "no partners"),
        ("arena casual casual --preset solo --rule nil_exchange=1", "needs a partner"),
        ("arena casual wizard", "not a player"),
        ("arena casual casual --deals 0", "not a number"),
        ("arena casual casual --rule bidding=mirror", "blind nil"),
        ("arena casual cmd:no-such-program --deals 1 --jobs 1", "Cannot start"),
        ("arena casual cmd:true --deals 1 --jobs 1", "without answering"),
        ("bot --level wizard", "invalid choice"),
        ("--port 70000", "not a number"),
        ("--lan 10.0.0.256", "not an address"),
        ("--lan 0.0.0.0", "not an address"),
        ("--lan http://10.0.0.5:8413/", "not an address"),
        ("juggle", "invalid choice"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, command, cause):
    status, out, errors = run(capsys, command)
    assert (status, out, errors.count("\n")) == (2, "", 1)
    assert cause in errors


@pytest.mark.slow
def test_a_port_in_use_gets_one_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, errors = run(capsys, f"--port {taken.getsockname()[1]} --no-browser")
    assert status == 2
    assert "Try --port" in errors


def test_the_bot_goes_on_after_a_bad_line():
    lines = b"\xff\xfe\n\n" + json.dumps(cases("positions")[0]).encode() + b"\r\n"
    out = subprocess.check_output([sys.executable, "-m", "spades", "bot"], input=lines, cwd=ROOT)
    assert [[*json.loads(line)] for line in out.splitlines()] == [["error"], ["card"]]


@pytest.mark.parametrize("rules", [[], ["--preset", "jokers", "--rule", "blind_nil=always"]])
def test_equal_players_draw_every_deal_even_through_the_protocol(capsys, rules):
    _, out, _ = run(capsys, ["arena", "casual", BOT, "--deals", "6", *rules])
    assert "+0.0 ± 0.0 points a hand over 6 deals" in out


def test_matches_are_counted_for_the_first_player(capsys):
    assert "100.0% of 6 matches won" in run(capsys, "arena casual random --matches 6")[1]


def test_the_arena_resumes_from_its_checkpoint(capsys, tmp_path):
    command, kept = "arena casual random --jobs 1", tmp_path / "results"
    whole = run(capsys, f"{command} --deals 8")[1]
    run(capsys, f"{command} --deals 5 --checkpoint {kept}")
    kept.write_text(kept.read_text()[:-2])
    assert run(capsys, f"{command} --deals 8 --checkpoint {kept}")[1] == whole
    before = kept.read_text()
    assert run(capsys, f"{command} --seed other --checkpoint {kept}")[0] == 2
    assert kept.read_text() == before


def overbidders(monkeypatch, rules, *bids):
    """The hands of an arena's match between sides that always bid so, and the first's result."""
    hands, deal = [], arena.dealt

    def player(view):
        return Bid(bids[view.side]) if view.phase == "bid" else view.legal[0]

    def dealt(*given):
        hands.append(deal(*given).played_out([player] * 4))
        return deal(*given)

    with monkeypatch.context() as patch:
        patch.setattr(arena, "seated", lambda *_: [player] * 4)
        patch.setattr(arena, "dealt", dealt)
        return hands, arena.Contest("a", "a", "b", rules, "seed", True).play(0)


@pytest.mark.parametrize(
    ("rules", "finish"), [({}, "sunk"), ({"set_score": "zero", "bags": "minus"}, "long")]
)
def test_a_match_in_the_arena_ends_where_the_game_would(monkeypatch, rules, finish):
    rules = CLASSIC.amended({"blind_nil": "never"} | rules)
    hands, result = overbidders(monkeypatch, rules, 6, 5 if finish == "sunk" else 1)
    whole, shorter = Match(rules, tuple(hands)), Match(rules, tuple(hands[:-1]))
    assert (whole.finish, shorter.winner, result) == (finish, None, whole.winner == 0)


def test_a_checkpoint_of_matches_that_ended_by_another_rule_is_refused(capsys, tmp_path):
    kept = tmp_path / "results"
    older = json.dumps(["casual", "casual", "random", {}, "arena", True, VERSION])
    command = f"arena casual random --matches 1 --jobs 1 --checkpoint {kept}"
    assert run(capsys, command)[0] == run(capsys, command)[0] == 0
    kept.write_text(f"{older}\n1.0\n")
    assert "not a checkpoint of this contest" in run(capsys, command)[2]


def test_intervals():
    assert Sample.of([0, 10] * 50).error == pytest.approx(0.985, abs=0.001)
    assert wilson(0.9, 200) == pytest.approx((0.8506, 0.9343), abs=0.0001)


@pytest.mark.parametrize(
    ("options", "points"),
    [
        ("--bids blind6 --tricks 4,3 --rule blind_contract=6", 121),
        ("--bids ' Blind 6' --tricks 4,1 --rule blind_contract=6", -60),
        ("--bids 4 --tricks 5 --preset solo", 41),
        ("--bids 0 --tricks 0 --preset solo", 50),
        ("--tricks 4,3 --rule first_hand=bids_itself", 70),
    ],
)
def test_score_takes_solo_and_the_hands_with_fewer_bids(capsys, options, points):
    assert json.loads(run(capsys, f"score {options} --json")[1])["points"] == points


@pytest.mark.parametrize(
    "rules",
    [
        "--preset solo",
        "--rule nil_exchange=1 --rule first_trick=lowest_club --rule bag_limit=5",
        "--rule first_hand=bids_itself --rule set_score=zero",
    ],
)
def test_the_arena_and_the_protocol_take_solo_and_the_house_rules(capsys, rules):
    out = run(capsys, ["arena", "casual", BOT, "--deals", "4", "--jobs", "1", *rules.split()])[1]
    assert re.search(r"[+-]0\.0 ± 0\.0 points a hand over 4 deals", out)


def test_a_player_that_never_answers_is_named(capsys):
    status, _, errors = run(capsys, "arena casual 'cmd:sleep 600' --deals 1 --jobs 1 --timeout 1")
    assert status == 2
    assert "'sleep 600' failed: no answer came within 1 s" in errors


def test_the_arena_hands_out_only_a_few_deals_at_a_time():
    tracemalloc.start()
    results = in_parallel(abs, range(200_000), 1, "deal")
    assert [next(results) for _ in range(3)] == [0, 1, 2]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    results.close()
    assert peak < 20_000_000


def test_the_bot_refuses_a_huge_line_without_holding_it(capsys, monkeypatch):
    lines = b" " * 40_000_000 + b"x\n" + json.dumps(cases("positions")[0]).encode()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines)))
    tracemalloc.start()
    _, out, _ = run(capsys, "bot --level casual")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert [[*json.loads(line)] for line in out.splitlines()] == [["error"], ["card"]]
    assert peak < 10_000_000
