"""Lifetime totals, and a line for each recent match to chart."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated, NamedTuple

from spades.app.core.history import Preset, result_of
from spades.coach.review import Decision, Grade
from spades.game.bids import Bid, is_nil
from spades.game.cards import SPADES, Deck, Holding
from spades.game.codec import Among, Within
from spades.game.errors import MalformedError
from spades.game.rules import CUSTOM, PRESETS
from spades.game.seats import clockwise_from
from spades.table.game import Game, GameId

ALL = "all"
MOST_RECENT, MOST_SKIPPED = 200, 8
#: The cards whose share of each deal is tracked.
DEALT = ("spades", "aces", "courts")
_RESULTS = ("won", "lost", "abandoned")
#: In an abandoned match's line: the streaks that it ended, over all presets and in its own.
_ENDED = ("ended_streak", "ended_preset_streak")

#: Counts by name. Points lost are in tenths.
Tally = Annotated[Counter[Annotated[str, Within(0, 30)]], Within(0, 80)]


class Recent(NamedTuple):
    id: GameId
    preset: Preset
    tally: Tally


class Statistics(NamedTuple):
    #: By preset, and under ALL.
    totals: Mapping[Annotated[str, Among((ALL, *PRESETS, CUSTOM))], Tally] = {}
    #: Oldest first. A match's line also records how many of its hands are counted and graded.
    recent: Annotated[tuple[Recent, ...], Within(0, MOST_RECENT)] = ()
    #: Hands that do not count: played before a reset, or before this player sat down.
    skipped: Annotated[tuple[Recent, ...], Within(0, MOST_SKIPPED)] = ()

    def validate(self) -> None:
        lines = [line.tally for line in (*self.recent, *self.skipped)]
        for tally in (*self.totals.values(), *lines):
            for name, count in tally.items():
                if not (-(10**6) if name == "best_score" else 0) <= count <= 10**12:
                    raise MalformedError(f"The count {name} cannot be {count}")

    def total(self, preset: str) -> Tally:
        return self.totals.get(preset, Counter())

    def _done(self, game_id: str) -> Tally:
        lines = [line for line in (*self.recent, *self.skipped) if line.id == game_id]
        return sum((line.tally for line in lines), Counter[str]())

    def counted(self, game: Game, abandoned: bool = False) -> "Statistics":
        """With whatever of this match is not yet in the totals. Counting twice changes nothing."""
        done, new = self._done(game.id), Counter[str]()
        left = any(line.id == game.id and line.tally["abandoned"] for line in self.recent)
        if left and (game.over or not abandoned):
            return self._taken_up_again(game).counted(game)
        for number in range(done["hands"], len(game.match.finished_hands)):
            new.update(_hand_tally(game, number))
        if (game.over or abandoned) and not any(done[each] for each in _RESULTS):
            new[result_of(game) or "abandoned"] = 1
            if game.over and game.rules.solo:
                new[f"place:{game.match.standing.place(game.side)}"] = 1
        return self._added(game, new) if new else self

    def skipping(self, game: Game, hands: int) -> "Statistics":
        """Of the match's first so many hands, those not yet counted never will be."""
        if (more := hands - self._done(game.id)["hands"]) <= 0:
            return self
        line = Recent(game.id, game.rules.preset, Counter(hands=more, graded=more))
        return self._replace(skipped=(*self.skipped, line)[-MOST_SKIPPED:])

    def _taken_up_again(self, game: Game) -> "Statistics":
        """No longer abandoned, and with the streak that that ended, unless a loss has since."""
        totals, place = dict(self.totals), [line.id for line in self.recent].index(game.id)
        line, later = self.recent[place], self.recent[place + 1 :]
        for name, ended in zip((ALL, line.preset), _ENDED, strict=True):
            total = totals[name] = self.total(name).copy()
            total["abandoned"] = max(0, total["abandoned"] - 1)
            if not any(_ends_streak(each.tally) for each in later if name in (ALL, each.preset)):
                total["streak"] += line.tally[ended]
                total["best_streak"] = max(total["best_streak"], total["streak"])
        rest = Counter({n: c for n, c in line.tally.items() if n not in ("abandoned", *_ENDED)})
        recent = *self.recent[:place], *later, line._replace(tally=rest)
        return self._replace(totals=totals, recent=recent)

    def added_to(self, earlier: "Statistics") -> "Statistics":
        """As if there had been no reset between those and these."""
        totals = {}
        for name in {**earlier.totals, **self.totals}:
            old, new = earlier.total(name), self.total(name)
            total = totals[name] = old.copy()
            total.update(new)
            total["streak"] = new["streak"] + (0 if _ends_streak(new) else old["streak"])
            total["best_streak"] = max(old["best_streak"], new["best_streak"], total["streak"])
            if scores := [each["best_score"] for each in (old, new) if "best_score" in each]:
                total["best_score"] = max(scores)
        recent = {line.id: line for line in earlier.recent}
        for line in self.recent:
            old = recent[line.id].tally if line.id in recent else Counter()
            # Grading goes in order, and has gone on from the reset.
            recent[line.id] = line._replace(tally=(old | Counter(graded=old["hands"])) + line.tally)
        known = {line.id for line in (*earlier.recent, *earlier.skipped)}
        skipped = *earlier.skipped, *(line for line in self.skipped if line.id not in known)
        return Statistics(totals, (*recent.values(),)[-MOST_RECENT:], skipped[-MOST_SKIPPED:])

    def ungraded(self) -> dict[str, int]:
        """The matches with hands that are counted but not yet graded, and the first such hand."""
        behind = [line.id for line in self.recent if line.tally["graded"] < line.tally["hands"]]
        return {game_id: self._done(game_id)["graded"] for game_id in behind}

    def graded(self, game: Game, grades: Iterable[tuple[Decision, Grade]]) -> "Statistics":
        """With the next hand's grades. A look and the bid that follows it are one decision."""
        new = Counter(graded=1)
        for decision, grade in grades:
            part = "bid" if decision.view.phase in ("blind", "bid") else "card"
            new[f"{part}_loss"] += round(10 * grade.points)
            new[f"{part}_decisions"] = 1 if part == "bid" else new["card_decisions"] + 1
        return self._added(game, new)

    def _added(self, game: Game, new: Tally) -> "Statistics":
        preset, totals = game.rules.preset, dict(self.totals)
        charted = Counter({name: count for name, count in new.items() if ":" not in name})
        for name, ended in zip((ALL, preset), _ENDED, strict=True):
            total = totals[name] = self.total(name).copy()
            total.update(new)
            charted[ended] = total["streak"] * new["abandoned"]
            if any(new[each] for each in _RESULTS):
                total["streak"] = total["streak"] + 1 if new["won"] else 0
                total["best_streak"] = max(total["best_streak"], total["streak"])
            if new["won"] or new["lost"]:
                score = game.match.standing.scores[game.side]
                total["best_score"] = max(total.get("best_score", score), score)
        recent = {line.id: line for line in self.recent}
        before = recent[game.id].tally if game.id in recent else Counter()
        recent[game.id] = Recent(game.id, preset, before + charted)
        return self._replace(totals=totals, recent=(*recent.values(),)[-MOST_RECENT:])


def _ends_streak(tally: Tally) -> bool:
    return bool(tally["lost"] or tally["abandoned"])


def reset(*live: Game) -> Statistics:
    """Empty statistics that will neither count nor grade these matches' past hands."""
    lines = [line for game in live for line in Statistics().counted(game).recent]
    graded = [Recent(*line[:2], line.tally + Counter(graded=line.tally["hands"])) for line in lines]
    return Statistics(skipped=tuple(graded))


def dealt_counts(deck: Deck, cards: Holding) -> dict[str, int]:
    ranks = Counter(card[0] for card in cards)
    counts = len(deck.of_suit(cards, SPADES)), ranks["A"], ranks["K"] + ranks["Q"] + ranks["J"]
    return dict(zip(DEALT, counts, strict=True))


def _hand_tally(game: Game, number: int) -> Tally:
    hand, assisted = game.match.hands[number], game.seat in game.notes[number].assisted
    theirs = list(hand.scored())
    ours = theirs.pop(game.side)
    bid, taken = hand.bids[game.seat], hand.taken[game.seat]
    tally = Counter(
        hands=1,
        assisted=int(assisted),
        contracts=int(ours.contract > 0),
        contracts_made=int(ours.contract > 0 and ours.made),
        sets_given=sum(not each.made for each in theirs),
        bags=ours.bags_taken,
    )
    if game.seat in hand.namers and bid and bid.kind == "tricks":
        # The namer bid for both, and partner gave only a count.
        seats = [seat for seat in hand.rules.sides[game.side] if not is_nil(hand.bids[seat])]
        bid, taken = Bid(ours.contract), sum(hand.taken[seat] for seat in seats)
    else:
        bid = hand.said[game.seat] or bid
    if bid and bid.nil:
        name = "blind_nils" if bid.blind else "nils"
        tally.update({name: 1, f"{name}_made": int(taken == 0)})
    elif bid and bid.kind == "tricks" and not assisted:
        tally.update(bids=1, bids_close=int(abs(taken - bid.tricks) <= 1))
    tally[f"deck:{hand.rules.deck}"] = 1
    for place, seat in enumerate(clockwise_from(game.seat)):
        counts = dealt_counts(hand.rules.cards, hand.deal[seat])
        tally.update({f"{name}:{place}": count for name, count in counts.items()})
    return tally
