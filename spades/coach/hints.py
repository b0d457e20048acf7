"""The one judgement of a position, which hints, grades, puzzles and the board all quote."""

from functools import partial

from spades.bots.casual.passing import dangerous_passes
from spades.bots.counting import likely_tricks
from spades.bots.expert import deliberate
from spades.bots.instinct import Instinct, instincts
from spades.bots.known_table import KnownTableSearch
from spades.bots.playing import signal_card
from spades.bots.tasks import Task
from spades.coach import bids, cards
from spades.coach.advice import Advice
from spades.coach.choice import Choice, tricks
from spades.coach.finishing import own_tricks
from spades.coach.forecast import (
    AMONG_EQUALS,
    Forecast,
    Seating,
    equals,
    forecast,
    rule_of_thumb,
    shut_out_by,
)
from spades.coach.stakes import changes, usual_aims
from spades.engine.stakes import POINT
from spades.game.actions import Action, Play, cards_of
from spades.game.bids import NIL, Bid
from spades.game.view import View

#: The options that are played out beside the Expert's.
RIVALS = 2
#: One of them takes its place only if it is clearly better, and by this many points.
OVERRULE = 2
#: In points: a cost that is worth stopping play for. The rule-of-thumb card is easier to learn
#: from, so it is named unless it costs this much.
MISTAKE = 3
#: A bid of this many tricks more than the cards are worth gains only by baiting the bots.
BAIT = 3.5
MOST_PASSES = 3
#: The Expert's order of the options in the latest positions, to save searching again.
_ranked: dict[tuple[View, Seating], list[Action]] = {}
MOST_KEPT = 16


def alike(view: View, action: Action) -> tuple[Action, ...]:
    """An action, and any cards that would do just the same."""
    if isinstance(action, Play) and shut_out_by(view) is not None:
        return view.legal
    return tuple(map(Play, equals(view, action.card))) if isinstance(action, Play) else (action,)


def is_forced(view: View, action: Action) -> bool:
    return set(view.legal) <= set(alike(view, action))


def options(view: View, seating: Seating) -> dict[Action, Instinct]:
    """The bots hand a nil their lowest cards even when they are nil too. The coach weighs both."""
    found = instincts(view, seating.customs)
    if view.phase == "exchange" and view.live_nil(view.seat) and not view.opens_exchange:
        both = [*dangerous_passes(view)[:MOST_PASSES], *found]
        return {each: Instinct(-both.index(each)) for each in both}
    distinct = {alike(view, action): action for action in reversed(found)}.values()
    sound = [a for a in distinct if not (_keeps_a_danger(view, a) or _is_bait(view, a))] or [
        *distinct
    ]
    return {_plainest(view, action): found[action] for action in found if action in sound}


def _is_bait(view: View, action: Action) -> bool:
    if not isinstance(action, Bid) or view.phase != "bid":
        return False
    return own_tricks(view, action) > likely_tricks(view.deck, view.holding) + BAIT


def _keeps_a_danger(view: View, action: Action) -> bool:
    """A nil that loses with a lower card than it could gains only by misleading the bots."""
    if not (isinstance(action, Play) and view.live_nil(view.seat)) or view.would_win(action.card):
        return False
    held = view.deck.of_suit(view.legal_cards, view.deck.suit[action.card])
    return [card for card in held if not view.would_win(card)][-1] not in equals(view, action.card)


def _plainest(view: View, action: Action) -> Action:
    """Of equal cards, the one that can be called the lowest, or else the highest that loses."""
    if not isinstance(action, Play):
        return action
    suit, run = view.deck.suit[action.card], equals(view, action.card)
    higher, lower = view.rivals(action.card)
    follows = view.deck.suit[(*view.trick.cards, action.card)[0]] == suit
    if view.live_nil(view.partner) and not view.trick.cards:
        return Play(run[-1])
    if not (follows or view.would_win(action.card)):
        return Play(run[0] if "win tricks" in usual_aims(view) else run[-1])
    if follows and (signal_card(view, suit) in run or (not view.trick.cards and lower > higher)):
        return action
    lowest = view.deck.of_suit(view.holding, suit)[0] in run
    sheds = not view.would_win(action.card) and (view.live_nil(view.seat) or not lowest)
    return Play(run[-1] if sheds else run[0])


def experts_order(view: View, seating: Seating) -> Task[list[Action]]:
    if not (ranked := _ranked.get((view, seating))):
        searching = partial(KnownTableSearch, seating.levels)
        weighed = yield from deliberate(view, seating.customs, searching, options(view, seating))
        ranked = _ranked[view, seating] = [each.action for each in weighed]
        if len(_ranked) > MOST_KEPT:
            del _ranked[next(iter(_ranked))]
    return ranked


def judgement(view: View, seating: Seating) -> Task[list[Action]]:
    """The best choice, and then its rivals. The Expert proposes, and fresh deals may overrule."""
    ranked = yield from experts_order(view, seating)
    first = ranked[0]
    if not (rivals := rivals_of(view, seating, first, ranked)):
        return [first]
    prior, found = options(view, seating), (yield from forecast(view, [first, *rivals], seating))
    gains = {
        each: found.gap(each, first) - max(0, prior[each].price - prior[first].price) / POINT
        for each in rivals
    }
    best = max(
        (each for each in gains if gains[each] > OVERRULE), key=gains.__getitem__, default=first
    )
    usual = rivals[0] in rule_of_thumb(view, seating)
    if usual and found.search.gap(best, rivals[0])[0] < MISTAKE * POINT:
        best = rivals[0]
    best = next((each for each in rivals if _only_misleads(found, best, each)), best)
    return [*dict.fromkeys([best, first, *rivals])]


def _only_misleads(found: Forecast, action: Action, other: Action) -> bool:
    """Whether a card gains on another of its kind only by what the bots make of it.

    Either this seat wins nothing more, or it wastes the higher card and yet seems to win by that.
    """
    view = found.view
    if not isinstance(action, Play) or signal_card(view, view.deck.suit[action.card]):
        return False
    c = Choice(found, action, other)
    if not (c.both_lose or (c.both_win and c.last)):
        return False
    if not any(each.mean(tricks([view.seat])) for each in (c.after, c.instead)):
        return other in rule_of_thumb(view, found.seating)
    return (
        c.above
        and (c.follows or c.both_win)
        and changes(found, action, other)[0].aim == "win tricks"
    )


def rivals_of(view: View, seating: Seating, action: Action, ranked: list[Action]) -> list[Action]:
    """What a learner would ask about instead.

    That is the rule-of-thumb card; another suit to lead, or to win the trick or not; and the lowest
    card that would win or lose as this one does.
    """
    if view.phase == "blind":
        return [each for each in view.legal if each != action]
    others = [each for each in ranked if each not in alike(view, action)]
    if view.phase == "bid":
        return [*dict.fromkeys([*others[:1], *[NIL] * (NIL in others[:RIVALS])])]
    if not isinstance(action, Play):
        return others[:RIVALS]

    def kind(each: Action) -> object:
        return _wins(view, each) if view.trick.cards else view.deck.suit[cards_of(each)[0]]

    usual, unlike = rule_of_thumb(view, seating), [a for a in others if kind(a) != kind(action)]
    first = [each for each in others if each in usual] + unlike[:1]
    if view.trick.cards:
        held = map(Play, view.deck.of_suit(view.holding, view.deck.suit[action.card]))
        lowest = alike(view, next(each for each in held if kind(each) == kind(action)))
        first = [*dict.fromkeys(first + [each for each in others if each in lowest])]
        others = [] if unlike else others
    return [*dict.fromkeys(first + others)][:RIVALS]


def best_choice(view: View, seating: Seating) -> Task[Action]:
    return (yield from judgement(view, seating))[0]


def hint(view: View, seating: Seating = AMONG_EQUALS) -> Task[Advice]:
    tried = yield from judgement(view, seating)
    found = yield from forecast(view, tried, seating)
    return (yield from advice_for(found, *tried))


def why(view: View, action: Action, seating: Seating = AMONG_EQUALS) -> Task[Advice]:
    """The case for an action, which need not be the best."""
    tried = [action, *rivals_of(view, seating, action, [*options(view, seating)])]
    found = yield from forecast(view, tried, seating)
    return (yield from advice_for(found, *tried))


def _wins(view: View, action: Action) -> bool:
    return view.would_win(cards_of(action)[0])


def advice_for(
    found: Forecast, action: Action, *others: Action, played: bool = False
) -> Task[Advice]:
    """With `played`, the first other is what was chosen, and the reason must tell them apart."""
    bidding = found.view.phase in ("blind", "bid")
    obvious, explain = (bids.obvious, bids.explain) if bidding else (cards.obvious, cards.explain)
    prospects = yield from found.prospects(action, *others)
    others = (*others, *obvious(found.view, action, others))
    yield from found.trying(others)
    return explain(found, action, others, played)._replace(prospects=prospects)
