"""What the table shows. Of the cards still held, it reads South's alone."""

from typing import Any, NamedTuple

from spades.app import speech
from spades.app.commands.games import next_level
from spades.app.commands.moves import BID_BUTTONS, may_finish, may_take_back
from spades.app.state import State
from spades.app.tips import TIPS, current_tip
from spades.coach.duplicate import level_at
from spades.coach.hints import hint
from spades.game.bids import check_bid, contract_of, is_nil
from spades.game.cards import TRICKS, Card, Holding
from spades.game.seats import NORTH, SEATS, SOUTH
from spades.game.view import View

_NOT_NOW = {"bid": "Bid first, then play", "wait": "Wait for your turn"}


class HeldCard(NamedTuple):
    card: Card
    #: Why it may not be played now, so that the page can answer a tap by itself.
    objection: str | None
    picked: bool
    hinted: bool


def arranged(state: State, view: View) -> Holding:
    preferences, deck = state.profile.settings.preferences, view.deck
    step = 1 if preferences["ranks"] == "rising" else -1
    return tuple(
        card for suit in preferences["suits"] for card in deck.of_suit(view.holding, suit)[::step]
    )


def _bid_warning(state: State, view: View) -> str | None:
    if state.phase == "bid" and state.showing.picked:
        contract = contract_of([check_bid(state.showing.picked[0]), view.bids[NORTH]])
        if contract > TRICKS:
            return f"That makes {contract} for your side, and there are only {TRICKS} tricks."
    return None


def table_values(state: State) -> dict[str, Any]:
    game, showing, phase = state.game, state.showing, state.phase
    hand = game.hand
    view = hand.view(SOUTH)
    advice = state.desk.ask(hint, view) if showing.hint else None
    hinted = (
        ()
        if not advice
        else advice.action
        if isinstance(advice.action, tuple)
        else (advice.action,)
    )
    trick = hand.tricks[-1] if showing.resting else hand.trick
    summary = phase.endswith("over")
    tip = current_tip(state)
    return {
        "game": game,
        "hand": hand,
        "rules": hand.rules,
        "phase": phase,
        "showing": showing,
        "standing": hand.totals if summary else hand.standing,
        "turn": None if showing.resting or hand.over else hand.turn,
        "levels": [level_at(seat, game.partner, game.opponents) for seat in SEATS],
        "nils": [is_nil(bid) for bid in hand.bids],
        "contracts": [contract_of(hand.bids[side::2]) for side in (0, 1)],
        "needs": [view.needs(side) for side in (0, 1)],
        "trick": trick,
        "prompt": f"{speech.does(trick.winner, 'win')} the trick"
        if showing.resting
        else speech.prompt(hand),
        "face_down": hand.face_down(SOUTH),
        "cards": [
            HeldCard(
                card,
                hand.card_objection(card) if phase == "play" else _NOT_NOW.get(phase),
                card in showing.picked,
                card in hinted,
            )
            for card in arranged(state, view)
        ],
        "received": hand.passed[NORTH] if not hand.tricks else (),
        "bids": {name: bid for name, bid in BID_BUTTONS.items() if bid in view.legal},
        "warning": _bid_warning(state, view),
        "advice": advice,
        "hinted": hinted,
        "tip": TIPS[tip] if tip else None,
        "notice": state.notices[0] if state.notices else None,
        "may_assist": state.may_assist,
        "may_take_back": may_take_back(hand),
        "may_finish": may_finish(state),
        "ending": speech.ending(game) if summary else None,
        "par": state.desk.par(game, -1) if summary else None,
        "daily_leads": next(
            (r.leads for r in state.profile.dailies.results if r.id == game.id), []
        ),
        "leave": "Back to my match" if state.profile.match.begun else "Start a match",
        "next_level": next_level(game),
        "read_outs": {
            "t": speech.trick_read_out(hand),
            "b": speech.bids_read_out(hand),
            "s": speech.score_read_out(hand),
        },
    }
