from spades.game.rules import Rules
from spades.game.scoring import Standing
from tests.games import Page, dealt, played, profile_of


def test_the_new_match_screen_refuses_contradictions_and_remembers_the_choice():
    page = Page()
    page.send("new-match")
    page.send("edit-form", changed="preset", preset="mirror")
    assert "cannot have a board" in page.send("edit-form", changed="board", board="4")["panel"]
    assert (
        "cannot have a board"
        in page.send("start-match", partner="strong", opponents="strong")["panel"]
    )
    page.send("edit-form", changed="board", board="0")
    page.send("edit-form", changed="target", target="300")
    page.send("start-match", partner="casual", opponents="strong")
    assert page.hand.rules == Rules(bidding="mirror", blind_nil="never", target=300)
    page.reload()
    form = page.send("new-match")["panel"]
    assert '<option value="300" selected>' in form
    assert 'name="opponents" value="strong" checked' in form


def test_a_win_offers_the_next_level():
    page = Page(profile_of(played(dealt(1, Rules(blind_nil="never"), Standing((900, 0))))))
    assert "Take on Club" in page.table
    page.send("step-up")
    assert page.profile.match.levels[1] == "club"


def test_the_players_own_rules_outlast_a_match_by_a_preset():
    page = Page()
    for name, value in (("target", "350"), ("preset", "quick"), ("preset", "custom")):
        page.send("new-match")
        page.send("edit-form", changed=name, **{name: value})
        page.send("start-match", partner="casual", opponents="casual")
    assert page.hand.rules == Rules(target=350)


def test_stepping_up_after_a_solo_win_leaves_the_saved_partner_alone():
    hand = played(dealt(1, Rules(players="solo"), Standing((900, 0, 0, 0), (0,) * 4)))
    page = Page(profile_of(hand, opponents="beginner"))
    page.send("step-up")
    assert (page.profile.settings.partner, page.profile.settings.opponents) == ("expert", "casual")
