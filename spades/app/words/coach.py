"""The coach's advice and verdicts."""

from spades.app.words.count import count_text
from spades.app.words.ideas import IDEAS, Sentences
from spades.app.words.names import (
    Viewpoint,
    bid_name,
    instruction,
    listed,
    number_word,
    plural,
    short_card,
    short_name,
)
from spades.coach.advice import Advice, Reason
from spades.coach.choice import differing
from spades.coach.review import Grade
from spades.game.actions import LOOK, cards_of
from spades.game.bids import Bid
from spades.game.cards import SUIT_NAMES
from spades.game.view import View
from spades.game.wording import worded

_GOALS: Sentences = {
    "needs": ("", "{You} one more {trick}.", "{You} {number} more {tricks}."),
    "needs for match": (
        "",
        "One more {trick} should win you the match.",
        "{Number} more {tricks} should win you the match.",
    ),
    "our last set": "One more set would lose you the match.",
    "set them": (
        "",
        "Try to set them: they still need a {trick}.",
        "Try to set them: they still need {number} {tricks}.",
    ),
    "partner winning": "Partner is winning with the {best}.",
    "cannot win it": "You cannot win this {trick}.",
    "nil second": "Winning {tricks} matters more here than attacking {who}'s nil.",
    "nil second, bid": "Making your bid comes before attacking {who}'s nil.",
    "nil second, set": "Play to set {them} rather than to break {who}'s nil.",
    "their nil safe": "{who}'s nil looks safe, so play for {tricks}.",
    "their nil safe, bid": "{who}'s nil looks safe, so play for your bid.",
    "their nil safe, set": "{who}'s nil looks safe, so try to set {them}.",
    "stop them": "The other side should win the match unless you stop them.",
    "set them later": "You can lose this {trick} and still set them.",
    "their last set": "One more set would lose them the match.",
    "our boston": "All thirteen {tricks} would win you the match.",
    "their boston": "You need one {trick} to stop a Boston.",
    "bid made": "Your bid is made, so avoid bags.",
    "bid made now": "Partner's {best} should make your bid, so avoid bags.",
    "bid unharmed": "Your side should still make its bid, so avoid bags.",
    "bid hopeless": "Your bid looks lost, so give {them_all} bags.",
    "near penalty": "You should still make your bid, and have {number} bags already.",
    "bid can wait": "The one {trick} you need should come later, so avoid bags.",
    "bid sure": (
        "Your spades will make your bid, so avoid bags.",
        "Your {named} will make your bid, so avoid bags.",
        "",
    ),
    "card brings it": "Your {named} should bring the {trick} you need, so avoid bags.",
    "spades bring it": (
        "",
        "Your spades should bring the {trick} you need, so avoid bags.",
        "Your spades should bring the {number} {tricks} you need, so avoid bags.",
    ),
    "partner brings it": (
        "",
        "Partner should win the {trick} you need, so avoid bags.",
        "Partner should win the {number} {tricks} you need, so avoid bags.",
    ),
    "our spades bring it": "Your side's spades should make your bid, so avoid bags.",
    "many spades": "Your {number} spades will win plenty anyway, so avoid bags.",
    "only a set": "The other side's bid would win them the match, so try to set them.",
    "their penalty": (
        "",
        "Give them {tricks}: one more bag brings their penalty.",
        "Give them {tricks}: {number} more bags bring their penalty.",
    ),
    "must beat the nil": "You cannot stay under {who}'s nil.",
    "makes bid": "This makes your bid.",
    "few bid": "Only {number} {tricks} were bid, so avoid bags.",
    "give bags": "Your bid is lost, so give {them_all} bags.",
    "nil lost": "Your nil is lost, so more {tricks} are only bags.",
    "does not count": "After a nil, your {tricks} do not count for partner's bid.",
    "nil safe": "Partner's nil should be safe on this {trick}.",
    "nil safe, bags": "Partner's nil should be safe here, so avoid bags.",
    "nil safe, tricks": "Partner's nil should be safe here, so play for {tricks}.",
    "nil risked, tricks": "This takes a chance on partner's nil, to win {tricks}.",
    "nil safe, set": "Partner's nil should be safe here, so try to set them.",
    "nil risked, set": "This takes a chance on partner's nil, to set them.",
    "nil risked": "This takes a chance on partner's nil.",
    "nil risked, bags": "This takes a chance on partner's nil, to avoid bags.",
}

#: What a card can be better for.
_GAINS = {
    "contract": "gives you a better chance of making your bid",
    "their_contract": "gives you a better chance of setting {them}",
    "own nil": "is safer for your nil",
    "partner's nil": "is safer for partner's nil",
    "their_nil": "gives you a better chance of breaking {whose} nil",
    "bags": "is likely to cost you fewer bags",
    "their_bags": "is likely to give {them} more bags",
    "tricks": "is likely to bring you more {tricks}",
    "points": "tends to score more",
}

_STAKES: Sentences = {
    **{
        f"stake-{n}": f"Playing the {{card}} {gain} than the {{other}}."
        for n, gain in _GAINS.items()
    },
    **{f"gain-{name}": f"Playing the {{card}} {gain}." for name, gain in _GAINS.items()},
    "close": "It is close: the {other} is about as good.",
    "equal": "Your {named} would do the same.",
    "as good": "The {other} may be just as good.",
    "over partner": "Go over partner's {best}, although it is winning.",
    "match won": "The match looks won, and the {other} would do as well.",
    "match won, idea": "The match looks won either way.",
    "match lost, idea": "The match looks lost either way.",
    "match won, review": "The match looks won either way, but the {card} scores more.",
    "match lost": "The match looks lost, and the {other} would do no better.",
    "match lost, review": "The match looks lost either way, but the {card} scores more.",
    "close losers": "You cannot win this {trick}, and the {other} would do about as well.",
    "no difference": "You cannot win this {trick}, and it is unlikely to matter what you throw.",
    "no difference, nil": "You cannot win this {trick}, "
    "and your nil should fare the same either way.",
    "all the rest": "You should win all the rest, and the {other} would do as well.",
    "nothing to cash": "You have no winner to cash.",
    "expected": "The {card} is the card that a partner expects here.",
    "only card": "It is your only legal card.",
    "either": "Either one will do.",
    "any": "Any of them will do.",
}

_BIDS: Sentences = {
    "look first": "A blind bid is not worth the risk at this score.",
    "poor blind nil": "A blind nil would probably fail, and at this score an ordinary bid is "
    "the better bet.",
    "only look": "No blind bid is open to you.",
    "gamble": "A blind bid pays double, and is worth the risk here.",
    "better gamble": "Both blind bids pay double, and this is the better bet.",
    "only nil": "The rules leave you only nil.",
    "nil hand, low spades": (
        "With no spades, you have a good chance of losing every {trick}.",
        "With the {named} as your only spade, you have a good chance of losing every {trick}.",
        "With no spade above the {named}, you have a good chance of losing every {trick}.",
    ),
    "nil hand, high spade": "You have a good chance of losing every {trick}, "
    "even with the {named}.",
    "bold nil, low spades": (
        "Nil is a gamble, but worth it with no spades.",
        "Nil is a gamble, but worth it with the {named} as your only spade.",
        "Nil is a gamble, but worth it with no spade above the {named}.",
    ),
    "bold nil, high spade": "Nil is a gamble with the {named}, "
    "but should score more than a small bid.",
    "bold nil, guarded": "Nil is a gamble with the {named}, but you have lower cards to play "
    "first.",
    "danger": "The main danger is in {suits}.",
    "few guards": "Your {named} has too few low cards beside it.",
    "high spade": "A spade as high as your {named} is hard to lose.",
    "high spades": "The {named} are hard spades to lose.",
    "high cards": "Your {either} could easily win a {trick}.",
    "overbid, crowded": "The others have bid {n} already, so {other} is too likely to get you set.",
    "no low card": "You have none below the {named}.",
    "good cover": "Partner's bid of {n} promises cover.",
    "guarded": "You have lower cards to play before the {named}.",
    "sure to fall": "Nil cannot work: your spades are sure to win a {trick}.",
    "no cover": "Partner is nil already, so nobody could cover yours.",
    "poor nil": "Nil would probably fail.",
    "poor nil in": "Nil would probably fail, most likely in {suits}.",
    "risky nil": "Nil is not worth its risk here.",
    "risky nil in": "Nil is too risky here, mainly in {suits}.",
    "by the spades": "Under these rules, a number must be your count of spades.",
    "by the rules": "The rules allow no lower number.",
    "lowest number": "That is safer than nil.",
    "overbid": "Bidding {other} is too likely to get you set.",
    "overbid on last set": "Bidding {other} risks a set, which would lose the match.",
    "underbid": "Bidding {other} would score less, and risk more bags.",
    "underbid, free bags": "Bidding {other} would score less for the same {tricks}.",
    "partner names": "Partner names the contract from this, so say what you hold.",
    "ten for 200": "A contract of ten scores 200, which is worth a stretch.",
    "covering": "Covering partner's nil tends to win you extra {tricks}.",
    "against a nil": "{who}'s nil leaves more {tricks} to go round.",
    "low bids": "The others have bid only {n}, which leaves {tricks} to spare.",
    "our bags": "With {number} bags already, bid all that you may win.",
    "trailing": "You trail by {n}, so take a chance.",
    "too long": "With {number} {suits}, your {named} may well be trumped.",
    "margin": "{Spare}, but leave a margin against being set.",
    "margin, last set": "{Spare}, but one more set loses the match.",
    "margin, sets lose": "{Spare}, but sets can lose the match, so play safe.",
    "margin, high bids": "{Spare}, but the others have bid {n} already, so play safe.",
    "margin, leading": "{Spare}, but you lead by {n}, so play safe.",
    "wins match": "Make it, and you should win the match.",
    "wins match, nil": "Make this and partner's nil, and you should win the match.",
    "close finish": "Both sides could go out on this hand, so do not risk a set.",
    "enough": "You may win more, but making this should win the match.",
    "saves match": "{Instead} would probably lose the match on this hand.",
    "loses match": "The other side should win the match if they make what they bid.",
    "their nil wins": "The other side should win the match unless you break that nil or set them.",
    "bags save match": "The other side should win the match, unless they take {bags}.",
}

_IN_SOLO: Sentences = {
    "set them": (
        "",
        "Try to set {who}, who still needs a {trick}.",
        "Try to set {who}, who still needs {number} {tricks}.",
    ),
    "their last set": "One more set would lose {who} the match.",
    "set them later": "You can lose this {trick} and still set {who}.",
    "their nil wins": "{who} should win the match unless you break that nil.",
    "only a set": "{who}'s bid would win the match, so play for a set.",
    "stop them": "{who} should win the match unless set.",
    "loses match": "{who} should win the match by making the bid, so play to stop that.",
    "bags save match": "{who} should win the match, unless given {bags}.",
}

SENTENCES = IDEAS | _GOALS | _STAKES | _BIDS


def advice_text(advice: Advice, view: View, me: Viewpoint) -> str:
    """A sentence or two, which follow the choice itself. Its figures are shown apart."""
    return " ".join(_sentence(reason, advice, view, me) for reason in advice.reasons)


def _sentence(reason: Reason, advice: Advice, view: View, me: Viewpoint) -> str:
    if reason.name == "count" and isinstance(advice.action, Bid):
        return count_text(view, advice.action, advice.sources)
    solo, number = view.rules.solo, reason.number
    message = (solo and _IN_SOLO.get(reason.name)) or SENTENCES[reason.name]
    named, room = [*map(short_card, reason.cards)], view.rules.bag_limit - number
    more = plural(room, "one more bag", "{number} more bags")
    who = "" if reason.seat is None else me.who(reason.seat)
    return worded(
        message if isinstance(message, str) else message[min(number, 2)],
        **_choices(advice._replace(other=reason.other or advice.other), view),
        who=who,
        whose=f"{who}'s" if who else "an opponent's",
        named=listed(named),
        either=" or ".join(named),
        have="have" if named[1:] else "has",
        Spare=f"The {listed(named)} may win too" if named else "You may win more",
        first=listed(named[:-1]),
        second="".join(named[-1:]),
        suits=SUIT_NAMES.get(reason.suit or ""),
        n=number,
        number=number_word(number),
        Number=number_word(number).capitalize(),
        bags=f"{more}, on top of {number_word(number)}" if number else more,
        them="an opponent" if solo else "them",
        them_all="the others" if solo else "them",
        You="You need" if solo else "Your side needs",
        yours="yours" if solo else "your side's",
    )


def _choices(advice: Advice, view: View) -> dict[str, str]:
    deck, other = view.deck, advice.other or advice.action
    if not cards_of(advice.action):
        name = bid_name(other) if isinstance(other, Bid) else ""
        return {"other": name, "Instead": f"Bidding {name}" if name else "Looking"}
    card, rival = differing(advice.action, other)
    suit, its_suit, led = (
        SUIT_NAMES[deck.suit[each]][:-1] for each in (card, rival, (*view.trick.cards, card)[0])
    )
    cards = {"card": card, "other": rival, "best": view.trick.best or card}
    suits = {"suit": suit, "Suit": suit.title(), "its_suit": its_suit, "led": led}
    return {place: short_card(each) for place, each in cards.items()} | suits


def grade_text(grade: Grade, view: View, me: Viewpoint) -> str:
    if grade.advice:
        better = instruction(grade.expert) + " here" * (grade.expert != LOOK)
        return f"{better}. {advice_text(grade.advice, view, me)}"
    if grade.verdict == "same":
        return "The coach would do the same."
    return f"That is too close to call against the coach's choice: {short_name(grade.expert)}."
