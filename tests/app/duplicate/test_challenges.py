"""Challenges between devices that share nothing but links."""

import json
import re
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spades.app.core import thinker
from spades.app.duplicate import arrivals, plays
from spades.app.duplicate.challenge import MOST_RIVALS, Challenge, Try
from spades.app.duplicate.codes import (
    BY_DIGEST,
    WORDS,
    challenge_link,
    read_challenge,
    read_try,
    try_link,
)
from spades.app.duplicate.record import CHALLENGES
from spades.app.duplicate.shelf import MOST_MADE, MOST_TRIES, Shelf, shelf_of, with_challenge
from spades.app.duplicate.terms import Terms
from spades.app.links import LONGEST_LINK, find_link
from spades.bots.beginner import beginner
from spades.bots.casual import casual
from spades.bots.levels import LEVELS, VERSION, think
from spades.bots.tasks import finish
from spades.coach.claims import is_settled
from spades.game.deals import seeded
from spades.game.rules import CLASSIC, PRESETS
from spades.lab.players import at_random
from spades.table.kinds import CHALLENGE
from spades.table.table import Ask, Request, Table
from tests.challenges import (
    claim_of,
    finished,
    first_try,
    link_in,
    standings_in,
    with_newer_bots,
)
from tests.games import DAY, Page, dealt, profile_of, random_rules, seated_at
from tests.mutations import mutated, scrambled
from tests.steps import mid_match, text_of

pytestmark = pytest.mark.usefixtures("quick_coach", "quick_bots")

TERMS = Terms.made(7, 4, CLASSIC, "casual", "casual")
INVITATION = challenge_link(TERMS, VERSION)


def device(*links):
    page = Page(profile_of(dealt(1)))
    for link in links:
        page.send("link", link=link)
    page.think()
    return page


def played_by_me(*links):
    page = Page(seated_at(device(INVITATION).profile, finished(TERMS, beginner)))
    for link in (*links, INVITATION):
        page.send("link", link=link)
    page.think()
    return page


@pytest.mark.slow
def test_three_devices_reach_the_same_standings_by_links_alone_in_any_order(monkeypatch):
    for module in (plays, thinker):
        monkeypatch.setattr(module, "think", think)
    players, maker = {"Ann": casual, "Bo": beginner, "李雷": at_random}, Page()
    maker.send("new-challenge")
    for name, value in {"partner": "strong", "opponents": "club", "preset": "cookout"}.items():
        maker.send("edit-form", changed=name, **{name: value})
    invitation = link_in(maker.send("make-challenge")["panel"])
    seed, saves, links = maker.state.panel.terms.seed, {}, {}
    for name, player in players.items():
        page = maker if name == "Ann" else device(invitation)
        page.send("play-challenge", challenge=seed)
        page.play_match(player)
        page.send("open", panel="challenge", challenge=seed)
        page.think()
        links[name] = link_in(page.send("sign-try", name=name)["panel"])
        saves[name] = page.storage
    found = set()
    for name in players:
        for order in permutations(link for sender, link in links.items() if sender != name):
            page = Page(storage=saves[name])
            for link in order:
                page.send("link", link=link)
            page.think()
            found.add(tuple(standings_in(page.panel.replace(">You<", f">{name}<")).items()))
    # Somebody who plays no card, and was never invited, sees the same.
    found.add(tuple(standings_in(device(*links.values()).panel).items()))
    [table] = found
    assert dict(table).keys() == {*players, *map(str.capitalize, LEVELS)}
    assert len(set(dict(table).values())) > 3


@pytest.mark.parametrize("seed", range(6))
def test_a_try_under_any_rules_crosses_a_link_and_replays_card_for_card(seed):
    rules = random_rules(seeded(f"challenge {seed}"), blind_nil="always" if seed % 2 else "never")
    terms = Terms.made(seed, 4, rules, "casual", "casual")
    game = finished(terms, at_random, bots=True)
    kept = Challenge.fresh(terms, DAY).with_game(game)
    claim = read_try(find_link(try_link(kept.claim("Zoë 🂡"))).code)
    assert claim == kept.claim("Zoë 🂡")
    assert read_challenge(find_link(challenge_link(terms, 9)).code) == (terms, 9)
    for number, hand in enumerate(game.match.hands):
        assert not hand.view(0).unbid
        assert finish(plays.by_choices(terms, number, claim.choices[number])) == hand
        assert plays.hand_from(terms, number, kept.mine.plays[number]) == hand


def test_a_hand_that_was_finished_at_once_replays_to_the_same_score():
    early, terms = 0, TERMS._replace(deals=8)
    for number, hand in enumerate(finished(terms, bots=True).match.hands):
        game = terms.game(CHALLENGE, DAY, number)
        late = (each for each, _ in hand.history()[-12:] if each.turn == 0)
        settled = next(each for each in late if finish(is_settled(each.view(0))))
        game = Table(game.with_hand(settled)).after(Request(0, Ask.FINISH, 0)).game
        choices = plays.choices_of(game.hand, game.notes[0].finished_at)
        again = finish(plays.by_choices(terms, number, choices))
        assert (again.taken, plays.choices_of(again)) == (hand.taken, choices)
        early += len(settled.holdings[0]) > 1
    assert early


def test_no_two_rules_or_levels_share_a_digest():
    assert len(BY_DIGEST) == len(WORDS)


def test_a_try_fits_in_a_text_message():
    for terms, most in (
        (Terms.daily(DAY), 70),
        (Terms.made(1, 8, PRESETS["cookout"], "club", "club"), 130),
    ):
        assert len(first_try(terms, "Margaret", at_random)) <= most


def test_a_rivals_cards_show_only_for_the_deals_that_one_has_played():
    claim = claim_of(TERMS, "Ann", beginner)
    page = device(try_link(claim))
    assert "Ann" in standings_in(page.panel)
    deal = {"challenge": TERMS.seed, "whose": str(claim.tag)}
    assert page.send("show-deal", deal="0", **deal)["say"] == ["Play that deal first"]
    page.send("play-challenge", challenge=TERMS.seed)
    page.turn()
    assert page.send("show-deal", deal="0", **deal)["say"] == ["Play that deal first"]
    page.play_hand()
    assert re.search(r"\d+% on this deal", page.table)
    panel = page.send("show-deal", deal="0", **deal)["panel"]
    hers = finished(TERMS, beginner, bots=True, deals=1).hand
    assert f"Ann bid {hers.bids[0]}, won {hers.taken[0]}" in text_of(panel)
    assert (panel.count('class="chip'), panel.count(', won"')) == (52, 13)
    assert page.send("show-deal", deal="1", **deal)["say"] == ["Play that deal first"]
    assert "After 1 of 4 deals" in page.send("open", panel="challenge", **deal)["panel"]


def test_a_link_is_answered_before_any_card_is_replayed_and_survives_a_reload(monkeypatch):
    link, (page, match) = first_try(TERMS, "Ann"), mid_match()
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(plays, "think", None)
        assert "Replaying <bdi>Ann</bdi>" in page.post("link", link=link)["panel"]
    page.reload()
    page.think()
    assert [each.name for each in shelf_of(page.profile).kept(TERMS.seed).rivals] == ["Ann"]
    assert page.storage["match.v3"] == match


@pytest.mark.slow
def test_changing_challenges_in_mid_hand_loses_no_card_and_gives_no_second_try():
    other = Terms.made(8, 8, PRESETS["solo"], "casual", "casual")
    page = device(INVITATION, challenge_link(other, VERSION))
    games = {}
    for terms in (TERMS, other):
        page.send("play-challenge", challenge=terms.seed)
        for _ in range(3):
            page.turn()
        games[terms.seed] = page.profile.game
    text = page.send("export")["download"]["text"]
    page = Page()
    page.send("import", size=len(text), text=text)
    page.send("confirm-import")
    for seed, game in games.items():
        page.send("play-challenge", challenge=seed)
        assert page.profile.game == game
    assert "without help" in page.send("hint")["say"][0]
    assert "Deal 1 of 4" in page.send("open", panel="menu")["panel"]


def test_playing_again_is_practice_and_leaves_the_try_as_it_was():
    page = played_by_me()
    before = page.profile[CHALLENGES]
    page.send("play-challenge", challenge=TERMS.seed)
    page.play_hand()
    assert "You, in practice" in page.send("show-deal", challenge=TERMS.seed, deal="0")["panel"]
    assert page.profile[CHALLENGES] == before


def bad_links():
    claim = claim_of(TERMS, "Bo")
    link, more = try_link(claim), f"{int(claim.choices[0], 16) + (1 << 50):x}"
    return {
        link[:-3]: "incomplete or damaged",
        "#try=": "incomplete or damaged",
        INVITATION[:-1]: "incomplete or damaged",
        link + "a" * LONGEST_LINK: "longer than the limit",
        link.replace("#try", "#challenge"): "change #challenge= to #try=",
        try_link(claim._replace(bots=VERSION - 1)): "older bots",
        try_link(claim._replace(bots=VERSION + 1)): "newer bots",
        challenge_link(TERMS, VERSION - 1): "older bots",
        challenge_link(TERMS, VERSION + 1): "newer bots",
        try_link(claim._replace(total=claim.total + 1)): "do not match its score",
        try_link(claim._replace(choices=(more, *claim.choices[1:]))): "do not match its score",
    }


def test_a_damaged_oversized_untrue_or_different_version_link_says_so_and_changes_nothing():
    for page in (device(), played_by_me()):
        before = page.storage
        for link, why in bad_links().items():
            for command in ({"do": "link", "link": link}, {"do": "paste-links", "links": link}):
                page.said.clear()
                page.send(**command)
                page.think()
                assert (why in page.said[-1], page.storage) == (True, before), link
                assert why in (page.panel or page.table)


def test_a_doubled_link_says_so_and_changes_nothing():
    link = first_try(TERMS, "Ann")
    page = played_by_me(link, link)
    own = link_in(page.send("sign-try", name="Me")["panel"])
    before, other = page.storage, challenge_link(TERMS._replace(deals=8), VERSION)
    for again, why in (
        (link, "You have Ann's try already."),
        (link + "https://example.org/" + link, "You have Ann's try already."),
        (try_link(read_try(link[5:])._replace(name="Annie")), "You have Ann's try already."),
        (own, "That is your own try."),
        (INVITATION, "You have this challenge already."),
        (other, "You already have a challenge with those deals, but different rules."),
    ):
        assert (page.send("link", link=again)["say"], page.storage) == ([why], before)
    assert len(standings_in(page.panel)) == 7


@settings(max_examples=60)
@given(st.integers(0, 10**9))
def test_a_scrambled_try_is_refused_or_is_the_same_try(seed):
    claim = Challenge(TERMS, 1, DAY, mine=Try(5), choices=("12ab9",) * 4).claim("Ann")
    try:
        link = find_link("#try=" + scrambled(try_link(claim)[5:], seed))
        found = read_try(link.code)
    except ValueError as refusal:
        found = claim if "incomplete or damaged" in str(refusal) else None
    assert found == claim


def test_a_pasted_chat_gives_up_every_link_in_it():
    ann, bo = first_try(TERMS, "<b>Ann</b>"), first_try(TERMS, "Bo", beginner)
    chat = (
        f"\ufeff[8:01] Ann: #1 today! https://example.org/{ann}\r\n"
        f"> {bo[:20]}\r\n> {bo[20:].upper()}.\r\n"
        f"Cy: https://example.org/{bo[:-4]} ???\r\n"
        f"Ann again: {ann.replace('#', '%23')}"
    )
    page = device()
    assert "One link was left out" in page.send("paste-links", links=chat)["say"][0]
    page.think()
    assert {"<b>Ann</b>", "Bo"} < standings_in(page.panel).keys()
    assert "<b>Ann" not in page.panel
    for text, why in (("hello #friends", "no challenge link"), (ann * 999, "limit of 20,000")):
        assert why in page.send("paste-links", links=text)["say"][0]


def test_a_name_is_tidied_and_two_of_a_name_are_told_apart_and_either_can_be_removed():
    page = played_by_me(first_try(TERMS, "Ann"), first_try(TERMS, "Ann", beginner))
    page.send("sign-try", name="\ufeff  Ana \u00a0María\r\n")
    assert read_try(link_in(page.panel)[5:]).name == "Ana María"
    before = standings_in(page.panel)
    assert {"Ann", "Ann (2)"} < before.keys()
    tag = shelf_of(page.profile).kept(TERMS.seed).rivals[0].tag
    page.send("remove-rival", challenge=TERMS.seed, whose=str(tag))
    for count in (7, 8, 7, 8):
        assert len(standings_in(page.panel)) == count
        page.undo()
    page.undo()
    assert standings_in(page.panel) == before


def test_removing_a_challenge_can_be_undone_and_gives_no_second_first_try():
    page = played_by_me(first_try(TERMS, "Ann"))
    before = shelf_of(page.profile)
    page.send("remove-challenge", challenge=TERMS.seed)
    for shelf in (Shelf(), before):
        assert shelf_of(page.profile) == shelf
        page.undo()
    page.send("link", link=INVITATION)
    assert shelf_of(page.profile).kept(TERMS.seed).mine == before.challenges[0].mine


def crowded(terms):
    rivals = tuple(Try(tag, "A", ("0",) * 4, (0,) * 4) for tag in range(MOST_RIVALS))
    return Challenge.fresh(terms, DAY)._replace(rivals=rivals)


def test_a_full_challenge_refuses_a_try_and_a_full_shelf_says_what_it_lets_go():
    page = Page(with_challenge(profile_of(dealt(1)), crowded(TERMS)))
    assert "is full" in page.send("link", link=first_try(TERMS, "Ann"))["say"][0]
    for seed in range(100, 100 + MOST_MADE):
        page.send("link", link=challenge_link(TERMS._replace(seed=f"{seed:08x}"), VERSION))
    assert page.said[-1] == f"Your oldest challenge, {TERMS.title}, was removed to make room."
    profile = page.profile
    for each in shelf_of(profile).challenges:
        profile = with_challenge(profile, crowded(each.terms))
    assert sum(len(each.rivals) for each in shelf_of(profile).challenges) == MOST_TRIES


@pytest.mark.slow
def test_new_bots_close_a_challenge_whose_standings_and_cards_stay(monkeypatch):
    link = first_try(TERMS, "Bo")
    page = played_by_me(first_try(TERMS, "Ann", at_random))
    deal = {
        "challenge": TERMS.seed,
        "deal": "3",
        "whose": re.search(r'data-try="(\d+)', page.panel)[1],
    }
    before = standings_in(page.panel), page.send("show-deal", **deal)["panel"]
    page.post("link", link=link)
    with_newer_bots(monkeypatch, page)
    monkeypatch.setattr(plays, "think", None)
    page.think()
    assert page.said[-1] == arrivals.OLDER
    page.send("dismiss")
    panel = page.send("open", panel="challenge", challenge=TERMS.seed)["panel"]
    assert ("standings are final" in panel, link_in(panel)) == (True, None)
    assert (standings_in(panel), page.send("show-deal", **deal)["panel"]) == before
    page.send("play-challenge", challenge=TERMS.seed)
    page.play_hand()
    assert "not ranked" in page.table


@pytest.mark.slow
def test_a_backup_with_damaged_challenges_is_refused_or_every_screen_of_them_shows():
    page = played_by_me(first_try(TERMS, "Ann"))
    page.post("link", link=first_try(TERMS, "Bo"))
    backup, taken = json.loads(page.post("export")["download"]["text"]), 0
    for seed in range(40):
        text = json.dumps(backup | {"challenges": mutated(backup["challenges"], seed)})
        if page.post("import", size=len(text), text=text)["say"]:
            continue
        taken += 1
        page.post("confirm-import")
        page.think()
        for panel in ("menu", "challenges", "challenge"):
            page.post("open", panel=panel, challenge=TERMS.seed)
        page.post("show-deal", challenge=TERMS.seed, deal="0")
    assert 0 < taken < 40
