"""python3 build.py bench reading[=SEED]: 200 explanations beside their positions, to be read.

Half are from hands with a nil or near the match's end. A third are a review's, of a costly choice.
"""

from itertools import count
from statistics import quantiles

from spades.app.words.coach import advice_text, grade_text
from spades.app.words.names import Viewpoint, bid_caption, instruction, short_card, short_name
from spades.bots.tasks import finish
from spades.coach.forecast import Seating
from spades.coach.hints import MISTAKE, hint
from spades.coach.review import decisions, grade
from spades.game.bids import is_nil
from spades.game.deals import seeded
from spades.game.rules import PRESETS
from spades.game.scoring import Standing
from spades.game.seats import SEAT_NAMES, SEATS
from spades.lab.arena import dealt
from tests.play_outs import bots

SIZE = 200
GAMES = ("classic", "classic", "solo", "classic", "cookout", "classic", "classic")
RULES = {
    "classic": "Partners (South with North), to 500. Nil is 100. Ten bags cost 100. A broken nil's "
    "tricks are bags, and do not count for partner's bid.",
    "solo": "Solo: each plays alone. Nil is allowed, and ten bags cost 100.",
    "cookout": "Partners. Spades run big joker, little joker, 2♠, A♠…; no 2♥ or 2♦. No nil. "
    "One partner says a count, and the other names the side's contract, of at least 4. Ten scores "
    "200. Ten bags cost 100. A side that is set twice loses.",
}


def hand_for(seed, number, special):
    """Played by Casual in the South seat. A special hand has a nil, or may end the match."""
    draw, game = seeded(f"{seed} {number}"), GAMES[number % len(GAMES)]
    rules, opponents = PRESETS[game], ("casual", "strong", "expert")[draw(3)]
    levels = (None, opponents, opponents if rules.solo else "strong", opponents)
    ending = special and (game == "cookout" or not draw(3))
    scores = [
        rules.target - 20 - draw(110) if ending else draw(rules.target // 2) for _ in rules.sides
    ]
    standing = Standing((*scores,), tuple(draw(10) for _ in scores), 3)
    standing = standing.with_sets(rules, [int(not draw(3)) for _ in scores])
    players = bots(("casual", *levels[1:]))
    for attempt in count(draw(4)):
        hand = dealt(rules, f"{seed} {number}", attempt, standing).named_by([2 * draw(2)])
        while hand.phase != "play":
            hand = hand.apply(players[hand.turn](hand.view(hand.turn)))
        if ending or any(map(is_nil, hand.bids)) == special:
            break
    return game, Seating.of(levels), hand.played_out(players)


def by_suit(deck, cards):
    suits = (deck.of_suit(cards, suit)[::-1] for suit in "SHDC")
    return " | ".join(" ".join(map(short_card, suit)) or "-" for suit in suits)


def position(game, view):
    def trick(each):
        return ", ".join(f"{SEAT_NAMES[seat][0]} {short_card(card)}" for seat, card in each.plays)

    standing, sides = (
        view.standing,
        ["+".join(SEAT_NAMES[s][0] for s in each) for each in view.rules.sides],
    )
    yield f"{game}, to {view.rules.target}. " + "; ".join(
        f"{name}: {standing.scores[side]} points, {standing.bags[side]} bags"
        + f", {standing.sets_of(side)} sets" * (game == "cookout")
        for side, name in enumerate(sides)
    )
    yield "; ".join(
        f"{SEAT_NAMES[seat]} {bid_caption(view, seat) or 'has yet to bid'}"
        + f", won {view.taken[seat]}" * (view.phase == "play")
        for seat in SEATS
    )
    yield f"South holds: {by_suit(view.deck, view.holding) if view.holding else 'cards face down'}"
    if view.phase == "play":
        voids = [
            f"{SEAT_NAMES[s]} {'/'.join(sorted(view.voids(s)))}" for s in SEATS[1:] if view.voids(s)
        ]
        yield f"Earlier tricks: {' / '.join(map(trick, view.tricks)) or 'none'}"
        yield f"Still out: {by_suit(view.deck, view.unseen)}"
        yield f"Known voids: {', '.join(voids) or 'none'}"
        yield f"Trick {len(view.tricks) + 1}: {trick(view.trick) or 'South leads'}"


def explanation(seed, number):
    """The position, the advice and its words. A review needs a mistake, which is made to order."""
    for attempt in count():
        game, seating, hand = hand_for(f"{seed} {attempt}", number, special=number % 2 == 1)
        draw, found = seeded(f"choice {seed} {number} {attempt}"), decisions(hand, 0)
        _, view, action = found[draw(len(found))]
        me = Viewpoint(0, view.rules, SEAT_NAMES)
        if number % 3:
            advice = finish(hint(view, seating))
            return (
                game,
                view,
                advice,
                "HINT",
                f"{instruction(advice.action)}. {advice_text(advice, view, me)}",
            )
        near = [
            bid
            for bid in view.legal_bids
            if bid.nil or abs(bid.tricks - getattr(action, "tricks", 0)) < 3
        ]
        options = [each for each in near if not each.possibles] or view.legal
        played = options[draw(len(options))]
        graded = finish(grade(view, played, seating))
        if graded.points >= MISTAKE:
            title = f"REVIEW of {short_name(played)}, which cost about {graded.points:.0f} points"
            break
    return game, view, graded.advice, title, grade_text(graded, view, me)


def main(seed="reading"):
    print("South is advised. Play goes South, West, North, East. Suits are listed ♠ | ♥ | ♦ | ♣.")
    print(*(f"{game}: {rules}" for game, rules in RULES.items()), sep="\n")
    lengths, ideas = [], 0
    for number in range(SIZE):
        game, view, advice, title, text = explanation(seed, number)
        print(f"\n#{number + 1}", *position(game, view), f"{title}: {text}", sep="\n", flush=True)
        lengths += [len(text.split())] * (title == "HINT")
        ideas += bool(advice.idea)
    words = quantiles(lengths, n=20)[-1]
    print(f"\n{ideas} name an idea. 95% of {len(lengths)} hints have {words:.0f} words or fewer.")
