"""The statistics page: totals, trends, and the deal against chance."""

from math import ceil, sqrt
from typing import NamedTuple

from spades.app.panels import Figures
from spades.app.records.statistics import ALL, DEALT, Tally, dealt_counts
from spades.app.screens.charts import Chart, chart, share
from spades.app.state import State
from spades.game.cards import DECKS, TRICKS
from spades.game.seats import SEATS

#: Each point of a trend pools this many matches, so that one odd match does not swamp it.
POOLED = 5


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
        "Bids within one trick": _trend(tallies, "bids_close", "bids"),
        "Matches won": _trend(tallies, "won", "won", "lost"),
    }
    return charts + [
        chart(title, values, 1, share, ends) for title, values in shares.items() if values
    ]


def statistics_values(state: State, panel: Figures) -> dict[str, object]:
    statistics, preset = state.profile.statistics, panel.preset
    if preset == "friends":
        statistics, preset = state.profile.friendly.statistics, ALL
    total = statistics.total(preset)
    return {
        "total": total,
        "charts": _charts(
            [line.tally for line in statistics.recent if preset in (ALL, line.preset)]
        ),
        "dealt": dealt(total),
        "pooled": POOLED,
    }
