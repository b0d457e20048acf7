"""The table while the steps run: its moves, and what it shows. These stand in for play's own."""

from spades.app.core.feature import Handlers
from spades.app.core.fields import BID_BUTTONS
from spades.app.core.holdings import BACKS, ROOMY, HeldCard, cards_held, in_suits
from spades.app.core.seating import PAUSES
from spades.app.core.state import Fields, Panel, State, Values
from spades.app.lesson.attempt import Attempt
from spades.app.lesson.record import LESSON
from spades.app.lesson.steps import STEPS
from spades.app.lesson.words import pieces, spoken
from spades.app.words import speech
from spades.game.actions import LOOK, Action, Play
from spades.game.bids import NIL
from spades.game.cards import SUIT_NAMES, Card, parse_card
from spades.game.codec import one_of
from spades.game.errors import IllegalError
from spades.game.scoring import nil_stake
from spades.game.seats import SEATS, SOUTH
from spades.table.events import events_of

#: A learner is given this many times the usual pauses.
UNHURRIED = 1.6
_NOT_NOW = {
    "bid": "This step is only the bid: pick one above",
    "wait": "Wait for the others to play",
    "continue": "Press the gold button to go on",
}

handlers = Handlers(__name__)


def _objection(attempt: Attempt, card: Card) -> str | None:
    hand = attempt.hand
    if attempt.phase != "play":
        return _NOT_NOW[attempt.phase]
    if card in hand.holdings[SOUTH] and hand.trick.cards and Play(card) not in hand.legal:
        suit = SUIT_NAMES[hand.rules.cards.suit[hand.trick.cards[0]]]
        return f"You have {suit}, so you must follow suit and play one"
    if Play(card) in hand.legal and Play(card) not in attempt.allowed:
        return "This time, play a card that glows"
    return hand.view(SOUTH).card_objection(card)


def _make(state: State, attempt: Attempt, move: Action) -> None:
    hand = attempt.hand.apply(move)
    events = [each for each in events_of(attempt.hand, hand) if each.kind != "broke spades"]
    state[LESSON] = attempt.lesson._replace(moves=tuple(map(str, hand.actions)))
    state.moved()
    state.moment = state.moment._replace(resting=any(each.kind == "won trick" for each in events))
    state.say(*(speech.event_text(each, hand.view(SOUTH), state.me) for each in events))
    state.effects.sound = "card" if isinstance(move, Play) else "bid"
    if (after := Attempt.of(state)).phase == "continue":
        state.say(*after.teaching)
        state.effects.sound += " glad" if after.passed else " sorry"
    state.say(*after.asking)


@handlers.command("card", move=True)
def play_card(state: State, fields: Fields) -> None:
    attempt, card = Attempt.of(state), parse_card(fields.get("card"))
    if why := _objection(attempt, card):
        raise IllegalError(why)
    _make(state, attempt, Play(card))


@handlers.command("bid", move=True)
def pick_bid(state: State, fields: Fields) -> None:
    attempt, bid = Attempt.of(state), BID_BUTTONS[one_of(fields.get("bid"), "A bid", BID_BUTTONS)]
    if attempt.phase != "bid" or bid not in attempt.allowed:
        raise IllegalError("You cannot make that bid")
    state.moment = state.moment._replace(bid=bid)


@handlers.command("confirm", move=True)
def confirm(state: State, _: Fields) -> None:
    if not state.moment.bid:
        raise IllegalError("Pick a bid first")
    _make(state, Attempt.of(state), state.moment.bid)


@handlers.command("step", move=True)
def step(state: State, _: Fields) -> None:
    """Gather a trick that has rested, or play another seat's card."""
    if (attempt := Attempt.of(state)).phase != "wait":
        return
    if attempt.resting:
        _gather(state)
    else:
        _make(state, attempt, attempt.step.scripted(attempt.hand))


def _gather(state: State) -> None:
    state.moved()
    state.effects.sound = "trick"
    after = Attempt.of(state)
    state.say(spoken(after.text) if len(after.hand.actions) == len(SEATS) else None, *after.asking)


def next_step(state: State) -> int | None:
    if state.panel or (attempt := Attempt.of(state)).phase != "wait":
        return None
    card, trick = PAUSES[state.profile.settings.preferences["pace"]]
    return round(UNHURRIED * (trick if attempt.resting else card))


@handlers.panel("table", opens=False)
def table_values(state: State, _: Panel) -> Values:
    attempt, me = Attempt.of(state), state.me
    hand, phase, pointed = attempt.hand, attempt.phase, attempt.pointed
    view = hand.view(SOUTH)
    if attempt.closing:
        view = view._replace(tricks=(), holding=())
    trick = hand.tricks[-1] if attempt.resting else hand.trick
    runs = in_suits(view.holding, view.deck, state.profile.settings.preferences)
    allowed, extra = attempt.allowed, sum(view.taken[::2]) - view.contract(view.side)
    return {
        "attempt": attempt,
        "steps": len(STEPS),
        "pieces": pieces,
        "bags": attempt.step.bags and attempt.step.bags + extra,
        "read_outs": {
            "t": speech.trick_read_out(view._replace(trick=trick), me),
            "b": speech.bids_read_out(view, me),
        },
        # The rest is what play's own templates ask for.
        "view": view,
        "rules": view.rules,
        "only_bids": bool(attempt.step.choices),
        "phase": phase,
        "prompt": spoken(attempt.prompt),
        "moment": state.moment._replace(resting=attempt.resting),
        "turn": None if attempt.resting or phase == "continue" else view.turn,
        "trick": trick,
        "cards": [
            HeldCard(card, _objection(attempt, card), False, Play(card) in pointed)
            for run in runs
            for card in run
        ],
        "across": ROOMY,
        "upper_row": 0,
        "counts": cards_held(view),
        "BACKS": BACKS,
        "bids": {name: bid for name, bid in BID_BUTTONS.items() if bid in allowed},
        "stakes": {NIL: nil_stake(view.rules, NIL)},
        "advised": pointed and pointed[0],
        "LOOK": LOOK,
        **dict.fromkeys(("company", "ending", "reaction", "warning")),
        **dict.fromkeys(("champions", "noted", "received"), ()),
    }
