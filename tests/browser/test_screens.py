"""Every screen is accessible in both schemes, and the settings change the look."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import violations
from tests.browser.drawn import at_each, panels, show, still_page, tables
from tests.browser.hosting import DIST
from tests.games import dealt, profile_of

UNFOLD = """() => document.querySelectorAll("dialog[open] details")
  .forEach((each) => Object.assign(each, { name: "", open: true }))"""


def faulty(found):
    return {screen: faults for screen, faults in found.items() if faults}


@pytest.mark.parametrize("size", [(390, 844), (1440, 900)])
def test_axe_finds_no_violation_at_any_table(browser, size):
    """The lesson's steps differ only in their words, and a large window only in its side panels."""
    names = [name for name in tables() if not name.startswith("step") or name[5] in "15"]
    names = names if size[0] < 500 else ("last bid", "play hint", "mistake", "eventful", "solo")
    with still_page(browser) as page:
        next(at_each(page, [size]))
        found = {"loading": violations(page)}
        for name in names:
            show(page, tables()[name])
            found[name] = violations(page)
    assert faulty(found) == {}


@pytest.mark.parametrize("half", [0, 1])
def test_axe_finds_no_violation_in_any_panel(browser, half):
    found = {}
    # A tall window, since axe judges no colour that has been scrolled away.
    with still_page(browser, viewport={"width": 390, "height": 2400}) as page:
        for name, html in [*panels().items()][half::2]:
            show(page, panel=html)
            page.evaluate(UNFOLD)
            found[name] = violations(page, "#panel")
    assert faulty(found) == {}


def test_axe_finds_no_violation_in_learn_or_in_what_the_page_says_by_itself(browser):
    with still_page(browser) as page:
        page.evaluate("document.querySelectorAll('.banners p').forEach((p) => p.hidden = false)")
        found = {}
        for name in ("from-disk", "no-wasm", "failed", "elsewhere"):
            page.evaluate(f"document.getElementById('{name}').hidden = false")
            found[name] = violations(page, "#status")
            page.evaluate(f"document.getElementById('{name}').hidden = true")
        page.evaluate("learn.showModal()")
        page.evaluate(UNFOLD)
        found["learn"] = violations(page, "#learn")
    assert faulty(found) == {}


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
        "SIL Open Font License",
    ):
        assert name in notices


def test_the_typefaces_are_small_and_are_the_ones_in_use(browser):
    assert 0 < sum(path.stat().st_size for path in DIST.glob("*.woff2")) <= 50_000
    with still_page(browser) as page:
        loaded = page.evaluate("[...document.fonts].map((face) => [face.family, face.status])")
        assert loaded == [["Figtree", "loaded"], ["Fraunces", "loaded"]]
        expect(page.locator("body")).to_have_css("font-family", re.compile("^Figtree"))
