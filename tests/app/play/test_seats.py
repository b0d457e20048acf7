"""One table, played through the app from any seat. friends/ has several at once."""

import re

import pytest

from spades.bots.casual import casual
from spades.game.deals import seeded
from spades.game.rules import PRESETS, Rules
from spades.table.table import Ask, Request, Table
from tests.games import Page, dealt, played, profile_of, random_hand, with_other_hidden_cards
from tests.steps import figures

pytestmark = pytest.mark.usefixtures("quick_coach")

SHORT = Rules(target=200, nil_exchange=1)


def shown(page, attribute):
    return re.findall(f'{attribute}="(.*?)"', page.table)


@pytest.mark.parametrize(
    "rules", [SHORT, PRESETS["solo"].amended({"target": 100})], ids=["partners", "solo"]
)
@pytest.mark.parametrize("seat", range(4))
@pytest.mark.slow
def test_a_match_from_each_seat(seat, rules):
    page = Page(profile_of(dealt(seat, rules), seat=seat))
    page.turn()
    assert sorted(shown(page, "data-card")) == sorted(page.hand.holdings[seat])
    page.play_match()
    page.reload()
    match, side = page.profile.match.match, rules.side_of(seat)
    taken, scores = match.hand.taken, match.standing.scores
    assert shown(page, "data-tricks") == [str(n) for n in taken[seat:] + taken[:seat]]
    assert re.findall(r'data-score="(\w+)">(.*?)<', page.table) == [
        (key, str(score))
        for key, score in zip(
            "0123" if rules.solo else ("us", "them"), scores[side:] + scores[:side], strict=True
        )
    ]
    assert ("You win the match" in page.table) == (match.winner == side)
    assert figures(page)["won"] == str(int(match.winner == side))
    assert figures(page)["bags"] == str(sum(h.scored()[side].bags_taken for h in match.hands))
    assert sum(said.startswith("You play") for said in page.said) == 13 * len(match.hands)
    page.send("review", trick="1")
    page.think()
    assert "data-cost" in page.panel
    page.send("retry", at="0")
    page.play_hand()
    assert (page.hand.deal, page.profile.game.seat) == (match.hand.deal, seat)


def test_a_sight_holds_no_card_that_its_seat_may_not_know():
    for seed in range(12):
        table = Table(profile_of(random_hand(seed, players="partners", nil_exchange=2)).match)
        while not (hand := table.game.hand).over:
            nil = [bid for bid in hand.legal if str(bid) == "nil" and hand.turn == seed % 4]
            action = nil[0] if nil else casual(hand.view(hand.turn))
            table = table.after(Request(hand.turn, action, table.game.revision))
            for seat in range(4) if not table.game.hand.over else ():
                sight = table.sight(seat)
                hidden = set(sight.view.unseen) - {*sight.view.passed, *sight.view.received}
                assert not hidden & set(re.findall(r"'(\w\w)'", repr(sight)))


def test_the_table_drops_a_stale_request_and_refuses_one_out_of_turn():
    table = Table(profile_of(dealt(1)).match)
    bid = table.game.hand.legal[3]
    after = table.after(Request(0, bid, 0))
    assert after.after(Request(1, bid, 0)).game == after.game
    for move in (bid, Ask.HINT, Ask.FINISH):
        with pytest.raises(ValueError, match="Wait for your turn"):
            after.after(Request(2, move, 1))


def drawn(hand, seat):
    """The whole table once everything has been thought out, with the bots held still."""
    page = Page(profile_of(dealt(1)))
    page.session.state.profile = profile_of(hand, seat=seat)
    page.post("close")
    page.think()
    return page.table


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_nothing_on_the_table_depends_on_a_hidden_card(seed):
    seat, draw, compared = seed % 4, seeded(f"hidden {seed}"), 0
    for hand, _ in played(random_hand(seed)).history():
        view = hand.view(seat)
        for attempt in range(3 if len(hand.tricks) > 9 else 1):
            others = (with_other_hidden_cards(hand, draw(10**9), seat) for _ in range(50))
            fitting = (
                other
                for other in others
                if other.holdings != hand.holdings
                and not any(
                    view.deck.suit[card] in view.voids(each)
                    for each in range(4)
                    for card in other.holdings[each]
                )
                and (
                    other.phase != "play"
                    or view.plays
                    or other.legal[0] == hand.legal[0]
                    or view.rules.first_trick == "lead"
                )
            )
            if other := next(fitting, None):
                compared += 1
                assert drawn(other, seat) == drawn(hand, seat), attempt
    assert compared > 30
