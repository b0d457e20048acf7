"""Who is at the table, and what can be seen of their cards."""

import re
from html import unescape

import pytest

from spades.app.words.names import Viewpoint
from spades.bots.casual import casual
from spades.bots.levels import LEVELS
from spades.game.rules import PRESETS, Rules
from spades.game.scoring import Standing
from spades.table.game import OWN_EMBLEMS, Player
from spades.table.kinds import FRIENDS
from tests.games import Page, arranged, dealt, game_of, played, profile_of
from tests.steps import text_of
from web.builder.emblems import EMBLEMS, OWN

ALL_SPADES = "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS"


def every_frame(page):
    """Plays the hand out, pausing at each drawing of the table."""
    while not page.phase.endswith("over"):
        yield
        if page.phase == "wait":
            page.tick()
        else:
            page.post("card", card=casual(page.state.sight.view).card)


def backs(page, kind):
    return [each.count("<i ") for each in re.findall(f'class="{kind}".*?</span>', page.table)]


def at_a_shared_table(*players):
    return game_of(dealt(1))._replace(kind=FRIENDS, players=players)


def test_every_bot_has_a_name_and_a_drawing_of_its_own():
    assert sorted(name for level in LEVELS.values() for name in level.animals) == sorted(EMBLEMS)
    assert tuple(OWN) == OWN_EMBLEMS


def test_friends_have_the_same_names_for_the_bots():
    game = at_a_shared_table(
        Player(None, "Ana"), Player("club"), Player(None, "Bo"), Player("club")
    )
    for seat in (0, 2):
        assert Viewpoint.of(game.known_to(seat)).names[1::2] == ("Badger", "Puffin")


def test_a_bot_gives_up_its_name_to_a_person():
    game = at_a_shared_table(Player(None, "owl"), *[Player("expert")] * 3)
    assert Viewpoint.of(game).names[1:] == ("Lynx", "Frog", "Raven")


def test_a_new_match_says_who_sits_where():
    page = Page(profile_of(dealt(1)))
    page.send("new-match")
    reply = page.post("start-match", partner="expert", opponents="strong")
    assert "Fox is on your left, Owl is your partner and Heron is on your right." in reply["say"]
    assert reply["sound"] == "deal"
    assert re.search("Fox on your left.* Strong .*Owl Partner.* Expert", text_of(page.table))
    assert re.findall(r"#emblem-(\w+)", page.table) == ["Own", "Fox", "Owl", "Heron"]


def test_the_backs_count_each_seats_cards_and_the_piles_its_gathered_tricks():
    page, most = Page(profile_of(dealt(1, Rules(nil_exchange=2)).after(["nil", 3, 3, 3]))), 0
    for card in page.hand.holdings[0][:2]:
        page.post("card", card=card)
    page.post("confirm")
    for _ in every_frame(page):
        assert backs(page, "fan") == [len(holding) for holding in page.hand.holdings[1:]]
        gathered = page.hand.tricks[: -1 if page.state.moment.resting else None]
        assert backs(page, "pile") == [sum(t.winner == seat for t in gathered) for seat in range(4)]
        most = max(most, *backs(page, "fan"))
    assert most == 15


@pytest.mark.parametrize(
    ("rules", "bags", "bids", "expected"),
    [
        (
            Rules(),
            (7, 0),
            [4, 2, "nil", 2],
            {7: "Ten bags cost us 100", 10: "They are set", 13: "Otter's nil is made"},
        ),
        (
            Rules(),
            (0, 0),
            ["nil", 1, 1, 1],
            {1: "Your nil is sunk", 12: "They are set", 13: "We are set"},
        ),
        (
            PRESETS["solo"],
            (0, 0, 0, 0),
            [2, 5, 3, 1],
            {
                9: "Hare is set",
                11: "Otter is set",
                12: "Ten bags cost you 100",
                13: "Finch is set",
            },
        ),
    ],
)
def test_the_table_pauses_over_an_occasion_once_it_is_certain(rules, bags, bids, expected):
    """South wins every trick."""
    standing = Standing((0,) * len(bags), bags)
    hand = arranged(ALL_SPADES, rules=rules, standing=standing)
    page, shown, rests = Page(profile_of(hand.after(bids))), {}, {}
    for _ in every_frame(page):
        number = len(page.hand.tricks)
        if news := re.search('<ul class="occasions".*?</ul>', page.table, re.DOTALL):
            shown[number] = unescape(text_of(news[0]))
        if page.state.moment.resting:
            rests[number] = page.reply["step"]
    assert shown == expected
    assert {number for number, rest in rests.items() if rest > min(rests.values())} == set(shown)
    assert all(text in unescape(page.table) for text in shown.values())


def test_a_won_match_is_marked_and_a_lost_one_is_not():
    for scores, won in (((900, 0), True), ((0, 900), False)):
        hand = played(dealt(1, Rules(blind_nil="never"), Standing(scores)))
        page = Page(profile_of(hand.rewound(len(hand.actions) - 4)))
        page.turn()
        assert (page.reply["sound"] == "won", "victory" in page.table) == (won, won)


def test_the_score_sheet_beside_the_table_waits_for_the_last_trick_to_be_seen():
    hand = played(arranged(ALL_SPADES).after([8, 2, 2, 4]))
    page = Page(profile_of(hand.rewound(len(hand.actions) - 4)))
    for _ in every_frame(page):
        assert text_of(page.table.split('id="ledger-title"')[1]).endswith("1 Bid 10 Bid 6")
    sheet = text_of(page.table).replace("\N{MINUS SIGN}", "-")
    assert "1 103 +103 Bid 10, won 13 -60 -60 Bid 6, won 0" in sheet
    assert 'data-panel="last-trick"' in page.table.split('id="summary"')[1].split("</section>")[0]
    assert 'id="ledger"' not in page.send("prefer", beside="off")["table"]
