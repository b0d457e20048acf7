"""Why a player would prefer one card to another, for each thing that a card can be played for.

Every idea is a statement about both cards, and one that also holds with them swapped is dropped.
"""

from typing import Literal, NamedTuple

from spades.bots.customs import HONOURS, partners_signals, signal_card
from spades.game.cards import RANKS, SPADES, Card, Suit
from spades.game.seats import SEATS, Seat, left_of
from spades.game.view import View

Aim = Literal["win tricks", "lose tricks", "own nil", "partner's nil", "their nil"]
Idea = str
#: Whether each idea holds, the most telling first.
Ideas = dict[Idea, bool]

#: One card is plainly higher than one of another suit if it beats this much more of its own.
PLAINLY = 0.08
#: With more tricks left than this, nobody picks a suit to lead for the sake of a later exit.
EXITS_MATTER = 9
#: Only from this face up is a card called high, and only below it low.
HIGH = RANKS.index("T")
SIGNALS = ("high-low", "answer the signal")


class Facts(NamedTuple):
    card: Card
    suit: Suit
    trump: bool
    #: Whether it would take the lead in this trick, and would do so by trumping.
    wins: bool
    ruffs: bool
    #: The unseen cards of its suit above and below it, and the cards held in that suit.
    higher: int
    lower: int
    length: int
    #: The unseen cards above the best and below the lowest held in its suit.
    over_best: int
    under_lowest: int
    #: Whether the best held in its suit is a jack or higher.
    honour: bool
    #: Its rank as it looks, from 0 for a two. Anything above the ace of spades is higher still.
    face: int

    @classmethod
    def of(cls, view: View, card: Card) -> "Facts":
        deck, trick = view.deck, view.trick
        suit, wins = deck.suit[card], view.would_win(card)
        held = deck.of_suit(view.holding, suit)
        ruffs = wins and bool(trick.cards) and deck.suit[trick.cards[0]] != suit
        ends = view.rivals(held[-1])[0], view.rivals(held[0])[1]
        honour = held[-1] in deck.suits[suit][-HONOURS:]
        face = len(RANKS) if deck.beats(card, f"A{suit}") else RANKS.index(card[0])
        place = *view.rivals(card), len(held), *ends
        return cls(card, suit, suit == SPADES, wins, ruffs, *place, honour, face)

    @property
    def top(self) -> bool:
        return not self.higher

    @property
    def dead(self) -> bool:
        """Whether nobody else can lead its suit."""
        return not (self.higher or self.lower or self.trump)

    @property
    def height(self) -> float:
        """The share of its suit's unseen cards that it beats."""
        return self.lower / (self.higher + self.lower) if self.higher else 1

    def towers_over(self, other: "Facts") -> bool:
        """Among the cards still out, and to the eye as well."""
        return self.height > other.height + PLAINLY and self.face > other.face


def still_to_play(view: View) -> list[Seat]:
    return [left_of(view.seat, step) for step in range(1, len(SEATS) - len(view.trick.cards))]


def may_trump(view: View, seat: Seat | None, suit: Suit) -> bool:
    """Whether a seat has shown that it is out of this suit, and may hold a spade."""
    voids = view.voids(seat)
    return suit in voids and SPADES not in voids and bool(view.deck.of_suit(view.unseen, SPADES))


def trumper(view: View, suit: Suit) -> Seat | None:
    """An opponent who has yet to play, would like a trick, and may trump this suit."""
    rivals = [s for s in still_to_play(view) if s in view.opponents and not view.live_nil(s)]
    return next((seat for seat in rivals if may_trump(view, seat, suit)), None)


def their_nil(view: View) -> Seat | None:
    """The opponent's nil that is winning the trick, or else the next to play, or else any."""
    seats = (view.trick.winner, *still_to_play(view), *view.opponents)
    return next((s for s in seats if s in view.opponents and view.live_nil(s)), None)


def idea_for(view: View, aim: Aim, card: Card, other: Card, signals: bool = True) -> Idea | None:
    ideas, swapped = (_Choice(view, *two).ideas(aim) for two in ((card, other), (other, card)))
    ideas = {idea: holds for idea, holds in ideas.items() if signals or idea not in SIGNALS}
    return next((idea for idea, holds in ideas.items() if holds and not swapped[idea]), None)


class _Choice:
    def __init__(self, view: View, card: Card, other: Card) -> None:
        self.view, self.card, self.other = view, Facts.of(view, card), Facts.of(view, other)
        mine, its, trick = self.card, self.other, view.trick
        self.place = len(trick.cards) + 1
        self.last = self.place == len(SEATS)
        self.partner_wins = bool(trick.cards) and trick.winner == view.partner
        self.takes, self.ducks = mine.wins and not its.wins, its.wins and not mine.wins
        self.both_win, self.both_lose = mine.wins and its.wins, not (mine.wins or its.wins)
        self.same = mine.suit == its.suit
        self.above = self.same and view.deck.beats(card, other)
        self.below = self.same and not self.above
        self.higher = self.above or (not self.same and mine.towers_over(its))
        self.lower = self.below or (not self.same and its.towers_over(mine))
        self.my_trumps = len(view.deck.of_suit(view.holding, SPADES))
        self.trumps_out = len(view.deck.of_suit(view.unseen, SPADES))
        self.shortens = not mine.trump and mine.length < min(3, its.length)

    def ideas(self, aim: Aim) -> Ideas:
        if self.view.phase == "exchange":
            is_nil = self.view.live_nil(self.view.seat)
            return self.pass_as_nil() if is_nil else self.pass_to_a_nil()
        leading, following = {
            "win tricks": (self.lead_to_win, self.follow_to_win),
            "lose tricks": (self.lead_to_lose, self.follow_to_lose),
            "own nil": (self.lead_as_nil, self.follow_as_nil),
            "partner's nil": (self.lead_to_cover, self.follow_to_cover),
            "their nil": (self.lead_at_a_nil, self.follow_against_a_nil),
        }[aim]
        return following() if self.view.trick.cards else leading()

    def lead_to_win(self) -> Ideas:
        view, card, other, differ = self.view, self.card, self.other, not self.same
        signals = partners_signals(view)
        risky = trumper(view, card.suit) is not None
        cashes = card.top and not (card.trump or risky)
        may_ruff = may_trump(view, view.partner, card.suit)
        run = len(view.equals(card.card)) > 1
        few_out = not card.trump and card.higher + card.lower < min(4, other.higher + other.lower)
        helps = view.partner is not None and not view.live_nil(view.partner)
        partners_trumps = helps and SPADES not in view.voids(view.partner)
        thin = other.top and not other.trump and other.lower < 3 <= card.lower + card.higher
        return {
            "give a ruff": differ and may_ruff and helps and not (risky or card.top),
            "answer the signal": differ and signals.get(card.suit, False) and self.trumps_out > 0,
            "avoid a ruff": differ and trumper(view, other.suit) is not None and not risky,
            "force a trump": differ and risky and not card.top,
            "draw trumps": card.trump and card.top and self.trumps_out > 0,
            "cash it": cashes and self.trumps_out > 0 and card.lower > 2,
            "take a winner": card.top and not self.trumps_out,
            "cash it first": differ and cashes and other.top and 2 < card.lower < other.lower,
            "cash the safer": differ and cashes and other.top and card.lower > other.lower,
            "suit is thin": differ and thin and self.trumps_out > 0,
            "high-low": self.above and signal_card(view, card.suit) == card.card,
            "knock out": (self.higher or (differ and other.top))
            and card.higher == 1
            and run
            and (card.trump or card.lower > 2),
            "try for a ruff": few_out and partners_trumps and self.trumps_out > 0 and not card.top,
            "keep trumps": other.trump and not card.trump,
            "lead short": differ and self.shortens and self.my_trumps > 0 and not card.top,
            "long trumps": differ and card.trump and 2 * self.my_trumps > self.trumps_out > 0,
            "keep the guard": differ
            and other.honour
            and 0 < other.over_best < min(3, other.length),
            "lead low": self.below and other.higher < 3 and not other.top,
            "keep an entry": other.top and not card.top,
            "lead trumps": differ and card.trump and self.trumps_out > 1,
            "lead safely": differ and card.over_best > 2 and card.over_best > other.over_best,
            "lead long": differ and card.length > max(2, other.length) and not card.trump,
            "lowest lead": self.below,
            "make them pay": self.above and 0 < card.higher < 3,
            "only a trump": card.top and not card.trump,
        }

    def follow_to_win(self) -> Ideas:
        view, card, other, place = self.view, self.card, self.other, self.place
        led, best = view.deck.suit[view.trick.cards[0]], view.trick.best or ""
        trumped = trumper(view, led) is not None
        saves = self.ducks or (self.both_win and self.below)
        rises = self.takes or (self.both_win and self.above and not self.last)
        discards = self.both_lose and not self.same
        partner_counts = self.partner_wins and view.counts_for_contract(view.trick.winner)
        nil_is_next = view.live_nil(left_of(view.seat))
        surer = card.higher < view.rivals(best)[0]
        guards = other.honour and 0 < other.over_best == other.length - 1 < min(3, other.higher)
        return {
            "high-low": self.above and signal_card(view, led) == card.card,
            "partner's trick": self.ducks and partner_counts,
            "trump to be sure": self.takes and partner_counts and not self.last and card.ruffs,
            "make sure": self.takes and partner_counts and not self.last and surer,
            "take the lead": self.takes and partner_counts,
            "overtrump": self.takes and card.ruffs and view.deck.suit[best] == SPADES,
            "trump in": self.takes and card.ruffs,
            "trump high": rises and card.ruffs,
            "take it": self.takes and self.last,
            "cash it": rises and card.top and not (card.trump or trumped) and self.trumps_out > 0,
            "third hand high": rises
            and place == 3
            and card.face >= HIGH
            and not (view.rules.solo or nil_is_next),
            "go up": rises,
            "overtrumped": self.ducks and other.ruffs and trumped and not other.top,
            "keep a trump": self.ducks and other.ruffs,
            "would be trumped": saves and trumped and not other.trump,
            "trump low": saves and card.ruffs,
            "win cheaply": saves and card.wins and self.last,
            "finesse": saves and card.wins and other.top and card.higher == 1,
            "second hand low": saves and place == 2 and card.face < HIGH and not view.rules.solo,
            "would be beaten": saves and not (self.last or other.top),
            "hold up": saves,
            "lowest loser": self.both_lose and self.below,
            "save the trump": discards and other.trump,
            "throw a dead card": discards and card.dead and other.top,
            "keep a winner": discards and other.higher < min(2, other.length, card.higher),
            "make a void": discards and self.shortens and self.my_trumps > 0,
            "keep a guard": discards and guards,
            "discard from length": discards and card.length > max(2, other.length),
            "discard low": discards and self.lower,
        }

    def lead_to_lose(self) -> Ideas:
        view, card, other = self.view, self.card, self.other
        early = not self.same and view.tricks_left > EXITS_MATTER
        return {
            "partner would trump": may_trump(view, view.partner, other.suit),
            "let them trump": trumper(view, card.suit) is not None and not self.same,
            "spend trumps": card.trump and not (other.trump or card.top),
            "get off lead": self.lower and not card.top,
            "keep an exit": self.higher and other.height < 0.5 and not early,
            "empty a suit": not self.same and self.shortens,
            "lose it early": self.higher and not card.top,
        }

    def follow_to_lose(self) -> Ideas:
        card, other = self.card, self.other
        return {
            "duck": self.ducks and not self.partner_wins,
            "stay off lead": self.ducks,
            "two on one trick": card.wins and self.partner_wins and (self.takes or self.above),
            "keep a dead card": self.both_lose and other.dead and card.lower > 0,
            "undertrump": self.both_lose and card.trump and not other.trump,
            "shed high": self.both_lose and self.higher,
            "win high": self.both_win and self.above,
            "be overtaken": self.both_win and self.below and not self.last,
            "spend a trump": self.takes and card.ruffs,
            "win now": self.takes,
            "keep an escape": self.both_lose and other.under_lowest == other.lower < card.lower,
            "empty a suit": self.both_lose and not self.same and self.shortens,
        }

    def lead_as_nil(self) -> Ideas:
        card, other = self.card, self.other
        return {
            "lead under": self.lower,
            "shed early": self.higher and card.higher > 2,
            "empty a suit": not self.same and self.shortens,
            "more above it": card.higher > other.higher,
        }

    def follow_as_nil(self) -> Ideas:
        card, other, discards = self.card, self.other, self.both_lose and not self.same
        return {
            "stay under": self.ducks,
            "highest safe card": self.both_lose and self.above,
            "shed a spade": discards and card.trump,
            "keep a dead card": discards and other.dead and card.lower > 0,
            "shed the danger": discards and self.higher,
            "shed the unguarded": discards and card.under_lowest > other.under_lowest,
            "empty a suit": discards and self.shortens,
            "be overtaken": self.both_win and self.below and not self.last,
            "shed early": card.wins and self.above and not (self.last or card.top),
        }

    def lead_to_cover(self) -> Ideas:
        view, card, other = self.view, self.card, self.other
        lacks = view.voids(view.partner)
        return {
            "free discard": card.suit in lacks and other.suit not in lacks,
            "lead high to cover": self.higher,
            "room underneath": card.lower > 0 == other.lower < other.higher
            and other.suit not in lacks,
            "cover with the top": card.top and card.lower > 0 and not (other.top or card.trump),
            "cover in spades": card.trump and card.top and card.lower > 0 and SPADES not in lacks,
            "keep cover": self.lower and other.height > 0.5 and other.suit not in lacks,
            "keep trumps to cover": other.trump and not card.trump,
            "void to cover": not self.same and self.shortens and self.my_trumps > 0,
        }

    def follow_to_cover(self) -> Ideas:
        view, card, other = self.view, self.card, self.other
        led = view.deck.suit[view.trick.cards[0]]
        to_come = view.partner in still_to_play(view) and led not in view.voids(view.partner)
        covers = other.suit not in view.voids(view.partner) and other.lower > 0
        return {
            "overtake the nil": self.takes and self.partner_wins,
            "trump to cover": self.takes and to_come and card.ruffs,
            "play high to cover": to_come and card.wins and (self.takes or self.above),
            "keep trumps to cover": other.trump and not card.trump,
            "keep cover": self.lower and covers and not self.takes,
            "take the lead to cover": self.takes,
            "void to cover": not self.same and self.shortens and self.my_trumps > 0,
            "discard where safe": card.suit in view.voids(view.partner) and covers,
        }

    def lead_at_a_nil(self) -> Ideas:
        view, card, other = self.view, self.card, self.other
        nil = their_nil(view) or 0
        lacks, cover = view.voids(nil), view.rules.partner_of(nil)
        return {
            "no free discard": other.suit in lacks and card.suit not in lacks,
            "avoid the cover": may_trump(view, cover, other.suit) and not self.same,
            "lead low at the nil": self.lower and card.suit not in lacks,
            "no room underneath": card.higher > 0 == card.lower < other.lower
            and card.suit not in lacks,
            "save a low lead": self.higher and other.height < 0.5 and other.suit not in lacks,
            "spades at the nil": card.trump and not other.trump and SPADES not in lacks,
            "long suit at the nil": card.length > other.length and card.suit not in lacks,
        }

    def follow_against_a_nil(self) -> Ideas:
        view, other = self.view, self.other
        nil = their_nil(view)
        useful = other.suit not in view.voids(nil) and not other.top
        return {
            "leave the nil": self.ducks and view.trick.winner == nil,
            "stay low for the nil": nil in still_to_play(view) and other.wins and not self.above,
            "lead at the nil": self.takes and nil not in (view.trick.winner, *still_to_play(view)),
            "save a low card": self.higher and useful,
            "spend a trump": self.takes and self.card.ruffs and useful,
        }

    def pass_as_nil(self) -> Ideas:
        card, other = self.card, self.other
        return {
            "pass a spade": card.trump and not other.trump,
            "pass the highest": self.higher and card.height > other.height,
            "pass the unguarded": card.under_lowest > other.under_lowest,
            "pass to empty a suit": self.shortens,
        }

    def pass_to_a_nil(self) -> Ideas:
        return {
            "pass no spade": self.other.trump and not self.card.trump,
            "pass the lowest": self.lower,
            "pass to make a void": self.shortens,
        }
