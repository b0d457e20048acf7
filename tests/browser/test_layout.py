"""Each state of the table, in what small phones' browsers leave: all that is needed can be seen."""

import pytest

from spades.game.bids import UNBID, read_bid
from spades.game.rules import CLASSIC
from spades.game.scoring import score_side
from tests.browser.checks import MISFITS
from tests.browser.drawn import at_each, panels, show, still_page, tables

SMALL = [(320, 454), (568, 320), (360, 500), (667, 331), (375, 553), (320, 568)]
SIZES = [
    *SMALL,
    (360, 640),
    (390, 720),
    (390, 844),
    (844, 390),
    (768, 1024),
    (1024, 600),
    (1440, 900),
]
#: Names those that are out of the window, scrolled away, see-through or under something else.
HIDDEN = """(selector) => [...document.querySelectorAll(selector)].filter((part) => {
  if (!part.checkVisibility({ visibilityProperty: true })) return false;
  const { left, top, right, bottom } = part.getBoundingClientRect();
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const spots = part.matches(".emblem") ? [[x, y]]
    : [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]];
  return !part.checkVisibility({ opacityProperty: true })
    || spots.some((spot) => !part.contains(document.elementFromPoint(...spot)));
}).map((part) => part.innerText?.split('\\n')[0] || part.ariaLabel || part.classList[0])"""
CLIPPED = """(selector) => [...document.querySelectorAll(selector)]
  .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 2)
  .map((part) => part.textContent)"""
CONTROLS = "#table :is(.bar, .ask, .summary, .tools, .reactions, #mistake, .offer, #notice) button"
PLACES = """(selector) => [...document.querySelectorAll(selector)]
  .map((part) => part.getBoundingClientRect())
  .map(({ x, y, width }) => [x, y, width].map(Math.round))"""
TOO_WIDE = """() => [...document.querySelectorAll("#panel :is(.scroll, .buttons, .rows, button)")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1 && !box.closest(".board, .stepper"))
  .map((box) => box.textContent.trim().slice(0, 30))"""
#: With two notes at once, the smallest windows scroll to the tip.
CROWDED = ("sent", "settled", "away, bidding", "cards still out", "rung 4", "rung 6")


@pytest.fixture(scope="module")
def drawn():
    return tables()


@pytest.fixture(scope="module")
def page(browser):
    with still_page(browser) as still:
        yield still


def needed(name, html, size):
    if "data-lesson" in html:
        return f"{CONTROLS}, #teacher :is(h2, p), .prompt.yours, .seat:not(#seat-0) .name"
    wanted = [CONTROLS, "#mistake-why", "#notice", ".offer", "#outstanding", ".points b", ".track"]
    wanted.append(".seat :is(.tally b, .name bdi, .emblem)")
    if name not in CROWDED or size not in SMALL:
        wanted.append("#advice .note")
    return ", ".join(wanted)


def test_bids_points_notes_and_controls_are_whole_and_uncovered(page, drawn):
    check = f"""(scenes) => scenes.flatMap(([name, html, wanted]) => {{
      app.innerHTML = html;
      const faults = [...({HIDDEN})(wanted), ...({MISFITS})()];
      return faults.length ? [`${{name}}, ${{innerWidth}}x${{innerHeight}}: ${{faults}}`] : [];
    }})"""
    found = []
    for size in at_each(page, SIZES):
        found += page.evaluate(check, [(*scene, needed(*scene, size)) for scene in drawn.items()])
    assert not found, "\n".join(found)


def test_no_control_of_a_summary_moves_when_a_verdict_or_a_note_comes(page, drawn):
    pairs = [(name, name.removesuffix(", weighing")) for name in drawn if "weighing" in name]
    for size in at_each(page, SIZES):
        for before, after in (*pairs, ("good game", "away, scored")):
            assert drawn[before] != drawn[after]
            show(page, drawn[before])
            places = page.evaluate(PLACES, "#summary button")
            show(page, drawn[after])
            assert page.evaluate(PLACES, "#summary button") == places, (after, size)


def test_the_seats_and_the_tools_stay_put_from_the_bids_to_the_play(page, drawn):
    for size in at_each(page, [size for size in SIZES if size[1] >= 640 or size[0] > size[1]]):
        show(page, drawn["last bid"])
        places = page.evaluate(PLACES, ".seat .emblem, .tool")
        for name in ("bid hint", "play", "play hint", "mistake"):
            show(page, drawn[name])
            assert page.evaluate(PLACES, ".seat .emblem, .tool") == places, (name, size)


def test_no_bid_moves_when_a_hint_or_a_warning_comes(page, drawn):
    for size in at_each(page, SIZES):
        show(page, drawn["last bid"])
        places = page.evaluate(PLACES, ".ask button")
        for name in ("nil picked", "bid hint"):
            show(page, drawn[name])
            assert page.evaluate(PLACES, ".ask button") == places, (name, size)


def test_the_menu_and_a_new_match_fit_a_phone_without_scrolling(page):
    for _ in at_each(page, [(390, 720)]):
        for name in ("menu", "menu, new", "menu, fullest", "new-match"):
            show(page, panel=panels()[name])
            assert page.evaluate(CLIPPED, "#panel .scroll") == [], name
    show(page)


def test_no_panel_is_wider_than_a_narrow_phone(page):
    found = {}
    for _ in at_each(page, [(320, 568)]):
        for name, html in panels().items():
            show(page, panel=html)
            found[name] = page.evaluate(TOO_WIDE)
    show(page)
    assert {name: parts for name, parts in found.items() if parts} == {}


def test_no_id_is_on_the_page_twice(page, drawn):
    twice = """() => [...document.querySelectorAll("[id]")]
      .filter((part) => document.getElementById(part.id) !== part).map((part) => part.id)"""
    found = {}
    for name, html in panels().items():
        show(page, drawn["eventful" if len(found) % 2 else "play hint"], html)
        found[name] = page.evaluate(twice)
    show(page)
    assert {name: ids for name, ids in found.items() if ids} == {}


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
    show(page, f'<ol class="lobby minor"><li id="place-1">{button}</li></ol>')
    lines = """(button) => {
      const word = new Range();
      word.setStart(button.firstChild, 0);
      word.setEnd(button.firstChild, "Seat".length);
      return word.getClientRects().length;
    }"""
    for _ in at_each(page, [(280, 568), (320, 568)]):
        assert page.eval_on_selector(".lobby button", lines) == 1
