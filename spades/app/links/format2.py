"""A line of words, then the deal and the cards played.

Rules, levels and bids are spelled out, and cards go by their names' alphabetical order, so what a
link means hangs on no declaration.
"""

from collections.abc import Iterable, Iterator
from datetime import date

from spades.app.links.digits import Digit, Digits
from spades.bots.levels import LEVELS
from spades.game.actions import Play
from spades.game.codec import Count, Score, SeatNumber, decode, one_of
from spades.game.hand import Hand
from spades.game.preamble import Preamble, split_preamble
from spades.game.rules import WHEN_OMITTED, Rules, stored_rules
from spades.game.scoring import Standing
from spades.game.seats import SEATS
from spades.table.game import Bags, Game, Note, Player, new_game
from spades.table.kinds import SENT

_LETTERS = ".,-+=_ 0123456789abcdefghijklmnopqrstuvwxyz"


def line_digits(parts: Iterable[Iterable[object]]) -> Iterator[Digit]:
    line = ",".join(" ".join(map(str, part)) for part in parts).lower() + "."
    return ((letter, _LETTERS) for letter in line)


def read_line(digits: Digits) -> list[list[str]]:
    line = "".join(iter(lambda: digits.take(_LETTERS), "."))
    return [part.split() for part in line.split(",")]


def rule_words(rules: Rules) -> list[str]:
    return [
        f"{name}={value}" for name, value in rules.named().items() if value != WHEN_OMITTED[name]
    ]


def numbers(kind: object, words: list[str]) -> tuple[int, ...]:
    return tuple(decode(kind, int(word), "A number") for word in words)


def write(game: Game, number: int) -> Iterator[Digit]:
    hand, note = game.match.hands[number], game.notes[number]
    # A retry's player has seen the cards before.
    assisted = game.seat in note.assisted or bool(game.rival and game.rival.seen)
    before_play = [action for action in hand.actions if not isinstance(action, Play)]
    parts = (
        (game.seat, hand.dealer, hand.standing.hands, note.bots, int(assisted)),
        [] if note.finished_at is None else [note.finished_at],
        [level or "expert" for seat, level in enumerate(game.levels) if seat != game.seat],
        hand.standing.scores,
        hand.standing.bags,
        rule_words(hand.rules),
        [*Preamble(hand.namers, hand.standing.sets).words, *before_play],
    )
    yield from line_digits(parts)
    for card in sorted(hand.rules.cards.cards):
        yield next(seat for seat in SEATS if card in hand.deal[seat]), SEATS
    for before, action in hand.history():
        if isinstance(action, Play):
            yield action.card, sorted(before.holdings[before.turn])


def read(digits: Digits, today: date) -> Game:
    heading, finish, levels, scores, bags, named, words = read_line(digits)
    (namers, sets), before_play = split_preamble(words)
    seat, dealer = numbers(SeatNumber, heading[:2])
    hands, bots, assisted = numbers(Count, heading[2:])
    rules = stored_rules(dict(each.split("=") for each in named))
    holders = {card: digits.take(SEATS) for card in sorted(rules.cards.cards)}
    deal = tuple(tuple(card for card in holders if holders[card] == each) for each in SEATS)
    standing = Standing(numbers(Score, scores), numbers(Bags, bags), hands).with_sets(rules, sets)
    hand = Hand.dealt(rules, dealer, deal, standing, namers).after(before_play)
    while not hand.over:
        hand = hand.apply(Play(digits.take(sorted(hand.holdings[hand.turn]))))
    first, second, third = (Player(one_of(level, "A level", LEVELS)) for level in levels)
    players = [first, second, third]
    players.insert(seat, Player())
    note = Note(bots, (seat,) * bool(assisted), next(iter(numbers(Count, finish)), None))
    return new_game(SENT, today, tuple(players), seat, hand)._replace(notes=(note,))
