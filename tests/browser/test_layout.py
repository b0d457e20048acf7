"""Each state of the table, in what small phones' browsers leave: all that is needed can be seen."""

import pytest

from spades.game.bids import UNBID, read_bid
from spades.game.rules import CLASSIC
from spades.game.scoring import score_side
from tests.browser.hosting import Host
from tests.browser.scenes import scenes

SMALL = [(320, 454), (568, 320), (360, 500), (667, 331), (375, 553), (320, 568)]
SIZES = [*SMALL, (360, 640), (390, 844), (1024, 600), (1440, 900)]
#: Names those that are out of the window, scrolled away, see-through or under something else.
HIDDEN = """(selector) => [...document.querySelectorAll(selector)].filter((part) => {
  if (!part.checkVisibility()) return false;
  const { left, top, right, bottom } = part.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const spots = [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]];
  return !part.checkVisibility({ opacityProperty: true })
    || spots.some((spot) => !part.contains(document.elementFromPoint(...spot)));
}).map((part) => part.textContent.trim().slice(0, 30) || part.ariaLabel)"""
CLIPPED = """(selector) => [...document.querySelectorAll(selector)]
  .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 2)
  .map((part) => part.textContent)"""
CONTROLS = "#table :is(.bar, .ask, .summary, .tools, #mistake, .offer, #notice) button"
PLACES = """() => [...document.querySelectorAll("#summary button")]
  .map((button) => [button.textContent, button.getBoundingClientRect().toJSON()])"""
#: With two notes at once, the smallest windows scroll to the tip.
CROWDED = ("sent", "settled", "away, bidding", "cards still out", "rung 4", "rung 6")


@pytest.fixture(scope="module")
def drawn():
    return scenes()


@pytest.fixture(scope="module")
def page(browser):
    """The built page with its scripts off, so that only the styles are at work."""
    options = {"java_script_enabled": False, "reduced_motion": "reduce"}
    with Host() as host, browser.new_context(**options) as context:
        page = context.new_page()
        page.goto(host.address)
        page.evaluate("document.getElementById('status').remove()")
        yield page


def show(page, html):
    page.evaluate("(html) => { document.getElementById('app').innerHTML = html }", html)


def at_each(page, sizes):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        yield width, height


def needed(name, html, size):
    if "data-lesson" in html:
        return f"{CONTROLS}, #teacher :is(h2, p), .prompt.yours, .seat:not(#seat-0) .name"
    wanted = [CONTROLS, "#mistake-why", "#notice", ".offer", "#said", "#outstanding"]
    if 'id="summary"' in html:
        wanted.append(".places b" if 'id="places"' in html else "#summary tfoot td")
    else:
        wanted.append(".seat:not(#seat-0) :is(.tally, .name)")
    if name not in CROWDED or size not in SMALL:
        wanted.append("#advice .note")
    return ", ".join(wanted)


def test_bids_points_notes_and_controls_are_whole_and_uncovered(page, drawn):
    found = {}
    for size in at_each(page, SIZES):
        for name, html in drawn.items():
            show(page, html)
            found[name, size] = page.evaluate(HIDDEN, needed(name, html, size))
    assert not [(*scene, parts) for scene, parts in found.items() if parts]


def test_no_control_of_a_summary_moves_when_a_verdict_or_a_note_comes(page, drawn):
    pairs = [(name, name.removesuffix(", weighing")) for name in drawn if "weighing" in name]
    for size in at_each(page, SIZES):
        for before, after in (*pairs, ("good game", "away, scored")):
            assert drawn[before] != drawn[after]
            show(page, drawn[before])
            places = page.evaluate(PLACES)
            show(page, drawn[after])
            assert page.evaluate(PLACES) == places, (after, size)


def test_good_game_is_seen_beside_the_summary(page, drawn):
    show(page, drawn["good game"])
    said = page.get_by_text("Guest 2: Good game!")
    for size in at_each(page, SIZES):
        assert said.is_visible(), size
        assert page.evaluate(HIDDEN, "#said span") == []


def test_long_names_are_whole(page, drawn):
    for size in at_each(page, [(390, 844), (375, 553), (667, 331), (1440, 900)]):
        for name in ("passed round", "passed round, in play", "sender's hand"):
            show(page, drawn[name])
            assert page.evaluate(CLIPPED, ".side .label, .name bdi") == [], (name, size)


def test_learn_says_what_a_set_blind_six_costs_and_that_a_blind_nil_has_its_own_exchange(page):
    cost = -score_side(CLASSIC, [read_bid("blind6"), UNBID], [3, 2], 0).points
    text = page.text_content("#learn")
    assert f"Set, it costs {cost}" in text
    assert "A blind nil has its own exchange" in text


def test_a_long_name_does_not_squeeze_the_word_beside_it(page):
    button = "<button>Seat <bdi>Wolfeschlegelste</bdi></button>"
    show(page, f'<ul class="places-at"><li><span>Otter, a bot</span>{button}</li></ul>')
    lines = """(button) => {
      const word = new Range();
      word.setStart(button.firstChild, 0);
      word.setEnd(button.firstChild, "Seat".length);
      return word.getClientRects().length;
    }"""
    for _ in at_each(page, [(280, 568), (320, 568)]):
        assert page.eval_on_selector(".places-at button", lines) == 1
