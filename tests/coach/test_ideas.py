"""Each idea's sentence, held against the real deal."""

import re
from collections import defaultdict
from functools import cache, partial
from itertools import permutations

from spades.app.words.coach import advice_text
from spades.app.words.ideas import IDEAS
from spades.app.words.names import Viewpoint
from spades.bots.casual import casual
from spades.coach.advice import Advice, Reason
from spades.coach.ideas import idea_for
from spades.game.actions import Pass, Play
from spades.game.bids import NIL
from spades.game.cards import SUITS
from spades.game.seats import SEAT_NAMES
from tests.coach.idea_checks import CLAIMS, Real
from tests.games import arranged, played, random_hand

TEN = 8
#: Words about height, and what the two cards' faces must then show.
HEIGHTS = {
    r"\b(Lead|Trump|go|hand|a) high\b(?!-| card to give)|the high card": lambda r: (
        r.card.face >= TEN
    ),
    r"\b(Lead|Trump|hand) low\b": lambda r: r.card.face < TEN,
    r"(Lead|with|play) (the|your) lower": lambda r: r.lower,
    r"(Lead|with|Play|Shed) the higher|Go up|highest": lambda r: r.higher,
}


def aims(view):
    nils = {
        "own nil": view.live_nil(view.seat),
        "partner's nil": view.live_nil(view.partner),
        "their nil": any(map(view.live_nil, view.opponents)),
    }
    return ["win tricks", "lose tricks", *(aim for aim, live in nils.items() if live)]


def keen_on_nil(seats, view):
    return NIL if view.seat in seats and NIL in view.legal else casual(view)


def positions():
    """Nil is bid often, since many ideas need one."""
    for seed in range(48):
        nils = [seed % 8] if seed % 12 else [0, 2]
        history = played(random_hand(seed), partial(keen_on_nil, nils)).history()
        yield from (hand for hand, _ in history)
    yield from rare_positions()


def rare_positions():
    """Those of the ideas that shuffled hands seldom reach. South is to play."""
    long = "2D 3D 4D 5D 6D 7D 8D 9D TD"
    for bids in ([3, 3, 3, 3], [3, 3, 3, "nil"]):
        # North has trumped high, and South is out of hearts too.
        yield arranged(
            f"{long} 2S 2C 3C 4C", "5H", "KS QS JS TS 9S 8S 7S 6S JD QD KD AD 5C", "6H", dealer=0
        ).after([*bids, "5H", "KS", "6H"])
    # West plays after South, and both have shown out of hearts.
    south, west = f"{long} 2S 2C 3C JD", "3S 4S 5S 6S 7S 8S 4C 5C 6C 7C 8C 9C TC"
    start = arranged(south, west, "2H", "AH KH", dealer=2).after([3] * 4)
    yield start.after(["AH", "2D", "4C", "2H", "KH"])
    south = "AH QH 2H 2C 3C 4C 5C 6C 7C 8C 9C 2S 3S"
    for bids in ([3, 3, 3, 3], ["nil", 3, 3, 3]):
        yield arranged(south, "", "5H", "3H", dealer=1).after([*bids, "5H", "3H"])
    start = arranged(south, "3D 4D 5D 6D 7D 8D 9D TD JD QD KD AD 4S", "4H", "KH JH", dealer=2)
    yield start.after([3, 3, 3, 3, "KH", "2H", "3D", "4H", "JH"])
    # A nil, and leads whose faces do not tell how they stand among the cards still out.
    for bids in ([3, 3, "nil", 3], [3, "nil", 3, 3]):
        for diamond in ("4D", "KD"):
            start = arranged(f"AC KC 3C 2D 3D {diamond} 5H 6H 7H 8H 2S 3S 4S", "4C", "5C", "6C")
            yield start.after([*bids, "AC", "4C", "5C", "6C"])
    # Partner is nil, and has shown out of diamonds.
    north = "2H 3H 4H 5H 6H 7H 2C 3C 4C 5C 6C 2S 3S"
    start = arranged(f"{long} 7C 8C 9C 4S", "AD AH", north, "JD 8H", dealer=0)
    yield start.after([3, "nil", 3, 3, "AD", "2C", "JD", "2D", "AH", "2H", "8H"])


def ends_of(cards):
    return cards[:1] + cards[-1:]


def said(hand, idea, card, other):
    view = hand.view(hand.turn)
    actions = [Play(each) if view.legal_cards else Pass((each,)) for each in (card, other)]
    me = Viewpoint(view.seat, view.rules, SEAT_NAMES)
    return advice_text(Advice(*actions, idea, (Reason(idea),)), view, me)


@cache
def uses():
    """For each idea, some of the times that it is given: the words, and the real position."""
    found = defaultdict(list)
    for hand in positions():
        view = hand.view(hand.turn)
        cards = view.holding if view.phase == "exchange" else view.legal_cards
        ends = {end for suit in SUITS for end in ends_of(view.deck.of_suit(cards, suit))}
        for pair in permutations(sorted(ends), 2):
            for aim in aims(view):
                if (idea := idea_for(view, aim, *pair)) and len(found[idea]) < 100:
                    text = said(hand, idea, *pair)
                    named = next((s for s, name in enumerate(SEAT_NAMES) if name in text), None)
                    both = (Real(hand, *two, named) for two in (pair, pair[::-1]))
                    found[idea].append((text, *both))
    return found


def test_every_idea_has_a_check_and_is_given_somewhere():
    assert CLAIMS.keys() == IDEAS.keys() == uses().keys()


def test_every_idea_is_true_of_the_real_deal():
    false = {
        idea: text for idea, found in uses().items() for text, r, _ in found if not CLAIMS[idea](r)
    }
    assert false == {}


def test_every_check_can_fail_when_the_two_cards_are_swapped():
    assert [idea for idea, found in uses().items() if all(CLAIMS[idea](r) for *_, r in found)] == []


def test_no_word_is_belied_by_the_ranks_or_the_table():
    for text, real, _ in (each for found in uses().values() for each in found):
        for words, holds in HEIGHTS.items():
            assert holds(real) or not re.search(words, text), text
        assert "  " not in f" {text}".replace(" 's", "  "), text
        assert not (real.hand.rules.solo and "partner" in text.lower()), text
