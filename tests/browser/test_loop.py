"""What the page's loop tells Python, and when."""

import json

import pytest

from tests.games import dealt, profile_of

pytestmark = pytest.mark.usefixtures("quick_page")

#: Records each command as it is written out for Python, and each reply as it is read.
OVERHEAR = """{
  const { parse, stringify } = JSON;
  Object.assign(window, { commands: [], replies: [] });
  JSON.stringify = (value, ...rest) => {
    if (value?.do) commands.push(value);
    return stringify(value, ...rest);
  };
  JSON.parse = (...given) => {
    const value = parse(...given);
    if (value?.revision) replies.push(value);
    return value;
  };
}"""
#: A home-screen app whose share sheet is first cancelled, then used, and then refuses.
HOME_SCREEN = """{
  Object.assign(window, { shared: [], links: 0 });
  navigator.standalone = true;
  navigator.share = async ({ files }) => {
    const refusal = ["AbortError", null, "NotAllowedError"][shared.push(files[0]) - 1];
    if (refusal) throw new DOMException("", refusal);
  };
  HTMLAnchorElement.prototype.click = () => links++;
}"""
WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) {WEBKIT} Mobile/15E148"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT}"


def told(table):
    load = table.page.evaluate("commands[0]")
    return {name: load.get(name) for name in ("perishable", "installed")}


def test_python_is_told_whether_the_browser_will_erase_the_saves(new_table):
    for agent, perishable in ((f"{MAC} Safari/605.1.15", True), (f"{MAC} Chrome/140.0", False)):
        table = new_table(script=OVERHEAR, user_agent=agent).open()
        assert told(table) == {"perishable": perishable, "installed": False}


def test_a_home_screen_app_exports_by_the_share_sheet_which_may_be_cancelled(new_table):
    table = new_table(script=OVERHEAR + HOME_SCREEN, user_agent=IPHONE).open()
    page = table.page
    table.panel("backup")
    for times, links in ((1, 0), (2, 0), (3, 1)):
        table.press("export")
        page.wait_for_function("(times) => shared.length + links >= times", arg=times)
        assert page.evaluate("[shared.length, links]") == [times, links]
    assert json.loads(page.evaluate("shared[1].text()"))["format"] == "spades-backup"
    assert told(table) == {"perishable": False, "installed": True}


def test_play_pauses_behind_learn_and_resumes_after(new_table):
    table = new_table(script=OVERHEAR).open(profile_of(dealt(1)))
    page = table.page
    page.click('[data-bid="3"]')
    page.wait_for_selector("#confirm:enabled")
    page.evaluate(
        """() => {
          commands.length = replies.length = 0;
          for (const button of ["#confirm", "#table [data-learn]"])
            document.querySelector(button).click();
        }"""
    )
    page.wait_for_function("() => replies.some((reply) => typeof reply.step === 'number')")
    # Timers run in order, so the one for that step has had its turn before this one.
    sent = page.evaluate("new Promise((done) => setTimeout(() => done(commands)))")
    assert "step" not in [command["do"] for command in sent]
    page.keyboard.press("Escape")
    assert table.phase() == "play"
