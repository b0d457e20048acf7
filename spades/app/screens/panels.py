"""What each panel is given to show."""

from collections.abc import Callable
from typing import Any

from spades.app.backup import LARGEST_FILE
from spades.app.links import DAILY_LINK, link_to
from spades.app.records import history
from spades.app.records.dailies import Result
from spades.app.records.scorepad import LONGEST_FIELD, LONGEST_NAME
from spades.app.records.settings import PREFERENCES
from spades.app.screens.review import review_values
from spades.app.screens.statistics import statistics_values
from spades.app.state import Panel, State
from spades.coach.words import signed
from spades.game.bids import BLIND, OPEN_BIDS

Values = dict[str, Any]


def _share(state: State, panel: Panel) -> Values:
    game, index = state.profile.find(panel.about["game"]), panel.about["hand"]
    return {name: state.address + link_to(game, index, name) for name in ("deal", "review")}


def _boast(state: State, result: Result) -> str:
    """A result to share that gives away no card and no score of any one deal."""
    gaps = result.leads
    marks = "".join("▲" if gap > 0 else "▼" if gap < 0 else "●" for gap in gaps)
    return (
        f"Spades daily {result.date}\n{marks} {signed(sum(gaps))} against Expert "
        f"(bots version {result.bots})\nStreak: {result.streak}\n{state.address}{DAILY_LINK}"
    )


def _daily(state: State, _: Panel) -> Values:
    dailies, game = state.profile.dailies, state.profile.daily
    # One that was begun before midnight and is still on the table is the one to report.
    day = game.date if game and game is state.game and game.over else state.today
    result = dailies.on(day)
    return {
        "result": result,
        "boast": _boast(state, result) if result and result.leads else None,
        "done_today": dailies.on(state.today) is not None,
        "begun": state.unfinished_daily,
        "today": state.today,
        "reviewable": game if game and game.date == day and game.over else None,
        "streak": dailies.streak(state.today),
    }


def _scorepad(state: State, panel: Panel) -> Values:
    pad = state.profile.scorepad
    if not pad:
        return {"pad": None}
    scored = pad.scored()
    row = panel.about.get("row", len(scored))
    return {
        "pad": pad,
        "scored": scored,
        "row": row,
        "typed": panel.about.get("typed", pad.draft),
        "problems": panel.about.get("problems", {}),
        "bids": [bid for bid in (*OPEN_BIDS, BLIND) if bid != 0 or pad.rules.zero_bid != "nil"],
        "longest": LONGEST_FIELD,
    }


_VALUES: dict[str, Callable[[State, Panel], Values]] = {
    "review": review_values,
    "statistics": statistics_values,
    "share": _share,
    "daily": _daily,
    "scorepad": _scorepad,
    "new-pad": lambda *_: {"longest": LONGEST_NAME},
    "settings": lambda *_: {"preferences": PREFERENCES},
    "backup": lambda *_: {"largest": LARGEST_FILE},
    "history": lambda *_: {"most": history.MOST_MATCHES},
}


def panel_values(state: State, panel: Panel) -> Values:
    shared = {
        "profile": state.profile,
        "game": state.game,
        "about": panel.about,
        "problem": panel.problem,
    }
    return (
        shared
        | {"name": panel.name}
        | (_VALUES[panel.name](state, panel) if panel.name in _VALUES else {})
    )
