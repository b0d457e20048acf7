"""The coach's advice and verdicts."""

from spades.app.words.count import count_text
from spades.app.words.names import (
    Viewpoint,
    bid_name,
    instruction,
    listed,
    number_word,
    plural,
    short_card,
    short_name,
)
from spades.app.words.reasons import IN_SOLO, SENTENCES
from spades.coach.advice import Advice, Reason
from spades.coach.choice import differing
from spades.coach.review import Grade
from spades.game.actions import LOOK, cards_of
from spades.game.bids import Bid, contract_of, is_nil
from spades.game.cards import SPADES, SUIT_NAMES
from spades.game.view import View
from spades.game.wording import worded

#: With the five that name a card, an explanation is kept to thirty words where it can be.
MOST_WORDS = 25


def advice_text(advice: Advice, view: View, me: Viewpoint) -> str:
    """A sentence or two, which follow the choice itself. Its figures are shown apart."""
    said = {reason: _sentence(reason, advice, view, me) for reason in advice.reasons}
    for reason in advice.reasons:
        if reason.optional and len(" ".join(said.values()).split()) > MOST_WORDS:
            del said[reason]
    return " ".join(said.values())


def _sentence(reason: Reason, advice: Advice, view: View, me: Viewpoint) -> str:
    if reason.name == "count" and isinstance(advice.action, Bid):
        return count_text(view, advice.action, advice.sources)
    solo, number = view.rules.solo, reason.number
    message = (solo and IN_SOLO.get(reason.name)) or SENTENCES[reason.name]
    named, room = [*map(short_card, reason.cards)], view.rules.bag_limit - number
    more = plural(room, "one more bag", "{number} more bags")
    needs = view.needs(view.side) if view.phase == "play" else 0
    who = "" if reason.seat is None else me.who(reason.seat)
    return worded(
        message if isinstance(message, str) else message[min(number, 2)],
        **_choices(advice._replace(other=reason.other or advice.other), view),
        who=who,
        whose=f"{who}'s" if who else "an opponent's",
        named=listed(named),
        either=" or ".join(named),
        have="have" if named[1:] else "has",
        Spare=f"The {listed(named)} may win too" if named else "You may win more",
        first=listed(named[:-1]),
        second="".join(named[-1:]),
        suits=SUIT_NAMES.get(reason.suit or ""),
        kept=short_card(reason.kept) if reason.kept else "",
        needs=worded(plural(needs, "one more {trick}", "{number} more {tricks}")),
        needs_in_words=number_word(needs),
        the_needs=worded(plural(needs, "the {trick} you need", "the {number} you need")),
        partners_bid=contract_of([view.partners_bid]),
        their_need=worded(
            plural(
                number, "{who}, who needs a {trick}", "{who}, who needs {number} {tricks}", who=who
            )
            if solo
            else plural(number, "them: they need a {trick}", "them: they need {number} {tricks}")
        ),
        target=who if solo else "them",
        n=number,
        number=number_word(number),
        Number=number_word(number).capitalize(),
        bags=f"{more}, on top of {number_word(number)}" if number else more,
        bid="partner's bid" if is_nil(view.bids[view.seat]) else "your bid",
        them="an opponent" if solo else "them",
        spades="spades" if view.deck.of_suit(view.holding, SPADES)[1:] else "spade",
        a_bag=worded("an unwanted {trick}") if needs > view.tricks_left else "a bag",
        avoid_bags="avoid the bag penalty" if number else "avoid bags",
        them_all="the others" if solo else "them",
        You="You need" if solo else "Your side needs",
        yours="yours" if solo else "your side's",
    )


def _choices(advice: Advice, view: View) -> dict[str, str]:
    deck, other = view.deck, advice.other or advice.action
    if not cards_of(advice.action):
        name = bid_name(other) if isinstance(other, Bid) else ""
        return {"other": name, "Instead": f"Bidding {name}" if name else "Looking"}
    card, rival = differing(advice.action, other)
    suit, its_suit, led = (
        SUIT_NAMES[deck.suit[each]][:-1] for each in (card, rival, (*view.trick.cards, card)[0])
    )
    cards = {"card": card, "other": rival, "best": view.trick.best or card}
    suits = {"suit": suit, "Suit": suit.title(), "its_suit": its_suit, "led": led}
    held = deck.of_suit(view.holding, deck.suit[card])
    lower = f"the {short_card(held[0])}" if held[1:2] == (card,) else f"your lower {suit}s"
    top = "the top" if held[-1] == card else "a top"
    return (
        {place: short_card(each) for place, each in cards.items()}
        | suits
        | {"the_top": top, "lower": lower}
    )


def grade_text(grade: Grade, view: View, me: Viewpoint) -> str:
    if grade.advice:
        better = instruction(grade.expert) + " here" * (grade.expert != LOOK)
        return f"{better}. {advice_text(grade.advice, view, me)}"
    if grade.verdict == "same":
        return "The coach would do the same."
    return f"That is too close to call against the coach's choice: {short_name(grade.expert)}."
