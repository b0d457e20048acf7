"""The review of a finished hand."""

from functools import lru_cache
from typing import NamedTuple

from spades.app.core.feature import Handlers
from spades.app.core.fields import finished_hand, number
from spades.app.core.games import begin, play_again
from spades.app.core.state import Fields, Panel, State, Values
from spades.app.links import read_code
from spades.app.words.names import Viewpoint
from spades.coach.advice import Advice
from spades.coach.review import Decision, decisions, why_played
from spades.game.actions import LOOK
from spades.game.cards import TRICKS
from spades.game.hand import Hand
from spades.game.seats import with_seat
from spades.table.game import Game
from spades.table.kinds import RETRY

COSTLIEST = 3
_history = lru_cache(maxsize=2)(Hand.history)

handlers = Handlers(__name__)


class Review(NamedTuple):
    game: str
    hand: int
    trick: int = 0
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
    trick = number(fields, "trick", TRICKS) if "trick" in fields else 0
    last = len(game.match.hands[index].actions) - 1
    ask = number(fields, "ask", last) if "ask" in fields else None
    state.show(Review(game.id, index, trick, ask, game.seat))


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


@handlers.panel("review", opens=False)
def review_values(state: State, panel: Review) -> Values:
    game, index = state.find(panel.game), panel.hand
    game = game if panel.seat is None else game.known_to(panel.seat)
    hands = game.match.hands
    hand = hands[index]
    asked = None if panel.ask is None else _asked_at(state, game, index, panel.ask)
    play = state.thinker.graded(game, index)
    costliest = play.mistakes[:COSTLIEST]
    first_card = len(hand.actions) - len(hand.rules.cards.cards)
    at = first_card + 4 * (panel.trick - 1) if panel.trick else 0
    return {
        "game": game,
        "me": Viewpoint.of(game),
        "index": index,
        "hand": hand,
        "note": game.notes[index],
        "hands": len(hands),
        "play": play,
        "costliest": costliest,
        "others": [pair for pair in play.graded if pair not in costliest],
        "par": state.thinker.par(game, index),
        "trick": panel.trick,
        "at": at,
        "holdings": _history(hand)[at][0].holdings,
        "asked": asked,
    }


@handlers.link("review")
def review_sent_hand(state: State, code: str) -> None:
    begin(state, game := read_code(code, state.today))
    state.show(Review(game.id, 0))
