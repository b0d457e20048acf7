"""A few tips for a first-time player, each shown once, at the moment that it matters."""

from collections.abc import Iterator

from spades.app.words.names import Viewpoint, number_word, top_cards
from spades.game.actions import Action
from spades.game.bids import BLIND_NIL, NIL, is_nil
from spades.game.cards import SPADES
from spades.game.view import View
from spades.game.wording import worded


def tips(view: View, picked: Action | None, me: Viewpoint) -> Iterator[tuple[str, str]]:
    """The name and the words of each tip that is true on this seat's turn, most pressing first."""
    rules = view.rules
    if picked == NIL:
        stake = f"It scores {rules.nil_value}, or loses {rules.nil_value} if you win even one."
        yield "nil", worded("Nil promises to win no {tricks}. ") + stake
    if BLIND_NIL in view.legal:
        yield "blind", "You may bid nil before looking, for double the stake. It usually fails."
    if view.phase == "bid" and view.standing.sets_of(view.side) + 1 == rules.sets_lose:
        yield "sets", "One more set loses the match, whatever the score."
    if rules.deck != "standard" and view.holding:
        yield rules.deck, top_cards(rules)
    if view.phase == "bid" and view.says_count:
        yield (
            "count",
            worded("Say the {tricks} you are sure of. A possible is one that you might win."),
        )
    elif view.phase == "bid" and view.names_contract:
        if not is_nil(view.partners_bid):
            yield (
                "contract",
                worded(
                    "Add your own {tricks} to {name}'s count. A possible may or may not come.",
                    name=me.partner,
                ),
            )
    elif view.phase == "bid" and rules.bidding == "free":
        counting = worded("Bid the {tricks} you expect to win: count aces, kings and long spades.")
        if rules.solo:
            yield "solo", f"{counting} In Solo you must win them all yourself."
        else:
            yield "bid", f"{counting} {me.partner}, your partner, adds a bid to yours."
    if view.phase == "play":
        bags = {"limit": number_word(rules.bag_limit), "penalty": rules.bag_penalty}
        yield from ((name, worded(message, **bags)) for name, message in _in_play(view))


def _in_play(view: View) -> Iterator[tuple[str, str]]:
    rules, trick = view.rules, view.trick
    suits = {view.deck.suit[card] for card in view.legal_cards}
    if view.unbid:
        yield "unbid", "This hand has no bids. Every {trick} scores 10, so win all you can."
    if not view.tricks and rules.first_trick == "lowest_club":
        yield (
            "clubs",
            "Everyone plays their lowest club to this {trick}, or else a heart or a diamond.",
        )
    elif view.live_nil(view.seat):
        yield "duck", "You bid nil, so lose every {trick}. Play the highest card that cannot win."
    elif not trick.cards:
        if len(view.legal) < len(view.holding):
            yield "lead", "You lead, but not with a spade until somebody has trumped with one."
    elif view.deck.suit[trick.cards[0]] in suits:
        yield (
            "follow",
            (
                "Follow the suit that was led if you can. Its highest card wins, aces high, "
                "unless a spade is played."
            ),
        )
    elif SPADES in suits:
        yield "trump", "You cannot follow suit, so play anything. A spade beats every other suit."
    if view.live_nil(view.partner) and not view.live_nil(view.seat):
        yield (
            "cover",
            "Partner bid nil and must win no {tricks}. Play high, so they can stay under.",
        )
    made = view.contract(view.side) and not view.needs(view.side)
    if made and rules.counts_bags and view.counts_for_contract(view.seat):
        made_it = "You have made your bid." if rules.solo else "Your side has made its bid."
        yield "bags", made_it + " Extra {tricks} are bags, and {limit} bags cost {penalty}."
