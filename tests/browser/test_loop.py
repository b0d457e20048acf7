"""What the page's loop tells Python, and when."""

from tests.games import dealt, profile_of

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
