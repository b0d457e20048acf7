"""The same position with its side suits changed round."""

import re
from itertools import permutations
from typing import NamedTuple

from spades.app.words.names import short_card
from spades.bots.counting import SIDE_SUITS
from spades.game.actions import Action, Pass, Play, cards_of
from spades.game.board import Board
from spades.game.cards import CLUBS, SUIT_NAMES, Card, Deck, Holding
from spades.game.rules import Rules


class Swap(NamedTuple):
    deck: Deck
    #: What each card becomes, of those that change.
    moved: dict[Card, Card]

    @property
    def undone(self) -> "Swap":
        return Swap(self.deck, {new: old for old, new in self.moved.items()})

    def cards(self, cards: Holding) -> Holding:
        return self.deck.sorted(self.moved.get(card, card) for card in cards)

    def action(self, action: Action) -> Action:
        cards = self.cards(cards_of(action))
        return action if not cards else Pass(cards) if isinstance(action, Pass) else Play(*cards)

    def board(self, board: Board) -> Board:
        holdings, actions = map(self.cards, board.holdings), map(self.action, board.actions)
        return board._replace(holdings=tuple(holdings), actions=tuple(actions))

    def words(self, text: str) -> str:
        """The coach's, which name a card by its symbol and a suit in full."""
        names: dict[str, str] = {}
        for old, new in self.moved.items():
            was, now = SUIT_NAMES[old[1]], SUIT_NAMES[new[1]]
            names |= {
                short_card(old): short_card(new),
                was[:-1]: now[:-1],
                was.title(): now.title(),
            }
        return re.sub("|".join(names), lambda name: names[name[0]], text) if names else text


def swaps(rules: Rules) -> list[Swap]:
    """Each way of exchanging the side suits that these rules cannot tell from the usual one."""
    suits, found = rules.cards.suits, []
    for order in permutations(SIDE_SUITS):
        pairs = [(suits[old], suits[new]) for old, new in zip(SIDE_SUITS, order, strict=True)]
        keeps_clubs = order[SIDE_SUITS.index(CLUBS)] == CLUBS or rules.first_trick != "lowest_club"
        if keeps_clubs and all(len(old) == len(new) for old, new in pairs):
            moved = {
                old: new for pair in pairs for old, new in zip(*pair, strict=True) if old != new
            }
            found.append(Swap(rules.cards, moved))
    # Those that move the most cards come first, and the usual one only if there is no other.
    found.sort(key=lambda swap: -len(swap.moved))
    return found[:-1] or found
