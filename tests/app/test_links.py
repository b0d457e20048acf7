"""The codes in links, and what messengers do to them."""

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades.app.duplicate.challenge import Claim
from spades.app.duplicate.codes import challenge_link, try_link
from spades.app.duplicate.terms import Terms
from spades.app.friends.record import ROOM
from spades.app.links import LONGEST_LINK, code_of, find_link, link_to, read_code
from spades.app.links.board import board_code
from spades.app.links.invitation import invitation
from spades.game.board import Board
from spades.game.deals import seeded
from spades.game.errors import SpadesError
from tests.game.invariants import checked_hand
from tests.games import DAY, SENT, Page, dealt, game_of, profile_of, random_hand, written
from tests.mutations import scrambled

LINK = link_to(SENT, 0, "deal")
LINKS = {
    "deal": LINK,
    "review": link_to(SENT, 0, "review"),
    "board": f"#board={board_code(Board.of(SENT.hand, 0))}",
    "table": invitation("ab" * 16, "cd" * 32),
    "daily": "#daily",
    "challenge": challenge_link(Terms.daily(DAY), 1),
    "try": try_link(Claim(Terms.daily(DAY), 1, 2, "Ann", ("1a2b3c",) * 4, 50)),
}


def read_link(fragment):
    link = find_link(fragment)
    return read_code(link.code if link else "", date(2026, 1, 1))


@given(st.integers(0, 10**9))
def test_any_hand_crosses_a_link_unchanged(seed):
    hand = checked_hand(random_hand(seed), seeded(str(seed)))
    game = game_of(hand, "expert", "strong", seat=seed % 4)
    shared = read_link(link_to(game, 0, "review"))
    assert (shared.hand, shared.players, shared.seat) == (hand, game.players, game.seat)


def test_a_link_from_the_first_release_still_opens():
    hand = read_link(
        "#review=86to6joki3npk19accan1r7a8nmbk87cmniso5pnq6abm3qnhlanr3lg7001018250jv"
    ).hand
    assert (written(hand.bids), hand.totals[:2]) == ("blind 1 6 2", ((263, 31), (3, 1)))


@pytest.mark.parametrize(
    "typed",
    [
        f"{LINK}.",
        f" {LINK} ",
        f"{LINK}%20",
        f"{LINK}).",
        LINK.upper(),
        f"{LINK}?utm_source=x",
        f"{LINK}&fbclid={'1a' * 600}",
        f"{LINK}_",
        f"{LINK[:30]}\u200b{LINK[30:]}%E2%80%8B",
        f"{LINK[:30]}%0D%0A {LINK[30:]}",
    ],
)
def test_stray_spaces_and_punctuation_do_not_break_a_link(typed):
    assert read_link(typed).hand == SENT.hand


@pytest.mark.parametrize("purpose", LINKS)
def test_every_kind_of_link_survives_wrapping_and_the_rest_of_a_message(purpose):
    link = LINKS[purpose]
    whole = (purpose, link.partition("=")[2])
    for message in (" have a go", "%20have%20a%20go", "\nsee you at 8", " and so on" * 200):
        assert find_link(link + message) == whole
    for wrap in ("\r\n", "%0A", "\n> > "):
        for cut in range(1, len(link)):
            assert find_link(f"{link[:cut]}{wrap}{link[cut:]} have a go") == whole


def test_a_link_with_a_message_after_it_opens():
    page = Page(relay=True)
    page.send("link", link=f"{LINK} have a go")
    assert page.hand.deal == SENT.hand.deal
    assert 'id="analysis"' in page.send("link", link=f"{LINKS['board']} look")["panel"]
    assert "Daily challenge" in page.send("link", link="#daily have a go")["panel"]
    page.send("link", link=f"{LINKS['table']} come and play")
    assert page.profile[ROOM].secret == "ab" * 16


@pytest.mark.parametrize(
    ("kind", "holds"),
    [("deal", "a finished hand"), ("board", "an analysis board"), ("table", "an invitation")],
)
def test_a_code_under_another_kinds_name_says_what_it_holds_and_how_to_open_it(kind, holds):
    page, code = Page(relay=True), LINKS[kind].partition("=")[2]
    for purpose in {"deal", "review", "board", "table"} - {kind, kind.replace("deal", "review")}:
        [said] = page.send("link", link=f"#{purpose}={code}")["say"]
        assert f"holds {holds}" in said
        assert f"change #{purpose}= to #{kind}=" in said


def test_a_link_of_a_later_format_or_past_the_limit_says_so():
    page = Page()
    for purpose in ("deal", "board"):
        assert (
            "newer version" in page.send("link", link=f"#{purpose}={code_of(3, [])} hi")["say"][0]
        )
    assert "longer than the limit" in page.send("link", link=LINK + "a" * LONGEST_LINK)["say"][0]


@settings(max_examples=300)
@given(st.integers(0, 10**9))
def test_a_damaged_link_is_refused_or_gives_the_same_hand(seed):
    try:
        hand = read_link(scrambled(LINK, seed)).hand
    except SpadesError as refusal:
        hand = SENT.hand if "incomplete or damaged" in str(refusal) else None
    assert hand == SENT.hand


@pytest.mark.parametrize("fragment", ["#_=_", "#top", "#dealer", "#" + "x" * 5000])
def test_a_fragment_that_is_not_ours_is_ignored(fragment):
    page = Page(profile_of(dealt(1)))
    before = page.table
    assert page.send("link", link=fragment)["table"] == before


def test_a_broken_links_message_goes_when_the_whole_one_comes():
    page, link = Page(), link_to(SENT, 0, "deal")
    assert "incomplete" in page.send("link", link=link[:-4])["table"]
    assert "incomplete" not in page.send("link", link=link)["table"]
