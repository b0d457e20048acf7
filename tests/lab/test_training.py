import numpy as np
import pytest

from spades.bots.playing import signal_card
from spades.engine import position as at
from spades.engine import stakes
from spades.engine.kernel import features
from spades.game.deals import seeded
from spades.lab.training import endings, seats, simulator, situations
from tests.bots.prices import prices
from tests.engine.positions import packed
from tests.game.invariants import checked_hand
from tests.games import dealt, played, random_hand


def seated(p, style):
    return [*p, *[style] * 4, 0]


def blank(*shape):
    return np.zeros(shape, np.int64)


def shown(fill, widths, *given):
    """What the source writes, when Python runs it."""
    fill(*given, words := blank(len(widths)).astype(object))
    return words.tolist()


def fit(words, widths):
    return all(0 <= word < 1 << width for word, width in zip(words, widths, strict=True))


def drawn(count, solo):
    rng = np.random.default_rng(1)
    batch = rng.choice(situations.tables(solo), count)
    situations.deal(batch, rng.random((count, situations.ROLLS)), rng.random((count, 52)).argsort())
    return batch


def test_the_compiled_simulator_plays_by_the_real_rules_and_shows_the_same_inputs():
    for seed in range(30):
        hand = checked_hand(random_hand(seed), seeded(str(seed)))
        hand = hand.rewound(len(hand.actions) - 52)
        batch = np.array([seated(packed(hand)[0], seats.SILENT)])
        while len(hand.tricks) < 12:
            simulator.weigh_all(batch)
            p, numbers = packed(hand)
            assert batch[0, : at.SIZE].tolist() == p.tolist()
            asking, words = blank(1), blank(1, len(features.POLICY_WIDTHS))
            simulator.policy_inputs(batch, asking, words, blank(1, 4))
            assert asking[0] == (at.choices(p).bit_count() > 1)
            if asking[0]:
                wanted = shown(features.policy_input, features.POLICY_WIDTHS, p, hand.turn)
                assert words[0].tolist() == wanted
                assert fit(wanted, features.POLICY_WIDTHS)
            if not hand.trick.cards:
                simulator.critic_inputs(batch, words := blank(1, len(features.CRITIC_WIDTHS)))
                assert words[0].tolist() == shown(features.critic_input, features.CRITIC_WIDTHS, p)
                assert fit(words[0].tolist(), features.CRITIC_WIDTHS)
            top = (at.highest, at.lowest)[(seed + len(hand.actions)) % 3 > 0](at.choices(p))
            number = at.customary(p, top)
            simulator.play_cards(batch, np.array([top if asking[0] else -1]))
            hand = hand.after([card for card in numbers if numbers[card] == number])
        while not hand.over:
            hand = hand.apply(hand.legal[0])
        assert tuple(batch[0, at.WON : at.WON + 4]) == hand.taken


def test_a_learner_in_training_signals_when_a_bot_at_the_table_would():
    signalled = 0
    for seed in range(30):
        for hand, _ in played(dealt(seed)).history():
            if hand.trick.cards:
                view, (p, numbers) = hand.view(hand.turn), packed(hand)
                card = signal_card(view, view.deck.suit[hand.trick.cards[0]])
                found = seats.signal_card(seated(p, seats.LEARNER))
                # Training tells a suit's first round, and its honours, by what is left of it.
                if p[at.OUT + p[at.LED]] == 13:
                    assert found == numbers.get(card, -1)
                    signalled += card is not None
    assert signalled > 5


def test_a_loser_that_training_prices_seldom_goes_free_at_the_table():
    charged = []
    for seed in range(30):
        for hand, _ in played(dealt(seed)).history():
            if hand.trick.cards and seats.signal_card(seated(packed(hand)[0], seats.LEARNER)) < 0:
                p, numbers = packed(hand)
                found = {numbers[c]: n for c, n in prices(hand.view(hand.turn)).items()}
                for top in found:
                    if at.choices(p) >> top & 1 and seats.loser_price(seated(p, seats.SILENT), top):
                        charged.append(found[at.customary(p, top)] > 0)
    assert len(charged) > 300
    assert np.mean(charged) > 0.9


def test_training_appraises_the_endings_that_the_bots_do():
    batch = drawn(200, False)
    batch[:, at.BID : at.BID + 4] = np.random.default_rng(2).integers(4, size=(200, 4))
    values, chances = np.zeros((200, 4)), np.zeros((200, stakes.ENDINGS))
    endings.appraise(batch, np.zeros_like(chances), blank(stakes.ENDINGS), values, chances)
    for p, value, chance in zip(batch.tolist(), values, chances, strict=True):
        side, possible = p[at.LEADER] & 1, [0] * stakes.ENDINGS
        del possible[stakes.list_endings(p, 0, possible) :]
        worths = [stakes.ending_worth(p, side, *stakes.ending_parts(each)) for each in possible]
        assert np.flatnonzero(chance).tolist() == possible
        assert value[side] == -value[1 - side] == pytest.approx(np.mean(worths) / stakes.POINT)


@pytest.mark.parametrize("solo", [False, True])
def test_training_hands_are_whole_deals_in_unfinished_matches(solo):
    for p in drawn(200, solo).tolist():
        assert [held.bit_count() for held in p[at.HELD : at.HELD + 4]] == [13] * 4
        assert p[at.SOLO] == solo
        assert max(p[at.SCORE : at.SCORE + 4]) < p[at.TARGET]
        words = shown(features.bidder_input, features.BIDDER_WIDTHS, p, 0, False)
        assert fit(words, features.BIDDER_WIDTHS)
