"""What every screen must pass: axe, and fitting its window."""

from tests.browser.hosting import ROOT

AXE = (ROOT / "web/node_modules/axe-core/axe.min.js").read_text()
SIZES = [
    (320, 568),
    (568, 320),
    (360, 640),
    (390, 844),
    (844, 390),
    (768, 1024),
    (1024, 600),
    (2560, 1440),
]
MISFITS = """() => {
  const parts = [...document.querySelectorAll("#table :is(button, .seat, .played, .prompt)")];
  const misfits = parts.filter((part) => {
    if (!part.checkVisibility({ opacityProperty: true })) return false;
    if (part.closest(".scroll")) part.scrollIntoView({ block: "nearest" });
    const { x, y, right, bottom, width, height } = part.getBoundingClientRect();
    const lowest = part.matches(".held") ? y + 40 : bottom;
    if (x < -1 || y < -1 || right > innerWidth + 1 || lowest > innerHeight + 1) return true;
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    const underSummary = part.matches(".seat") && onTop.closest(".summary");
    return part.matches("button, .seat") && !part.contains(onTop) && !underSummary;
  });
  const word = document.querySelector("#mistake")?.getBoundingClientRect();
  for (const card of word ? document.querySelectorAll(".played") : []) {
    const { left, top, right, bottom } = card.getBoundingClientRect();
    if (left < word.right && right > word.left && top < word.bottom && bottom > word.top)
      misfits.push(card);
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  const scrolls = scrollHeight > innerHeight || scrollWidth > innerWidth;
  return misfits.map((part) => part.id || part.textContent).concat(scrolls ? ["scrolls"] : []);
}"""


def violations(page):
    found = {}
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    # axe does not know that a dialog is above all else, and judges no colour that seems covered.
    page.evaluate("document.querySelectorAll('dialog').forEach((each) => each.style.zIndex = 999)")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        page.evaluate("document.getAnimations().forEach((each) => each.finish())")
        # Only colours differ between the schemes.
        only = {"runOnly": ["color-contrast"]} if scheme == "dark" else {}
        for each in page.evaluate("(options) => axe.run(options)", {"preload": False} | only)[
            "violations"
        ]:
            found[scheme, each["id"]] = each["nodes"][0]["html"][:120]
    return found
