"""Commands at the table: bids, cards, and the computer players' turns."""

from spades.app.core.feature import Handlers
from spades.app.core.fields import BID_BUTTONS
from spades.app.core.seating import announce, arrive, hear, request, sit_down
from spades.app.core.state import Fields, State
from spades.app.play.pacing import forced_card
from spades.app.play.tips import tips
from spades.app.play.watching import holds_play, watches
from spades.app.words.speech import prompt
from spades.game.actions import LOOK, Action, Pass, Play
from spades.game.cards import parse_card
from spades.game.codec import one_of
from spades.game.errors import IllegalError
from spades.table.table import Ask, Request

handlers = Handlers(__name__)


def _expect(state: State, *phases: str) -> None:
    if state.phase not in phases:
        raise IllegalError(
            "Wait for your turn" if state.phase == "wait" else "You cannot do that now"
        )


def current_tip(state: State) -> tuple[str, str] | None:
    """The name and the words of the tip on show: the first unseen one that fits the table."""
    view, seen = state.sight.view, state.profile.settings.tips_seen
    if state.phase != view.phase or state.moment.hint or state.notices or just_received(state):
        return None
    return next((tip for tip in tips(view, state.moment.bid, state.me) if tip[0] not in seen), None)


def just_received(state: State) -> bool:
    """Whether the table is saying which cards partner passed."""
    view = state.sight.view
    return bool(view.received) and not view.tricks and state.phase != "exchange"


def retire_tip(state: State) -> None:
    if tip := current_tip(state):
        state.set(tips_seen=(*state.profile.settings.tips_seen, tip[0]))


def _act(state: State, action: Action) -> None:
    view = state.sight.view
    if action not in view.legal:
        why = view.card_objection(action.card) if isinstance(action, Play) else None
        raise IllegalError(why or f"{prompt(view, state.me)} first")
    retire_tip(state)
    if watched := watches(state, action):
        _with_help(state, Ask.HINT)
    request(state, action)
    if watched:
        state.moment = state.moment._replace(watched=(view, action))


@handlers.command("play-on", move=True)
def play_on(state: State, _: Fields) -> None:
    state.moment = state.moment._replace(watched=None)


@handlers.command("card", move=True)
def touch_card(state: State, fields: Fields) -> None:
    _expect(state, "play", "exchange")
    card, view, picked = parse_card(fields.get("card")), state.sight.view, state.moment.cards
    if state.phase == "play":
        _act(state, Play(card))
    elif card in picked:
        state.moment = state.moment._replace(cards=tuple(each for each in picked if each != card))
    elif card in view.holding:
        state.moment = state.moment._replace(cards=(*picked, card)[-view.passers[view.seat] :])


@handlers.command("bid", move=True)
def pick_bid(state: State, fields: Fields) -> None:
    _expect(state, "bid", "blind")
    bid = BID_BUTTONS[one_of(fields.get("bid"), "A bid", BID_BUTTONS)]
    if bid not in state.sight.view.legal:
        raise IllegalError("You cannot make that bid")
    state.moment = state.moment._replace(bid=bid)


@handlers.command("confirm", move=True)
def confirm(state: State, _: Fields) -> None:
    _expect(state, "bid", "blind", "exchange")
    if state.phase == "exchange":
        _act(state, Pass(state.sight.view.deck.sorted(state.moment.cards)))
    elif state.moment.bid:
        _act(state, state.moment.bid)
    else:
        raise IllegalError("Pick a bid first")


@handlers.command("look", move=True)
def look(state: State, _: Fields) -> None:
    _expect(state, "blind")
    _act(state, LOOK)


@handlers.command("step", move=True)
def step(state: State, _: Fields) -> None:
    """Gather a trick that has rested, play a forced card, or take a bot's turn."""
    if holds_play(state):
        return
    if state.moment.resting:
        state.effects.sound = "trick"
        state.moved()
        announce(state)
    elif forced := forced_card(state):
        request(state, forced)
    elif (table := state.table) and (action := state.thinker.bot_action(table)):
        hear(state, Request(table.game.hand.turn, action, table.game.revision))


@handlers.command("next-hand")
def next_hand(state: State, _: Fields) -> None:
    if state.lingering:
        arrive(state)
    elif state.phase == "hand-over":
        state.moment = state.moment._replace(ready=True)
        request(state, Ask.NEXT_HAND)


def _with_help(state: State, ask: Ask) -> None:
    game = state.sight.game
    if not state.sight.may_assist:
        raise IllegalError("This game is played without help")
    request(state, ask)
    if game.seat not in game.notes[-1].assisted and not game.kind.coached:
        state.say("This hand now counts as assisted.")


@handlers.command("hint", move=True)
def hint(state: State, _: Fields) -> None:
    _expect(state, "blind", "bid", "exchange", "play")
    retire_tip(state)
    _with_help(state, Ask.HINT)
    state.moment = state.moment._replace(hint=True)


@handlers.command("take-back", move=True)
def take_back(state: State, _: Fields) -> None:
    _with_help(state, Ask.TAKE_BACK)


@handlers.command("finish", move=True)
def finish_hand(state: State, _: Fields) -> None:
    _expect(state, "play")
    request(state, Ask.FINISH)


@handlers.command("resume")
def resume_match(state: State, _: Fields) -> None:
    sit_down(state, state.profile.match)


@handlers.command("dismiss-tip")
def dismiss_tip(state: State, _: Fields) -> None:
    retire_tip(state)


def keep_customs(state: State) -> None:
    """The convention card applies to a match's hand in play, and never to a finished one."""
    customs = state.profile.settings.customs
    for game in (state.profile.match, state.profile.game):
        if game.kind.own_match and not game.hand.over and game.notes[-1].customs != customs:
            state.profile = state.profile.with_game(game.noted(-1, customs=customs))
