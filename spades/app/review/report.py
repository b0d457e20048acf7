"""The report on a match: its course, its turning point, its best and worst decisions, its luck."""

from itertools import pairwise
from typing import NamedTuple

from spades.app.core.charts import chart, share
from spades.app.core.feature import Handlers
from spades.app.core.fields import finished_hand
from spades.app.core.state import Fields, State, Values
from spades.app.words.names import Viewpoint
from spades.coach.report import hand_report
from spades.coach.review import match_chances
from spades.game.errors import IllegalError
from spades.game.scoring import Standing
from spades.game.seats import Side

COSTLIEST = 3
#: Only the first release's matches can be longer.
MOST_HANDS = 100

handlers = Handlers(__name__)


class Report(NamedTuple):
    game: str
    seat: int
    name: str = "report"


@handlers.command("report")
def open_report(state: State, fields: Fields) -> None:
    game, _ = finished_hand(state, fields)
    if game.kind.deals:
        raise IllegalError("Only a match has a report")
    state.show(Report(game.id, game.seat))


def _lead(standing: Standing, side: Side) -> float:
    """Over the other side; in Solo, over the mean of the others."""
    scores = standing.scores
    return scores[side] - (sum(scores) - scores[side]) / (len(scores) - 1)


@handlers.panel("report", opens=False)
def report_values(state: State, panel: Report) -> Values:
    game = state.find(panel.game).known_to(panel.seat)
    hands, seat, side = game.match.hands, game.seat, game.side
    chances = match_chances(game.match, side)
    winner = game.match.winner
    course = chances if winner is None else match_chances(game.match, winner)
    swings = [after - before for before, after in pairwise(course)]
    turning = swings.index(max(swings, key=abs) if winner is None else max(swings))
    numbers = range(len(hands))[-MOST_HANDS:]
    asked = {
        n: state.thinker.ask(
            hand_report,
            hands[n],
            seat,
            game.notes[n].finished_at,
            game.seating(seat, n),
            state.thinker.recalled,
        )
        for n in numbers
    }
    reports = {n: report for n, report in asked.items() if report}
    mistakes = [(n, *pair) for n, report in reports.items() for pair in report.mistakes]
    unaided = [n for n in reports if seat not in game.notes[n].assisted]
    finds = [(n, *pair) for n in unaided for pair in reports[n].finds]
    result = round(_lead(hands[-1].totals, side) - _lead(hands[numbers[0]].standing, side))
    cards = round(sum(report.cards for report in reports.values()))
    lost = round(sum(grade.points for _, _, grade in mistakes))
    return {
        "game": game,
        "me": Viewpoint.of(game),
        "chart": chart("Chance of winning", chances, 1, share, ("Start", f"Hand {len(hands)}")),
        "turning": turning,
        "chances": chances,
        "weighed": len(reports),
        "to_weigh": len(asked),
        "costliest": sorted(mistakes, key=lambda each: (-each[2].points, -each[2].chance))[
            :COSTLIEST
        ],
        "best": max(finds, key=lambda each: each[2].points, default=None),
        "parts": {"cards": cards, "mistakes": -lost, "rest": result - cards + lost},
        "result": result,
    }
