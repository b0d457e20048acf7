import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades.app.analysis.board import analysis_of
from spades.app.analysis.entry import LONGEST_FIELD, board_of, typed_board
from spades.app.analysis.record import ANALYSIS
from spades.app.backup.file import export, read_backup
from spades.app.core.profile import UNDOS
from spades.app.features import FEATURES
from spades.app.links import find_link
from spades.app.links.board import board_code, read_board, read_shared_board
from spades.app.progress.record import STATISTICS
from spades.bots.casual import casual
from spades.game.board import Board
from spades.game.deals import seeded
from spades.game.errors import MalformedError
from spades.lab.players import at_random
from tests.game.invariants import checked_hand
from tests.games import Page, dealt, played, profile_of, random_hand
from tests.steps import MINE, MY_CARDS, open_board


def laid_out(**typed):
    page = open_board(
        **{"cards0": MINE, "bid0": "4", "bid1": "3", "bid2": "2", "bid3": "3"} | typed
    )
    page.send("lay-out")
    assert 'id="analysis"' in page.panel, page.state.problem
    return page


def advice(page):
    page.send("ask")
    page.think()
    return re.search(r'id="coaching">.*?</details>', page.panel, re.DOTALL)[0]


def turn(page):
    return re.search(r'id="turn">\s*(.*)', page.panel)[1]


def test_the_board_remembers_who_held_a_card_and_offers_only_what_could_be_played():
    page = laid_out(plays="th 2h kh ah")
    assert {card[1] for card in re.findall('data-pick="(..)"', page.panel)} == {"H", "D", "C"}
    page.send("go-to", at="4")
    page.send("pick-move", pick="9H")
    assert "You play the nine of hearts." in page.said
    assert "East holds it" in page.send("pick-move", pick="AH")["say"][0]
    page.send("edit-board")
    page.send("lay-out")
    assert "another line" in page.panel
    page.send("entered-line")
    page.send("go-to", at="8")
    page.send("unpick-move")
    assert analysis_of(page.profile).typed["plays"] == "10♥ 2♥ K♥"


def test_only_a_persons_own_board_is_kept_for_undoing():
    page = open_board(bid0="3")
    for seed in range(3):
        page.send("link", link="#board=" + board_code(Board.of(played(dealt(seed)), 0), 6))
    assert page.panel.count('class="laid"') == 1
    assert analysis_of(page.profile).at == 6
    assert len(page.profile[UNDOS]) == 1
    page.undo()
    assert analysis_of(page.profile).typed["bid0"] == "3"


def test_any_hand_goes_through_the_form_and_a_link_unchanged():
    for seed in range(25):
        board = Board.of(played(random_hand(seed)), seed % 4).until(60 - 2 * seed)
        assert board_of(typed_board(board)) == board == read_board(board_code(board))


def test_a_board_link_keeps_its_meaning():
    board = read_board("6pqgd9bh6lik3t1d2o0soc3l6ho7e3ubuo05jeb42vn442jdfpb85936rdp1bp")
    assert board == board_of(analysis_of(laid_out(plays="th 2h kh ah").profile).typed)


def test_tapping_cards_writes_them_and_moves_them_between_holders():
    page = open_board(cards0="as")
    for card in ("TH", "KS", "AS"):
        page.send("give-card", pick=card)
    page.send("type-board", changed="holder", holder="1")
    page.send("give-card", pick="TH")
    typed = analysis_of(page.profile).typed
    assert (typed["cards0"], typed["cards1"]) == ("♠K", "♥10")


@pytest.mark.parametrize(
    ("typed", "field", "why"),
    [
        ({"cards0": "AKQ2 T98 - J7654"}, "cards0", "you have 12"),
        ({"cards2": "as <b>"}, "cards2", "does not read as cards"),
        ({"cards3": "2s"}, "cards3", "two holders"),
        ({"bid1": "3"}, "bid0", "came first"),
        ({"bid0": "14"}, "bid0", "not a bid"),
        ({"bid0": "3", "plays": "th"}, "bid1", "before the first card"),
        ({"score0": "620"}, "score0", "would be over"),
        ({"first_hand": "bids_itself", "bid0": "3"}, "bid0", "bids itself"),
        ({"nil_exchange": "1", "pass2": "as"}, "pass2", "this should be empty"),
        ({"first_trick": "lowest_club"}, "cards1", "two of clubs leads"),
        ({"first_trick": "lowest_club", "first_hand": "bids_itself"}, "cards1", "two of clubs"),
        ({"plays": "1. kh 3h"}, "plays", "does not read as cards"),
        ({"plays": "K 3 2 9"}, "plays", "suit and rank of K"),
        ({"bags1": "10"}, "bags1", "from 0 to 9"),
        ({"score0": "lots"}, "score0", "must be a number"),
    ],
)
def test_an_impossible_entry_says_what_is_wrong_and_loses_no_typing(typed, field, why):
    page = open_board(**{"cards0": MINE} | typed)
    page.send("lay-out")
    assert why in page.state.problem
    assert re.search(f'id="{field}"[^>]*aria-invalid', page.panel)
    assert "<b>" not in page.panel.replace("<span><b>", "")
    page.reload()
    assert typed.items() <= analysis_of(open_board(page).profile).typed.items()


def test_typing_past_the_limit_is_refused():
    page = open_board(plays="a" * (LONGEST_FIELD + 1))
    assert "longer than the limit" in page.state.problem
    assert not page.profile[ANALYSIS]


def test_the_other_holdings_never_sway_the_advice():
    alone = advice(laid_out(plays="jc 2c qc ac kh"))
    assert "Play the" in alone
    assert alone == advice(laid_out(plays="jc 2c qc ac kh", cards1="♠JT9 ♦AK", cards2="♥AQ ♣K"))


def test_another_line_can_be_tried_without_losing_the_real_one():
    page = laid_out(plays="th 2h")
    page.send("pick-move", pick="AH")
    entered = analysis_of(page.profile).typed
    assert (entered["plays"], turn(page)) == ("10♥ 2♥ A♥", "East to play")
    page.send("go-to", at="4")
    assert "Next:" in page.panel
    assert "ten of hearts" in advice(page) or "What was chosen" in page.panel
    page.send("pick-move", pick="JC")
    page.send("pick-move", pick="AC")
    assert "another line" in page.panel
    page.send("pick-move", pick="AS")
    assert "you hold it" in page.state.problem
    page.reload()
    assert turn(open_board(page)) == "North to play"
    page.send("entered-line")
    assert (analysis_of(page.profile).typed, turn(page)) == (entered, "You to lead")
    assert "another line" not in page.panel


def test_an_exchange_is_tapped_in_and_the_opponents_is_skipped():
    page = open_board(cards0=MINE, nil_exchange="2")
    page.send("lay-out")
    for call in ("0", "0", "5", "4"):
        page.send("pick-move", call=call)
    for card in ("AS", "KS", "2D", "3D"):
        page.send("pick-move", pick=card)
    assert turn(page) == "You to lead"
    assert "You were given 2♦ and 3♦" in page.panel
    page.send("edit-board")
    page.send("lay-out")
    assert turn(page) == "You to lead"
    page.send("go-to", at="7")
    assert turn(page) == "North to pass"


@pytest.mark.usefixtures("quick_coach", "quick_bots")
def test_playing_on_keeps_what_was_entered_and_leaves_the_match_alone():
    page = laid_out(plays="th 2d 2h", cards2="ad", score0="120")
    match = page.profile.match
    page.send("play-board")
    hand = page.hand
    assert (set(hand.deal[0]), hand.standing.scores) == (set(MY_CARDS), (120, 0))
    assert "AD" in hand.deal[2]
    assert not hand.rules.cards.of_suit(hand.deal[1], "H")
    page.play_hand()
    page.reload()
    page.send("resume")
    assert page.profile.game == match
    assert not page.profile[STATISTICS].totals


def test_a_shared_board_opens_elsewhere_and_what_it_replaced_can_be_had_back():
    page = laid_out(plays="th 2h")
    page.send("share-board")
    link = re.search(r"#board=\w+", page.panel)[0]
    friend = open_board(cards0="as kh")
    friend.send("link", link=link.upper())
    assert turn(friend) == "North to play"
    friend.undo()
    assert "as kh</textarea>" in friend.panel
    friend.send("link", link=link[:-3])
    assert "incomplete or damaged" in friend.said[-1]


def test_a_reviewed_hand_opens_on_the_board_and_goes_into_a_backup():
    page = Page(profile_of(played(dealt(2)), seat=1))
    page.send("review", trick="3")
    page.send("analyse", at=re.search(r'"analyse"[^>]*data-at="(\d+)"', page.panel)[1])
    assert page.panel.count('<th scope="row">') == 2
    assert set(board_of(analysis_of(page.profile).typed).holdings[0]) == set(page.hand.deal[1])
    text = export(page.profile, FEATURES)
    assert read_backup(text, FEATURES)[ANALYSIS] == page.profile[ANALYSIS]
    with pytest.raises(MalformedError, match="analysis board is damaged"):
        read_backup(text.replace('"dealer": "2"', '"dealer": "9"'), FEATURES)


def shared(page):
    page.send("share-board")
    friend = Page()
    friend.send("link", link=re.search(r"#board=\w+", page.panel)[0])
    return friend


def test_a_shared_trial_arrives_as_a_trial_beside_the_real_line():
    page = laid_out(plays="th 2h kh ah")
    page.send("go-to", at="4")
    page.send("pick-move", pick="JC")
    page.send("pick-move", pick="AC")
    friend = shared(page)
    friend.reload()
    assert analysis_of(friend.profile).typed["plays"] == "10♥ 2♥ K♥ A♥"
    assert turn(open_board(friend)) == "North to play"
    assert "another line" in friend.panel
    assert analysis_of(friend.profile).other_line[4:] == ("JC", "AC")
    friend.send("entered-line")
    assert analysis_of(shared(friend).profile)[1:4] == (False, None, 4)


def test_a_whole_trial_fits_in_a_link_under_any_rules():
    for seed in range(25):
        real, other = (played(random_hand(seed), each) for each in (casual, at_random))
        board, trial = Board.of(real, 0), Board.of(other, 0).actions
        code = find_link(f"#board={board_code(board, 9, trial)}").code
        assert read_shared_board(code) == (board, 9, trial)


def test_a_link_with_an_impossible_trial_is_refused_and_replaces_nothing():
    page, board = open_board(bid0="3"), Board.of(played(dealt(1)), 0)
    trial = (*board.actions[:5], board.actions[4])
    page.send("link", link=f"#board={board_code(board, 0, trial)}")
    assert "has been played already" in page.said[-1]
    assert analysis_of(page.profile).typed["bid0"] == "3"


@pytest.mark.parametrize("fixed", [{}, {"first_hand": "bids_itself", "first_trick": "lowest_club"}])
@settings(max_examples=12)
@given(seed=st.integers(0, 10**9))
def test_every_finished_hand_opens_on_the_board_from_every_seat(fixed, seed):
    start = random_hand(seed, **fixed)
    standing = start.standing._replace(hands=0) if fixed else start.standing
    hand = checked_hand(dealt(seed, start.rules, standing, start.dealer), seeded(str(seed)))
    for seat in range(4):
        page = Page(profile_of(hand, seat=seat))
        page.post("analyse", at=str((seed + 15 * seat) % len(hand.actions)))
        assert 'id="analysis"' in page.panel, page.state.problem
        assert board_of(analysis_of(page.profile).typed) == Board.of(hand, seat)
