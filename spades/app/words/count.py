"""A bid's count, which names as many tricks as are bid."""

from collections import Counter
from collections.abc import Sequence

from spades.app.words.names import listed, number_word, plural, short_card
from spades.bots.contracts import partners_count
from spades.coach.count import Source
from spades.game.bids import Bid
from spades.game.cards import SPADES, SUIT_NAMES, Card, Deck
from spades.game.view import View
from spades.game.wording import worded


def count_text(view: View, bid: Bid, count: Sequence[Source]) -> str:
    partners = partners_count(view).tricks
    own, heard = bid.tricks - partners, number_word(partners)
    if view.says_count:
        return _with_possibles(view.deck, bid, count)
    if own < 0:
        return f"Take {number_word(-own)} off partner's {heard}."
    if not own:
        return f"Add nothing to partner's {heard}." if partners else worded("Count no {tricks}.")
    opening = (
        f"Add {number_word(own)} to partner's {heard}" if partners else f"Count {number_word(own)}"
    )
    sure = [each for each in count[:own] if each.likely]
    parts = [listed(_named(view.deck, sure, len(sure)))] if sure else []
    if hoped := own - len(sure):
        parts.append(f"with luck {listed(_named(view.deck, count[len(sure) :], hoped, sure))}")
    return f"{opening}: {', and '.join(parts)}."


def _with_possibles(deck: Deck, bid: Bid, count: Sequence[Source]) -> str:
    counted = f"Count {number_word(bid.tricks)}: {listed(_named(deck, count, bid.tricks))}."
    text = counted if bid.tricks else worded("You have no sure {trick}.")
    if not bid.possibles:
        return text
    hopes = listed(_named(deck, count[bid.tricks :], bid.possibles, count[: bid.tricks]))
    messages = "Your possible is {hopes}.", "Your possibles are {hopes}."
    return f"{text} {plural(bid.possibles, *messages, hopes=hopes)}"


def _named(
    deck: Deck, count: Sequence[Source], tricks: int, before: Sequence[Source] = ()
) -> list[str]:
    """Just so many tricks: the cards first, and last any that have no name."""
    some, earlier = Counter(each[:2] for each in count[:tricks]), [each[:2] for each in before]
    cards = [name for kind, name in some if kind == "card"]
    names = [*map(short_card, reversed(deck.sorted(cards)))]
    if len(names) == 1 and not count[:tricks][-1].likely and (twins := _twins(count[tricks - 1 :])):
        names[names.index(short_card(twins[0]))] = " or ".join(map(short_card, twins))
    names[:1] = [f"the {name}" for name in names[:1]]
    for (kind, name), times in some.items():
        number = number_word(times) + " more" * ((kind, name) in earlier)
        number, spades = "a" if number == "one" else number, "spades" if times > 1 else "spade"
        if kind == "ruff":
            names.append(f"{number} {spades} to trump {SUIT_NAMES[name]}")
        elif kind != "card":
            names.append(f"{number} {kind} {spades}")
    if rest := tricks - some.total():
        names.append(f"{number_word(rest)} {'more ' * bool(names or before)}as a stretch")
    return names


def _twins(count: Sequence[Source]) -> list[Card]:
    """The first, if it is a queen, with the others of its rank: any of them may win."""
    cards = [
        e.name
        for e in count
        if e.kind == "card" and e.name[1] != SPADES and e.worth == count[0].worth
    ]
    alike = [card for card in cards if card[0] == count[0].name[0]]
    return alike if count and alike[:1] == [count[0].name] and alike[0][0] == "Q" else []
