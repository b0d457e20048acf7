"""Stepping through the hand on the board, trying other lines, and playing on from it."""

from spades.app.analysis import entry
from spades.app.analysis.board import (
    Analysis,
    BoardPanel,
    analysis_of,
    begins,
    keep,
    line_of,
    main_line,
    panel_of,
    shown_board,
)
from spades.app.analysis.positions import picked, viewpoint
from spades.app.core.feature import Handlers
from spades.app.core.fields import number
from spades.app.core.games import begin
from spades.app.core.state import Fields, State
from spades.app.links.board import action_word
from spades.app.words.speech import event_text
from spades.bots.counting import likely_tricks, nil_chance
from spades.game.board import UNSEEN
from spades.game.deals import Deal, seeded
from spades.game.errors import IllegalError
from spades.game.hand import Hand
from spades.game.seats import SOUTH
from spades.table.events import events_of
from spades.table.game import against_bots, new_game
from spades.table.kinds import BOARD

#: To play on, the unknown cards are dealt this many times, and the best fit to the bids is kept.
DEALS = 40

handlers = Handlers(__name__)


def _laid_out(state: State) -> Analysis:
    panel_of(state)
    if (analysis := analysis_of(state.profile)).editing:
        raise IllegalError("Set the board up first")
    return analysis


@handlers.command("go-to")
def go_to(state: State, fields: Fields) -> None:
    analysis = _laid_out(state)
    actions = line_of(analysis).actions
    at = number(fields, "at", len(actions))
    while actions[at : at + 1] == (UNSEEN,):
        at += 1 if at > analysis.at else -1
    keep(state, analysis._replace(at=at), BoardPanel())


@handlers.command("entered-line")
def back_to_entered(state: State, _: Fields) -> None:
    """To where the other line left it."""
    analysis = _laid_out(state)
    pairs = zip(main_line(analysis).actions, line_of(analysis).actions, strict=False)
    at = next((n for n, (entered, other) in enumerate(pairs) if entered != other), analysis.at)
    keep(state, analysis._replace(other_line=None, at=at), BoardPanel())


@handlers.command("unpick-move")
def take_back(state: State, _: Fields) -> None:
    """The last thing entered, since stepping back only leads to another line."""
    analysis = _laid_out(state)
    main = main_line(analysis)
    if shown_board(analysis) == main and main.actions:
        at = max(n for n, action in enumerate(main.actions) if action != UNSEEN)
        typed = {**analysis.typed} | entry.typed_line(main.until(at))
        keep(state, Analysis(typed, editing=False, at=at), BoardPanel())


@handlers.command("pick-move")
def pick(state: State, fields: Fields) -> None:
    """At the end of the line entered, this adds to it. Anywhere else it begins another."""
    analysis = _laid_out(state)
    shown, line, main = shown_board(analysis), line_of(analysis), main_line(analysis)
    chosen = picked(shown.hand(), panel_of(state).picked, fields)
    if not (action := chosen.action(shown.hand())):
        state.panel = panel_of(state)._replace(picked=chosen)
        return
    after = entry.with_action(shown, action)
    view, me = after.hand().view(SOUTH), viewpoint(after.rules)
    events = events_of(shown.hand(), after.hand(len(shown.actions) + 1))
    state.say(*(event_text(event, view, me) for event in events))
    if after == main.until(len(after.actions)):
        analysis = analysis._replace(
            other_line=analysis.other_line if begins(line, after) else None
        )
    elif shown == main:
        analysis = Analysis({**analysis.typed} | entry.typed_line(after), editing=False)
    elif not begins(line, after):
        analysis = analysis._replace(other_line=tuple(map(action_word, after.actions)))
    keep(state, analysis._replace(at=len(after.actions)), BoardPanel())


@handlers.command("ask")
def ask(state: State, _: Fields) -> None:
    _laid_out(state)
    state.panel = panel_of(state)._replace(asked=True)


@handlers.command("share-board")
def share(state: State, _: Fields) -> None:
    _laid_out(state)
    state.panel = panel_of(state)._replace(sharing=not panel_of(state).sharing)


def _misfit(hand: Hand, deal: Deal) -> float:
    deck, misfit = hand.rules.cards, 0.0
    for said, share, holding in zip(hand.said, hand.bids, deal, strict=True):
        # A count says more about the cards than what was left of it when the contract was named.
        bid = said if said and said.possibles else share
        if bid and bid.kind == "nil":
            misfit += 4 * (1 - nil_chance(deck, holding)) ** 2
        elif bid and bid.kind == "tricks":
            misfit += (likely_tricks(deck, holding) - bid.tricks - bid.possibles / 2) ** 2
    return misfit


@handlers.command("play-board")
def play_on(state: State, _: Fields) -> None:
    analysis, settings = _laid_out(state), state.profile.settings
    shown, clues = shown_board(analysis), line_of(analysis).clues
    if (known := shown.hand()).over:
        raise IllegalError("This hand is over. Step back, and play on from there")
    draw = seeded(f"playing on {state.now}")
    deal = min((clues.deal(draw) for _ in range(DEALS)), key=lambda each: _misfit(known, each))
    hand = [*shown.replayed(deal)][-1]
    players = against_bots(hand.rules, settings.partner, settings.opponents, SOUTH)
    begin(state, new_game(BOARD, state.today, players, SOUTH, hand))
