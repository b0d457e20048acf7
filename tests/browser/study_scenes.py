"""The panels that draw a position, in each of their states, for a page to lay out."""

from tests.games import BLUNDER, Page, profile_of


def _after(page, command, **fields):
    page.send(command, **fields)
    while page.state.thinker.busy:
        page.post("work")
    return page.panel


def _shown(page, name, command):
    yield f"{name}, deal", _after(page, command)
    yield f"{name}, first", _after(page, "step-example", step=1)
    yield f"{name}, end", _after(page, "step-example", step=13)
    page.send("close")


def study_scenes():
    """Each panel's HTML, by name."""
    page = Page(profile_of(BLUNDER))
    yield "review, weighing", page.send("review")["panel"]
    yield "review, costliest", _after(page, "review")
    yield "review, card", _after(page, "review", decision=7)
    yield from _shown(page, "example, card", "show-decision")
    yield "review, bid", _after(page, "review", decision=3)
    yield from _shown(page, "example, bid", "show-decision")
    yield "all hands", _after(page, "review", trick=2, ask=9)
    page.send("analyse", at=7)
    yield "board", _after(page, "ask")
    yield "puzzle", _after(page, "puzzle", topic="covering")
    page.send("pick-answer", pick=page.state.panel.puzzle.tempting)
    yield "puzzle, wrong", _after(page, "answer")
    yield "puzzle, bid", _after(page, "puzzle", topic="count")
