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
from spades.bots.contracts import partners_count
from spades.bots.counting import count_of
from spades.coach.advice import Advice, Reason
from spades.coach.bids import CALLS
from spades.coach.ideas import their_nil, trumper
from spades.coach.review import MISTAKE, Grade
from spades.game.actions import Play, cards_of
from spades.game.bids import Bid, is_nil
from spades.game.cards import SPADES, SUIT_NAMES, SUITS, Suit
from spades.game.seats import SEATS, Seat, Side, left_of
from spades.game.view import View
from spades.game.wording import worded

_LONG = "a long spade"

#: {instead} is the other choice, such as "after the 9♠".
_CHANGES = {
    "contract": "Your side makes the bid {chance} of the time, against {rival_chance} {instead}.",
    "their_contract": "They are set {miss} of the time, against {rival_miss} {instead}.",
    "nil": "The nil survives {chance} of the time, against {rival_chance} {instead}.",
    "own nil": "Your nil survives {chance} of the time, against {rival_chance} {instead}.",
    "both nils": "Both nils survive {chance} of the time, against {rival_chance} {instead}.",
    "their_nil": "{nil}'s nil fails {miss} of the time, against {rival_miss} {instead}.",
    "their nils": "One of their nils fails {miss} of the time, against {rival_miss} {instead}.",
    "bags": "Your side can expect {amount} bags, against {rival_amount} {instead}.",
    "their_bags": "They can expect {amount} bags, against {rival_amount} {instead}.",
    "tricks": "Your side can expect {amount} {tricks}, against {rival_amount} {instead}.",
}

_IN_SOLO = {
    "contract": "You make the bid {chance} of the time, against {rival_chance} {instead}.",
    "their_contract": "The average opponent is set {miss} of the time, "
    "against {rival_miss} {instead}.",
    "bags": "You can expect {amount} bags, against {rival_amount} {instead}.",
    "their_bags": "The average opponent can expect {amount} bags, "
    "against {rival_amount} {instead}.",
    "tricks": "You can expect {amount} {tricks}, against {rival_amount} {instead}.",
    "makes": "You make the bid {chance} of the time.",
}

_BY_SIDES = {
    "low bids": "They bid only {number}, which leaves you more.",
    "high bids": "They bid {number}, so expect less.",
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
    "bold nil": "Nil is a risk, but no number does better.",
    "by the spades": "Under these rules, a number must be your count of spades.",
    "gamble": "A blind bid pays double, and the score calls for it.",
    "nil hand": "This is a holding for nil.",
    "danger": "Its main danger is in {danger}.",
    "risky nil": "This holding is too risky for nil.",
    "overbid": "One {trick} short loses the whole bid.",
    "underbid": "A {trick} that you bid scores 10, and a spare one does not.",
    "makes": "Your side makes the bid {chance} of the time.",
    "if blind contract": "If you bid a blind contract, your side makes it {chance} of the time.",
    "if nil": "If you bid {nil_bid}, it survives {chance} of the time.",
    "if both nil": "If you bid {nil_bid} as well as partner, both survive {chance} of the time.",
    "by the rules": "The rules allow no lower number.",
    "covering": "Covering partner's nil will win you more.",
    "against a nil": "Their nil takes no {tricks}, which leaves you more.",
    "low bids": "The bids so far come to only {number}, which leaves you more.",
    "high bids": "The bids so far already come to {number}, so expect less.",
    "our bags": "With {number} bags already, bid all that you may take.",
    "partner names": "Partner names the contract from this, so say just what you hold.",
    "ten for 200": "Ten scores 200, which is worth a stretch.",
    "sets lose": "It takes only {number_word} sets to lose the match, so safety pays more.",
    "our last set": "You are one set from losing the match.",
    "their last set": "They are one set from losing the match.",
    "our boston": "All thirteen would win you the match.",
    "their boston": "One {trick} stops a Boston, which would lose you the match.",
    "trailing": "You trail by {number}, so risk pays more.",
    "leading": "You lead by {number}, so safety pays more.",
    "wins match": "{premise}, this wins the match.",
    "loses match": "{premise}, you lose the match, so somebody must be set.",
    "bags save match": "{premise}, you lose the match unless {bag_penalty}.",
    "saves match": "{premise}, this keeps the match alive.",
}


def advice_text(advice: Advice, view: View, me: Viewpoint) -> str:
    names = _cards(advice, view, me) | {"nil_bid": "blind nil" if view.phase == "blind" else "nil"}
    sentences = [
        _count(view, advice.action)
        if reason.name == "count" and isinstance(advice.action, Bid)
        else worded(_sentence(reason.name, view), **names, **_figures(reason, view, me))
        for reason in advice.reasons
    ]
    if advice.other in advice.alike and sentences:
        sentences.insert(0, f"The {short_name(advice.other)} would do as well, so go by custom.")
    elif advice.alike:
        sentences.append(f"The {short_name(advice.alike[0])} would do about as well.")
    return " ".join(sentences) or "It gains a little in several ways."


def _sentence(name: str, view: View) -> str:
    if name == "nil" and view.live_nil(view.seat):
        name = "both nils" if view.live_nil(view.partner) else "own nil"
    if name == "their_nil" and sum(map(view.live_nil, view.opponents)) > 1:
        name = "their nils"
    if view.rules.by_sides and name in _BY_SIDES:
        return _BY_SIDES[name]
    return _IN_SOLO[name] if view.rules.solo and name in _IN_SOLO else _SENTENCES[name]


def _suit(suit: Suit) -> str:
    return SUIT_NAMES[suit][:-1]


def _cards(advice: Advice, view: View, me: Viewpoint) -> dict[str, object]:
    deck, other = view.deck, advice.other or advice.action
    if not (mine := cards_of(advice.action)):
        return {"instead": f"if you bid {bid_name(other)}" if isinstance(other, Bid) else ""}
    its, named = cards_of(other), short_name(other)
    card, rival = (next((c for c in a if c not in b), a[0]) for a, b in ((mine, its), (its, mine)))
    led = deck.suit[(*view.trick.cards, card)[0]]

    def who(seat: Seat | None) -> str:
        return "" if seat is None else me.who(seat)

    return {
        "card": short_card(card),
        "other": short_card(rival),
        "instead": f"after the {named}" if isinstance(other, Play) else f"passing the {named}",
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


def _figures(reason: Reason, view: View, me: Viewpoint) -> dict[str, object]:
    first, second, *_ = (*reason.figures, 0, 0)
    if reason.name == "danger":
        return {"danger": SUIT_NAMES[SUITS[int(first)]]}
    if reason.name in CALLS:
        return _match_call(view, me, int(first), int(second))
    return {
        "chance": percent(first),
        "rival_chance": percent(second),
        "miss": percent(1 - first),
        "rival_miss": percent(1 - second),
        "amount": f"{first:.1f}",
        "rival_amount": f"{second:.1f}",
        "number": first,
        "number_word": number_word(int(first)) if reason.name == "sets lose" else "",
    }


def _match_call(view: View, me: Viewpoint, to_come: int, side: Side) -> dict[str, object]:
    bags = view.standing.bags[side]
    room = view.rules.bag_limit - bags
    more = plural(room, "one more bag", "{number} more bags")
    penalty = f"{me.who(side)} takes {more}" if view.rules.solo else f"they take {more}"
    premise = f"If each bid to come is {to_come} and every bid is made"
    if view.rules.by_sides:
        premise = f"If they bid {2 * to_come} and every bid is made"
    waiting = view.opponents if view.rules.by_sides else [s for s in SEATS if s != view.seat]
    return {
        "premise": premise if None in (view.bids[s] for s in waiting) else "If every bid is made",
        "bag_penalty": f"{penalty}, on top of {number_word(bags)}" if bags else penalty,
    }


def _count(view: View, bid: Bid) -> str:
    """As many tricks as are bid, the surest first."""
    sure, maybes = _named_tricks(view)
    if view.names_contract and not is_nil(view.partners_bid):
        return _contract(partners_count(view), bid.tricks, sure, maybes)
    if not bid.possibles:
        return _counted("Count", bid.tricks, sure, maybes)
    # What the count has not spent, the likeliest first.
    tricks, left = bid.tricks, [*sure, *maybes][bid.tricks :]
    if len(sure) < tricks:
        maybes = maybes[: tricks - len(sure)]
    hopes = _hopes(left, bid.possibles, after_others=True)
    possibles = plural(
        bid.possibles, "Your possible is {hopes}.", "Your possibles are {hopes}.", hopes=hopes
    )
    return f"{_counted('Count', tricks, sure[:tricks], maybes)} {possibles}"


def _contract(partners: Bid, contract: int, sure: list[str], maybes: list[str]) -> str:
    """Partner's count, and what this seat adds to it or takes off."""
    own, total = contract - partners.tricks, number_word(contract)
    parts = [number_word(partners.tricks)] * bool(partners.tricks)
    parts += [plural(partners.possibles, "a possible", "{number} possibles")] * bool(
        partners.possibles
    )
    heard = f"Partner counts {' and '.join(parts) or 'nothing'}"
    if own < 0:
        return f"{heard}. Take off {number_word(-own)} for safety, and bid {total}."
    # Partner's possibles are leaned on only where this seat's own maybes run out.
    if (leaned := min(partners.possibles, own - len(sure) - len(maybes))) > 0:
        maybes = [*maybes, *("a possible of partner's", "the other")[:leaned]]
    return f"{heard}. {_counted('Add', own, sure, maybes)} Bid {total}."


def _named_tricks(view: View) -> tuple[list[str], list[str]]:
    """Those that a holding can count on, and its maybes."""
    count = count_of(view.deck, view.holding)
    trumps = view.deck.of_suit(count.tops, SPADES)
    sides = sorted((card for card in count.tops if card not in trumps), key=lambda c: c[0] != "A")
    sure = [*map(short_card, trumps), *[_LONG] * count.long_spades, *map(short_card, sides)]
    sure += [f"a {_suit(suit)} ruff" for suit in count.ruffs]
    return sure, [
        *(f"the {short_card(card)}" for card in count.maybe_cards),
        *["another long spade" if count.long_spades else _LONG] * count.maybe_long,
        *(f"a {_suit(suit)} ruff" for suit in count.maybe_ruffs),
    ]


def _counted(verb: str, tricks: int, sure: list[str], maybes: list[str]) -> str:
    counted, spare, short = _merged(sure[:tricks]), _merged(sure[tricks:]), tricks - len(sure)
    opening = f"{verb} {number_word(tricks)}"
    if short > 0:
        hopes = _hopes(maybes, short, bool(sure or maybes))
        if counted:
            return f"{opening}: {listed(counted)}, and with luck {hopes}."
        return f"{opening}: with luck {hopes}."
    said = f"{opening}: {listed(counted)}." if tricks else worded("{verb} no {trick}.", verb=verb)
    return f"{said} That leaves {listed(spare)} to spare." if spare else said


def _hopes(maybes: list[str], tricks: int, after_others: bool) -> str:
    if (unnamed := tricks - len(maybes)) >= 0:
        number = number_word(unnamed)
        rest = f"{number} of your other cards" if after_others else f"{number} of your best cards"
        return listed([*maybes, rest] if unnamed else maybes)
    return " or ".join(maybes) if tricks == 1 else f"{number_word(tricks)} of {listed(maybes)}"


def _merged(tricks: list[str]) -> list[str]:
    long = tricks.count(_LONG)
    longs = f"{number_word(long)} long spades" if long > 1 else _LONG
    return [longs if each == _LONG else each for each in dict.fromkeys(tricks)]


def grade_text(grade: Grade, view: View, me: Viewpoint) -> str:
    if grade.advice:
        better = short_name(grade.expert)
        return f"Better: {better}. {advice_text(grade.advice, view, me)}"
    if grade.verdict == "same":
        return "Expert would do the same."
    return f"That is too close to call against Expert's choice: {short_name(grade.expert)}."


def play_text(costs: list[float], decisions: int) -> str:
    """From the cost of each mistake, the costliest first."""
    among = plural(decisions, "{n} decision", "{n} decisions")
    if not costs:
        return f"Well played: no clear mistake in {among}."
    if all(cost < MISTAKE for cost in costs):
        errors = plural(len(costs), "one small slip", "{number} small slips").capitalize()
    else:
        errors = plural(len(costs), "one mistake", "{number} mistakes").capitalize()
    if points := round(sum(costs)):
        return f"{errors} in {among}, costing about {plural(points, '{n} point', '{n} points')}."
    return f"{errors} in {among}, costing few points."


def margin_text(lead: int) -> str:
    return f"up {lead}" if lead > 0 else f"down {-lead}" if lead else "level"


def against_expert(lead: int) -> str:
    """A verdict, from how much more the player's side gained on the other than the Expert's did."""
    if not lead:
        return "Level with Expert"
    return f"{lead} ahead of Expert" if lead > 0 else f"{-lead} behind Expert"
