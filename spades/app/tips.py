"""A few tips for a first-time player, each shown once, at the moment that it matters."""

from spades.app.state import State
from spades.game.cards import SPADES
from spades.game.seats import SOUTH

TIPS = {
    "blind": "You may bid nil before looking, for double the stake. It usually fails.",
    "bid": "Bid the tricks you expect to win: count aces, kings and long spades. "
    "North, your partner, adds a bid to yours.",
    "follow": "Follow the suit that was led if you can. Its highest card wins, "
    "unless a spade is played.",
    "trump": "You cannot follow suit, so play anything. A spade beats every other suit.",
    "cover": "Partner bid nil and must win no tricks. Play high, so that partner can stay under.",
    "bags": "Your side has made its bid. Extra tricks are bags, and ten bags cost 100.",
    "lead": "You lead: play any card but a spade, until one has been played. Aces are high.",
}


def current_tip(state: State) -> str | None:
    """The name of the first unseen tip that fits the table."""
    phase, view = state.phase, state.game.hand.view(SOUTH)
    due = [phase] if phase == "blind" or (phase == "bid" and view.rules.bidding == "free") else []
    if phase == "play":
        suits = {view.deck.suit[card] for card in view.holding}
        void = view.trick.cards and view.deck.suit[view.trick.cards[0]] not in suits
        made = not view.needs(view.side) and view.rules.counts_bags and view.taken[SOUTH]
        moments = {
            "lead": not view.trick.cards and len(view.legal) < len(view.holding),
            "follow": view.trick.cards and not void,
            "trump": void and SPADES in suits,
            "cover": view.live_nil(view.partner),
            "bags": made,
        }
        due += [name for name, now in moments.items() if now]
    seen = state.profile.settings.tips_seen
    return next((name for name in due if name in TIPS and name not in seen), None)


def retire_tip(state: State) -> None:
    if tip := current_tip(state):
        settings = state.profile.settings
        seen = settings._replace(tips_seen=(*settings.tips_seen, tip))
        state.profile = state.profile._replace(settings=seen)
