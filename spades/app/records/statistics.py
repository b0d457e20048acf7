"""Lifetime totals, and a line for each recent match to chart."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from spades.app.records.game import Game
from spades.app.records.history import result_of
from spades.coach.review import Decision, Grade
from spades.game.bids import BLIND, is_nil
from spades.game.cards import SPADES, Deck, Holding
from spades.game.hand import Hand
from spades.game.reading import integer, listed, one_of, record, string
from spades.game.rules import CUSTOM, PRESETS
from spades.game.seats import SEATS, SOUTH, US

ALL = "all"
MOST_RECENT = 200
#: The cards whose share of each deal is tracked.
DEALT = ("spades", "aces", "courts")

#: Counts by name. Points lost are in tenths.
Tally = Counter[str]


class Recent(NamedTuple):
    id: str
    preset: str
    tally: Tally


class Statistics(NamedTuple):
    #: By preset, and under ALL.
    totals: tuple[tuple[str, Tally], ...] = ()
    #: Oldest first. A match's line also records how much of it has been counted.
    recent: tuple[Recent, ...] = ()
    #: Hands of the live match that were played before the statistics were reset.
    skipped: Recent | None = None

    def total(self, preset: str) -> Tally:
        return dict(self.totals).get(preset, Counter())

    def counted(self, game: Game, abandoned: bool = False) -> "Statistics":
        """With whatever of this match is not yet in the totals. Counting twice changes nothing."""
        lines = [line for line in (*self.recent, self.skipped) if line and line.id == game.id]
        done = sum((line.tally for line in lines), Counter[str]())
        new = Counter[str]()
        for number in range(done["hands"], len(game.match.finished_hands)):
            new.update(_hand_tally(game.match.hands[number], game.notes[number].assisted))
        if (game.over or abandoned) and not (done["won"] or done["lost"] or done["abandoned"]):
            new[result_of(game)] = 1
        return self._added(game, new) if new else self

    def graded(self, game: Game, grades: Iterable[tuple[Decision, Grade]]) -> "Statistics":
        new = Counter[str]()
        for decision, grade in grades:
            part = "card" if decision.view.phase in ("play", "exchange") else "bid"
            new.update({f"{part}_decisions": 1, f"{part}_loss": round(10 * grade.points)})
        known = any(line.id == game.id for line in self.recent)
        return self._added(game, new) if known else self

    def _added(self, game: Game, new: Tally) -> "Statistics":
        preset, totals = game.match.rules.preset, dict(self.totals)
        for name in (ALL, preset):
            total = totals[name] = self.total(name).copy()
            total.update(new)
            if new["won"] or new["lost"] or new["abandoned"]:
                total["streak"] = total["streak"] + 1 if new["won"] else 0
                total["best_streak"] = max(total["best_streak"], total["streak"])
            if new["won"] or new["lost"]:
                score = game.hand.totals.scores[US]
                total["best_score"] = max(total.get("best_score", score), score)
        charted = Counter({name: count for name, count in new.items() if ":" not in name})
        recent = {line.id: line for line in self.recent}
        before = recent[game.id].tally if game.id in recent else Counter()
        recent[game.id] = Recent(game.id, preset, before + charted)
        return self._replace(
            totals=tuple(totals.items()), recent=(*recent.values(),)[-MOST_RECENT:]
        )

    def saved(self) -> dict[str, Any]:
        return {"totals": dict(self.totals), "recent": self.recent, "skipped": self.skipped}


def reset(game: Game) -> Statistics:
    """Empty statistics that will not count the live match's past hands again."""
    past = Statistics().counted(game).recent
    return Statistics(skipped=past[0] if past else None)


def dealt_counts(deck: Deck, cards: Holding) -> dict[str, int]:
    ranks = Counter(card[0] for card in cards)
    counts = len(deck.of_suit(cards, SPADES)), ranks["A"], ranks["K"] + ranks["Q"] + ranks["J"]
    return dict(zip(DEALT, counts, strict=True))


def _hand_tally(hand: Hand, assisted: bool) -> Tally:
    ours, theirs = hand.scored()
    bid, taken = hand.bids[SOUTH], hand.taken[SOUTH]
    tally = Counter(
        hands=1,
        assisted=int(assisted),
        contracts=int(ours.contract > 0),
        contracts_made=int(ours.contract > 0 and ours.made),
        sets_given=int(not theirs.made),
        bags=ours.bags_taken,
    )
    if is_nil(bid):
        name = "blind_nils" if bid == BLIND else "nils"
        tally.update({name: 1, f"{name}_made": int(taken == 0)})
    elif isinstance(bid, int) and not assisted:
        tally.update(bids=1, bids_close=int(abs(taken - bid) <= 1))
    tally[f"deck:{hand.rules.deck}"] = 1
    for seat in SEATS:
        counts = dealt_counts(hand.rules.cards, hand.deal[seat])
        tally.update({f"{name}:{seat}": count for name, count in counts.items()})
    return tally


def _read_tally(value: object) -> Tally:
    counts = record(value, "A tally")
    listed([*counts], "A tally", most=60)
    return Counter(
        {
            string(name, "A count's name", 30): integer(
                count, f"The count {name}", -(10**6) if name == "best_score" else 0
            )
            for name, count in counts.items()
        }
    )


def _read_recent(value: object) -> Recent:
    game, preset, tally = listed(value, "A recent match", 3)
    preset = one_of(preset, "A preset", (*PRESETS, CUSTOM))
    return Recent(string(game, "A game's id", 32), preset, _read_tally(tally))


def read_statistics(value: object) -> Statistics:
    saved = record(value, "The statistics")
    return Statistics(
        tuple(
            (one_of(name, "A preset", (ALL, *PRESETS, CUSTOM)), _read_tally(tally))
            for name, tally in record(saved.get("totals"), "The totals").items()
        ),
        tuple(map(_read_recent, listed(saved.get("recent"), "Recent matches", most=MOST_RECENT))),
        None if saved.get("skipped") is None else _read_recent(saved["skipped"]),
    )
