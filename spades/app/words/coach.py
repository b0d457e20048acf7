"""The coach's reasons and verdicts."""

from spades.app.words.names import Viewpoint, number_word, percent, short_name, signed
from spades.coach.reasons import Reason
from spades.game.cards import SUIT_NAMES, card_name
from spades.game.rules import Rules
from spades.game.view import View

_SENTENCES = {
    "only card": "It is your only legal card.",
    "equals": "Your legal cards are equals: no card that is still out lies between them.",
    "nil is safe": "It cannot beat the {card}, so your nil is safe on this trick.",
    "lowest for nil": "Every other card of that suit still out is higher, which suits your nil.",
    "overtake nil": "Partner's nil is winning this trick, and this card overtakes it.",
    "leave nil": "{who}'s nil is winning this trick, and this card leaves it there.",
    "cover nil": "Nothing still out in that suit is higher, so partner's nil can play under it.",
    "take trick": "Your side needs {needs} more, and this card takes the trick.",
    "trump": "Your side needs {needs} more, and with no {suit}s you can trump.",
    "top card": "Your side needs {needs} more, and the {rank} is now the top {suit}.",
    "partner won": "Partner has won this trick already.",
    "avoid bag": "Your side needs no more tricks, and taking this one would be a bag.",
    "keep high": "You cannot beat the {card}, so keep your higher cards.",
    "too close": "It is too close to call between that and {other}.",
    "outlook": "Expected lead this hand{bag_note}: {figures}.",
    "tricks": "You would likely take {spread}.",
    "tricks instead": "Bidding a number, you would likely take {spread}.",
    "contract": "Your side makes its contract {chance} of the time.",
    "nil": "{nil} survives {chance} of the time.",
    "both nils": "Both nils survive {chance} of the time.",
    "wins match": "{premise}, you win the match.",
    "loses match": "{premise}, they win the match, so this bid needs them to slip.",
    "saves match": "{premise}, this keeps the match alive, and some other bids would not.",
    "our bags": "You have {count} bags, so underbidding is costly.",
    "their bags": "They have {count} bags, so spare tricks hurt them.",
    "trailing": "You trail by {count}, so risk pays more.",
    "leading": "You lead by {count}, so safety pays more.",
    "level": "At this score, just bid your cards.",
}


def reason_text(reason: Reason, view: View, me: Viewpoint) -> str:
    card, (count, *_, most) = reason.card or "AS", (reason.counts or (0,)) * 2
    suit, waiting = SUIT_NAMES[view.deck.suit[card]], view.bids.count(None) > 1
    return _SENTENCES[reason.idea].format(
        card=card_name(card),
        rank=card_name(card).removesuffix(f" of {suit}"),
        suit=suit[:-1],
        who=me.who(reason.seat),
        count=count,
        needs=number_word(count),
        spread=f"{count} to {most} tricks" if count < most else count,
        chance=percent(reason.chance),
        nil="Blind nil" if view.phase == "blind" else "Nil",
        premise="If the others bid about 3 and all make"
        if waiting
        else "If every bid is made exactly",
        bag_note=bag_note(view.rules),
        other="".join(short_name(option.action) for option in reason.options),
        figures=", ".join(
            f"{short_name(action)} {signed(lead, 1)} ({match:.1%} to win the match)"
            for action, lead, match in reason.options
        ),
    )


def bag_note(rules: Rules) -> str:
    """The coach's points charge each bag its share of the penalty, which the score does not."""
    return ", with a bag costed at 10" if rules.counts_bags else ""


def against_expert(lead: int) -> str:
    """A verdict, from how much more the player's side gained on the other than the Expert's did."""
    if not lead:
        return "Level with Expert"
    return f"{abs(lead)} {'ahead of' if lead > 0 else 'behind'} Expert"
