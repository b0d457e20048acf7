"""A player's own table: its words, its forced cards and the rows of a hand."""

import ast
import re
from html.parser import HTMLParser

import pytest
from jinja2 import Environment

from spades.app.core.settings import PREFERENCES
from spades.game.rules import Rules
from tests.games import PANELS, ROOT, Page, arranged, dealt, played, profile_of
from tests.steps import passing_round

pytestmark = pytest.mark.usefixtures("quick_coach")


class Reading(HTMLParser):
    """Parts HTML into what a person may read or hear, and what only the page does."""

    def __init__(self, html):
        super().__init__()
        self.words, self.markup = "", []
        self.feed(html)

    def handle_data(self, data):
        self.words += f" {data}"

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name in ("aria-label", "title", "data-why", "data-confirms"):
                self.words += f" {value}"
            else:
                self.markup.append((tag, name, value))


def test_books_replace_tricks_in_all_that_is_read_or_heard_and_nowhere_else():
    page = Page(profile_of(dealt(1)))
    page.send("prefer", words="books")
    page.play_hand()
    assert "Hare wins the book." in page.said
    assert "trick" not in " ".join(page.said)
    panels = [name for name in PANELS if name != "settings"]
    for command in [{"do": "review", "trick": "2"}, *({"do": "open", "panel": p} for p in panels)]:
        page.send(**command)
        read = {}
        for word in ("tricks", "books"):
            page.send("prefer", words=word)
            page.think()
            read[word] = Reading(page.table + page.panel)
        expected = read["tricks"].words.replace("trick", "book").replace("Trick", "Book")
        assert (read["books"].words, read["books"].markup) == (expected, read["tricks"].markup)
        assert "{" not in expected
    assert "Tricks are called Tricks Books" in " ".join(
        Reading(page.send("open", panel="settings")["panel"]).words.split()
    )


def test_a_refusal_has_the_word_of_the_moment_and_of_that_player_alone():
    hand = dealt(1, Rules(first_trick="lowest_club")).after([3] * 4)
    page = Page(profile_of(hand))
    page.send("close")
    view = page.state.sight.view
    barred = next(card for card in view.holding if card not in view.legal_cards)
    for word in ("book", "trick", "book"):
        page.send("prefer", words=f"{word}s")
        assert page.send("card", card=barred)["say"][0].startswith(f"The first {word} takes")
    assert view.card_objection(barred).startswith("The first trick takes")


#: The word, unless it is a place in a message, part of a name, or a whole string in lower case.
BARE = re.compile(r"""(?<![-{\w])(Tricks?|(?<!["'])tricks?|tricks?(?= ))\b(?!-)""")
#: The names of an event, three ideas, two goals and a class, and the setting itself.
NOT_MESSAGES = {
    "won trick", "partner's trick", "two on one trick", "Trick", "Tricks", "Tricks are called",
    "nil safe, tricks", "nil risked, tricks", "partner's trick, trump",
}  # fmt: skip


def texts_in(path):
    source = path.read_text()
    if path.suffix == ".html":
        return [text for _, kind, text in Environment().lex(source) if kind in ("data", "string")]
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    strings = [n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings]
    return [f'"{each}"' for each in strings if isinstance(each, str) and each not in NOT_MESSAGES]


def test_every_message_and_template_asks_for_the_players_word():
    patterns = ("spades/app/**/*.html", "web/page/*.html", "spades/app/**/*.py")
    patterns += ("spades/table/*.py", "spades/game/*.py")
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    texts = [(path.name, text) for path in paths for text in texts_in(path)]
    assert any("{trick}" in text for _, text in texts)
    assert [(name, text) for name, text in texts if BARE.search(text)] == []


@pytest.mark.parametrize("word", ["tricks", "books"])
def test_a_name_stays_as_it_was_typed(word):
    page = passing_round(("Trick", "no tricks", "Patrick", ""))
    page.send("prefer", words=word)
    while not page.hand.tricks:
        page.send("reveal")
        page.turn()
    assert {"Pass the device to Trick.", "Pass the device to no tricks."} <= set(page.said)
    assert "Trick &amp; Patrick" in page.table
    assert "no book" not in page.table
    page.send("new-pad")
    assert 'value="Trick"' in page.send("edit-form", changed="name0", name0="Trick")["panel"]
    pad = page.send("start-pad", name0="Trick", name1="", name2="", name3="", dealer="0")["panel"]
    assert "<bdi>Trick</bdi>" in pad
    assert f'aria-label="Trick: {word}"' in page.send("enter-by", row="0", by="player")["panel"]


def at_a_forced_card():
    hand = played(dealt(1))
    return next(
        before
        for before, _ in hand.history()
        if before.turn == 0 and before.phase == "play" and len(before.legal) == 1
    )


def test_a_forced_card_is_played_only_if_asked_for_and_may_be_taken_back():
    forced = at_a_forced_card()
    page = Page(profile_of(forced))
    assert page.reply["step"] is None
    page.post("step")
    assert page.hand == forced
    assert page.post("prefer", forced="play")["step"] > 0
    page.post("step")
    assert page.hand == forced.apply(forced.legal[0])
    assert not page.profile.game.notes[0].assisted
    page.post("take-back")
    assert (page.hand, page.reply["step"]) == (forced, None)


def test_a_choice_is_never_made_for_the_player():
    page = Page(profile_of(dealt(1).after([3] * 4)))
    before = page.hand
    assert page.post("prefer", forced="play")["step"] is None
    page.post("step")
    assert page.hand == before


def rows(page):
    return [
        "".join(re.findall('data-card=".(.)"', row)) for row in page.table.split('class="next-row"')
    ]


@pytest.mark.parametrize(
    ("holding", "expected"),
    [
        ("4D 8D JD AD 4C 5C 6C JC 6H TH 3S 9S KS", ["DDDDCCCC", "HHSSS"]),
        ("4D 8D 4C 5C 2H 3H 4H 5H 6H TH JH 3S KS", ["DDCC", "HHHHHHHSS"]),
        ("4D 2H 3H 4H 5H 6H 7H 8H 9H TH JH 3S KS", ["DHHHHHH", "HHHHSS"]),
    ],
)
def test_two_rows_break_between_suits_where_a_thumb_allows(holding, expected):
    assert rows(Page(profile_of(arranged(holding)))) == expected


def test_a_suit_keeps_its_row_until_one_row_will_do():
    page = Page(profile_of(dealt(1).after([3] * 4)))
    first = [set(row) for row in rows(page)]
    while len(page.hand.holdings[0]) > 7:
        assert all(set(row) <= suits for row, suits in zip(rows(page), first, strict=True))
        page.turn()
    assert len(rows(page)) == 1


def test_a_save_from_before_a_preference_opens_with_its_default():
    page = Page(profile_of(dealt(1)).setting(preferences={"pace": "quick"}))
    assert (page.state.notices, page.reply["looks"]["pace"]) == ((), "quick")
    assert page.reply["looks"]["felt"] == "green"


def test_every_preference_can_be_chosen():
    page = Page(profile_of(dealt(1)))
    panels = "settings", "conventions", "emblem"
    forms = "".join(page.send("open", panel=name)["panel"] for name in panels)
    assert set(re.findall(r'type="radio" id="\S+" name="(\w+)"', forms)) == set(PREFERENCES)
