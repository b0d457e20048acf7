"""Seeded taps and double taps over every screen lose nothing."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from spades.app.backup.file import read_backup
from spades.app.core.history import opened
from spades.app.core.profile import HISTORY, UNDOS
from spades.app.core.saves import read_parts
from spades.app.duplicate.record import DAILIES
from spades.app.features import FEATURES
from spades.app.progress.record import STATISTICS
from spades.app.scorepad.record import SCOREPAD
from spades.game.deals import seeded
from tests.browser.hosting import ROOT
from tests.browser.table import phone
from tests.games import dealt, played, profile_of, seated_at

pytestmark = pytest.mark.usefixtures("quick_page")

EXPORT = ROOT / "tests/cases/export-v1-veteran.json"
MENU, PAD = ("#menu",), ("#menu", "[data-panel=scorepad]")
RESET = (*MENU, "[data-panel=statistics]", "[data-panel=reset]")
PAST = (*MENU, "[data-panel=statistics]", "[data-panel=history]")
#: The way to each screen. `None` chooses a file to import.
SCREENS = [
    (),
    MENU,
    ("#scores",),
    ("#rules",),
    *((*MENU, f"[data-panel={name}]") for name in ("daily", "settings", "backup")),
    (*MENU, "#panel [data-learn]"),
    PAST,
    (*PAST, "#panel [data-action=review]"),
    (*PAST, "#panel [data-action=review]", "[data-panel=share]"),
    (*MENU, "#panel [data-action=new-match]"),
    (*MENU, "[data-panel=statistics]"),
    RESET,
    (*MENU, "[data-panel=backup]", None),
    PAD,
    *((*PAD, f"[data-action={name}]") for name in ("new-pad", "pad-rules", "show-row")),
]
#: Where each control is that a finger could reach, with those that lead on or act listed thrice.
REACHABLE = """(scroll) => {
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  for (const box of within.querySelectorAll(".scroll")) box.scrollTop = scroll * box.scrollHeight;
  return [...within.querySelectorAll("button, summary, [type=radio]")].flatMap((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    const spot = [x + width * 0.4, y + height * 0.4];
    if (!each.contains(document.elementFromPoint(...spot))) return [];
    const acts = each.matches(`[type=submit], [data-action=undo], [data-action^=confirm-],
      [data-action^=delete-], [data-action^=reset-], [data-action=retry], [data-action=step-up],
      [data-action=start-daily]`);
    return Array(each.matches(".buttons button") ? 3 : 1).fill([spot, acts]);
  });
}"""


_REPLAYED = {}


def replayed(entry):
    """The history is looked through after every tap, and seldom changes."""
    if (text := repr(entry.game)) not in _REPLAYED:
        _REPLAYED[text] = opened(entry.game)
    return _REPLAYED[text]


def made(profile):
    """What a person would miss."""
    matches = [profile.match, *map(replayed, profile[HISTORY])]
    pad, hands = profile[SCOREPAD], profile[STATISTICS].total("all")["hands"]
    return (
        Counter(
            {(game.id, hand.deal): 1 for game in matches if game.begun for hand in game.match.hands}
        )
        + Counter(pad.rows if pad else ())
        + Counter({"counted hands": hands, "dailies": len(profile[DAILIES].results)})
    )


def recoverable(profile):
    found = made(profile)
    for undo in profile[UNDOS]:
        parts = read_parts(undo.parts, undo.version, FEATURES.parts)
        # What an import replaced has undos of its own.
        found |= recoverable(profile.updated({UNDOS: ()} | parts))
    return found


def answered(table):
    table.page.workers[0].evaluate("new Promise((done) => setTimeout(done))")
    table.page.evaluate("new Promise(requestAnimationFrame)")


def go_to(table, way):
    page = table.page
    # Closing a panel that was opened over another brings that one back.
    page.wait_for_function("""() => {
      document.querySelectorAll("dialog").forEach((each) => each.close());
      return !document.querySelector(".sheet[id^=panel-]");
    }""")
    for selector in way:
        if selector is None:
            page.set_input_files("#import", EXPORT)
            page.wait_for_selector("#preview")
        else:
            shown = page.inner_html("#panel")
            if selector.startswith("[data-action") and not page.locator(selector).count():
                return
            page.locator(selector).last.evaluate("(each) => each.click()")
            page.wait_for_function("(shown) => learn.open || panel.innerHTML !== shown", arg=shown)
            if "[data-action" not in selector and "learn" not in selector:
                page.wait_for_selector(".sheet[id^=panel-]")


@pytest.mark.parametrize(("width", "height"), [(320, 568), (412, 915)])
def test_taps_and_double_taps_over_every_screen_lose_nothing(new_table, width, height):
    veteran = read_backup(EXPORT.read_text(), FEATURES)
    ended = profile_of(played(dealt(1))).match
    table = new_table(**phone(width, height)).open(seated_at(veteran, ended))
    draw, aimed, acts, before = seeded(f"slips {width}"), 0, 0, table.profile()
    # Chance alone may press nothing that replaces, so the first tap is aimed at a reset.
    for number, way in enumerate([RESET, *SCREENS]):
        go_to(table, way)
        for _ in range(2 if number else 1):
            controls = table.page.evaluate(REACHABLE, draw(2))
            controls = controls if number else [each for each in controls if each[1]]
            spot, acting = controls[draw(len(controls))]
            if draw(3):
                table.double_tap(spot, lambda: answered(table))
            else:
                table.tap(spot)
            answered(table)
            after = table.profile()
            aimed, acts = (
                aimed + acting,
                acts + bool(set(map(repr, after[UNDOS])) - set(map(repr, before[UNDOS]))),
            )
            assert not made(before) - recoverable(after), way
            assert acts <= aimed, f"a stray tap replaced something, on {way}"
            before = after
    assert acts, "the run never pressed anything that replaces"
    assert "went wrong" not in table.page.inner_text("body")


def test_enter_in_a_name_does_not_replace_the_scorepad(table):
    page = table.open(read_backup(EXPORT.read_text(), FEATURES)).page
    pad = table.profile()[SCOREPAD]
    table.panel("scorepad")
    table.press("new-pad")
    page.fill("#name0", "Zoë")
    page.keyboard.press("Enter")
    page.click("#panel [data-panel=scorepad]")
    expect(page.locator(".past")).to_have_count(len(pad.rows))
    table.press("new-pad")
    page.click("#panel [type=submit]")
    expect(page.locator(".past")).to_have_count(0)
    table.press("undo")
    expect(page.locator(".past")).to_have_count(len(pad.rows))
    assert table.profile()[SCOREPAD] == pad
