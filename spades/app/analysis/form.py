"""The form in which a hand is typed or tapped in."""

from spades.app.analysis import entry
from spades.app.analysis.board import Analysis, BoardPanel, analysis_of, keep, main_line, panel_of
from spades.app.analysis.entry import LONGEST_FIELD, FieldError
from spades.app.analysis.typed import deal_in, written_holding
from spades.app.core.feature import Handlers
from spades.app.core.fields import number
from spades.app.core.forms import edited
from spades.app.core.state import Fields, State
from spades.game.cards import parse_card
from spades.game.codec import one_of
from spades.game.errors import IllegalError, MalformedError
from spades.game.seats import SEATS

handlers = Handlers(__name__)


@handlers.command("type-board")
def type_in(state: State, fields: Fields) -> None:
    panel, typed = panel_of(state), analysis_of(state.profile).typed
    if fields.get("changed") == "holder":
        state.panel = panel._replace(holder=number(fields, "holder", SEATS[-1]))
        return
    name = one_of(fields.get("changed"), "A field", typed)
    if len(text := str(fields.get(name))) > LONGEST_FIELD:
        raise MalformedError(f"That is longer than the limit of {LONGEST_FIELD:,} characters")
    typed = edited(state, typed, name, text, state.profile.settings.own_rules)
    if name.startswith("cards"):
        # The field that is being typed in keeps its text, and its own part is read from that.
        typed = (
            typed | {f"cards{seat}": part for seat, part in deal_in(text).items()} | {name: text}
        )
    keep(state, Analysis(typed), panel)


@handlers.command("give-card")
def give_card(state: State, fields: Fields) -> None:
    """To the chosen holder, from whoever had it; or back, if the holder has it."""
    panel, typed = panel_of(state), analysis_of(state.profile).typed
    card = parse_card(fields.get("pick"))
    for seat, (cards, _, fault) in enumerate(entry.readings(typed)):
        if fault and seat == panel.holder:
            raise IllegalError("Finish typing those cards first, or clear them")
        if card in cards or seat == panel.holder:
            typed = {**typed} | {f"cards{seat}": written_holding(tuple({*cards} ^ {card}))}
    keep(state, Analysis(typed), panel)


@handlers.command("lay-out")
def lay_out(state: State, _: Fields) -> None:
    analysis = analysis_of(state.profile)
    try:
        board = main_line(analysis)
    except FieldError as fault:
        holder = int(fault.field[-1]) if fault.field.startswith("cards") else panel_of(state).holder
        state.panel, state.problem = BoardPanel(holder, tried=True), str(fault)
        state.say(state.problem)
        return
    at = analysis.at if analysis.other_line else len(board.actions)
    keep(state, analysis._replace(editing=False, at=at), BoardPanel())


@handlers.command("edit-board")
def edit(state: State, _: Fields) -> None:
    keep(state, analysis_of(state.profile)._replace(editing=True), BoardPanel())
