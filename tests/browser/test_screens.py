"""Every screen: accessible in both schemes, and play fits any window."""

import json

import pytest
from playwright.sync_api import expect

from spades.app.backup.file import read_backup
from spades.app.features import FEATURES
from spades.game.rules import PRESETS, Rules
from spades.game.scoring import Standing
from tests.browser.checks import MISFITS, SIZES, violations
from tests.browser.hosting import ROOT
from tests.browser.scenes import WIDEST
from tests.games import COVERING, changed, dealt, played, profile_of

EXPORT = ROOT / "tests/cases/export-v1.json"
PANELS = ("daily", "history", "statistics", "settings", "conventions", "scorepad", "backup", "keys")


def table_screens(table):
    """Leads the table through each of its states, pausing at each."""
    page = table.page
    table.open(
        profile_of(
            dealt(1, WIDEST, Standing((-199, 995), (9, 9)), dealer=0).after([3, "look", 9, 3])
        )
    )
    yield "blind"
    table.act("look")
    table.press("hint")
    page.wait_for_selector("[data-hint]")
    page.click('[data-bid="13"]')
    expect(page.locator(".ask .warning")).to_contain_text("only 13")
    yield "bid"
    table.open(
        profile_of(
            dealt(1, WIDEST, Standing((-199, 995), (9, 0)), dealer=0).after(
                [3, "look", 4, 3, "blind"]
            )
        )
    )
    yield "exchange"
    table.turn()
    yield "play"
    table.play_hand()
    expect(page.locator(".par")).to_contain_text("Expert in your seat")
    expect(page.locator("#next-hand")).to_have_count(0)
    yield "match-over"
    covering = profile_of(COVERING)
    table.open(changed(covering, settings=covering.settings.preferring({"coach": "on"})))
    page.click('[data-card="AD"]')
    page.wait_for_selector("#mistake")
    yield "mistake"
    table.open(profile_of(played(dealt(1))))
    yield "hand-over"
    table.open(profile_of(dealt(3, PRESETS["solo"], Standing((-199, 295, 188, 140), (9, 8, 8, 9)))))
    yield "solo"
    table.play_hand()
    yield "solo, over"
    table.open(profile_of(dealt(3, Rules(blind_contract=7), Standing((0, 150)))))
    yield "blind contract"
    table.act("blind7")
    yield "blind contract, in play"


def panel_screens(table):
    page = table.page
    table.open(read_backup(EXPORT.read_text(), FEATURES))
    for opener in ("#rules", "#scores", "#last-trick", "#menu"):
        page.click(opener)
        page.wait_for_selector("#panel[open]")
        yield opener
        table.close_panel()
    for name in PANELS:
        table.panel(name)
        yield name
        if name == "history":
            table.press("review")
            page.wait_for_selector("#review")
            assert page.locator("#panel").bounding_box() == {"x": 0, "y": 0} | page.viewport_size
            page.wait_for_selector("#review[aria-busy=false]")
            yield "review"
            page.click("[data-panel=share]")
            page.wait_for_selector("#panel-share")
            yield "share"
        elif name == "statistics":
            page.click("[data-panel=reset]")
            page.wait_for_selector("#panel-reset")
            yield "reset"
        elif name == "scorepad":
            page.click("#score-row")
            page.wait_for_selector("[aria-invalid]")
            yield "scorepad mistake"
            page.click("#row-0")
            page.wait_for_selector("#pad-arithmetic-0")
            yield "scorepad arithmetic"
            table.press("delete-row")
            page.wait_for_selector("#notice")
            yield "undo"
            table.press("pad-rules")
            table.press("pad-details")
            page.wait_for_selector("#pad-details")
            yield "names and rules"
            page.click("#panel-pad-details [data-panel]")
            table.press("new-pad")
            page.click("#house-rules summary")
            yield "new scorepad"
        elif name == "backup":
            page.set_input_files("#import", EXPORT)
            page.wait_for_selector("#preview")
            yield "import"
        table.close_panel()
    table.press("new-match")
    page.wait_for_selector("#panel-new-match")
    yield "new match"
    table.close_panel()
    page.click("#bar [data-learn]")
    page.evaluate(
        "document.querySelectorAll('#learn details').forEach((d) => { d.name = ''; d.open = true })"
    )
    yield "learn"
    page.keyboard.press("Escape")
    other = page.context.new_page()
    other.goto(table.address)
    other.click("[data-page=take-over]")
    page.wait_for_selector("#elsewhere")
    yield "another tab"


def test_axe_finds_no_violation_in_any_panel(table):
    assert {name: found for name in panel_screens(table) if (found := violations(table.page))} == {}


@pytest.mark.usefixtures("quick_page")
def test_play_passes_axe_and_fits_every_window_with_nothing_covered(table):
    found = {}
    for screen in table_screens(table):
        for width, height in SIZES:
            table.page.set_viewport_size({"width": width, "height": height})
            table.page.evaluate("document.getAnimations().forEach((each) => each.finish())")
            found[screen, width, height] = table.page.evaluate(MISFITS)
        table.page.set_viewport_size({"width": 1280, "height": 720})
        found[screen] = violations(table.page)
        if screen in ("mistake", "hand-over"):
            beside = table.page.locator("#ledger")
            expect(beside).to_be_in_viewport(ratio=1)
            assert beside.bounding_box()["x"] > table.spot("#seat-3")[0]
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def test_settings_change_the_table_and_are_there_before_python_is(new_table, host):
    table = new_table(service_workers="block", faults_expected=True).open(profile_of(dealt(1)))
    page, cards = table.page, table.cards()
    table.panel("settings")
    for choice in ("colours-four", "scheme-dark", "felt-wine", "words-books", "print-large"):
        page.check(f"#{choice}")
    table.close_panel()
    assert page.get_attribute("[name=theme-color]", "content") == "rgb(37, 17, 22)"
    page.click("#bar [data-learn]")
    expect(page.locator("#learn")).to_contain_text("Those four cards are a book.")
    expect(page.locator("#learn")).not_to_contain_text("trick", ignore_case=True)
    page.keyboard.press("Escape")
    host.interfere = lambda request: request.path.endswith(".js")
    page.reload()
    assert (page.get_attribute("#table", "data-phase"), table.cards()) == ("loading", cards)
    colours = page.eval_on_selector_all(
        "#hand .face", "(all) => all.map((f) => getComputedStyle(f).color)"
    )
    assert len(set(colours)) == 4
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(37, 17, 22)")
    expect(page.locator('#card-AS [style*="--large"]')).to_have_css("display", "inline")


def test_the_manifest_icons_preview_and_notices_are_there(table):
    page = table.page
    page.goto(table.address)
    manifest = json.loads(page.context.new_cdp_session(page).send("Page.getAppManifest")["data"])
    preview = page.get_attribute("meta[property='og:image']", "content")
    for name in {preview, *(icon["src"] for icon in manifest["icons"])}:
        assert page.request.get(table.address + name).body().startswith((b"\x89PNG", b"\xff\xd8"))
    notices = page.request.get(table.address + "NOTICES.txt").text()
    for name in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "Apache License",
        "Pallets",
        "idiomorph",
    ):
        assert name in notices
