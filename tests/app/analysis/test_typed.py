"""Hands as people write them."""

import re
from itertools import product

import pytest

from spades.app.analysis.board import analysis_of
from spades.app.analysis.entry import readings
from spades.app.analysis.typed import read_cards, read_holding
from spades.game.errors import MalformedError
from tests.games import cases, dealt
from tests.steps import MINE, MY_CARDS, open_board

USUAL = "AS JS 8S 3S KH TH 4H QD 9D 6D 2D 7C 5C"


def pressed(page):
    return set(re.findall('data-pick="(..)" aria-pressed="true"', page.panel))


@pytest.mark.parametrize("case", cases("typed"), ids=lambda case: case["kind"])
def test_a_pasted_hand_is_shown_on_the_deck_and_goes_on_the_board(case):
    page = open_board(preset="jokers" if "LJ" in case["cards"] else "classic", cards0=case["text"])
    assert pressed(page) == set(case["cards"].split())
    assert 'id="analysis"' in page.send("lay-out")["panel"]


@pytest.mark.parametrize(
    "text",
    [
        MINE,
        "♠AKQ2 T98 - J76543",
        "AKQ2\nT98\n\nJ76543",
        "AKQ2\tT98\t\tJ76543",
        "SAKQ2HT98DCJ76543",
        "♠AKQ2 ♥109 8 ♣J76543",
        "♠ A K Q 2 ♥ 10 9\n8 ♣ J 7 6 5 4 3",
        "♠ A K Q 2\n 10 9 8\n —\n♣ J 7 6 5 4 3",
        "I have an ace, a king, a queen and a 2 of spades, 10 9 8 of hearts, a void in diamonds, "
        "and J76543 of clubs.",
        "akq2  1098 \N{EN DASH} j76543\r\n",
        "AKQ2.T98..J76543",
        "AKQ2/T98//J76543",
        "AKQ2-T98--J76543",
        "A K Q 2\r\n10 9 8\r\n-\r\nJ 7 6 5 4 3\r\n",
        "♠A-K-Q-2 ❤\ufe0f10-9-8 ♣J-7-6-5-4-3",
        "♠A ♠K ♠Q ♠2 ♥10 ♥9 ♥8 ♣J76543",
        "ace king queen two of spades, 10 9 8 of hearts, J76543 clubs",
        "AKQ2, T98, void, J76543",
        "\ufeff♠AKQ2 ♥1098 ♣J76543",
        "♠\ufe0f A K Q 2\n♥\ufe0f 10 9 8\n♦\ufe0f -\n♣\ufe0f J 7 6 5 4 3",
        "S: AKQ2 H: T98 C: J76543",
        "spades AKQ2; hearts 10 9 8; clubs J76543",
        "as ks qs 2s 10h 9h 8h jc 7c 6c 5c 4c 3c",
        "A♠,K♠,Q♠,2♠,10♡,9♡,8♡,J♣,7♣,6♣,5♣,4♣,3♣",
        "ace of spades, KQ2s\u00a0T98h \uff2a76543c",
    ],
)
def test_cards_are_read_as_people_write_them(text):
    assert read_holding(text) == tuple(MY_CARDS)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("AKQ2 T98 J76543", "four groups"),
        ("as 1h", "1h.* does not read as cards"),
        ("as ks qs 2 th 9h 8h jc 7c 6c 5c 4c 3c", "suit and rank of 2"),
        ("♠A ♠K ♠Q 2 ♥10", "suit and rank of 2"),
        ("♠ A J 8 3 ♥ K 10 4 Q 9 6 2 ♣ 7 5", "Name each suit"),
        ("♠ AJ83\n K104\n♣ 75\n Q962", "Name each suit"),
        ("A J 8 3 K 10 4 Q 9 6 2 7 5", "Name each suit"),
        ("AKQ2 T98 J76543...", "Name each suit"),
        ("AKQ2 spades, hearts T98, J76543 clubs", "every suit before its ranks"),
        ("AJ83 ♥K104 ♦Q96275 ♣", "every suit before its ranks"),
        ("ace, king and two small spades", "small.* does not read as cards"),
        ("A63 / K1085 / ♣987432", "suit and rank of A63"),
        ("♠ 8 ♠ K  6 8 9 Q  4 5 6 7 10 J A", "suit and rank of 6"),
        ("two aces", "aces.* does not read as cards"),
        ("Joker AKQ T98 - J76543", "which joker"),
        ("Mine: AKQ2 T98 - J76543, hers: JT9 AKQ AKQJ AKQ", "hers.* does not read as cards"),
        ("♠AKQ2 ♥T98 jc 7c", "every suit before its ranks"),
        ("kh 3 2 9, ad", "suit and rank of 3"),
        ("as kh as", "ace of spades is written twice"),
        ("as kh 10", "suit and rank of 10"),
    ],
)
def test_cards_that_cannot_be_read_say_why(text, why):
    with pytest.raises(MalformedError, match=why):
        read_holding(text)


def test_a_dash_before_the_first_suit_is_a_void_or_a_bullet():
    void = read_holding("- ♠ / KJ532 ♥ / J10854 ♦ / 1095 ♣")
    assert (
        void
        == read_holding("- ♥ KJ532\n- ♦ J10854\n- ♣ 1095\n- ♠")
        == read_holding("- KJ532 JT854 T95")
    )


def test_jokers_may_stand_anywhere_and_plays_keep_their_order():
    assert read_holding("BJ little joker AK T - 2") == ("BJ", "LJ", "AS", "KS", "TH", "2C")
    assert read_holding("bj T 9 8") == ("BJ", "TH", "9D", "8C")
    assert read_cards("10♠ bj\nace of spades,2s") == ("TS", "BJ", "AS", "2S")


@pytest.mark.parametrize(
    "text",
    [
        "♠ A J 8 3 K 10 4 Q 9 6 2 ♣ 7 5",
        "♠AJ83 K104 Q962 ♣75",
        "♠ A J 8 3 ? K 10 4 \ufffd Q 9 6 2 ♣ 7 5",
        "♠ AJ83\n♥ K104\n Q962\n♣ 75",
        "A♠ J♠ 8♠ 3♠ K♥ 10♥ 4♥ Q🔶 9🔶 6🔶 2🔶 7♣ 5♣",
        "ªAJ83 ©K104 ¨Q962 §75",
        "🂡🂫🂨🂣🂾🂺🂴🃍🃉🃆🃂🃗🃕",
        "!SAJ83 !HKT4 !DQ962 !C75",
        "Spades,Hearts,Diamonds,Clubs\r\nAJ83,K104,Q962,75\r\n",
        "- Spades (4): A, J, 8, 3\n- Hearts (3): K, 10, 4\n- Diamonds: Q, 9, 6, 2\n- Clubs: 7, 5",
        "♣ 5 7 ♦ 2 6 9 Q ♥ 4 10 K ♠ 3 8 J A",
        "3 A 8 J\n4 K 10\n9 Q 2 6\n5 7",
        "A,J,8,3 KT4 Q962 75",
        "A J 8 3♠ K 10 4♥ Q 9 6 2♦ 7 5♣",
        "S:AJ83.KT4.Q962.75",
        "Hand 3: AJ83.KT4.Q962.75.",
        "My hand - AJ83 K104 Q962 75",
        "['AS', 'JS', '8S', '3S', 'KH', 'TH', '4H', 'QD', '9D', '6D', '2D', '7C', '5C']",
        "I\u2019ve been dealt “♠AJ83 ♥K104 ♦Q962 ♣75”. Is 4 a good bid? 😀",
        "My spades are A J 8 3, hearts K 10 4, diamonds Q 9 6 2 and clubs 7 5 (13 cards)",
    ],
)
def test_a_hand_is_read_in_whatever_form_it_was_copied(text):
    assert sorted(read_holding(text)) == sorted(USUAL.split())


def test_no_way_of_writing_a_hand_is_read_as_another_hand():
    names = ("♠ ,♥ ,♦ ,♣ ", "♠,♥,♦,♣", "S: ,H: ,D: ,C: ", ",,,", "♠ , , ,♣ ")
    styles = product(
        names, ("", " ", ", ", "-"), (" ", "\n", "\r\n\r\n", " / ", ". "), ("-", "void")
    )
    for number, (suits, within, between, void) in enumerate([*styles] * 3):
        # The short suits of a skewed hand are the hard cases.
        holding = max(
            dealt(number).deal, key=lambda held: sum(c[1] == "SHDC"[number % 4] for c in held)
        )
        ranks = [[c[0].replace("T", "10") for c in holding[::-1] if c[1] == s] for s in "SHDC"]
        groups = zip(suits.split(","), ranks, strict=True)
        text = between.join(name + (within.join(run) or void) for name, run in groups)
        try:
            assert set(read_holding(text)) == set(holding), text
        except MalformedError:
            # Only where no suit is named, and little parts them.
            assert (suits in names[3:], between, bool(within)) == (True, " ", True), text


def test_an_x_is_the_lowest_card_that_the_deck_has_and_nobody_holds_and_the_board_says_so():
    page = open_board(preset="jokers", cards1="3s 3h", cards0="AJxx KTx Qxxx xx")
    said = "Each x is the lowest card left: 4♠, 5♠, 4♥, 3♦, 4♦, 5♦, 3♣ and 4♣."
    assert said in page.panel
    assert said in page.send("lay-out")["panel"]
    assert "Too few spades" in open_board(cards1="♠AKQJT9", cards0="♠xxxxxxxx").panel


@pytest.mark.parametrize(
    "text",
    [
        '[Board "7"]\r\n[Deal "e:T97.987.T87.T986 AJ83.KT4.Q962.75 '
        '654.6532.543.432 KQ2.AQJ.AKJ.AKQJ"]',
        "North: KQ2 AQJ AKJ AKQJ\nSouth: AJ83 KT4 Q962 75\n"
        "West: 654 6532 543 432\nEast: T97 987 T87 T986",
    ],
)
def test_a_whole_deal_fills_every_seat_from_any_seats_field(text):
    for field in ("cards0", "cards3"):
        found = readings(analysis_of(open_board(**{field: text}).profile).typed)
        assert [each.cards[0] for each in found] == ["AS", "6S", "KS", "TS"]
        assert [len(each.cards) for each in found] == [13] * 4


def test_what_cannot_be_read_says_so_at_once_and_picks_no_card():
    page = open_board(cards0="AKQ2 T98 J76543")
    assert "Not read yet. Name each suit" in page.panel
    assert not pressed(page)
