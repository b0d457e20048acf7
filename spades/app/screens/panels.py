"""What each panel is given to show."""

from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from spades.app.backup import LARGEST_FILE
from spades.app.commands.daily import unfinished_daily
from spades.app.commands.friends import NO_RELAY
from spades.app.commands.panels import chosen_rules, own_rules
from spades.app.commands.scorepad import row_shown, typing
from spades.app.commands.undo import ACTS, title_of
from spades.app.late import Late
from spades.app.links import DAILY_LINK, link_to
from spades.app.links.invitation import invitation
from spades.app.panels import Form, Import, Pad, Panel, Share
from spades.app.records.dailies import Result
from spades.app.records.history import MOST_MATCHES, Entry
from spades.app.records.profile import Profile
from spades.app.records.scorepad import LONGEST_FIELD, Row, field
from spades.app.records.settings import PREFERENCES
from spades.app.records.statistics import ALL
from spades.app.records.undo import offered
from spades.app.screens.review import partner_values, review_values
from spades.app.screens.table import current_hint
from spades.app.state import State
from spades.app.words.books import verbatim
from spades.app.words.names import LONGEST_SHOWN, Viewpoint, listed, plural, signed, typeset
from spades.app.words.scores import score_line
from spades.bots.levels import LEVELS
from spades.game.bids import BLIND_BIDS, OPEN_BIDS, bid_objection
from spades.game.errors import SpadesError
from spades.table.game import LONGEST_NAME, Game
from spades.table.letters import PHRASES

Values = dict[str, object]


def _score(game: Game) -> str:
    return score_line(game.match.standing, Viewpoint.of(game))


def _boast(state: State, result: Result) -> str:
    """A result to share that gives away no card and no score of any one deal."""
    gaps = result.leads
    marks = "".join("▲" if gap > 0 else "▼" if gap < 0 else "●" for gap in gaps)
    return (
        f"Spades daily {result.date}\n{marks} {signed(sum(gaps))} against Expert "
        f"(bots version {result.bots})\nStreak: {result.streak}\n{state.device.address}{DAILY_LINK}"
    )


def _daily(state: State, _: Panel) -> Values:
    dailies, game, begun = state.profile.dailies, state.profile.daily, unfinished_daily(state)
    # One that was begun before midnight and is still on the table is the one to report.
    day = game.date if game and game is state.profile.game and game.over else state.today
    result = dailies.on(day)
    return {
        "result": result,
        "boast": _boast(state, result) if result and result.leads else None,
        "done_today": dailies.on(state.today) is not None,
        "begun": begun and begun.known_to(begun.seat),
        "today": state.today,
        "reviewable": game.id if game and game.date == day and game.over else None,
        "streak": dailies.streak(state.today),
        "best_streak": dailies.best_streak,
    }


def _history(state: State, _: Panel) -> Values:
    live, games = state.profile.match, state.profile.games
    return {
        "live": live.begun and Entry.of(live),
        "entries": state.profile.history,
        "friendly": state.profile.friendly.history,
        "shared": [
            Entry.of(g) for g in games if g.kind.shared and g.match.finished_hands and not g.over
        ],
        "others": [g.known_to(g.seat) for g in games if g.kind.deals and g.match.finished_hands],
        "most": MOST_MATCHES,
    }


def _form(state: State, form: Form) -> Values:
    match, pad, rules = state.profile.match, state.profile.scorepad, None
    with suppress(SpadesError):
        rules = chosen_rules(form.fields)
    return {
        "fields": form.fields,
        "rules": rules,
        "has_own": own_rules(state, form).preset == "custom",
        "levels": LEVELS,
        "under_way": match.under_way and _score(match),
        "pad_rows": len(pad.rows) if pad else 0,
        "longest": LONGEST_NAME,
    } | _friends(state)


def _reach(address: str) -> str:
    """Who can open a link to this address: those on this "computer" or "network", or "anyone"."""
    name = urlsplit(address).hostname or ""
    with suppress(ValueError):
        number = ip_address(name)
        return "computer" if number.is_loopback else "anyone" if number.is_global else "network"
    return {"localhost": "computer", "local": "network"}.get(name.rpartition(".")[2], "anyone")


def _friends(state: State) -> Values:
    profile, hosting = state.profile, state.profile.hosting
    link = hosting and hosting.public and invitation(hosting.secret, hosting.public)
    return {
        "no_relay": None if state.device.relay else NO_RELAY,
        "has_room": "host" if hosting else "guest" if profile.visiting else None,
        "invitation": link and state.device.invite + link,
        "reach": _reach(state.device.invite),
        "passing": profile.around and not profile.around.over and _score(profile.around),
        "longest_name": LONGEST_SHOWN,
        "phrases": PHRASES,
    }


def _scorepad(state: State, panel: Pad) -> Values:
    pad = state.profile.scorepad
    if not pad:
        return {"pad": None}
    row, typed = row_shown(pad, panel), typing(pad, panel)
    entered = pad.row(row, typed) if panel.tried else pad.bids(row, typed)[1]
    size = pad.columns(typed)
    return {
        "pad": pad,
        "scored": pad.scored(),
        "row": row,
        "typed": typed,
        "columns": [(field("bid", n, size), field("tricks", n, size)) for n in range(size)],
        "problems": {} if isinstance(entered, Row) else entered,
        "bids": [
            bid
            for bid in (*OPEN_BIDS, *BLIND_BIDS)
            if not (bid_objection(pad.rules, bid, None, None, None) or (bid.nil and size == 2))
        ],
        "longest": LONGEST_FIELD,
    }


def _contents(profile: Profile) -> dict[str, str]:
    """What an import would replace, and what with."""
    total, pad = profile.statistics.total(ALL), profile.scorepad
    progress = Late("study.progress.progress_of")(profile)
    return {
        "Match": _score(profile.match),
        "Begun": str(profile.match.date),
        "Matches played": str(total["won"] + total["lost"]),
        "Hands played": str(total["hands"]),
        "Matches to review": str(len(profile.history)),
        "Matches with friends": str(len(profile.friendly.history)),
        "Puzzles tried": str(len(progress.tried)),
        "Rating": str(progress.rating.value) if progress.rating else "None",
        "Analysis board": "In use" if profile.analysis else "None",
        "Daily results": str(len(profile.dailies.results)),
        "Scorepad": plural(len(pad.rows), "hand") if pad else "None",
        "Its score": " to ".join(map(typeset, pad.standing().scores)) if pad else "",
        "Its players": listed([f"\u2068{verbatim(name)}\u2069" for name in pad.names])
        if pad
        else "",
    }


def _import(state: State, panel: Import) -> Values:
    return {"here": _contents(state.profile), "there": _contents(panel.incoming), "panel": None}


def _share(state: State, panel: Share) -> Values:
    game, address = state.find(panel.game), state.device.address
    return {name: address + link_to(game, panel.hand, name) for name in ("deal", "review")}


def _menu(state: State, _: Panel) -> Values:
    """The latest of today's undos are here. Backup has them all."""
    undos = [undo for undo in offered(state.profile.undo) if undo.date == state.today]
    return {"undos": [(undo, ACTS[undo.act].title) for undo in undos[:2]]}


def _preferences(state: State, _: Panel) -> Values:
    return {"all": PREFERENCES, "chosen": state.profile.settings.preferences}


#: By a panel's name. One that shows only what every screen is given has no entry.
VALUES: dict[str, Callable[[State, Any], Values]] = {
    "daily": _daily,
    "history": _history,
    "menu": _menu,
    "figures": lambda state, _: {"advice": current_hint(state)},
    "partner": lambda state, _: partner_values(state),
    "review": review_values,
    "statistics": Late("screens.statistics.statistics_values"),
    "puzzles": Late("study.solving.puzzles_values"),
    "puzzle": Late("study.solving.puzzle_values"),
    "rating": Late("study.solving.rating_values"),
    "report": Late("study.reporting.report_values"),
    "analysis": Late("study.analysing.analysis_values"),
    "settings": _preferences,
    "conventions": _preferences,
    "backup": lambda state, _: {
        "undos": [(undo, title_of(undo)) for undo in offered(state.profile.undo)],
        "largest": LARGEST_FILE,
        "damaged": len(state.profile.damaged),
        "perishable": state.device.perishable,
    },
    "import": _import,
    "share": _share,
    "scorepad": _scorepad,
    **dict.fromkeys(("new-match", "new-pad", "pad-details", "friends", "around"), _form),
}


def panel_values(state: State, panel: Panel) -> Values:
    values = VALUES[panel.name](state, panel) if panel.name in VALUES else {}
    return {"panel": panel, "name": panel.name} | values
