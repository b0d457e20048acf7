"""Turns the state into HTML. A template never sees a hand in play."""

from jinja2 import BaseLoader, Environment, StrictUndefined

from spades.app.core.feature import Registry
from spades.app.core.holdings import in_suits
from spades.app.core.outstanding import outstanding
from spades.app.core.profile import UNDOS
from spades.app.core.state import Panel, Plain, State, Values
from spades.app.words import coach, glossary, names, scores, verdicts
from spades.bots.levels import VERSION
from spades.game.actions import cards_of
from spades.game.cards import SUIT_NAMES, card_name
from spades.game.rules import GROUPS, PRESET_SUMMARIES, RULES
from spades.game.seats import SEAT_NAMES
from spades.game.wording import CHOSEN_WORD, WORDS, worded

_FILTERS = (
    names.bid_caption,
    names.bid_name,
    names.day_name,
    names.initial,
    names.instruction,
    names.is_count,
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
    coach.advice_text,
    glossary.glossed,
    scores.line_text,
    scores.score_line,
    verdicts.against_expert,
    verdicts.play_text,
    verdicts.same_cards_text,
    card_name,
    cards_of,
    in_suits,
    outstanding,
)


class _Word:
    """The player's word, for a template: `word.trick`, `word.Tricks`."""

    def __getattr__(self, form: str) -> str:
        return WORDS[CHOSEN_WORD.get()][form]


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
        word=_Word(),
        # As a filter, Jinja would work it out once, when it compiles the template.
        worded=worded,
    )
    return made


class Screens:
    def __init__(self, loader: BaseLoader, features: Registry) -> None:
        self._templates, self._features = environment(loader), features

    def table(self, state: State, shown: Values) -> str:
        return self._render(Plain("table"), state, shown, on_top=not state.panel)

    def panel(self, state: State, shown: Values) -> str:
        return self._render(state.panel, state, shown, on_top=True) if state.panel else ""

    def _render(self, panel: Panel, state: State, shown: Values, on_top: bool) -> str:
        """Warnings go on whichever screen the player is looking at."""
        template, values, _ = self._features.find_at(
            state.profile, lambda each: each.panels, panel.name
        )
        common = {
            "panel": panel,
            "game": state.sight.game,
            "view": state.sight.view,
            "me": state.me,
            "preferences": state.profile.settings.preferences,
            "problem": state.problem if on_top else "",
            "notice": state.notices[0] if state.notices and on_top else None,
            "last_undo": state[UNDOS] and state[UNDOS][-1].id,
        }
        return self._templates.get_template(template).render(common | shown | values(state, panel))
