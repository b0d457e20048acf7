"""Turns the state into HTML. The templates are in web/templates, and never see a hand in play."""

from jinja2 import BaseLoader, Environment, StrictUndefined

from spades.app.friends.door import company
from spades.app.late import Late
from spades.app.screens.holdings import in_suits
from spades.app.screens.table import table_values
from spades.app.state import State
from spades.app.words import books, names, scores
from spades.bots.levels import VERSION
from spades.game.cards import SUIT_NAMES, card_name
from spades.game.rules import GROUPS, PRESET_SUMMARIES, RULES
from spades.game.seats import SEAT_NAMES

_panel_values = Late("screens.panels.panel_values")
_FILTERS = (
    names.bid_name,
    names.cards_in_words,
    names.day_name,
    names.instruction,
    names.listed,
    names.ordinal,
    names.percent,
    names.plural,
    names.short_card,
    names.short_cards,
    names.short_name,
    names.signed,
    names.spoken_name,
    names.top_cards,
    names.typeset,
    Late("words.coach.against_expert"),
    Late("words.coach.bag_note"),
    Late("words.coach.margin_text"),
    Late("words.coach.play_text"),
    Late("words.coach.advice_text"),
    scores.line_text,
    scores.score_line,
    books.verbatim,
    books.worded,
    card_name,
    in_suits,
)


def environment(loader: BaseLoader) -> Environment:
    made = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.filters.update({each.__name__: each for each in _FILTERS})
    made.globals.update(
        BOTS=VERSION,
        GROUPS=GROUPS,
        PRESETS=PRESET_SUMMARIES,
        RULES=RULES,
        SEAT_NAMES=SEAT_NAMES,
        SUIT_NAMES=SUIT_NAMES,
    )
    return made


class Screens:
    def __init__(self, loader: BaseLoader) -> None:
        self._templates = environment(loader)

    def table(self, state: State) -> str:
        return self._render("table.html", state, table_values(state), on_top=not state.panel)

    def panel(self, state: State) -> str:
        if not state.panel:
            return ""
        values = _panel_values(state, state.panel)
        return self._render(f"panels/{state.panel.name}.html", state, values, on_top=True)

    def _render(self, name: str, state: State, values: dict[str, object], on_top: bool) -> str:
        """Warnings go on whichever screen the player is looking at."""
        shared = {
            "game": state.sight.game,
            "view": state.sight.view,
            "me": state.me,
            "preferences": state.profile.settings.preferences,
            "problem": state.problem if on_top else "",
            "notice": state.notices[0] if state.notices and on_top else None,
            "company": company(state),
            "last_undo": state.profile.undo and state.profile.undo[-1].id,
        }
        return self._templates.get_template(name).render(shared | values)
