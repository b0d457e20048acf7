"""The steps, in order. Each holds a rule back until it is needed, and says a sentence or two."""

from spades.app.lesson.exercise import Step, our_tricks, own_bid
from spades.game.hand import Hand
from spades.game.seats import SOUTH

_TWO_ACES = "AH AD 3H 4D", "KH 9H 8D 5C", "5H 7H 6D AS", "6H 2S 9D JD"
_LOW_CARDS = "8H 2H 3D", "TH 5H 6D", "4H 3H AD", "6H 9D QD"


def _wins(hand: Hand) -> bool:
    return hand.taken[SOUTH] == 1


def _miscounted(hand: Hand) -> str:
    if own_bid(hand).tricks < 2:
        return (
            "Both your aces should win, so 1 is too few. A promised {trick} scores 10 points, "
            "and an extra one only 1."
        )
    return (
        "Only your two aces should win, so that is too many. Owl bid 1, so together you would "
        "promise {contract} {tricks}, win only {won}, and lose {points} points."
    )


def _held_back(hand: Hand) -> str:
    trumped = "AH" in hand.tricks[-1].cards
    return (
        "You held your ace back, until Chick had no hearts and could beat it with a spade. "
        if trumped
        else "You played low when your [AD] would have won. "
    ) + "Your team can no longer win the 3 it promised: it is “set”, and loses {points} points."


STEPS = (
    Step(
        "Win a {trick}",
        "Four players put down one card each, and the highest card wins. "
        "That round is called a {trick}.",
        "Tap one of your cards to beat the [9H]",
        ("KH 5H", "7H 2D", "4H 3D", "9H 4D"),
        _wins,
        "Your king, the [KH], is the highest card, so you win the {trick}. "
        "Winning {tricks} is how you score points.",
        "Chick's [9H] is higher than your [5H], so Chick wins the {trick}. "
        "Your other card is a king, K, which beats any number.",
        one_trick=True,
        key="ranks",
    ),
    Step(
        "Follow suit",
        "A card's symbol is its suit, and you must “follow suit”: play the first card's suit, "
        "here Frog's [D], if you have it. Chick has none, and its club cannot win.",
        "Beat the highest diamond, the [8D]",
        ("JD 4D AC", "8D 2H 3H", "6D 4H 5H", "KC 6H 7H"),
        _wins,
        "Your [JD] is the highest diamond, so it wins. Chick had no diamonds and could play "
        "any card, but a club cannot win a {trick} of diamonds.",
        "Only a diamond can win here, and Frog's [8D] is higher than your [4D]. "
        "Your other diamond is a jack, J, which beats any number.",
        one_trick=True,
        key="suits",
    ),
    Step(
        "Spades are trumps",
        "Frog went first with a heart [H] and you have none, so you may play any card. "
        "Spades [S] are “trumps”: any spade beats every card of the other suits.",
        "Win this {trick}",
        ("2S AD 9D", "KH 2C 3C", "5H 4C 5C", "AH 6C 7C"),
        _wins,
        "Your little [2S] beats even the ace of hearts. That is called trumping, "
        "and you may do it only when you have none of the first card's suit.",
        "Your {card} is not a heart or a spade, so it cannot win, and Chick's [AH] does. "
        "Only a spade [S] can beat that ace.",
        one_trick=True,
        key="suits",
    ),
    Step(
        "Trust your partner",
        "You and Owl are a team against Frog and Chick, and share your {tricks}. "
        "Owl's [QH] is winning this one, so save your high card for the next.",
        "Let Owl win this {trick}",
        ("3H KH", "5H 6H", "QH 4H", "8H JH"),
        lambda hand: our_tricks(hand) == 2,
        "Owl won the first {trick}, and the king that you saved won the second. "
        "That is two for your team.",
        "You spent your king on a {trick} that Owl was already winning. "
        "That left nothing to beat Chick's [JH], so your team won only one.",
        later="{winner} won that {trick}. The winner goes first in the next, "
        "which is called leading, and the turns go clockwise from there.",
        key="ranks",
    ),
    Step(
        "Count your bid",
        "Before playing, everyone bids: they promise how many {tricks} they will win. "
        "An ace usually wins one and a low card does not, so count your aces, whatever others bid.",
        "How many will you win? Pick a bid",
        _TWO_ACES,
        lambda hand: own_bid(hand).tricks == 2,
        "Your 2 and Owl's 1 make a team promise of {contract}. "
        "Win that many between you to score 30, but win fewer and you lose 30.",
        _miscounted,
        bids="? 1 1 1",
        choices="1 2 3 4",
        key="ranks",
    ),
    Step(
        "Keep your promise",
        "You bid 2 and Owl bid 1, so your team needs 3 of these 4 {tricks}. "
        "Play your aces early, before someone runs out of that suit and can play a spade.",
        "Win 3 {tricks} for your team",
        _TWO_ACES,
        lambda hand: our_tricks(hand) >= 3,
        "Your aces won two {tricks}, and Owl won one with the [AS], the highest spade of all. "
        "Your team kept its promise of 3, and scores {points} points.",
        _held_back,
        later="Each player shows their bid and the {tricks} they have won. "
        "Each winner goes first in the next, and your team needs both your aces and one from Owl.",
        bids="2 1 1 1",
    ),
    Step(
        "Mind the bags",
        "{Tricks} beyond your team's bid are “bags”, and collecting ten loses 100 points. "
        "Say your team has 8 from earlier, and has now won all that it bid.",
        "Let Frog win this {trick}",
        ("3D QD", "9D 8H", "4D 5S", "7D 2H"),
        lambda hand: our_tricks(hand) == 4,
        "Losing the first {trick} kept you under ten bags, though Owl's spade won the last. "
        "A bag is worth 1 point, so your team scores 30 + 1 = {points}, with no penalty.",
        "Your queen won one extra {trick} and Owl's spade another, which makes 10 bags. "
        "That costs 100 points, far more than the 30 your bid earned.",
        later="Each extra {trick} that you or Owl wins is a bag, and the tenth costs 100 points. "
        "Your team has already won all it bid.",
        bids="2 2 1 2",
        taken=(2, 1, 1, 2),
        bags=8,
    ),
    Step(
        "Bid nil",
        "With only low cards you can bid nil, a promise to win no {tricks} at all. "
        "It scores 100 points, but loses 100 if you win even one.",
        "Pick the best bid for these cards",
        _LOW_CARDS,
        lambda hand: own_bid(hand).nil,
        "These cards should lose every {trick}, so nil is the bid. "
        "It is your promise alone: Owl may still win {tricks}.",
        "These low cards would win nothing. Your team would promise {contract} {tricks}, "
        "win only Owl's one, and lose {points} points.",
        bids="? 1 1 1",
        choices="nil 1 2 3",
    ),
    Step(
        "Win no {tricks}",
        "You bid nil, so you must lose every {trick}. "
        "Get rid of your highest card now, while Frog's [TH] is there to beat it.",
        "Lose all three {tricks}",
        _LOW_CARDS,
        lambda hand: hand.taken[SOUTH] == 0,
        "You won no {tricks}, so your nil scores 100 points. "
        "With 10 for Owl's bid of 1, your team scores {points}.",
        "You kept the [8H], and then had to win with it, which costs 100 points. "
        "Play it while Frog's [TH] can beat it, and keep the safe [2H] for later.",
        later="Keep losing: one {trick} would break your promise.",
        bids="nil 1 1 1",
    ),
)
CLOSING_TITLE = "You know the game"
CLOSING = (
    "In a match everyone gets 13 cards, bids, plays them all, and gets 13 more. "
    "The first team to 150 wins; press Hint for help, and tap any underlined word to learn it."
)
#: In place of a step's `later`, once its goal is out of reach.
GONE_WRONG = "That will not work. Play on to see why, then try again."
