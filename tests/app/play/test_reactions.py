"""The animals' few words, and what friends can say at one tap."""

import re

from spades.app.play.reactions import reaction
from spades.app.words.names import Viewpoint
from spades.game.rules import PRESETS
from spades.game.scoring import Standing
from tests.friends import Network
from tests.games import (
    Page,
    arranged,
    dealt,
    game_of,
    played,
    profile_of,
    with_other_hidden_cards,
)

ALL_SPADES = "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS"


def said(page):
    """By seat."""
    seats = page.table.split('data-seat="')[1:]
    found = {int(seat[0]): re.search('class="phrase".*?>(.*?)<', seat) for seat in seats}
    return {seat: phrase[1] for seat, phrase in found.items() if phrase}


def reactions(hand):
    """With each finished trick."""
    me = Viewpoint.of(game_of(hand))
    after = [before.apply(action) for before, action in hand.history()]
    ends = [each for each in after if each.tricks and not each.trick.cards]
    return [(each, reaction(each.view(0), me)) for each in ends]


def test_partner_thanks_you_for_taking_a_trick_that_its_nil_was_winning():
    hand = arranged("AD 9D 2D", "6D", "TD", "7D", dealer=0).after(
        [3, "nil", 3, 3, "6D", "TD", "7D"]
    )
    for card, speakers in (("AD", {2: "Nice cover!"}), ("2D", {2: "Caught!"})):
        page = Page(profile_of(hand))
        page.post("card", card=card)
        assert said(page) == speakers
        page.tick()
        assert said(page) == {}


def test_a_nil_that_was_already_beaten_thanks_nobody():
    hand = arranged("AD 9D 2D", "6D", "3D", "7D", dealer=0).after(
        [3, "nil", 3, 3, "6D", "3D", "7D"]
    )
    page = Page(profile_of(hand))
    page.post("card", card="AD")
    assert said(page) == {}


def test_a_set_is_felt_by_the_side_that_it_befell():
    found = [
        each for _, each in reactions(played(arranged(ALL_SPADES).after([4, 2, 1, 2]))) if each
    ]
    assert [(each.seat, each.glad) for each in found] == [(1, False)]


def test_only_bots_react_seldom_and_never_to_hidden_cards():
    count, hands = 0, 60
    for seed in range(hands):
        for hand, found in reactions(
            played(dealt(seed, PRESETS["classic" if seed % 3 else "solo"]))
        ):
            unseen = with_other_hidden_cards(hand, seed, 1)
            assert reaction(unseen.view(0), Viewpoint.of(game_of(hand))) == found
            assert not found or found.seat != 0
            count += bool(found)
    assert hands / 5 < count < 1.5 * hands


def test_a_match_ends_with_a_word_from_partner_or_from_the_winners():
    for scores, seat in (((900, 0), 2), ((0, 900), 1)):
        assert [*said(Page(profile_of(played(dealt(1, standing=Standing(scores))))))] == [seat]


def test_a_friend_reacts_at_one_tap_and_is_seen_with_their_emblem():
    network = Network()
    host, guest = network.table(1)
    guest.post("prefer", emblem="panda")
    host.post("prefer", emblem="cat")
    phrase = re.search('data-action="say" data-phrase="(.*?)"', guest.table)[1]
    network.until(lambda: "#emblem-Panda" in host.table and "#emblem-Cat" in guest.table)
    guest.post("say", phrase=phrase)
    network.deliver()
    assert (said(host), said(guest), guest.panel) == ({1: phrase}, {0: phrase}, "")
