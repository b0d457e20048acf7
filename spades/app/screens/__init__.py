"""Turns the state into HTML. The templates are in web/templates."""

from jinja2 import BaseLoader, Environment, StrictUndefined

from spades.app.screens.panels import panel_values
from spades.app.screens.table import table_values
from spades.app.state import State
from spades.bots.levels import LEVELS, VERSION
from spades.coach import words
from spades.game.bids import bid_name
from spades.game.cards import SUIT_NAMES, card_name
from spades.game.rules import PRESET_SUMMARIES, RULES
from spades.game.scoring import counted
from spades.game.seats import SEAT_NAMES


def environment(loader: BaseLoader) -> Environment:
    made = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.filters.update(
        signed=words.signed,
        who=words.who,
        typeset=words.typeset,
        against_expert=words.against_expert,
        bag_note=words.bag_note,
        short_name=words.short_name,
        spoken_name=words.spoken_name,
        card_name=card_name,
        bid_name=bid_name,
        counted=counted,
    )
    made.globals.update(
        BOTS=VERSION,
        LEVELS=LEVELS,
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
        return self._templates.get_template("table.html").render(table_values(state))

    def panel(self, state: State) -> str:
        if not state.panel:
            return ""
        template = self._templates.get_template(f"panels/{state.panel.name}.html")
        return template.render(panel_values(state, state.panel))
