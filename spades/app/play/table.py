"""What the table shows, from one seat's sight."""

from spades.app.core.feature import Handlers
from spades.app.core.fields import BID_BUTTONS
from spades.app.core.games import next_level
from spades.app.core.holdings import BACKS, ROOMY, HeldCard, cards_held, first_row, in_suits
from spades.app.core.seating import is_fresh
from spades.app.core.state import Panel, State, Values
from spades.app.play.ledger import ledger, promises
from spades.app.play.moves import current_tip, just_received
from spades.app.play.pacing import forced_card
from spades.app.play.race import race
from spades.app.play.reactions import quick_phrases, reaction
from spades.app.play.watching import is_watching, mistake
from spades.app.words import scores, speech
from spades.app.words.occasions import just_now, occasions
from spades.coach.advice import Advice
from spades.coach.claims import is_settled
from spades.coach.hints import hint
from spades.game.actions import LOOK, Play, cards_of
from spades.game.bids import NIL, Bid, is_nil
from spades.game.cards import TRICKS
from spades.game.scoring import nil_stake
from spades.game.view import View
from spades.game.wording import worded

_NOT_NOW = {"bid": "Bid first, then play", "wait": "Wait for your turn"}

handlers = Handlers(__name__)
handlers.plain_panels("rules", "sheet", "last-trick", "keys")


def _bid_warning(state: State, view: View) -> str | None:
    bid = state.moment.bid
    if bid and view.names_contract and (count := view.partners_bid) and not count.nil:
        if bid.nil:
            return f"That leaves {state.me.partner}'s {count.tricks} as the contract."
        if bid.tricks < count.tricks:
            return f"That is for both of you, and {state.me.partner} alone counts {count.tricks}."
    elif bid and (contract := bid.tricks + view.contract(view.side)) > TRICKS:
        return worded("That makes {n} for your side, and there are only 13 {tricks}.", n=contract)
    if is_nil(bid) and is_nil(view.partners_bid):
        return "Partner has bid nil too, so neither of you can cover the other."
    return None


def _another_possible(picked: Bid | None, view: View) -> Bid | None:
    """What the button for possibles would make of it: one more, or after the most, none."""
    if view.phase != "bid" or not view.says_count:
        return None
    count, _, possibles = picked or NIL
    choices = Bid(count, possibles=possibles + 1), Bid(count), Bid(count, possibles=1)
    return next((bid for bid in choices if bid in view.legal), None)


def _prompt(state: State) -> str:
    game, view, _ = state.sight
    if mistake(state):
        return "The coach has a word"
    if state.moment.resting:
        return state.me.about(
            view.tricks[-1].winner, "You win the {trick}", "{name} wins the {trick}"
        )
    if state.phase == "covered":
        return f"{state.me.who(view.turn)} is next"
    if state.phase == "wait" and view.turn == view.seat:
        return "A bot has your seat" if game.players[view.seat].bot else "Waiting for the host"
    return "Playing your only card" if forced_card(state) else speech.prompt(view, state.me)


def current_hint(state: State) -> Advice | None:
    game, view, _ = state.sight
    return state.thinker.ask(hint, view, game.seating(view.seat)) if state.moment.hint else None


@handlers.panel("figures")
def figures_values(state: State, _: Panel) -> Values:
    return {"advice": current_hint(state)}


@handlers.panel("table", opens=False)
def table_values(state: State, __: Panel) -> Values:
    sight, moment, phase, me = state.sight, state.moment, state.phase, state.me
    game, view, _ = sight
    advice = current_hint(state)
    hinted = cards_of(advice.action) if advice else ()
    trick = view.tricks[-1] if moment.resting else view.trick
    summary = view.phase == "over" and not moment.resting
    # A guest's card goes to the table at once, ahead of the host's word.
    move = remote.sent if (remote := state.remote) else None
    sent = move.card if isinstance(move, Play) else None
    if sent and not moment.resting:
        trick = trick.after(sent, view.deck)
    standing = game.match.standing if summary else view.standing
    tip = current_tip(state)
    choices_left = phase == "play" and view.tricks_left > 1
    source = game.rival and game.rival.game != game.id and state.profile.holds(game.rival.game)
    preferences = state.profile.settings.preferences
    held = tuple(
        card
        for run in in_suits(view.holding, view.deck, preferences)
        for card in run
        if card != sent
    )
    upper = first_row(view, held, preferences)
    news = list(occasions(view, me)) if summary else just_now(view, me) if moment.resting else []
    # The last trick is seen before its score is written down.
    scored = game.match.hands[: len(game.notes) - (not summary)]
    bidding = view.phase in ("blind", "bid")
    offered = {name: bid for name, bid in BID_BUTTONS.items() if bidding and bid in view.legal}
    possible = _another_possible(moment.bid, view)
    winner = game.match.winner if summary and not game.kind.deals else None
    return {
        "rules": view.rules,
        "phase": phase,
        "moment": moment,
        "standing": standing,
        "turn": None if moment.resting or summary else view.turn,
        "trick": trick,
        "prompt": _prompt(state),
        "lingering": bool(state.lingering),
        "cards": [
            HeldCard(
                card,
                view.card_objection(card) if phase == "play" else _NOT_NOW.get(phase),
                card in moment.cards,
                card in hinted,
            )
            for card in held
        ],
        "upper_row": upper,
        "across": max(ROOMY, upper, len(held) - upper),
        "counts": cards_held(view),
        "BACKS": BACKS,
        "fresh": is_fresh(view),
        "occasions": news,
        "reaction": (moment.resting or summary) and reaction(view, me, winner),
        "quick_phrases": quick_phrases(view, summary and game.over),
        "race": summary and race(game.hand, me.sides),
        "champions": () if winner is None else view.rules.sides[winner],
        "noted": {seat for each in news if not summary for seat in each.seats},
        "ledger": ledger(scored) if preferences["beside"] == "on" else None,
        "promises": promises(view),
        "received": () if view.tricks else view.received,
        "just_received": just_received(state),
        "bids": {name: bid for name, bid in offered.items() if not bid.possibles},
        "possible": possible and next(each for each in offered.items() if each[1] == possible),
        "stakes": {bid: nil_stake(view.rules, bid) for bid in view.legal_bids if bid.nil},
        "warning": _bid_warning(state, view),
        "advice": advice,
        "advised": advice and advice.action,
        "mistake": mistake(state),
        "watching": is_watching(state),
        "LOOK": LOOK,
        "tip": tip and tip[1],
        "assisted": view.seat in game.notes[-1].assisted and not game.kind.coached,
        "may_assist": sight.may_assist,
        "may_take_back": sight.may_take_back,
        "may_finish": choices_left and state.thinker.ask(is_settled, view),
        "ending": scores.ending(game) if summary else None,
        "why_it_ends": scores.why_it_ends(game) if summary else None,
        "play": summary
        and not game.kind.one_device
        and state.thinker.graded(game, len(game.notes) - 1),
        "par": state.thinker.par(game, len(game.notes) - 1) if summary else None,
        "may_go_back": source,
        "leave": "Back to my match" if state.profile.match.begun else "Start a match",
        "next_level": next_level(game) if game.over else None,
        "read_outs": {
            "t": speech.trick_read_out(view, me),
            "b": speech.bids_read_out(view, me),
            "s": speech.score_read_out(standing, me),
        },
    }
