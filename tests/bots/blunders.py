"""The visible blunders, stated afresh from the whole hand, to check the bots' own guard."""


def blunder(hand, action):
    """The kind of blunder that this is, if it is one."""
    if hand.phase != "play" or len(hand.trick.cards) < 3 or hand.rules.solo:
        return None
    seat, deck, card, left = hand.turn, hand.rules.cards, action.card, 13 - len(hand.tricks)
    legal = [each.card for each in hand.legal]
    side, leading, led = seat % 2, hand.trick.winner, deck.suit[hand.trick.cards[0]]
    winners = [each for each in legal if hand.after([each]).taken[seat] > hand.taken[seat]]
    wins, could_lose = card in winners, len(winners) < len(legal)
    nils = [each for each in range(4) if hand.bids[each].nil]
    live = [each for each in nils if not hand.taken[each]]

    def needs(side):
        numbers = [each for each in (side, side + 2) if each not in nils]
        takers = (side, side + 2) if hand.rules.failed_nil == "helps" else numbers
        return sum(hand.bids[each].tricks for each in numbers) - sum(
            hand.taken[each] for each in takers
        )

    if seat in live:
        return "sinks its own nil" if wins and could_lose else None
    if leading in live and leading % 2 == side:
        return "leaves partner's nil to win" if winners and not wins else None
    if leading in live:
        return "rescues an opponent's nil" if needs(side) <= 0 and wins and could_lose else None
    if nils:
        return None
    trumps = deck.suit[card] == "S" != led
    spades = deck.of_suit(hand.holdings[seat], "S")
    if leading % 2 == side:
        could_discard = len(spades) < len(legal)
        return (
            "trumps partner's winner"
            if trumps and could_discard and 0 < needs(side) <= left
            else None
        )
    if winners and not wins:
        if needs(side) == left:
            return "ducks a trick its contract needs"
        if needs(1 - side) == left and needs(side) <= 0 and not spades:
            return "ducks the setting trick"
    if trumps and wins and 2 <= needs(side) <= left:
        between = deck.cards[deck.order[winners[0]] : deck.order[card]]
        if any(
            each in hand.holdings[other] for each in between for other in range(4) if other != seat
        ):
            return "trumps higher than it must"
    return None
