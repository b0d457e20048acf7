"""Every figure in Statistics, worked out again from the hands that it came from."""

import re
from zlib import crc32

import pytest

from spades.app.core import thinker
from spades.app.progress.record import STATISTICS
from spades.bots.casual import casual
from spades.coach.review import Grade, decisions
from spades.game.deals import seeded
from spades.game.rules import PRESETS
from tests.games import Page, dealt, profile_of, random_rules
from tests.steps import figures

NONE = "\N{EN DASH}"


def cost(view, action):
    return crc32(f"{view.holding} {action}".encode()) % 200 / 10


@pytest.fixture(autouse=True)
def _quick_grades(monkeypatch):
    """The books are under test, so any fixed price will do for a decision."""

    def grade(view, action, _):
        yield
        return Grade("costly", action, cost(view, action))

    monkeypatch.setattr(thinker, "grade", grade)
    monkeypatch.setattr(thinker.Thinker, "par", lambda *_: None)


def place(last_hand):
    """A Boston comes first, and too many sets last, whatever the scores."""
    totals = last_hand.totals
    ranks = [(n == totals.boston, n not in totals.out, totals.scores[n]) for n in range(4)]
    return 1 + sum(rank > ranks[0] for rank in ranks)


def missed_by(hand):
    """Beside a bot the player names the side's contract, and so answers for both."""
    seats = [seat for seat in (0, 2) if not hand.bids[seat].nil] if hand.namers else [0]
    return abs(sum(hand.taken[seat] - hand.bids[seat].tricks for seat in seats))


def recomputed(hands, endings):
    """From (hand, helped) pairs and (result, last hand) pairs, with the player in seat 0."""
    results = "".join(result[0] for result, _ in endings)
    ours = [hand.scored()[0] for hand, _ in hands]
    contracts = [score.made for score in ours if score.contract]
    fair = [hand for hand, helped in hands if not helped]
    numbers = [hand for hand in fair if hand.bids[0].kind == "tricks"]
    costs = {"bid": [], "card": []}
    for hand in fair:
        found = decisions(hand, 0)
        bidding = [cost(*each[1:]) for each in found if each.view.phase in ("blind", "bid")]
        costs["bid"] += [sum(bidding)] * bool(bidding)
        costs["card"] += [cost(*each[1:]) for each in found[len(bidding) :]]
    runs = re.split("[la]", results)
    finals = [hand.totals.scores for result, hand in endings if result != "abandoned"]
    places = [place(hand) for result, hand in endings if result != "abandoned" and hand.rules.solo]

    def out_of(outcomes):
        return f"{sum(outcomes)} of {len(outcomes)}"

    def nils(name):
        return out_of([not hand.taken[0] for hand, _ in hands if str(hand.bids[0]) == name])

    def mean(values):
        return f"{round(10 * sum(values)) / len(values) / 10:.1f}" if values else NONE

    bags = sum(score.bags_taken for score in ours)
    found = {
        "played": len(finals),
        "won": results.count("w"),
        "abandoned": results.count("a"),
        "streak": len(runs[-1]),
        "best-streak": max(map(len, runs)),
        "best-score": max((scores[0] for scores in finals), default=NONE),
        **{f"place-{n}": places.count(n) for n in range(1, 5) if places},
        "contracts": out_of(contracts),
        "sets-given": sum(not score.made for hand, _ in hands for score in hand.scored()[1:]),
        "sets-taken": contracts.count(False),
        "nils": nils("nil"),
        "blind-nils": nils("blind"),
        "hands": len(hands),
        "bags": bags,
        "bags-a-hand": f"{bags / len(hands):.1f}" if hands else NONE,
        "assisted": len(hands) - len(fair),
        "bid-loss": mean(costs["bid"]),
        "card-loss": mean(costs["card"]),
        "bid-accuracy": out_of([missed_by(hand) <= 1 for hand in numbers]),
    }
    return {name: str(value).replace("-", "\N{MINUS SIGN}") for name, value in found.items()}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_every_figure_can_be_recomputed_from_the_hands(seed):
    draw, page = seeded(f"figures {seed}"), Page(profile_of(dealt(seed, PRESETS["quick"])))
    hands, endings = [], []

    def bold(view):
        rash = view.phase in ("blind", "bid") and not draw(4)
        return view.legal[draw(min(3, len(view.legal)))] if rash else casual(view)

    def new_match():
        rules = (
            [*PRESETS.values()][draw(len(PRESETS))]
            if not draw(3)
            else random_rules(draw, target=100)
        )
        page.send("new-match")
        for name, value in rules.named().items():
            page.post("edit-form", changed=name, **{name: str(value)})
        page.send("start-match", partner="casual", opponents="casual")

    for _ in range(22):
        helped, abandon_at = False, draw(70)
        while not page.phase.endswith("over") and abandon_at:
            if not draw(60):
                helped = bool(page.post("hint"))
            page.turn(bold)
            abandon_at -= 1
        hand, match = page.hand, page.profile.match
        if hand.over:
            hands.append((hand, helped))
        if match.over:
            endings.append(("won" if match.match.winner == 0 else "lost", hand))
        if not draw(9):
            page.send("open", panel="reset")
            page.send("reset-statistics")
            if draw(3):
                hands, endings = [], []
            else:
                page.undo()
            page.send("close")
        [page.think, page.reload, lambda: None][draw(3)]()
        if hand.over and not match.over:
            page.send("next-hand")
        else:
            endings += [("abandoned", hand)] * match.under_way
            new_match()
    page.think()
    for preset in ("all", "custom", *PRESETS):
        chosen = [
            [each for each in record if preset in ("all", each[at].rules.preset)]
            for record, at in ((hands, 0), (endings, 1))
        ]
        assert figures(page, preset) == recomputed(*chosen)
    shown = text_rows(page.send("open", panel="statistics")["panel"])
    spades = [[len(h.rules.cards.of_suit(held, "S")) for held in h.deal] for h, _ in hands]
    assert shown == [f"{sum(column) / len(hands):.2f}" for column in zip(*spades, strict=True)]


def text_rows(panel):
    row = re.search("Spades</th>(.*)", panel)
    return re.findall(r"<td>([\d.]+)</td>", row[1]) if row else []


def test_a_look_is_not_counted_as_a_bid():
    page = Page(profile_of(dealt(1, PRESETS["classic"].amended({"blind_nil": "always"}))))
    page.play_hand()
    page.think()
    assert page.profile[STATISTICS].total("all")["bid_decisions"] == 1


def test_a_reset_before_the_last_hand_is_graded_leaves_nothing():
    page = Page(profile_of(dealt(1)))
    page.play_hand()
    page.send("open", panel="reset")
    page.send("reset-statistics")
    page.send("new-match")
    page.send("start-match", partner="casual", opponents="casual")
    page.think()
    assert figures(page)["card-loss"] == NONE
