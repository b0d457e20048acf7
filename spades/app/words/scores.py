"""Score lines, and how a hand or a match ended."""

from typing import assert_never

from spades.app.words.names import Viewpoint, bid_name, listed, number_word, plural, typeset
from spades.game.scoring import (
    BIG_CONTRACT_POINTS,
    LONGEST_MATCH,
    OUT_OF_REACH,
    ScoreLine,
    SideScore,
    Standing,
)
from spades.game.seats import Side
from spades.game.wording import worded
from spades.table.game import Game


def line_text(line: ScoreLine) -> str:
    bid = bid_name(line.bid).capitalize()
    match line.kind:
        case "nil":
            return f"{bid} failed, took {line.number}" if line.number else f"{bid} made"
        case "contract":
            bid = bid if line.bid.blind else f"Bid {bid}"
            if line.number < line.bid.tricks:
                return f"{bid}, took {line.number}: set"
            if line.points == BIG_CONTRACT_POINTS:
                return f"{bid}, took {line.number}: ten for 200"
            return f"{bid}, took {line.number}: made"
        case "tricks":
            return f"No bids, took {line.number}"
        case "bags":
            return plural(line.number, "{n} bag", "{n} bags")
        case "penalty":
            return f"Penalty for reaching {line.number} bags"
    assert_never(line.kind)


def _in_short(line: ScoreLine) -> str:
    match line.kind:
        case "nil":
            return "nil sunk" if line.number else "nil made"
        case "contract":
            return f"bid {line.bid.tricks}, won {line.number}"
        case "tricks":
            return f"won {line.number}"
        case "bags" | "penalty":
            return f"{line.number} bags"
    assert_never(line.kind)


def how_scored(score: SideScore) -> list[str]:
    """Without the bags, unless they brought the penalty."""
    return [_in_short(line).capitalize() for line in score.lines if line.kind != "bags"]


def score_line(standing: Standing, me: Viewpoint) -> str:
    scores = [typeset(standing.scores[side]) for side in me.sides]
    return f"{scores[0]} to {listed(scores[1:])}"


def ending(game: Game) -> str:
    me, winner, count = Viewpoint.of(game), game.match.winner, len(game.notes)
    if game.seed:
        done = "Practice complete" if game.kind.allows_help else f"{game.kind.entry} complete"
        return done if game.over else f"Deal {count} of {game.kind.deals}"
    if game.kind.deals:
        return "Hand over"
    if winner is None:
        return f"Hand {count} of {game.rules.hands}" if _hands_to_come(game) else f"Hand {count}"
    if game.rules.solo:
        return me.about(winner, "You win the match", "{name} wins the match")
    if not me.direct:
        return f"{me.side_name(winner)} win the match"
    return "You win the match" if winner == game.side else "They win the match"


def _hands_to_come(game: Game) -> bool:
    return isinstance(game.rules.hands, int) and game.match.standing.hands <= game.rules.hands


def _sudden_end(game: Game) -> str:
    me, standing = Viewpoint.of(game), game.match.standing

    def who(side: Side) -> str:
        if me.direct and not me.rules.solo:
            return "You" if side == game.side else "They"
        return me.side_name(side)

    if standing.boston is not None:
        message = "{who} won all thirteen {tricks}: a Boston wins the match."
        return worded(message, who=who(standing.boston))
    times = (
        "twice" if game.rules.sets_lose == 2 else f"{number_word(int(game.rules.sets_lose))} times"
    )
    if len(standing.out) == len(me.sides):
        reached, result = f"Every side has been set {times}", "so the highest score wins"
    else:
        names = [who(side) for side in me.sides if side in standing.out]
        one = me.rules.solo and names != ["You"] and len(names) == 1
        reached = f"{listed(names)} {'has' if one else 'have'} been set {times}"
        result = "which ends the match" if me.rules.solo else "which loses the match"
    if not game.over:
        result = "but the top scores are level, so another hand decides it"
    return f"{reached}, {result}."


def why_it_ends(game: Game) -> str | None:
    """Why play goes on when it might have stopped, or stops short of the target."""
    finish, rules = game.match.finish, game.rules
    if game.kind.deals or not finish:
        return None
    if finish in ("boston", "sets"):
        return _sudden_end(game)
    reached = {
        "target": f"A score has reached {rules.target}",
        "floor": "A score has sunk to the floor",
        "hands": f"All {rules.hands} hands have been played",
        "sunk": f"Every score is at {typeset(OUT_OF_REACH)} or below",
        "long": f"A match has at most {LONGEST_MATCH} hands",
    }[finish]
    if not game.over:
        return f"{reached}, but the top scores are level, so another hand decides it."
    return None if finish == "target" else f"{reached}, so the highest score wins."
