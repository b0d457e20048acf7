"""The statistics page: totals, trends, and the deal against chance."""

from math import ceil, sqrt
from typing import Any, NamedTuple

from spades.app.core.charts import Chart, chart, share
from spades.app.core.feature import Handlers
from spades.app.core.profile import Part, Profile
from spades.app.core.set_aside import Undo
from spades.app.core.state import Fields, Plain, State, Values
from spades.app.core.undo import Aside, Undoable, undoable
from spades.app.progress.record import FRIENDS_STATISTICS, PROGRESS, STATISTICS
from spades.app.progress.skill import with_rating, without_rating
from spades.app.progress.statistics import ALL, DEALT, Tally, dealt_counts, reset
from spades.app.words.names import plural
from spades.game.cards import DECKS, TRICKS
from spades.game.codec import one_of
from spades.game.errors import IllegalError
from spades.game.rules import CUSTOM, PRESETS
from spades.game.seats import SEATS
from spades.game.wording import worded

#: Each point of a trend pools this many matches, so that one odd match does not swamp it.
POOLED = 5

handlers = Handlers(__name__)
handlers.plain_panels("reset")


class Figures(NamedTuple):
    preset: str = ALL
    name: str = "statistics"


class Dealt(NamedTuple):
    """Cards of one kind a hand: by seat, and what chance gives 19 times in 20."""

    name: str
    seats: list[float]
    expected: float
    spread: float


def dealt(total: Tally) -> list[Dealt]:
    hands, rows = total["hands"], []
    for name in DEALT if hands else ():
        mean = variance = 0.0
        for deck_name, deck in DECKS.items():
            size, played = len(deck.cards), total[f"deck:{deck_name}"]
            part = dealt_counts(deck, deck.cards)[name] / size
            mean += played * TRICKS * part
            variance += played * TRICKS * part * (1 - part) * (size - TRICKS) / (size - 1)
        seats = [total[f"{name}:{seat}"] / hands for seat in SEATS]
        rows.append(Dealt(name, seats, mean / hands, 1.96 * sqrt(variance) / hands))
    return rows


def _trend(tallies: list[Tally], part: str, *whole: str) -> list[float]:
    pairs = [(t[part], size) for t in tallies if (size := sum(t[name] for name in whole))]
    pools = [pairs[max(0, end - POOLED) : end] for end in range(1, len(pairs) + 1)]
    return [sum(count for count, _ in pool) / sum(size for _, size in pool) for pool in pools]


def _charts(tallies: list[Tally]) -> list[Chart]:
    ends, charts = ("Earlier", "Latest"), []
    for part, title in (("bid", "Points lost per bid"), ("card", "Points lost per card")):
        if losses := [
            tenths / 10 for tenths in _trend(tallies, f"{part}_loss", f"{part}_decisions")
        ]:
            charts.append(chart(title, losses, max(1, ceil(max(losses))), "{:.1f}".format, ends))
    shares = {
        worded("Bids within one {trick}"): _trend(tallies, "bids_close", "bids"),
        "Matches won": _trend(tallies, "won", "won", "lost"),
    }
    return charts + [
        chart(title, values, 1, share, ends) for title, values in shares.items() if values
    ]


def _open(_: State, fields: Fields) -> Figures:
    return Figures(
        one_of(fields.get("preset", ALL), "A preset", (ALL, *PRESETS, CUSTOM, "friends"))
    )


@handlers.panel("statistics", opens=_open)
def statistics_values(state: State, panel: Figures) -> Values:
    statistics, preset = state[STATISTICS], panel.preset
    if preset == "friends":
        statistics, preset = state[FRIENDS_STATISTICS], ALL
    total = statistics.total(preset)
    return {
        "total": total,
        "charts": _charts(
            [line.tally for line in statistics.recent if preset in (ALL, line.preset)]
        ),
        "dealt": dealt(total),
        "pooled": POOLED,
    }


@handlers.command("reset-statistics")
def confirm_reset(state: State, _: Fields) -> None:
    if state.panel != Plain("reset"):
        raise IllegalError("Confirm the reset first")
    before = state.profile
    _reset(state)
    undoable(state, RESET, before)


def _reset(state: State) -> None:
    state[STATISTICS] = reset(*(game for game in state.profile.games if game.kind.own_match))
    state[FRIENDS_STATISTICS] = reset(*(game for game in state.profile.games if game.kind.shared))
    state.profile = without_rating(state.profile)
    state.show(Figures())


def _figures(_: State, before: Profile, redo: bool) -> Aside:
    about = plural(before[STATISTICS].total(ALL)["hands"], "{n} hand", "{n} hands")
    parts: tuple[Part[Any], ...] = STATISTICS, FRIENDS_STATISTICS, PROGRESS
    return Aside({part: before[part] for part in parts}, "" if redo else about, spare=redo)


def _add_back(state: State, kept: Profile, undo: Undo) -> None:
    if undo.redo:
        return _reset(state)
    for part in (STATISTICS, FRIENDS_STATISTICS):
        state[part] = state[part].added_to(kept[part])
    state.profile = with_rating(state.profile, kept[PROGRESS])
    return state.show(Figures())


RESET = handlers.undoable(
    Undoable("reset", "the reset", "The statistics were reset.", _figures, _add_back, lasting=True)
)
