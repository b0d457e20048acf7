import re

import pytest
from markupsafe import Markup

from spades.app.words.glossary import GLOSSARY, glossed
from spades.game.wording import worded
from tests.games import BLUNDER, COVERING, ROOT, Page, profile_of


def terms(html):
    return re.findall('data-term="(.*?)">(.*?)<', html)


def test_each_word_can_be_tapped_once_in_whatever_form_it_first_comes():
    text = "Trumping covers partner's nil, and a ruffed book is no bag. Cover it."
    assert terms(glossed(text)) == [
        ("trump", "Trumping"),
        ("cover", "covers"),
        ("nil", "nil"),
        ("trick", "book"),
        ("bag", "bag"),
    ]
    assert glossed(text).striptags() == text


def test_the_same_words_in_everyday_senses_are_left_alone():
    assert not terms(glossed("You lead by 30, so set up the rest as soon as possible, Nilsson."))


def test_each_entry_is_found_by_its_own_title():
    for name, term in GLOSSARY.items():
        assert [found for found, _ in terms(glossed(f"a {worded(term.title)}"))] == [name]


def test_a_name_stays_text_and_html_is_refused():
    assert glossed('<a title="nil">').startswith("&lt;a title=&#34;<span")
    with pytest.raises(TypeError, match="plain text"):
        glossed(Markup("<b>nil</b>"))


def test_the_words_can_be_tapped_in_a_hint_a_warning_a_review_a_puzzle_and_on_the_board():
    def said(page, element):
        page.think()
        return (page.panel + page.table).split(f'id="{element}"')[1].split("</div>")[0]

    page = Page(profile_of(COVERING))
    page.send("hint")
    assert terms(said(page, "advice"))
    page.send("prefer", coach="on")
    page.post("card", card="AD")
    assert terms(said(page, "mistake-why"))
    page.session.state.profile = profile_of(BLUNDER)
    page.post("review", decision="7")
    assert terms(said(page, "judged"))
    page.send("analyse", at="7")
    page.send("ask")
    assert terms(said(page, "coaching"))
    page.send("puzzle", topic="covering")
    page.send("pick-answer", pick=page.state.panel.puzzle.tempting)
    page.send("answer")
    assert terms(said(page, "outcome"))


@pytest.mark.slow
def test_learn_has_every_entry_in_both_wordings():
    learn = (ROOT / "dist/index.html").read_text()
    assert re.findall('id="term-(.*?)"', learn) == [*GLOSSARY] * 2


def test_a_card_has_its_suits_colour():
    assert glossed("Keep the 10♥ & A♠.") == (
        'Keep the <span class="suit-H">10♥</span> &amp; <span class="suit-S">A♠</span>.'
    )
