"""What the analysis board's panel shows."""

from typing import cast

from spades.app.analysis import entry
from spades.app.analysis.board import (
    Analysis,
    BoardPanel,
    analysis_of,
    begins,
    line_of,
    main_line,
    panel_of,
    shown_board,
)
from spades.app.analysis.entry import LONGEST_FIELD, FieldError
from spades.app.analysis.positions import position_values, viewpoint
from spades.app.core.comparison import Comparison
from spades.app.core.feature import Handlers
from spades.app.core.fields import BID_BUTTONS
from spades.app.core.forms import form_values
from spades.app.core.state import Fields, State, Values
from spades.app.links.board import board_code
from spades.app.words.names import Viewpoint
from spades.coach.forecast import AMONG_EQUALS, Seating
from spades.coach.hints import hint, is_forced
from spades.coach.review import grade
from spades.game.actions import Action, Play, cards_of
from spades.game.bids import bid_objection
from spades.game.board import NAMES, UNSEEN, Board
from spades.game.cards import SPADES
from spades.game.errors import IllegalError
from spades.game.rules import CLASSIC, Rules
from spades.game.seats import SEATS, SOUTH
from spades.game.view import View

handlers = Handlers(__name__)


def _options(shown: Board) -> list[Action]:
    """What the seat in turn might do, for all that is known of it."""
    hand = shown.hand()
    seat, rules = hand.turn, hand.rules
    if hand.phase == "bid":
        view = hand.view(seat)
        spades = len(rules.cards.of_suit(view.holding, SPADES)) if shown.knows(seat) else None
        given = view.partners_bid, spades, view.standing.deficit(view.side)
        return [bid for bid in BID_BUTTONS.values() if not bid_objection(rules, bid, *given)]
    if shown.knows(seat):
        return [*map(Play, hand.holdings[seat])] if hand.passers else [*hand.legal]
    return [*map(Play, shown.clues.possible(seat) if hand.passers else shown.clues.playable())]


def _form_values(state: State, analysis: Analysis, panel: BoardPanel) -> Values:
    values, problems = form_values(analysis.typed, state.profile.settings.own_rules), {}
    if isinstance(rules := values["rules"], Rules) and panel.tried:
        try:
            main_line(analysis)
        except FieldError as fault:
            problems[fault.field] = str(fault)
    return values | {
        "deck": (rules if isinstance(rules, Rules) else CLASSIC).cards,
        "readings": entry.readings(analysis.typed),
        "problems": problems,
        "longest": LONGEST_FIELD,
        "names": NAMES,
    }


def _code(analysis: Analysis) -> str:
    trial = line_of(analysis).actions if analysis.other_line else ()
    return board_code(main_line(analysis), analysis.at, trial)


def _asked_about(analysis: Analysis) -> tuple[View, Seating, Viewpoint]:
    """The player in turn, in the seats that a hand of one's own was played in."""
    shown, lineup = shown_board(analysis), analysis.lineup
    if lineup:
        return lineup.view(shown), lineup.seating, viewpoint(shown.rules, lineup.seat)
    return shown.hand().view(shown.hand().turn), AMONG_EQUALS, viewpoint(shown.rules)


def _comparison(state: State, analysis: Analysis, panel: BoardPanel) -> Comparison | None:
    """The coach's choice against the one made, or else against the one that its reason names."""
    view, seating, me = _asked_about(analysis)
    advice = state.thinker.ask(hint, view, seating)
    for worse in (*line_of(analysis).actions[analysis.at :][:1], advice and advice.other):
        if worse and worse in view.legal and not is_forced(view, worse):
            if not (found := state.thinker.ask(grade, view, worse, seating)):
                return None
            if found.verdict == "costly":
                return Comparison(view, worse, found, seating, me, panel)
    return None


@handlers.command("show-board")
def show(state: State, _: Fields) -> None:
    panel = panel_of(state)
    if not (comparison := analysis_values(state, panel).get("comparison")):
        raise IllegalError("The coach has nothing to show")
    state.show(cast(Comparison, comparison))


@handlers.panel("analysis", opens=lambda *_: BoardPanel())
def analysis_values(state: State, panel: BoardPanel) -> Values:
    analysis = analysis_of(state.profile)
    if analysis.editing:
        return {"analysis": analysis} | _form_values(state, analysis, panel)
    line, shown = line_of(analysis), shown_board(analysis)
    hand = shown.hand()
    known = [hand.holdings[s] if shown.knows(s) else shown.clues.holding(s) for s in SEATS]
    made_up = UNSEEN in shown.actions and hand.turn in hand.view(SOUTH).opponents
    may_ask = not hand.over and shown.knows(hand.turn) and not made_up
    played = next(iter(line.actions[analysis.at :]), None)
    view, seating, me = _asked_about(analysis)
    asked = may_ask and panel.asked
    advice = state.thinker.ask(hint, view, seating) if asked else None
    judged = asked and played and played in view.legal and not is_forced(view, played)
    return position_values(state, hand) | {
        "comparison": _comparison(state, analysis, panel) if advice else None,
        "analysis": analysis,
        "length": len(line.actions),
        "known": known,
        "small": [card for each in entry.readings(analysis.typed) for card in each.small],
        "whole": [*map(shown.knows, SEATS)],
        "options": [] if hand.over else _options(shown),
        "played": played,
        "tried": not begins(main_line(analysis), line.until(analysis.at + 1)),
        "may_ask": may_ask,
        "asked_view": view,
        "asked_me": me,
        "advice": advice,
        "advised": cards_of(advice.action) if advice else (),
        "verdict": state.thinker.ask(grade, view, played, seating) if judged else None,
        "scored": hand.scored() if hand.over else None,
        "link": panel.sharing and f"{state.device.address}#board={_code(analysis)}",
    }
