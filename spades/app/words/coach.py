"""The coach's advice and verdicts."""

from spades.app.words.ideas import IDEAS
from spades.app.words.names import (
    Viewpoint,
    bid_name,
    listed,
    number_word,
    percent,
    plural,
    short_card,
    short_name,
)
from spades.coach.advice import Advice, Reason
from spades.coach.count import count_of, danger_to_a_nil
from spades.coach.ideas import their_nil, trumper
from spades.coach.review import MISTAKE, Grade
from spades.game.actions import Play, cards_of
from spades.game.bids import Bid
from spades.game.cards import RANKS, SUIT_NAMES, Suit
from spades.game.rules import Rules
from spades.game.seats import Seat, left_of
from spades.game.view import View

_CHANGES = {
    "contract": "{we} {make} the bid {chance} of the time, against {rival_chance} {instead}.",
    "their_contract": "{they_are} set {miss} of the time, against {rival_miss} {instead}.",
    "nil": "{our_nil} {chance} of the time, against {rival_chance} {instead}.",
    "their_nil": "{their_nil} fails {miss} of the time, against {rival_miss} {instead}.",
    "bags": "{we} can expect {amount} bags, against {rival_amount} {instead}.",
    "their_bags": "{they} can expect {amount} bags, against {rival_amount} {instead}.",
    "tricks": "{we} can expect {amount} tricks, against {rival_amount} {instead}.",
}

_SENTENCES = {
    **IDEAS,
    **_CHANGES,
    "only card": "It is your only legal card.",
    "equals": "Your legal cards are equals: no card that is still out lies between them.",
    "look first": "A blind bid is not worth the risk at this score.",
    "only look": "No blind bid is open to you.",
    "better gamble": "Both blind bids pay double, but they are not equally good bets.",
    "only nil": "The rules leave you only nil.",
    "bold nil": "Nil is a risk, above all in {danger}, but no number does better.",
    "by the spades": "Under these rules, a number must be your count of spades.",
    "gamble": "A blind bid pays double, and the score calls for it.",
    "nil hand": "This is a holding for nil. Its main danger is in {danger}.",
    "risky nil": "This holding is too risky for nil, above all in {danger}.",
    "overbid": "One trick short loses the whole bid.",
    "underbid": "A trick that you bid scores 10, and a spare one does not.",
    "makes": "{we} {make} the bid {chance} of the time.",
    "if blind contract": "If you bid a blind contract, your side makes it {chance} of the time.",
    "if nil": "If you bid {nil_bid}, it survives {chance} of the time.",
    "if both nil": "If you bid {nil_bid} as well as partner, both survive {chance} of the time.",
    "by the rules": "The rules allow no lower number.",
    "covering": "Covering partner's nil will win you more.",
    "against a nil": "Their nil takes no tricks, which leaves you more.",
    "low bids": "The bids so far come to only {number}, which leaves you more.",
    "high bids": "The bids so far already come to {number}, so expect less.",
    "our bags": "With {number} bags already, bid all that you may take.",
    "trailing": "You trail by {number}, so risk pays more.",
    "leading": "You lead by {number}, so safety pays more.",
    "spread": "Played out, it usually takes {spread}.",
    "wins match": "{premise}, this wins the match.",
    "loses match": "{premise}, you lose the match, so somebody must be set.",
    "saves match": "{premise}, this keeps the match alive.",
}


def advice_text(advice: Advice, view: View, me: Viewpoint) -> str:
    names = _cards(advice, view, me) | _people(view, me)
    sentences = [
        _count(view)
        if reason.name == "count"
        else _SENTENCES[reason.name].format_map(names | _figures(reason))
        for reason in advice.reasons
    ]
    if advice.other in advice.alike and sentences:
        sentences.insert(0, f"The {short_name(advice.other)} would do as well, so go by custom.")
    elif advice.alike:
        sentences.append(f"The {short_name(advice.alike[0])} would do about as well.")
    return " ".join(sentences) or "It gains a little in several ways."


def _suit(suit: Suit) -> str:
    return SUIT_NAMES[suit][:-1]


def _cards(advice: Advice, view: View, me: Viewpoint) -> dict[str, object]:
    deck, other = view.deck, advice.other or advice.action
    if not (mine := cards_of(advice.action)):
        danger = view.holding and SUIT_NAMES[danger_to_a_nil(deck, view.holding)]
        instead = f"if you bid {bid_name(other)}" if isinstance(other, Bid) else ""
        return {"danger": danger, "instead": instead}
    its = cards_of(other)
    card, rival = (next((c for c in a if c not in b), a[0]) for a, b in ((mine, its), (its, mine)))
    led = deck.suit[(*view.trick.cards, card)[0]]
    # Across suits, a card can stand higher among those left without showing a higher face.
    faces = RANKS.find(card[0]), RANKS.find(rival[0])
    looks_higher = deck.suit[card] == deck.suit[rival] or faces[0] > faces[1]

    def who(seat: Seat | None) -> str:
        return "" if seat is None else me.who(seat)

    return {
        "card": short_card(card),
        "other": short_card(rival),
        "the_higher": "the higher card" if looks_higher else "the likelier winner",
        "instead": f"{'after' if isinstance(other, Play) else 'passing'} the {short_name(other)}",
        "best": short_card(view.trick.best or card),
        "its_best": short_card(deck.of_suit(view.holding, deck.suit[rival])[-1]),
        "suit": _suit(deck.suit[card]),
        "its_suit": _suit(deck.suit[rival]),
        "led": _suit(led),
        "next": who(left_of(view.seat)),
        "nil": who(their_nil(view)),
        "forced": who(trumper(view, deck.suit[card])),
        "trumper": who(trumper(view, deck.suit[rival])),
        "led_trumper": who(trumper(view, led)),
    }


def _people(view: View, me: Viewpoint) -> dict[str, object]:
    solo, waiting = view.rules.solo, view.bids.count(None) > 1
    ours = (view.live_nil(view.seat), view.live_nil(view.partner))
    theirs = [me.who(seat) for seat in view.opponents if view.live_nil(seat)]
    return {
        "we": "You" if solo else "Your side",
        "make": "make" if solo else "makes",
        "they": "The average opponent" if solo else "They",
        "they_are": "The average opponent is" if solo else "They are",
        "our_nil": "Both nils survive"
        if all(ours)
        else f"{'Your' if ours[0] else 'The'} nil survives",
        "their_nil": "One of their nils" if len(theirs) > 1 else f"{''.join(theirs)}'s nil",
        "nil_bid": "blind nil" if view.phase == "blind" else "nil",
        "premise": "If the others bid about 3 and all make" if waiting else "If every bid is made",
    }


def _figures(reason: Reason) -> dict[str, object]:
    first, second, *_ = (*reason.figures, 0, 0)
    return {
        "chance": percent(first),
        "rival_chance": percent(second),
        "miss": percent(1 - first),
        "rival_miss": percent(1 - second),
        "amount": f"{first:.1f}",
        "rival_amount": f"{second:.1f}",
        "number": first,
        "spread": f"{first} to {second} tricks" if first < second else first,
    }


def _count(view: View) -> str:
    count = count_of(view.deck, view.holding)
    long = count.long_spades
    parts = [
        *map(short_card, count.tops),
        *[f"{number_word(long)} long spade{'s' * (long > 1)}"] * (long > 0),
        *(f"a {_suit(suit)} ruff" for suit in count.ruffs),
    ]
    maybes = [
        *(f"the {short_card(card)}" for card in count.maybe_cards),
        *["another long spade" if long else "a long spade"] * count.maybe_long,
        *(f"a {_suit(suit)} ruff" for suit in count.maybe_ruffs),
    ]
    sure = f"Count {number_word(count.tricks)}: {listed(parts)}" if parts else "Count no sure trick"
    return f"{sure}; perhaps also {listed(maybes)}." if maybes else f"{sure}."


def grade_text(grade: Grade, view: View, me: Viewpoint) -> str:
    if grade.advice:
        better = short_name(grade.expert)
        return f"Better: {better}. {advice_text(grade.advice, view, me)}"
    if grade.verdict == "same":
        return "Expert would do the same."
    verdict = (
        "That looks better than"
        if grade.verdict == "better"
        else "That is too close to call against"
    )
    return f"{verdict} Expert's choice: {short_name(grade.expert)}."


def play_text(costs: list[float], decisions: int) -> str:
    """From the cost of each mistake, the costliest first."""
    if not costs:
        return f"Well played: no clear mistake in {plural(decisions, 'decision')}."
    slips = all(cost < MISTAKE for cost in costs)
    count = (
        f"{number_word(len(costs))} {'small slip' if slips else 'mistake'}{'s' * (len(costs) > 1)}"
    )
    cost = f"about {plural(round(sum(costs)), 'point')}" if round(sum(costs)) else "few points"
    return f"{count.capitalize()} in {plural(decisions, 'decision')}, costing {cost}."


def bag_note(rules: Rules) -> str:
    """The coach's points charge each bag its share of the penalty, which the score does not."""
    return ", with a bag costed at 10" if rules.counts_bags else ""


def margin_text(lead: int) -> str:
    return f"{'up' if lead > 0 else 'down'} {abs(lead)}" if lead else "level"


def against_expert(lead: int) -> str:
    """A verdict, from how much more the player's side gained on the other than the Expert's did."""
    if not lead:
        return "Level with Expert"
    return f"{abs(lead)} {'ahead of' if lead > 0 else 'behind'} Expert"
