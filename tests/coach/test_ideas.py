"""Each idea's sentence, held against the real deal."""

from collections import Counter
from functools import partial
from itertools import permutations

from spades.app.words.coach import advice_text
from spades.app.words.ideas import IDEAS
from spades.app.words.names import Viewpoint
from spades.bots.casual import casual
from spades.coach.advice import Advice, Reason
from spades.coach.ideas import idea_for
from spades.game.actions import Pass, Play
from spades.game.bids import NIL
from spades.game.cards import RANKS
from spades.game.deals import seeded
from spades.game.seats import SEAT_NAMES
from tests.games import played, random_hand


def aims(view):
    nils = {
        "own nil": view.live_nil(view.seat),
        "partner's nil": view.live_nil(view.partner),
        "their nil": any(map(view.live_nil, view.opponents)),
    }
    return ["win tricks", "lose tricks", *(aim for aim, live in nils.items() if live)]


def claims_about(hand, card, other):
    """Words that a sentence may use, and whether they would be true."""
    seat, deck, best = hand.turn, hand.rules.cards, hand.trick.best
    suit, partner = deck.suit[card], hand.rules.partner_of(seat)
    led = deck.suit[(*hand.trick.cards, card)[0]]
    wins, its_wins = (not best or deck.beats(each, best) for each in (card, other))
    others = [c for s in range(4) if s != seat for c in hand.holdings[s]]
    top = not any(deck.beats(each, card) for each in deck.of_suit(others, suit))
    winner = hand.trick.winner if best else None
    nils = [s for s in range(4) if hand.bids[s].nil and not hand.taken[s]]
    to_come = [(seat + step) % 4 for step in range(1, 4 - len(hand.trick.cards))]
    follows = led not in hand.view(seat).voids(partner)
    honours = deck.suits[deck.suit[other]][-4:]
    claims = {
        "the top ": top,
        "Nobody else has a trump": not deck.of_suit(others, "S"),
        "Partner is winning": winner == partner,
        "is winning, so save": winner == partner and its_wins and not wins,
        "Partner's nil is winning": winner == partner in nils and wins and not its_wins,
        "nil is winning this trick, so leave": winner in nils and its_wins and not wins,
        "You play last": not to_come and wins,
        "Third hand": len(to_come) == 1 and wins and to_come[0] not in nils,
        "partner plays last": to_come[-1:] == [partner],
        "Partner has still to play": partner in to_come and follows,
        "partner can safely play any": partner in to_come and follows,
        "lead away from your": deck.of_suit(hand.holdings[seat], deck.suit[other])[-1] in honours,
        "the higher card": suit == deck.suit[other] or RANKS.find(card[0]) > RANKS.find(other[0]),
        "Neither card wins": not (wins or its_wins),
        "cannot win": not wins,
        "highest safe": not wins and deck.beats(card, other),
        "Duck:": its_wins and not wins,
        "rump it and": suit == "S" != led and wins,
        "Overtrump the": best and deck.suit[best] == suit == "S" != led and wins,
        "Lead ": not best,
        "Lead a spade": suit == "S",
        "The nil is safe on this": winner not in nils,
    }
    for word, letter in (("club", "C"), ("diamond", "D"), ("heart", "H"), ("spade", "S")):
        lacks = [not deck.of_suit(holding, letter) for holding in hand.holdings]
        claims[f"Nobody else has a {word}"] = not deck.of_suit(others, letter)
        claims[f"You are out of {word}s"] = lacks[seat]
        claims[f"artner is out of {word}s"] = partner is not None and lacks[partner]
        for place in (1, 3):
            for words in (
                "{0} is out of {1}s",
                "{1}s: {0} is out of them",
                "{1}: {0} is out of them",
            ):
                claims[words.format(SEAT_NAMES[place], word)] = lacks[(seat + place) % 4]
    return claims


def choices():
    """Pairs of cards in many positions. Nil is bid often, since many ideas need one."""
    for seed in range(60):
        start = random_hand(seed)
        for hand, _ in played(start, partial(keen_on_nil, seed % 8)).history():
            view = hand.view(hand.turn)
            cards = view.holding if view.phase == "exchange" else view.legal_cards
            for pair in permutations(cards[seed % 2 :: 1 + len(cards) // 4], 2):
                yield from ((hand, view, aim, pair) for aim in aims(view))


def keen_on_nil(seat, view):
    return NIL if view.seat == seat and NIL in view.legal else casual(view)


def test_every_idea_is_true_of_the_real_position_and_not_of_the_other_card():
    seen, draw = Counter(), seeded("ideas")
    for hand, view, aim, (card, other) in choices():
        if (view.trick.cards or not draw(3)) and (idea := idea_for(view, aim, card, other)):
            seen[idea] += 1
            if draw(1 + seen[idea] // 20):
                continue
            assert idea != idea_for(view, aim, other, card)
            actions = [Play(c) if view.legal_cards else Pass((c,)) for c in (card, other)]
            me = Viewpoint(view.seat, view.rules, ("",) * 4)
            text = advice_text(Advice(*actions, idea, (Reason(idea),)), view, me)
            claims = claims_about(hand, card, other)
            assert all(true for words, true in claims.items() if words in text), text
            assert "  " not in f" {text}".replace(" 's", "  "), text
            assert not (view.rules.solo and "partner" in text.lower()), text
    assert len(seen) > 0.95 * len(IDEAS)
