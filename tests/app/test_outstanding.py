"""The voids and the cards still out: in study, and as a setting at the table."""

import re

import pytest

from spades.app.core.outstanding import outstanding
from spades.game.rules import Rules
from spades.lab.players import at_random
from spades.table.kinds import DAILY, RUNG
from tests.friends import Network, at_turn_of
from tests.games import (
    BLUNDER,
    COVERING,
    Page,
    arranged,
    dealt,
    game_of,
    played,
    profile_of,
    random_hand,
    seated_at,
)
from tests.steps import text_of

pytestmark = pytest.mark.usefixtures("quick_coach")
SHOWN = 'id="outstanding"'


def test_the_cards_out_are_those_that_the_others_hold_and_each_void_is_real():
    voids = 0
    for seed in range(12):
        for hand, _ in played(random_hand(seed), at_random).history()[-52::3]:
            view, deck = hand.view(hand.turn), hand.rules.cards
            others = [seat for seat in range(4) if seat != view.seat]
            for suit, cards, void in outstanding(view, "SHDC"):
                held = {seat: deck.of_suit(hand.holdings[seat], suit) for seat in others}
                assert cards == deck.sorted(sum(held.values(), ()))[::-1]
                assert not any(held[seat] for seat in void)
                assert not cards or {*void} >= {s for s in others if suit in view.voids(s)}
                voids += len(void)
    assert voids


@pytest.mark.parametrize(("lead", "void"), [("broken", (0,)), ("any", ())])
def test_a_forced_lead_of_a_spade_shows_that_there_is_nothing_else(lead, void):
    spades = " ".join(f"{rank}S" for rank in "23456789TJQKA")
    hand = arranged(spades, rules=Rules(spades_lead=lead)).after([13, 1, 1, 1, "2S"])
    assert [each.void for each in outstanding(hand.view(1), "SHDC")] == [(), void, void, void]


def test_a_review_a_puzzle_and_the_board_show_them():
    at, before = next((n, h) for n, (h, _) in enumerate(BLUNDER.history()) if len(h.tricks) == 8)
    view, page = before.view(0), Page(profile_of(BLUNDER))
    ranks = [" ".join(card[0] for card in each.cards) for each in outstanding(view, "DCHS")]
    for command in ({"do": "review", "trick": 9}, {"do": "analyse", "at": at}):
        rows = re.findall("<li data-suit.*?</li>", page.send(**command)["panel"], re.DOTALL)
        for row, cards, each in zip(rows, ranks, outstanding(view, "DCHS"), strict=True):
            assert text_of(row).startswith(cards.replace("T", "10") or "none")
            assert row.count("<bdi>") == len(each.void)
        assert "void</span>" in "".join(rows)
    assert page.send("puzzle", topic="covering")["panel"].count("<li data-suit") == 4


def test_at_the_table_they_are_off_at_first_and_count_as_help_once_seen():
    page = Page(profile_of(COVERING))
    assert SHOWN not in page.table
    page.send("open", panel="settings")
    for choice in ("on", "off", "on"):
        page.send("prefer", outstanding=choice)
        assert (SHOWN in page.table, page.profile.game.notes[-1].assisted) == (False, ())
    page.send("close")
    assert SHOWN in page.table
    page.send("prefer", outstanding="off")
    page.reload()
    assert (SHOWN in page.table, page.profile.game.notes[-1].assisted) == (False, (0,))


def test_each_hand_is_marked_when_its_cards_are_first_counted():
    page = Page(profile_of(dealt(1)))
    page.send("prefer", outstanding="on")
    assert not page.profile.game.notes[-1].assisted
    page.play_hand()
    assert SHOWN not in page.table
    page.send("next-hand")
    page.turn()
    assert [note.assisted for note in page.profile.game.notes] == [(0,), (0,)]


@pytest.mark.parametrize("kind", [DAILY, RUNG])
def test_a_challenge_is_played_without_them(kind):
    page = Page(seated_at(profile_of(dealt(1)), game_of(COVERING)._replace(kind=kind)))
    page.send("prefer", outstanding="on")
    assert (page.phase, page.profile.game.kind) == ("play", kind)
    assert (SHOWN in page.table, page.profile.game.notes[-1].assisted) == (False, ())


@pytest.mark.parametrize("allowed", [True, False])
def test_a_guest_has_them_only_where_the_host_allows_help_and_only_that_seat_is_marked(allowed):
    network = Network()
    host, guest = network.table(1, help="on" if allowed else "off")
    assert host.profile.game.allows_help == allowed
    guest.post("prefer", outstanding="on")
    at_turn_of(network, guest)
    assert (SHOWN in guest.table, SHOWN in host.table) == (allowed, False)
    assert host.profile.game.notes[-1].assisted == (1,) * allowed
    guest.turn()
    network.deliver()
    assert host.hand.view(1).has_played
