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
    if (!part.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return false;
    if (part.closest(".scroll")) part.scrollIntoView({ block: "nearest" });
    const { x, y, right, bottom, width, height } = part.getBoundingClientRect();
    const lowest = part.matches(".held") ? y + 40 : bottom;
    if (x < -1 || y < -1 || right > innerWidth + 1 || lowest > innerHeight + 1) return true;
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    return part.matches("button") && !part.contains(onTop);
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
_RUN_AXE = """async ([within, only]) => {
  document.getAnimations().forEach((each) => each.finish());
  const options = { preload: false, resultTypes: ["violations"], selectors: false, ...only };
  // The drawings are hidden, and half of all that axe would walk through.
  const sprites = document.querySelector(".sprites");
  const drawings = [...sprites.children];
  sprites.replaceChildren();
  const { violations } = await axe.run(within, options);
  sprites.append(...drawings);
  return violations.map(({ id, nodes }) => [id, nodes[0].html.slice(0, 120)]);
}"""


def violations(page, within="html"):
    found = {}
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    # axe does not know that a dialog is above all else, and judges no colour that seems covered.
    page.evaluate("document.querySelectorAll('dialog').forEach((each) => each.style.zIndex = 999)")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        # Only colours differ between the schemes.
        only = {"runOnly": ["color-contrast"]} if scheme == "dark" else {}
        found |= {(scheme, name): html for name, html in page.evaluate(_RUN_AXE, [within, only])}
    return found
