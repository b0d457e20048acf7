"""What several tests do at a `Page`, and read from it."""

import re

from spades.app.scorepad.record import SCOREPAD
from tests.games import PANELS, Page, dealt, profile_of


def text_of(html):
    html = re.sub('<span class="(?:term|suit-.)".*?>(.*?)</span>', r"\1", html)
    return " ".join(re.sub("<.*?>", " ", html, flags=re.DOTALL).split())


def press(page, element):
    """Sends what a panel's button does, by its id, and waits for the answer. None if it is off."""
    [button] = re.findall(f'id="{element}".*?>', page.panel, re.DOTALL)
    fields = dict(re.findall(r'data-(\w+)(?:="(.*?)")?', button))
    if "action" not in fields:
        return None
    page.send(fields.pop("action"), **fields)
    while page.state.thinker.busy:
        page.post("work")
    return page.panel


def figures(page, preset="all"):
    panel = page.send("open", panel="statistics", preset=preset)["panel"]
    page.send("close")
    return dict(re.findall(r'data-statistic="(.*?)">(.*?)<', panel))


def new_match(page):
    page.send("new-match")
    page.send("start-match", partner="casual", opponents="casual")


def every_screen_shows(page):
    for panel in PANELS:
        page.send("open", panel=panel)
        assert (page.state.panel.name, page.state.problem) == (panel, "")
    page.send("close")
    if page.phase.endswith("over"):
        page.send("next-hand")
    else:
        page.turn()


def offers(page, verb="Undo"):
    """By their words, latest first."""
    page.post("open", panel="backup")
    found = re.findall(
        rf'data-action="undo" data-undo="(\w+)"[^>]*>(?:(?!</button).)*?"words">{verb} (.*?) on ',
        page.panel,
    )
    return [(title.replace("&#39;", "'"), place) for place, title in found]


def take(page, offer):
    page.post("undo", undo=offer[1])


def mid_match():
    page = Page(profile_of(dealt(1)))
    page.turn()
    page.turn()
    return page, page.storage["match.v3"]


def passing_round(names, **choices):
    page = Page(profile_of(dealt(1)))
    page.send("open", panel="pass-and-play")
    for name, value in {"level": "casual", "hands": 4, **choices}.items():
        page.send("edit-form", changed=name, **{name: str(value)})
    page.send("start-passing", **{f"name{seat}": name for seat, name in enumerate(names)})
    return page


PAD_NAMES = {"name0": " Ana  María ", "name1": "<b>Bo</b>", "name2": "李雷", "name3": ""}


def new_scorepad(**rules):
    page = Page(profile_of(dealt(1)))
    page.send("new-pad")
    for name, value in rules.items():
        page.send("edit-form", changed=name, **{name: value})
    page.send("start-pad", dealer="3", **PAD_NAMES)
    return page


def enter_row(page, row, bids, tricks):
    fields = {f"bid{seat}": bid for seat, bid in enumerate(bids.split(","))}
    fields |= {f"tricks{seat}": taken for seat, taken in enumerate(tricks.split(","))}
    if row < len(page.profile[SCOREPAD].scored()):
        page.send("correct-row", row=str(row))
    return page.send("score-row", row=str(row), **fields)["panel"]


MINE = "AKQ2 T98 - J76543"
MY_CARDS = ["AS", "KS", "QS", "2S", "TH", "9H", "8H", "JC", "7C", "6C", "5C", "4C", "3C"]


def open_board(page=None, **typed):
    page = page or Page(profile_of(dealt(1)))
    page.send("open", panel="analysis")
    for name, text in typed.items():
        page.send("type-board", changed=name, **{name: text})
    return page
