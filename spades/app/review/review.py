"""The review of a finished hand."""

from functools import lru_cache
from typing import NamedTuple

from spades.app.core.comparison import Comparison
from spades.app.core.feature import Handlers
from spades.app.core.fields import finished_hand, number
from spades.app.core.games import begin, play_again
from spades.app.core.state import Fields, Panel, State, Values
from spades.app.core.thinker import GradedHand
from spades.app.links import read_code
from spades.app.words.names import Viewpoint
from spades.coach.advice import Advice
from spades.coach.review import Decision, Grade, decisions, why_played
from spades.game.actions import LOOK
from spades.game.cards import TRICKS
from spades.game.errors import IllegalError
from spades.game.hand import Hand
from spades.game.seats import with_seat
from spades.table.game import Game
from spades.table.kinds import RETRY

_history = lru_cache(maxsize=2)(Hand.history)

handlers = Handlers(__name__)


class Review(NamedTuple):
    game: str
    hand: int
    #: The place of a decision among the hand's actions. None is the costliest.
    decision: int | None = None
    #: The trick at which all four hands are shown instead; 0 is the deal.
    trick: int | None = None
    #: The place, among the hand's actions, of a bot's card that is being asked about.
    ask: int | None = None
    #: Whose play it is about, where several people shared the device.
    seat: int | None = None
    name: str = "review"


class Asked(NamedTuple):
    """Why a bot did what it did."""

    decision: Decision
    #: Its seat's own, in which the reader is named like anyone else.
    me: Viewpoint
    advice: Advice | None


@handlers.command("review")
def open_review(state: State, fields: Fields) -> None:
    game, index = finished_hand(state, fields)
    trick = number(fields, "trick", TRICKS) if "trick" in fields else None
    last = len(game.match.hands[index].actions) - 1
    decision, ask = (
        number(fields, name, last) if name in fields else None for name in ("decision", "ask")
    )
    state.show(Review(game.id, index, decision, trick, ask, game.seat))


@handlers.command("retry", move=True)
def retry(state: State, fields: Fields) -> None:
    game, index = finished_hand(state, fields)
    actions = number(fields, "at", len(game.match.hands[index].actions) - 1)
    play_again(state, RETRY, game, index, actions)


def _asked(state: State, game: Game, index: int, decision: Decision) -> Asked:
    _, view, action = decision
    me = Viewpoint.of(game)
    me = me._replace(names=with_seat(me.names, game.seat, "")) if me.direct else me
    return Asked(
        decision, me, state.thinker.ask(why_played, view, action, game.seating(view.seat, index))
    )


def _asked_at(state: State, game: Game, index: int, number: int) -> Asked | None:
    before, action = _history(game.match.hands[index])[number]
    if not game.levels[before.turn]:
        return None
    return _asked(state, game, index, Decision(number, before.view(before.turn), action))


@handlers.panel("partner")
def partner_values(state: State, __: Panel) -> Values:
    game, view, _ = state.sight
    if view.phase != "over" or view.partner is None or not game.levels[view.partner]:
        return {"reasons": None}
    choices = decisions(game.hand, view.partner, game.notes[-1].finished_at)
    return {"reasons": [_asked(state, game, -1, each) for each in choices if each.action != LOOK]}


def _in_focus(play: GradedHand, wanted: int | None) -> tuple[Decision, Grade] | None:
    """Which is the costliest is not known until every decision has been weighed."""
    named = [pair for pair in play.graded if pair[0].number == wanted]
    return next(iter(named if named or play.waiting else play.mistakes or play.graded), None)


def _reviewed(state: State, panel: Review) -> Game:
    game = state.find(panel.game)
    return game if panel.seat is None else game.known_to(panel.seat)


@handlers.command("show-decision")
def show_decision(state: State, __: Fields) -> None:
    if not isinstance(panel := state.panel, Review):
        raise IllegalError("No review is open")
    game = _reviewed(state, panel)
    focus = _in_focus(state.thinker.graded(game, panel.hand), panel.decision)
    if not focus or focus[1].verdict != "costly":
        raise IllegalError("Only a mistake can be shown")
    (_, view, action), grade = focus
    seating, me = game.seating(game.seat, panel.hand), Viewpoint.of(game)
    state.show(Comparison(view, action, grade, seating, me, panel))


def _four_hands(state: State, game: Game, panel: Review, trick: int) -> Values:
    hand = game.match.hands[panel.hand]
    first_card = len(hand.actions) - len(hand.rules.cards.cards)
    at = first_card + 4 * (trick - 1) if trick else 0
    return {
        "at": at,
        "before": _history(hand)[at][0],
        "asked": None if panel.ask is None else _asked_at(state, game, panel.hand, panel.ask),
    }


@handlers.panel("review", opens=False)
def review_values(state: State, panel: Review) -> Values:
    game, index = _reviewed(state, panel), panel.hand
    hand = game.match.hands[index]
    # A question about a bot's card is answered ahead of the grades.
    stage = {} if panel.trick is None else _four_hands(state, game, panel, panel.trick)
    play = state.thinker.graded(game, index)
    focus, mistakes = _in_focus(play, panel.decision), play.mistakes
    others = [pair for pair in play.graded if pair not in mistakes]
    return {
        "game": game,
        "me": Viewpoint.of(game),
        "index": index,
        "hand": hand,
        "note": game.notes[index],
        "hands": len(game.match.hands),
        "play": play,
        "others": others,
        "par": state.thinker.par(game, index),
        "trick": panel.trick,
        "focus": focus,
        "series": mistakes if focus in mistakes else others,
        "view": focus[0].view if focus else hand.rewound().view(game.seat),
        "at": focus[0].number if focus else 0,
    } | stage


@handlers.link("review")
def review_sent_hand(state: State, code: str) -> None:
    begin(state, game := read_code(code, state.today))
    state.show(Review(game.id, 0))
