import re

import pytest

from spades.app.play.moves import current_tip
from spades.app.progress.record import STATISTICS
from spades.bots.customs import USUAL, Customs
from spades.bots.tasks import finish
from spades.coach.hints import best_choice
from spades.game.rules import PRESETS, Rules
from spades.game.scoring import Standing
from spades.table.table import Table
from tests.games import Page, arranged, changed, dealt, game_of, played, profile_of, random_hand
from tests.steps import text_of

BEHIND = Standing((0, 150))


def at_first_lead(seed=1):
    return Page(profile_of(dealt(seed).after([3, 3, 3, 3])))


def test_a_first_visit_deals_a_classic_match_with_an_expert_partner():
    page = Page()
    game = page.profile.match
    assert (game.rules.preset, game.levels) == ("classic", (None, "casual", "expert", "casual"))
    assert (page.phase, page.panel) == ("bid", "")
    assert "match.v3" in page.storage


@pytest.mark.parametrize("preset", PRESETS)
def test_the_page_never_holds_another_seats_card(preset):
    page = Page(profile_of(dealt(2, PRESETS[preset])))
    while not page.hand.over:
        hidden = {card for holding in page.hand.holdings[1:] for card in holding}
        assert not hidden & set(re.findall(r'(?:card-|card=")(\w\w)\b', page.table))
        page.turn()


@pytest.mark.parametrize("seed", range(12))
def test_every_moment_of_a_hand_is_drawn_under_any_rules_from_any_seat(seed):
    """Most tests leave the bots' turns undrawn."""
    page = Page(profile_of(random_hand(seed), seat=seed % 4))
    while not page.phase.endswith("over"):
        assert 'id="hand"' in page.table
        if page.phase == "wait":
            page.tick()
        elif page.phase == "play":
            page.post("card", card=page.hand.legal[-1].card)
        else:
            page.turn()
    assert 'id="summary"' in page.table


def test_face_down_cards_are_out_of_the_page_even_after_a_reload():
    page = Page(profile_of(dealt(1, standing=BEHIND)))
    page.reload()
    assert page.phase == "blind"
    assert set(re.findall(r"#card-(\w+)", page.table)) == {"back"}
    page.send("hint")
    page.think()
    assert "data-hint" in page.table
    assert set(re.findall(r"#card-(\w+)", page.table)) == {"back"}
    page.send("look")
    page.reload()
    assert (page.phase, 'data-bid="blind"' in page.table) == ("bid", False)


def test_a_move_made_against_an_old_table_is_dropped():
    page = at_first_lead()
    stale, (first, second, *_) = page.reply["revision"], page.hand.legal
    page.send("card", card=first.card)
    after = page.hand
    assert not page.post("card", card=second.card, revision=stale)["writes"]
    assert page.hand == after


@pytest.mark.parametrize("bid", [2.5, 14, -1, True, "three", "blind"])
def test_a_bad_bid_is_refused_and_changes_nothing(bid):
    page = Page(profile_of(dealt(1)))
    before = page.storage
    assert page.send("bid", bid=bid)["say"]
    page.send("confirm")
    assert (page.storage, page.phase) == (before, "bid")


def test_a_contract_above_thirteen_is_warned_of_and_allowed():
    page = Page(profile_of(dealt(1, dealer=0).after([1, 7, 1])))
    assert "only 13 tricks" not in page.send("bid", bid="6")["table"]
    assert "14 for your side" in page.send("bid", bid="7")["table"]
    page.send("confirm")
    assert page.hand.bids[0].tricks == 7


def test_the_thirteenth_trick_rests_before_the_summary():
    hand = played(dealt(1))
    page = Page(profile_of(hand.rewound(len(hand.actions) - 4)))
    page.post("card", card=page.hand.legal[0].card)
    while not page.hand.over:
        page.post("work" if page.reply["step"] is None else "step")
    assert (page.phase, page.table.count('class="played')) == ("wait", 4)
    assert page.reply["step"] >= 1000
    page.post("step")
    assert page.phase == "hand-over"


def test_bids_plays_and_winners_are_announced_once_and_in_order():
    page = Page(profile_of(dealt(1)))
    page.play_hand()
    kinds = [re.match(r"\w+ (bid|play|win)s? ", said) for said in page.said if said.endswith(".")]
    assert [kind[1] for kind in kinds if kind] == ["bid"] * 4 + (["play"] * 4 + ["win"]) * 13


def test_the_score_sheet_shows_each_hands_own_dealer():
    page = Page(profile_of(played(dealt(1, dealer=1))))
    page.send("next-hand")
    page.play_hand()
    sheet = page.send("open", panel="sheet")["panel"]
    assert re.findall(r"Hand (\d) <small>(\w+) dealt", sheet) == [("2", "Otter"), ("1", "Hare")]


def test_a_card_can_be_taken_back_and_a_bid_never():
    page = at_first_lead()
    before = page.hand
    assert "bid is final" in page.send("take-back")["say"][0]
    assert not page.profile.game.notes[0].assisted
    page.turn()
    page.send("take-back")
    assert page.hand == before
    assert page.profile.game.notes[0].assisted


def test_a_hint_marks_the_coachs_choice_and_the_hand():
    page = at_first_lead()
    page.send("hint")
    page.think()
    best = finish(best_choice(page.hand.view(0), page.profile.game.seating(0)))
    assert re.findall(r'data-card="(..)"[^>]*data-hint', page.table) == [best.card]
    page.reload()
    assert page.profile.game.notes[0].assisted


def test_only_a_settled_hand_can_be_finished_at_once():
    page = at_first_lead()
    page.think()
    assert "still depends" in page.send("finish")["say"][0]
    page = Page(profile_of(arranged("2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS").after([13, 1, 1, 1])))
    page.think()
    page.send("finish")
    assert (page.phase, page.hand.taken) == ("hand-over", (13, 0, 0, 0))


def test_each_tip_is_shown_once():
    page = Page(profile_of(dealt(1)))
    assert "count aces" in page.table
    page.send("dismiss-tip")
    page.reload()
    assert "count aces" not in page.table
    page.turn()
    assert "You lead" in text_of(page.table)
    page.turn()
    assert "You lead" not in text_of(page.table)


def test_a_tip_goes_only_once_it_has_been_shown():
    page, shown = Page(profile_of(dealt(1, Rules(deck="jjdd", nil_exchange=1)))), set()

    def look():
        if 'id="tip"' in page.table:
            shown.add(current_tip(page.state)[0])

    page.send("link", link="#deal=0")
    assert 'id="notice"' in page.table
    page.act("nil")
    while page.phase != "hand-over":
        look()
        page.post("hint")
        look()
        page.turn()
    assert len(shown) > 1
    assert set(page.profile.settings.tips_seen) == shown


@pytest.mark.parametrize(("bid", "words"), [(3, "Low ones help the nil"), ("nil", "keep your low")])
def test_the_advice_on_passing_back_minds_ones_own_nil(bid, words):
    hand = dealt(1, Rules(nil_exchange=2), dealer=1).after(["nil", 3, bid, 3])
    page = Page(profile_of(hand))
    assert page.phase == "exchange"
    assert words in page.table


def test_a_score_below_zero_is_shown_with_a_minus_sign_and_read_by_programs_as_a_number():
    lost = played(dealt(1, Rules(floor=-200), Standing((-900, -10))))
    game = game_of(lost)
    profile = profile_of(lost)
    page = Page(changed(profile, statistics=profile[STATISTICS].counted(game)))
    assert int(re.search('data-score="us">(.*?)<', page.table)[1]) == lost.totals.scores[0] < 0
    for panel in ("sheet", "statistics"):
        html = page.send("open", panel=panel)["panel"]
        for seen in (html, re.sub('<b class="unseen".*?</b>', "", page.table)):
            assert re.search(r"\N{MINUS SIGN}\d", seen)
            assert not re.search(r"(?<!\w)-\d", text_of(seen))


@pytest.mark.usefixtures("quick_coach")
def test_the_review_does_not_say_bid_twice():
    page = Page(profile_of(played(dealt(1))))
    page.send("review")
    page.think()
    assert re.search(r"Bidding bid \d", text_of(page.panel))


def test_the_cards_are_arranged_as_preferred():
    page = Page(profile_of(arranged("AS 2S KH 3H QC 4C JD 5D 6D 7D 8D 9D TD")))
    page.send("prefer", suits="SHCD", ranks="falling")
    assert re.findall('data-card="(..)"', page.table)[:7] == [
        "AS",
        "2S",
        "KH",
        "3H",
        "QC",
        "4C",
        "JD",
    ]


def test_the_convention_card_reaches_partner_alone_and_outlasts_the_match():
    page = Page(profile_of(dealt(1)))
    page.send("open", panel="conventions")
    assert "lead a third round" in page.panel
    page.send("prefer", signals="off", nils="careful")
    assert "lead a third round" not in page.panel
    page.reload()
    agreed = Customs(signals=False, careful_nils=True, beside_person=True)
    for _ in range(2):
        game = page.profile.match
        for seat, customs in ((1, USUAL), (2, agreed), (3, USUAL)):
            table = Table(game.with_hand(dealt(1, dealer=seat - 1)))
            assert table.bot_in_turn[2]._replace(strangers=()) == customs
        page.send("new-match")
        page.send("start-match")
    page.send("start-daily")
    assert page.profile.game.customs_of(2) == Customs(beside_person=True, strangers=(0,))
    assert page.profile.game.customs_of(1) == Customs(strangers=(0,))
