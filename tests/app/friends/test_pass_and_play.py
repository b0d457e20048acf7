import re

import pytest

from spades.bots.casual import casual
from spades.game.bids import NIL
from spades.game.cards import card_name
from tests.games import Page, dealt, seated_at
from tests.steps import figures, passing_round

pytestmark = pytest.mark.usefixtures("quick_coach")


@pytest.mark.parametrize("names", [("Ana", "", "Cy", ""), ("Ana", "Bo", "Cy", "Di")])
def test_cards_show_only_to_whoever_has_asked_for_them(names):
    page, holder, covers = passing_round(names, nil_exchange=1, target=150), None, 0
    own = page.storage["match.v3"]
    while page.phase != "match-over":
        hand, said = page.hand, " ".join(page.said)
        hidden = [
            held
            for seat, held in enumerate(hand.holdings)
            if seat != holder or page.phase == "covered"
        ]
        shown = set(re.findall(r"card-(\w\w)\b", page.table))
        assert not any(card in shown for held in hidden for card in held)
        page.said.clear()
        if page.phase == "covered":
            assert f"Pass the device to {names[hand.turn]}" in said
            assert not any(card_name(card) in page.table for held in hidden for card in held)
            holder, covers = hand.turn, covers + 1
            page.post("reveal")
        elif page.phase == "hand-over":
            holder = None
            page.post("next-hand")
        elif page.phase == "wait":
            page.tick()
        elif covers % 9 == 0:
            page.reload()
            assert page.phase == "covered"
        else:
            view = page.state.sight.view
            assert view == hand.view(holder)
            page.act(NIL if NIL in view.legal and view.seat == view.dealer else casual(view))
    assert re.search(r"\w+ &amp; \w+ win the match", page.table)
    assert figures(page, "friends")["played"] == "1"
    assert page.storage["match.v3"] == own
    reviews = {(page.send("review", whose=seat) and page.think()) or page.panel for seat in "02"}
    assert len({tuple(re.findall(r'id="decision-(\d+)', panel)) for panel in reviews}) == 2
    page.send("start")
    assert (page.phase, page.profile.game.players[2].name) == ("covered", "Cy")


def test_it_takes_two_names():
    assert "at least one more" in passing_round(("Ana", "", " ", "")).panel


def test_a_bots_pass_is_not_read_out_to_a_covered_table():
    page = passing_round(("Ana", "Bo", "", ""), nil_exchange=2)
    passing = dealt(1, page.hand.rules).after(["nil", 3, 3, 3])
    passing = passing.apply(casual(passing.view(0)))
    page = Page(seated_at(page.profile, page.profile.game.with_hand(passing)))
    assert (page.phase, page.hand.phase) == ("covered", "play")
    assert "Otter passes two cards." in page.said
    assert not any(card_name(card) in " ".join(page.said) for card in page.hand.holdings[0])
