"""The styles keep to one scale, and none is left over."""

import re

from tests.games import ROOT

SHEETS = [*ROOT.glob("web/styles/*.css"), *ROOT.glob("spades/app/*/*.css")]
RULES = "".join(
    re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.DOTALL)
    for path in SHEETS
    if path.name != "tokens.css"
)


def test_type_spaces_and_corners_come_from_the_scale():
    """A hairline is too small for it, and a field's 1rem keeps an iPhone from zooming."""
    assert re.findall(r"font(?:-size)?: [^;]*?\b(?!1rem)[\d.]+rem", RULES) == []
    spaced = re.findall(r"(?:gap|margin|padding|radius)[\w-]*: ([^;]*);", RULES)
    plain = [re.sub(r"\(.*\)", "", value, flags=re.DOTALL) for value in spaced]
    assert [each for each in plain if re.search(r"(?<![\d-])([3-9]|[12]\d|3[0-2])px", each)] == []


def test_every_class_and_id_that_is_styled_is_drawn_somewhere():
    sources = ("spades/app/*/*.html", "spades/app/words/*.py", "web/*.html", "web/page/*")
    drawn = "".join(
        path.read_text()
        for pattern in (*sources, "web/scripts/*.js")
        for path in ROOT.glob(pattern)
    )
    selectors = " ".join(re.findall(r"([^{};]*)\{", RULES))
    names = set(re.findall(r"[.#]([a-z][\w-]*)", selectors))
    # These are put together from a prefix and a value.
    names = {re.sub(r"^(at|seat|suit|place|panel)-.*", r"\1-", name) for name in names}
    assert [name for name in names if not re.search(rf"(?<![\w-]){name}", drawn)] == []


def test_no_rule_with_has_reaches_every_element():
    """Chromium pools what such rules reach, so one would restyle the whole page at each move."""
    assert re.findall(r".*:has\(.*\* *[,{]", RULES) == []
