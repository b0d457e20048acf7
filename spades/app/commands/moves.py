"""Commands at the table: bids, cards, and the computer players' turns."""

from spades.app import speech
from spades.app.records.game import Game
from spades.app.state import Fields, State
from spades.app.tips import retire_tip
from spades.bots.casual import casual
from spades.bots.levels import play_out
from spades.coach.claims import is_settled
from spades.game.bids import BLIND, NIL
from spades.game.cards import TRICKS, parse_card
from spades.game.errors import IllegalError
from spades.game.hand import Hand
from spades.game.reading import one_of
from spades.game.seats import SOUTH
from spades.game.view import LOOK, Action

#: Each bid by the name of its button.
BID_BUTTONS: dict[str, Action] = {
    "0": NIL,
    "zero": 0,
    **{str(bid): bid for bid in range(1, TRICKS + 1)},
    "blind": BLIND,
}


def _expect(state: State, *phases: str) -> None:
    if state.phase not in phases:
        raise IllegalError(
            "Wait for your turn" if state.phase == "wait" else "That cannot be done now"
        )


def announce(state: State) -> None:
    """Say what the table is waiting for, if it is waiting for the player."""
    hand = state.game.hand
    if state.phase.endswith("over"):
        state.say(f"{speech.ending(state.game)}.", speech.score_read_out(hand))
        state.effects["persist"] = state.game.over and state.game.kind == "match"
    elif state.phase != "wait":
        state.say(speech.prompt(hand))


def _put(state: State, game: Game) -> None:
    state.move(state.profile.updated(game))
    announce(state)


def _act(state: State, action: Action) -> None:
    before = state.game.hand
    after = before.apply(action)
    retire_tip(state)
    state.move(state.profile.updated(state.game.with_hand(after)))
    state.showing = state.showing._replace(resting=len(after.tricks) > len(before.tricks))
    state.say(*speech.action_taken(before, action, after))
    state.effects["sound"] = "card" if before.phase == "play" else "bid"
    announce(state)


def touch_card(state: State, fields: Fields) -> None:
    _expect(state, "play", "exchange")
    card, picked = parse_card(fields.get("card")), state.showing.picked
    if state.phase == "play":
        _act(state, card)
    elif card in state.game.hand.holdings[SOUTH]:
        picked = (
            tuple(each for each in picked if each != card)
            if card in picked
            else (*picked[-1:], card)
        )
        state.showing = state.showing._replace(picked=picked)


def pick_bid(state: State, fields: Fields) -> None:
    _expect(state, "bid", "blind")
    bid = BID_BUTTONS[one_of(fields.get("bid"), "A bid", BID_BUTTONS)]
    state.game.hand.apply(bid)
    state.showing = state.showing._replace(picked=(bid,))


def confirm(state: State, _: Fields) -> None:
    _expect(state, "bid", "blind", "exchange")
    picked = state.showing.picked
    if state.phase == "exchange":
        _act(state, tuple(map(str, picked)))
    elif picked:
        _act(state, picked[0])
    else:
        raise IllegalError("Pick a bid first")


def look(state: State, _: Fields) -> None:
    _expect(state, "blind")
    _act(state, LOOK)


def step(state: State, _: Fields) -> None:
    """Gather a trick that has rested, or take the turn that a bot has thought out."""
    _expect(state, "wait")
    if state.showing.resting:
        state.effects["sound"] = "trick"
        _put(state, state.game)
    elif (action := state.desk.bot_action(state.game)) is not None:
        _act(state, action)


def next_hand(state: State, _: Fields) -> None:
    _expect(state, "hand-over")
    game = state.game.next_hand()
    state.say(f"New hand. {speech.does(game.hand.dealer, 'deal')}.")
    _put(state, game)


def _assisted(state: State) -> Game:
    if not state.may_assist:
        raise IllegalError("The daily challenge is played without help")
    return state.game.noted(-1, assisted=True)


def hint(state: State, _: Fields) -> None:
    _expect(state, "blind", "bid", "exchange", "play")
    state.profile = state.profile.updated(_assisted(state))
    retire_tip(state)
    state.showing = state.showing._replace(hint=True)


def may_take_back(hand: Hand) -> bool:
    return not hand.over and bool(hand.tricks or SOUTH in dict(hand.trick.plays))


def take_back(state: State, _: Fields) -> None:
    hand = state.game.hand
    if not may_take_back(hand):
        raise IllegalError("There is no card to take back, and a bid is final")
    before = next(earlier for earlier, _ in reversed(hand.history()) if earlier.turn == SOUTH)
    state.say("Your last card is back in your hand.")
    _put(state, _assisted(state).with_hand(before))


def may_finish(state: State) -> bool:
    hand = state.game.hand
    choices_left = state.phase == "play" and len(hand.tricks) < TRICKS - 1
    return choices_left and bool(state.desk.ask(is_settled, hand))


def finish_hand(state: State, _: Fields) -> None:
    if not may_finish(state):
        raise IllegalError("The rest of this hand still depends on the play")
    hand = state.game.hand
    game = state.game.noted(-1, finished_at=len(hand.actions))
    _put(state, game.with_hand(play_out(hand, [casual] * 4)))
