"""A profile with every store at its limit."""

import json
from datetime import timedelta

from spades.app.core import history
from spades.app.core.history import Unread
from spades.app.core.profile import LONGEST_DAMAGED, Outcome, with_damaged
from spades.app.duplicate import record as dailies
from spades.app.duplicate import shelf
from spades.app.duplicate.challenge import MOST_RIVALS, Challenge, Claim, Try
from spades.app.duplicate.terms import Terms
from spades.app.progress import skill as progress
from spades.app.progress import statistics
from spades.app.progress.record import MOST_GRADED, counted
from spades.app.scorepad import record as scorepad
from spades.bots.levels import LEVELS, VERSION
from spades.game.bids import Bid
from spades.game.codec import encode
from spades.game.deals import seeded, shuffled_deal
from spades.game.rules import CLASSIC, PRESETS
from spades.game.scoring import LONGEST_MATCH
from spades.table.game import LONGEST_NAME, Note, Player
from spades.table.kinds import FRIENDS, MATCH, PASS_AND_PLAY, REHEARSAL
from tests.challenges import finished
from tests.games import DAY, dealt, game_of, played, profile_with


def _long_game(seed, hands, kind=MATCH):
    draw = seeded(seed)

    def anyhow(view):
        return Bid(3) if Bid(3) in view.legal else view.legal[draw(len(view.legal))]

    game = game_of(played(dealt(seed), anyhow))
    match = game.match
    while len(match.hands) < hands:
        match = match.next_hand(shuffled_deal(CLASSIC.cards, draw))
        match = match.with_hand(played(match.hand, anyhow))
    players = (Player(None, "\N{PLAYING CARD BACK}" * 40),) * 4 if kind.shared else game.players
    return game._replace(kind=kind, players=players, match=match, notes=(Note(),) * hands)


def _records(kind):
    hands, figures, past = history.MOST_HANDS // history.MOST_MATCHES, statistics.Statistics(), ()
    games = [_long_game(f"{kind.name} {n}", hands, kind) for n in range(history.MOST_MATCHES)]
    for number in range(statistics.MOST_RECENT - len(games)):
        figures = figures.counted(games[number % len(games)]._replace(id=f"{number:012}"))
    for game in games:
        figures, past = figures.counted(game), history.with_match(past, game)
    lines = [n._replace(tally=n.tally | type(n.tally)(graded=hands)) for n in figures.recent]
    return figures._replace(recent=tuple(lines)), past


def _challenges(profile, draw):
    """Every try has eight deals if it can, long plays, and the name that takes most room."""
    name, rules = "\N{PLAYING CARD BACK}" * LONGEST_NAME, PRESETS["cookout"]

    def numbers(terms, digits):
        return tuple(f"{draw(16**digits):x}" for _ in range(terms.deals))

    def tried(terms, name):
        return Try(draw(1 << 25), name, numbers(terms, 28), (-100,) * terms.deals)

    def full(terms, rivals=0):
        game = None if terms.day else finished(terms)
        return Challenge(
            terms,
            VERSION,
            DAY,
            tuple(tried(terms, level) for level in LEVELS),
            tuple(tried(terms, name) for _ in range(rivals)),
            tried(terms, ""),
            numbers(terms, 12),
            terms.deals,
            game and Unread(json.dumps(encode(game))),
        )

    made = [Terms.made(seed, 8, rules, "expert", "expert") for seed in range(shelf.MOST_MADE)]
    crowded = shelf.MOST_TRIES // MOST_RIVALS
    kept = [full(terms, MOST_RIVALS * (place < crowded)) for place, terms in enumerate(made)]
    kept += [full(Terms.daily(DAY - timedelta(back))) for back in range(shelf.MOST_DAILIES)]
    claims = [
        Claim(made[-1], VERSION, tag, name, numbers(made[-1], 12), -800)
        for tag in range(shelf.MOST_CLAIMS)
    ]
    for back in range(MOST_GRADED):
        profile = counted(profile, Outcome(daily := finished(Terms.daily(DAY - timedelta(back)))))
    for game in (daily, finished(made[0]), finished(made[1], kind=REHEARSAL)):
        profile = profile.with_game(game)
    return shelf.with_shelf(profile, shelf.Shelf(tuple(kept), tuple(claims)))


def fullest():
    (figures, past), draw = _records(MATCH), seeded("fullest")
    result = dailies.Result("0" * 12, DAY, 6, (-100,) * 4, (-100,) * 4, 1000, 100)
    row = scorepad.Row((Bid(3),) * 4, (4, 3, 3, 3))
    junk = "".join(chr(35 + draw(56)) for _ in range(LONGEST_DAMAGED))
    profile = profile_with(
        game_of(dealt("fullest")),
        around=_long_game("around", LONGEST_MATCH, PASS_AND_PLAY),
        friends=_long_game("table", LONGEST_MATCH, FRIENDS),
        statistics=figures,
        history=past,
        **dict(zip(("friends_statistics", "friends_history"), _records(FRIENDS), strict=True)),
        dailies=dailies.Dailies((result,) * dailies.MOST_RESULTS),
        scorepad=scorepad.Scorepad(("x" * 40,) * 4, CLASSIC, 0, (row,) * scorepad.MOST_ROWS),
        damaged=with_damaged((), "match.v2", junk),
    )
    tried = {f"{draw(1 << 32):x}": False for _ in range(progress.MOST_TRIED)}
    return progress.with_progress(_challenges(profile, draw), progress.Progress(tried))
