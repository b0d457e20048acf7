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
from spades.game.bids import Bid, contract_of, is_nil
from spades.game.cards import SPADES, SUIT_NAMES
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
    "nil second, set": "Play to set {their_bid} rather than to break {who}'s nil.",
    "their nil safe": "{who}'s nil looks safe, so play for {tricks}.",
    "their nil safe, bid": "{who}'s nil looks safe, so play for your bid.",
    "their nil safe, set": "{who}'s nil looks safe, so try to set {their_bid}.",
    "set them later": "You can lose this {trick} and still set them.",
    "their last set": (
        "",
        "They still need a {trick}, and one more set loses them the match.",
        "They still need {number} {tricks}, and one more set loses them the match.",
    ),
    "our boston": "All thirteen {tricks} would win you the match.",
    "their boston": "You need one {trick} to stop a Boston.",
    "bid made": "Your bid is made, so avoid bags.",
    "bid made now": "Partner's {best} should make your bid, so avoid bags.",
    "bid unharmed": "You should get {the_needs} either way, so avoid bags.",
    "bid hopeless": "Your bid looks lost, so give {them_all} bags.",
    "bid sure": (
        "Your spades will make your bid, so avoid bags.",
        "Your {named} will make your bid, so avoid bags.",
        "",
    ),
    "partner brings it": "Partner, who bid {partners_bid}, should find {the_needs}, so avoid bags.",
    "only a set": "Try to set them, or they could win the match.",
    "their penalty": (
        "",
        "Give them {tricks}: one more bag brings their penalty.",
        "Give them {tricks}: {number} more bags bring their penalty.",
    ),
    "must beat the nil": "You cannot stay under {who}'s nil.",
    "makes bid": "This makes your bid.",
    "give bags": "Your bid is lost, so give {them_all} bags.",
    "nil lost": "Your nil is lost, so more {tricks} are only bags.",
    "does not count": "You bid nil, so your {tricks} do not count for partner's bid.",
    "nil safe": "Partner's nil should be safe on this {trick}.",
    "nil safe, bags": "Partner's nil should be safe here, so avoid bags.",
    "nil safe, tricks": "Partner's nil should be safe here, so play for {tricks}.",
    "nil risked, tricks": "This takes a chance on partner's nil, to win {tricks}.",
    "nil safe, set": "Partner's nil should be safe here, so try to set them.",
    "nil risked, set": "This takes a chance on partner's nil, to set them.",
    "nil risked": "This takes a chance on partner's nil.",
    "nil risked, bags": "This takes a chance on partner's nil, to avoid bags.",
    "only their nil": "The match hangs on {who}'s nil.",
    "only bags": (
        "",
        "They are close to winning, so give them {tricks}: one more bag brings their penalty.",
        "They are close to winning, so give them {tricks}: {number} more bags bring their penalty.",
    ),
    "nil and bid": "To save the match you must break {who}'s nil, but you need {tricks} too.",
    "their nil escapes": "{who}'s nil is unlikely to be caught on this {trick}.",
    "no set either way": "Your bid is made, and a set is unlikely, so avoid bags.",
    "exactly": "{You} just {needs}, and any more are bags.",
    "should make bid": "This should make your bid.",
    "nil safe, void": "Partner has no {led}s, so the nil can discard safely.",
    "nil safe, high": "The {card} is high enough to cover partner's nil.",
    "own nil risked": "This takes a chance on your nil, for a greater gain.",
    "own nil risked, match": "Even your nil would not save the match, "
    "so risk it and play for a set.",
    "needs all": "{You} every {trick} that is left.",
    "nil more cover": "A higher card gives partner's nil more cover.",
    "needs most": "{You} {needs_in_words} of the last {number} {tricks}.",
    "set them, bid sure": (
        "",
        "Your spades will make your bid, so try to set them: they need a {trick}.",
        "Your spades will make your bid, so try to set them: they need {number} {tricks}.",
    ),
    "nil safe, trump": "Any trump covers partner's nil here.",
    "cards bring it": "Your {named} should make your bid, so avoid bags.",
    "near penalty": "With {number} bags already, aim for just {the_needs}.",
}

#: What a card can be better for.
_GAINS = {
    "contract": "gives you a better chance of making {bid}",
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
    **{f"gain-{name}": f"The {{card}} {gain}." for name, gain in _GAINS.items()},
    "close": "It is close: the {other} is about as good.",
    "equal": "Your {named} would do the same.",
    "as good": "It is close, though.",
    "match won": "The match looks won, and the {other} would do as well.",
    "match won, idea": "The match looks won either way.",
    "match lost, idea": "The match looks lost either way.",
    "match won, review": "The match looks won either way, but the {card} scores more.",
    "match lost": "The match looks lost, and the {other} would do no better.",
    "match lost, review": "The match looks lost either way, but the {card} scores more.",
    "close losers": "You cannot win this {trick}, and the {other} would do about as well.",
    "no difference": "You cannot win this {trick}, and it is unlikely to matter which card goes.",
    "no difference, nil": "You lose this {trick} whatever you play, "
    "and your nil should fare the same either way.",
    "all the rest": "You should win all the rest, and the {other} would do as well.",
    "nothing to cash": "You have no winner to cash.",
    "expected": "The {card} is the card that a partner expects here.",
    "only card": "It is your only legal card.",
    "either": "Either one will do.",
    "any": "Any of them will do.",
    "same either way": "It is unlikely to matter whether you play this or the {other}.",
    "hardly matters": "It hardly matters here, though.",
    "other as good": "The {other} would do about as well.",
    "match won, bags": "The match looks won, but you may as well avoid bags.",
    "match lost, bags": "The match looks lost, but you may as well avoid bags.",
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
    "guarded": "The {named} could win, but you have lower cards to play first.",
    "alone": "In Solo, nobody is there to cover you.",
    "no trumps": "With no spades to trump with, count only your surest cards.",
    "sure to fall": "Nil cannot work: your spades are sure to win a {trick}.",
    "no cover": "Partner is nil already, so nobody could cover yours.",
    "poor nil": "Nil would probably fail.",
    "poor nil in": "Nil would probably fail, most likely in {suits}.",
    "risky nil": "Nil is not worth its risk here.",
    "risky nil in": "Nil is too risky here, mainly in {suits}.",
    "by the spades": "Under these rules, a number must be your count of spades.",
    "by the rules": "That is a stretch, but the rules allow no lower number.",
    "lowest number": "That is safer than nil.",
    "overbid": "Bidding {other} is too likely to get you set.",
    "overbid on last set": "Bidding {other} risks another set, which would lose the match.",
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
    "margin, sets lose": "{Spare}, but two sets lose the match, so play safe.",
    "margin, high bids": "{Spare}, but the others have bid {n} already, so play safe.",
    "margin, leading": "{Spare}, but you lead by {n}, so play safe.",
    "wins match": "Make it, and you should win the match.",
    "wins match, nil": "Make this and partner's nil, and you should win the match.",
    "close finish": "Others could go out on this hand too, so do not risk a set.",
    "enough": "You may win more, but making this should win the match.",
    "saves match": "{Instead} would probably lose the match on this hand.",
    "loses match": "They win the match by making their bid, so you must also try to set them.",
    "their nil wins": "They should win the match unless you break that nil or set them.",
    "bags save match": "If they make their bid they should win the match, unless they take {bags}.",
    "main risks": "The main risk is the {either}.",
    "overbid, lowest": "That is the least that the rules allow, "
    "and {other} is too likely to get you set.",
    "overbid, spare": "{Spare}, but bidding {other} is too likely to get you set.",
    "overbid, crowded, spare": "{Spare}, but the others have bid {n} already, "
    "so {other} is too risky.",
    "overbid on last set, spare": "{Spare}, but bidding {other} risks another set, "
    "which would lose the match.",
    "outbid": "They are about to win the match, "
    "and making only {other} would probably leave you short.",
    "poor nil, long spades": "With {number} spades, nil would probably fail.",
    "risky nil, long spades": "With {number} spades, nil is too risky.",
    "overbid, ten": "Ten already scores 200, and {other} only adds to the risk of being set.",
    "ten wins match": "Ten scores 200, so making it should win the match.",
    "nearly out": "With an opponent on {n}, a safe bid is little use, so take a chance.",
    "reaches": "Making it takes you to the target, which a lower bid would not.",
}

_IN_SOLO: Sentences = {
    "set them": (
        "",
        "Try to set {who}, who still needs a {trick}.",
        "Try to set {who}, who still needs {number} {tricks}.",
    ),
    "their last set": "One more set would lose {who} the match.",
    "set them later": "You can lose this {trick} and still set {who}.",
    "outbid": "Another player is about to win, "
    "and making only {other} would leave you further behind.",
    "their nil wins": "{who} should win the match unless you break that nil.",
    "only a set": "Play for a set, or {who} could win the match.",
    "loses match": "{who} should win the match by making the bid, so play to stop that.",
    "bags save match": "{who} should win the match, unless given {bags}.",
    "set them, bid sure": "Your spades will make your bid, so try to set {who}.",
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
    needs = view.needs(view.side) if view.phase == "play" else 0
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
        kept=short_card(reason.kept) if reason.kept else "",
        needs=worded(plural(needs, "one more {trick}", "{number} more {tricks}")),
        needs_in_words=number_word(needs),
        the_needs=worded(plural(needs, "the {trick} you need", "the {number} you need")),
        partners_bid=contract_of([view.partners_bid]),
        partners_won=(view.partner is not None and view.taken[view.partner]) or "none",
        n=number,
        number=number_word(number),
        Number=number_word(number).capitalize(),
        bags=f"{more}, on top of {number_word(number)}" if number else more,
        bid="partner's bid" if is_nil(view.bids[view.seat]) else "your bid",
        them="an opponent" if solo else "them",
        their_bid="another player" if solo else "their bid",
        spades="spades" if view.deck.of_suit(view.holding, SPADES)[1:] else "spade",
        a_bag=worded("an unwanted {trick}") if needs > view.tricks_left else "a bag",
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
    held = deck.of_suit(view.holding, deck.suit[card])
    lower = f"the {short_card(held[0])}" if held[1:2] == (card,) else f"your lower {suit}s"
    return {place: short_card(each) for place, each in cards.items()} | suits | {"lower": lower}


def grade_text(grade: Grade, view: View, me: Viewpoint) -> str:
    if grade.advice:
        better = instruction(grade.expert) + " here" * (grade.expert != LOOK)
        return f"{better}. {advice_text(grade.advice, view, me)}"
    if grade.verdict == "same":
        return "The coach would do the same."
    return f"That is too close to call against the coach's choice: {short_name(grade.expert)}."
