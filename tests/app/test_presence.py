"""Who is at the table, and what can be seen of their cards."""

import re

from spades.app.words.cast import CAST
from spades.app.words.names import Viewpoint
from spades.table.game import Player
from spades.table.kinds import FRIENDS
from tests.games import Page, dealt, game_of, played, profile_of
from web.builder.emblems import EMBLEMS


def at_a_shared_table(*players):
    return game_of(dealt(1))._replace(kind=FRIENDS, players=players)


def test_every_bot_has_a_name_and_a_drawing_of_its_own():
    assert sorted(name for names in CAST.values() for name in names) == sorted(EMBLEMS)


def test_friends_have_the_same_names_for_the_bots():
    game = at_a_shared_table(
        Player(None, "Ana"), Player("club"), Player(None, "Bo"), Player("club")
    )
    for seat in (0, 2):
        assert Viewpoint.of(game.known_to(seat)).names[1::2] == ("Badger", "Puffin")


def test_a_bot_gives_up_its_name_to_a_person():
    game = at_a_shared_table(Player(None, "owl"), *[Player("expert")] * 3)
    assert Viewpoint.of(game).names[1:] == ("Lynx", "Frog", "Raven")


def test_the_review_draws_what_each_seat_still_held_and_the_trick():
    hand = played(dealt(1))
    panel = Page(profile_of(hand)).send("review", trick="3")["panel"]
    places, trick = panel.split('class="laid"')
    gone = {card for earlier in hand.tricks[:2] for card in earlier.cards}
    drawn = [set(re.findall(r"#card-(..)", each)) for each in places.split('class="place ')[1:]]
    assert drawn == [set(holding) - gone for holding in hand.deal]
    assert tuple(re.findall(r"#card-(..)", trick)) == hand.tricks[2].cards
