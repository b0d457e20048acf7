"""Tries at a challenge, played without a page, and what a page shows of them."""

import html
import re

from spades.app.duplicate import arrivals, challenge, plays, record
from spades.app.duplicate.challenge import Challenge
from spades.app.duplicate.codes import try_link
from spades.bots.casual import casual
from spades.bots.levels import VERSION
from spades.bots.tasks import finish
from spades.table.game import Game, Note
from spades.table.kinds import CHALLENGE, DAILY
from tests.games import DAY, played


def finished(terms, player=casual, kind=None, bots=False, deals=None):
    """A game of so many deals. The other seats play as Casual does, unless `bots`."""
    game = terms.game(kind or (DAILY if terms.day else CHALLENGE), DAY)

    def move(view):
        level, customs = game.levels[view.seat], game.customs_of(view.seat)
        if not level:
            return player(view)
        return finish(plays.think(level, view, customs)) if bots else casual(view)

    while len((game := game.with_hand(played(game.hand, move))).notes) < (deals or terms.deals):
        game = game.next_hand()
    return game


def claim_of(terms, name, player=casual):
    game = finished(terms, player, bots=True)
    return Challenge.fresh(terms, DAY).with_game(game).claim(name)


def first_try(terms, name, player=casual):
    return try_link(claim_of(terms, name, player))


def link_in(panel):
    found = re.search(r'id="challenge-link".*?(#\w+=?\w*)<', panel, re.DOTALL)
    return found and found[1]


def standings_in(panel):
    """Each name's percentage, from the top."""
    rows = re.findall(r"<tr data-try.*?<bdi>(.*?)</bdi>.*?>(\d+)%</td>", panel, re.DOTALL)
    return {html.unescape(name): int(percent) for name, percent in rows}


def with_newer_bots(monkeypatch, page):
    """As after an update that raised their version."""
    for module in (arrivals, challenge, record):
        monkeypatch.setattr(module, "VERSION", VERSION + 1)
    monkeypatch.setattr(Note.__new__, "__defaults__", (VERSION + 1, *Note()[1:]))
    monkeypatch.setattr(Game.__new__, "__defaults__", ((Note(),), *Game.__new__.__defaults__[1:]))
    page.reload()
    page.send("close")
