"""The table in each of its states, drawn without a browser, for a page to lay out."""

import re
from unittest.mock import patch

from spades.app.core import thinker
from spades.app.duplicate import plays
from spades.app.duplicate.terms import Terms
from spades.app.ladder.record import TOP, Ladder
from spades.app.lesson.steps import STEPS
from spades.app.links import link_to
from spades.coach.advice import Advice
from spades.coach.review import Grade
from spades.game.deals import seeded, shuffled_deal
from spades.game.rules import PRESETS, Rules
from spades.game.scoring import Standing
from tests.challenges import finished
from tests.friends import Network
from tests.games import (
    COVERING,
    DAY,
    Page,
    arranged,
    changed,
    dealt,
    game_of,
    played,
    profile_of,
    seated_at,
)
from tests.lesson import last_card, learner, tried
from tests.steps import passing_round

WIDEST = Rules(zero_bid="both", blind_exchange=2, deck="jjdd", target=1000)
FAR_APART = Standing((-199, 995), (9, 9))
LONG_NAMES = ("Christopher John", "Alexandria Woods", "Maximiliana Rose", "Bob")


def thought(page, *command, **fields):
    if command:
        page.send(*command, **fields)
    while page.state.thinker.busy:
        page.post("work")
    return page.table


def with_two_buttons(html):
    """The most that a note about the company may hold."""
    html, count = re.subn('(id="company".*?</span>)', r"\1<button>Nudge</button>", html, flags=re.S)
    assert count == 1
    return html


def alone():
    yield "first visit", Page(profile_of(dealt(1))).table
    page = Page(profile_of(dealt(1, dealer=0).after([3, "nil", 4])))
    yield "last bid", page.table
    yield "nil picked", thought(page, "bid", bid="0")
    yield "bid hint", thought(page, "hint")
    page = Page(profile_of(dealt(1, dealer=0).after([3, 3, 4])))
    yield "notice", thought(page, "link", link="#deal=0")
    page = Page(profile_of(COVERING))
    page.send("new-match")
    page.post("start-match")
    yield "undo", page.table
    page = Page(profile_of(dealt(1, WIDEST, FAR_APART, dealer=0).after([3, "look", 9, 3])))
    yield "blind", page.table
    page.send("look")
    yield "warning", thought(page, "bid", bid="13")
    yield (
        "blind contract",
        Page(profile_of(dealt(3, Rules(blind_contract=7), Standing((0, 150))))).table,
    )
    page = Page(profile_of(dealt(1, WIDEST, FAR_APART, dealer=0).after([3, "look", 4, 3, "blind"])))
    yield "exchange", page.table
    page.turn()
    yield "passed", page.table
    page = Page(profile_of(COVERING))
    yield "play", page.table
    yield "play hint", thought(page, "hint")
    page.send("prefer", coach="on", outstanding="on")
    yield "cards still out, with a hint", page.table
    page.post("card", card="AD")
    yield "mistake", thought(page)
    eighth = [hand for hand, _ in played(dealt(1)).history() if len(hand.tricks) == 7]
    page = Page(profile_of(next(hand for hand in eighth if hand.turn == 0)))
    yield "cards still out", thought(page, "prefer", outstanding="on")
    spades = " ".join(f"{rank}S" for rank in "23456789TJQKA")
    yield "settled", thought(Page(profile_of(arranged(spades).after([13, 1, "nil", 1]))))
    solo = dealt(3, PRESETS["solo"], Standing((-199, 295, 188, 140), (9, 8, 8, 9)), dealer=0)
    yield "solo", Page(profile_of(solo)).table
    page = Page(profile_of(dealt(1)))
    yield "sent", thought(page, "link", link=link_to(game_of(played(dealt(7))), 0, "deal"))


def by_sides():
    rules = Rules(bid_order="sides", sets_lose=2, zero_bid="both", deck="jjda", target=1000)
    standing = FAR_APART._replace(scores=(995, 900)).with_sets(rules, (1, 0))
    hand = dealt(1, rules, standing, dealer=0).named_by([0]).after(["2p2", 10, "3p2"])
    page = Page(profile_of(hand))
    yield "naming", page.table
    yield "naming nil", thought(page, "bid", bid="0")
    yield "named", Page(profile_of(hand.after([10]))).table
    page = passing_round(LONG_NAMES)
    counting = page.profile.game._replace(
        match=game_of(hand.named_by([2]).after(["2p2", 10])).match
    )
    page = Page(seated_at(page.profile, counting))
    page.send("reveal")
    yield "counting", thought(page, "bid", bid="3p2")
    rules = Rules(players="solo", sets_lose=3)
    standing = Standing((-199, 295, 188, 140), (9, 8, 8, 9)).with_sets(rules, (2, 0, 1, 2))
    yield "solo with sets", Page(profile_of(dealt(3, rules, standing))).table


def scored():
    eventful = dealt(1, standing=Standing((120, 95), (9, 9))).after(["nil", 2, 7, 1])
    solo = dealt(3, PRESETS["solo"], Standing((-199, 95, 188, 140), (9, 8, 8, 9)))
    hands = {
        "hand over": dealt(1, standing=Standing((245, 188), (4, 7), 3)),
        "eventful": eventful,
        "match won": dealt(1, standing=Standing((480, 355), (3, 6), 7)),
        "solo hand": solo,
        "solo match": solo._replace(standing=Standing((-199, 395, 188, 140), (9, 8, 8, 9))),
    }
    for name, hand in hands.items():
        page = Page(profile_of(played(hand)))
        yield f"{name}, weighing", page.table
        yield name, thought(page)
    page.send("link", link=link_to(game_of(played(dealt(7))), 0, "review"))
    yield "sender's hand", thought(page, "close")
    for name, deals in (("deal of a daily", 2), ("end of a daily", 4)):
        game = finished(Terms.daily(DAY), deals=deals)
        with patch.object(plays, "think", at_once):
            page = Page(seated_at(profile_of(dealt(1)), game))
            page.think()
        yield name, page.table


def together():
    page = passing_round(LONG_NAMES)
    page = Page(
        seated_at(page.profile, page.profile.game.with_hand(dealt(1, dealer=0).after([3, 3, 4])))
    )
    yield "covered", page.table
    yield "passed round", thought(page, "reveal")
    game = page.profile.game
    yield (
        "passed round, over",
        Page(seated_at(page.profile, game.with_hand(played(game.hand)))).table,
    )

    in_play = game.with_hand(COVERING)
    yield "passed round, in play", thought(Page(seated_at(page.profile, in_play)), "reveal")

    yield "passed round, solo", thought(passing_round(LONG_NAMES, players="solo"), "reveal")

    network = Network()
    host, *guests = network.table(1, 2, 3, target=500)

    def chatter():
        for each in (host, *guests[1:]):
            each.post("say", phrase="Good game!")
        network.deliver()
        return host.table

    network.play(lambda: host.phase == "bid")
    yield "friends bid", chatter()
    guests[0].online = False
    network.wait(30)
    yield "away, bidding", with_two_buttons(host.table)
    guests[0].online = True
    network.wait(10)
    network.play(lambda: host.phase == "hand-over")
    guests[0].post("say", phrase="One moment")
    yield "good game", chatter()
    guests[0].online = False
    network.wait(30)
    yield "away, scored", with_two_buttons(chatter())


def learning():
    page = learner()
    for number in range(1, len(STEPS) + 1):
        yield f"step {number}", page.table
        for right in (False, True):
            tried(page, right)
            yield f"step {number}, {'right' if right else 'wrong'}", page.table
            page.send("continue")
    yield "lesson done", page.table
    page = Page(changed(profile_of(dealt(1)), ladder=Ladder(start=TOP)))
    for number in (4, 6):
        yield f"rung {number}", thought(page, "climb", number=str(number))
    page = Page(last_card(3))
    page.play_hand()
    yield "crown", thought(page)


def at_once(_, view, __):
    yield
    return view.legal[0]


def costly(view, action, _):
    yield
    better = next(each for each in (*view.legal[1:], *view.legal) if each != action)
    return Grade("costly", better, 12, 0, Advice(better))


def otherwise(hand, *_):
    yield
    return played(hand.rewound(), lambda view: view.legal[-1])


def scenes():
    """Each table's HTML, by name. Summaries get a long verdict without the wait for a true one."""
    draw = seeded("scenes")
    with (
        patch("spades.table.game.shuffled_deal", lambda deck: shuffled_deal(deck, draw)),
        patch("secrets.randbelow", draw),
    ):
        drawn = dict(alone()) | dict(by_sides())
        with patch.multiple(thinker, grade=costly, replayed=otherwise):
            return drawn | dict(scored()) | dict(together()) | dict(learning())
