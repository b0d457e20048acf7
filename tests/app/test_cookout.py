"""The tournament rules on the page: bidding by sides, sets that lose, and a Boston."""

import re
from datetime import date

import pytest

from spades.app.analysis import entry
from spades.app.links import link_to, read_code
from spades.app.links.board import board_code, read_board
from spades.app.progress.statistics import Statistics
from spades.game.bids import Bid
from spades.game.board import Board
from spades.game.codec import decode, encode
from spades.game.rules import PRESETS, Rules
from spades.game.scoring import Standing
from spades.table.game import Game, new_match
from tests.friends import Network
from tests.games import Page, arranged, dealt, game_of, played, profile_of

COOKOUT = PRESETS["cookout"]
SET_ONCE = Standing((200, 40), (0, 0), 3).with_sets(COOKOUT, (1, 0))
SPADES = "AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"


def words(html):
    return " ".join(re.sub("<.*?>", "", html, flags=re.DOTALL).split())


def second_hand():
    return dealt(1, COOKOUT, SET_ONCE).named_by([0])


def test_partner_says_a_count_you_name_the_contract_and_a_second_set_loses():
    page = Page(profile_of(second_hand().after(["3p1"])))
    assert "Otter says 3 and a possible. How many together?" in words(page.table)
    assert re.findall(r'data-bid="(\w+)"', page.table) == [*map(str, range(4, 14))]
    assert 'data-sets="us">1<' in page.table
    page.act(13)
    assert "You bid 13 for your side." in page.said
    page.play_hand()
    assert page.phase == "match-over"
    assert "They win the match" in page.table
    assert "You have been set twice, which loses the match." in page.table
    assert "We are set a second time." in page.said
    page.send("review", trick="0")
    assert "said 3 and a possible" in page.panel
    assert "bid 13 for both" in page.panel
    assert "to a loss" in words(page.send("report")["panel"])


def test_beside_a_bot_you_name_the_contract_whoever_deals():
    game = new_match(Rules(bid_order="sides", target=1000), date.min, "casual", "casual")
    for _ in range(4):
        assert game.hand.namers[0] == 0
        game = game.with_hand(played(game.hand)).next_hand()


def test_a_nil_says_what_becomes_of_partners_count():
    page = Page(profile_of(dealt(1, Rules(bid_order="sides")).named_by([0]).after(["4p1"])))
    assert "s 4 as the contract" in page.send("bid", bid="0")["table"]
    assert "Otter alone counts 4" in page.send("bid", bid="2")["table"]


@pytest.mark.parametrize(
    ("rules", "holdings", "why"),
    [
        (Rules(boston="wins"), ("", SPADES), "They won all thirteen tricks: a Boston wins"),
        (Rules(players="solo", boston="wins"), (SPADES,), "You won all thirteen tricks"),
    ],
)
def test_the_ending_names_a_boston(rules, holdings, why):
    hand = played(arranged(*holdings, rules=rules).after([1] * 4))
    assert why in Page(profile_of(hand)).table


def test_saves_links_and_boards_keep_the_sets_and_who_spoke_first():
    game = game_of(played(second_hand().after(["3p2", 5, "0p1", 4])))
    assert decode(Game, encode(game), "A game") == game
    assert read_code(link_to(game, 0, "deal").split("=")[1], date.min).hand == game.hand
    for seat in (0, 1):
        board = Board.of(game.hand, seat)
        assert board.standing.sets_of(seat) == 1
        assert read_board(board_code(board)) == board
        assert entry.board_of(entry.typed_board(board)) == board


def test_a_count_and_a_contract_are_tapped_in_on_the_board():
    page = Page()
    page.send("link", link=f"#board={board_code(Board.of(second_hand(), 0))}")
    assert ">3+1<" in page.panel
    assert "whole contract" in page.send("pick-move", call="3p1")["panel"]
    assert "bid 5 for both" in page.send("pick-move", call="5")["panel"]
    assert 'value="3 and a possible"' in page.send("edit-board")["panel"]


@pytest.mark.parametrize("seat", [0, 2])
def test_a_blind_contract_is_typed_beside_either_partner(seat):
    hand = dealt(1, Rules(bid_order="sides", blind_contract=6), Standing((0, 100)))
    typed = entry.typed_board(Board.of(hand, 0)) | {f"bid{seat}": "blind 6"}
    assert entry.board_of(typed).hand().view(0).contract(0) == 6


@pytest.mark.parametrize(("error", "close"), [(1, 1), (2, 0)])
def test_a_namers_accuracy_is_the_sides(error, close):
    hand = played(second_hand().after([4, 4, 4, 4]))
    contract = hand.taken[0] + hand.taken[2] + error
    hand = second_hand().after([contract, contract, 4, 4, *hand.actions[4:]])
    total = Statistics().counted(game_of(hand)).total("cookout")
    assert (total["bids"], total["bids_close"]) == (1, close)


def test_friends_agree_a_bid_with_no_chat():
    network = Network()
    host, left, across = network.table(1, 2, bid_order="sides", sets_lose=2, target=1000)
    pair = host, across
    network.play(lambda: any(each.phase == "bid" for each in pair))
    first, namer = sorted(pair, key=lambda each: each.phase != "bid")
    first.send("bid", bid="2")
    for said in ("2p1", "2p2"):
        assert re.search(r'id="possible" data-bid="(\w+)"', first.table)[1] == said
        first.send("bid", bid=said)
    first.send("confirm")
    network.until(lambda: namer.phase == "bid")
    assert "says 2 and two possibles. How many together?" in words(namer.table)
    assert 'data-said="2p2"' in left.table
    assert left.state.sight.view.namers[1] == 1
    network.play_match(player=lambda view: Bid(13) if view.phase == "bid" else view.legal[0])
    assert left.state.sight.game.match.finish == "sets"
    assert left.state.sight.game.match == host.state.sight.game.match


def test_on_one_device_the_count_is_heard_and_a_lone_person_names_the_contract():
    page = Page()
    page.send("open", panel="pass-and-play")
    for name, value in {"bid_order": "sides", "level": "casual"}.items():
        page.send("edit-form", changed=name, **{name: value})
    page.send("start-passing", name0="Ana", name1="Bo", name2="Cy", name3="")
    assert page.hand.namers[1] == 1
    while page.hand.phase == "bid":
        page.send("reveal")
        page.act("2p1" if page.state.sight.view.says_count else 5)
    assert any(said.endswith("says 2 and a possible.") for said in page.said)
    assert [*map(page.hand.view(0).contract, (0, 1))] == [5, 5]
