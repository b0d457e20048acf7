"""Explains a card or a pass, by answering the questions that a learner would ask of it.

In a trick they are whether to win it, and with which card. On lead they are why this card, and why
not the obvious one. Each question is a Choice.
"""

from collections.abc import Sequence

from spades.bots.playing import tricks_to_find
from spades.coach.advice import Advice, Reason, Said, optional
from spades.coach.answers import Answer, answer, described, why_not
from spades.coach.choice import UNLIKELY, Choice, this_trick
from spades.coach.forecast import Forecast, equals, rule_of_thumb, shut_out_by
from spades.coach.goals import IN_PLAIN_SIGHT
from spades.coach.ideas import EXTREMES, repeats
from spades.coach.verdicts import is_close, settled, verdict
from spades.game.actions import Action, Play
from spades.game.cards import SPADES
from spades.game.view import View

CLOSE_THOUGH = Reason("close, though", optional=True)
AGAINST_BAGS = Reason("against bags")
#: Beside a reason not to trump, only these say enough of a discard to be worth their words.
TELLING_DISCARDS = ("throw the last", "make a void")

#: The answer to the chief question, if there is one, and all that is said.
Explained = tuple[Answer | None, Said]


def obvious(view: View, action: Action, others: Sequence[Action]) -> list[Action]:
    """The cards that a learner would ask about, beside those that the judgement tried."""
    if not isinstance(action, Play):
        return []
    card, suit, wins = action.card, view.deck.suit, view.would_win
    cards = sorted({*view.legal_cards} - {*equals(view, card)}, key=view.deck.order.__getitem__)
    tried = {same for each in others if isinstance(each, Play) for same in equals(view, each.card)}
    alike = [each for each in cards if wins(each) == wins(card)]
    if view.trick.cards:
        unlike = [each for each in cards if each not in alike]
        lower = [each for each in alike if suit[each] == suit[card] and view.deck.beats(card, each)]
        discards = [each for each in alike if suit[each] not in (suit[card], SPADES)]
        if view.live_nil(view.seat) or not tricks_to_find(view):
            discards.reverse()
        # The cheapest winner and the lowest card are always asked about. Any loser or discard does.
        some = [discards, unlike] if wins(card) else [discards]
        groups = [[] if wins(card) else unlike, lower, *(g for g in some if not tried & {*g})]
    else:
        tops = [each for each in cards if suit[each] != SPADES and not view.rivals(each)[0]]
        groups = [tops] if view.rivals(card)[0] and not tried & {*tops} else []
    asked = [group[0] for group in groups if group and group[0] not in tried]
    return [*map(Play, asked if asked or tried else cards[:1])]


def explain(forecast: Forecast, action: Action, others: Sequence[Action], played: bool) -> Advice:
    view = forecast.view
    if view.legal[1:] and (seat := shut_out_by(view)) is not None:
        return Advice(action, None, "only trumps", (Reason("only trumps", seat),))
    if not others:
        idea = "only card" if len(view.legal) == 1 else "either" if len(view.legal) == 2 else "any"
        return Advice(action, None, idea, (Reason(idea),))
    choices = [Choice(forecast, action, other) for other in others]
    # The card that was played, or that a steady player would play, must be spoken of.
    asked = choices[0] if played or others[0] in rule_of_thumb(view, forecast.seating) else None
    chief, said = (_in_a_trick if view.trick.cards else _lead)(choices, asked, played)
    has_a_rule = chief and chief.whole and not (asked and asked.gap)
    # With two tricks left the play-outs miss nothing, so no rule about danger can outweigh them.
    has_a_rule = has_a_rule and not (chief and chief.aim != "win tricks" and view.tricks_left < 3)
    if reason := settled(choices, bool(has_a_rule), played):
        return Advice(*choices[0].actions, None, (reason,))
    if not chief:
        return Advice(*choices[0].actions, None, said)
    c, name = chief.choice, chief.reason.name
    if name in EXTREMES and (extreme := c.equals[EXTREMES[name]]) != c.card.card:
        said += (Reason("equal", cards=(extreme,), optional=True),)
    return Advice(*c.actions, name, said, aim=chief.aim)


def _lead(choices: list[Choice], asked: Choice | None, played: bool) -> Explained:
    suits = [c for c in choices if not c.same]
    found = answer([asked] if asked else suits or choices, played)
    found = found or (answer(suits) if asked and asked.same and not played else None)
    winners = [c for c in choices if c.other.top and not (c.card.top or c.other.trump)]
    if not found:
        c = asked or choices[0]
        said, fault = described(c), why_not(asked or [*winners, c][0], None)
        said += tuple([each for each in fault if not (said and repeats(said[-1], each))])
        return None, (*said, _last_word(c, said, played))
    rivals = winners * (found.aim == "win tricks" and not played) + ([asked] if asked else [])
    rivals += [] if found.whole or played else suits
    unsaid = [c for c in rivals if c.other.card not in (found.reason.kept, *found.reason.cards)]
    fault = (*[e for c in unsaid for e in why_not(c, found)][:1],)
    # Only a player who attacked the nil, or might, is told that the bid comes first.
    attacks = not (played and asked and asked.other.height > 0.5) and (
        found.whole or found.choice.card.top
    )
    purpose = [each for each in found.goal if attacks or each.name != "nil waits"]
    if not fault:
        return found, (*purpose, found.reason, *_if_close(found, played))
    # Two reasons are enough, and a learner can count the tricks that are needed.
    purpose = [e for e in purpose if not (e.name in IN_PLAIN_SIGHT or repeats(fault[0], e))]
    needed = (played and not purpose) or not found.whole
    return found, (*purpose, found.reason, *(fault if needed else optional(fault)))


def _in_a_trick(choices: list[Choice], asked: Choice | None, played: bool) -> Explained:
    first, (whether, which) = choices[0], _questions(choices, asked)
    wins, card = _both_answers(whether, which, asked, played)
    if not (chief := (card or wins) if asked in which else (wins or card)):
        if (said := described(first)) and not played and first.gap <= 0:
            return None, said
        return None, (*(said or _opening(first)), _last_word(first, said, played))
    said = ()
    # A player who did not trump is not told off for trumping.
    if wins and (
        wins is chief or (_surprises(wins.choice, played) and not (played and wins.choice.ducks))
    ):
        said = (wins.reason,)
    elif first.discards and chief.aim != "lose tricks":
        said = _opening(first)
    said += _which_card(card, chief) if card else _no_reason_which(which, asked, played)
    if said[1:] and repeats(*said):
        said = said[1:] if chief is card else said[:1]
    covering = first.view.live_nil(first.view.partner)
    if len(said) == 1 and ((played and not covering) or chief.aim == "own nil"):
        said += why_not(chief.choice, chief)
    if len(said) == 1 and not (chief.goal and chief.aim == "win tricks"):
        said += _if_close(chief, played)
    # Nobody is told to shed a card without being told why, unless the trick is being taken.
    given = [each for each in (wins, card) if each and each.reason in said]
    sheds = [each for each in given if each.aim == "lose tricks" and not given[0].choice.takes]
    said = (
        *[each for each in [*sheds, chief][0].goal if not any(repeats(e, each) for e in said)],
        *said,
    )
    said += (AGAINST_BAGS,) * any(
        e.aim == "lose tricks" != chief.aim and e not in sheds for e in given
    )
    return chief, (*sorted(said, key=lambda each: each.name == "their nil escapes"),)


def _both_answers(
    whether: list[Choice], which: list[Choice], asked: Choice | None, played: bool
) -> tuple[Answer | None, Answer | None]:
    """Why to win the trick or not, and why with this card, less any that would only confuse."""
    first, reviewed = [*whether, *which][0], asked if played else None
    whether = [reviewed] if reviewed in whether else whether
    wins, card = (
        answer(each[:1] if asked in each else each, reviewed in each) for each in (whether, which)
    )
    if card and first.discards and first.view.live_nil(first.view.seat) and reviewed not in whether:
        # Nobody needs telling that a nil should not trump, unless it did.
        wins = None
    if wins and card and (wins.aim, card.aim) == ("win tricks", "lose tricks") and not first.needs:
        # A side that is playing for a set is not told to avoid bags in the same breath.
        return wins, None
    if (
        wins
        and card
        and (wins.aim, card.aim) == ("win tricks", "lose tricks")
        and wins.choice.ducks
    ):
        # The goal will say why the trick is not needed.
        return None, card
    refuses = asked and asked.ducks and not (first.partner_wins or is_close(asked, played))
    if refuses and not wins and card and card.aim == "win tricks":
        # What is thrown is beside the point, if nothing says why the trick is refused.
        return None, None
    return wins, card


def _questions(choices: list[Choice], asked: Choice | None) -> tuple[list[Choice], list[Choice]]:
    """Those about whether to win the trick, and those about which card, the most natural first."""
    whether = [c for c in choices if c.takes or c.ducks]
    which = [c for c in choices if c not in whether]
    if choices[0].discards:
        # It is the lowest trump that is held back, and between discards the suit is the question.
        if not choices[0].view.live_nil(choices[0].view.seat):
            whether.sort(key=lambda c: c.other.place, reverse=True)
        which.sort(key=lambda c: (c is not asked, c.other.trump, c.same))
    elif asked not in which:
        which.sort(key=lambda c: c.below)
    return whether, which


def _which_card(card: Answer, chief: Answer) -> Said:
    c = card.choice
    if card is chief or _is_odd(c):
        return (card.reason,)
    telling = card.aim != "win tricks" or card.reason.name in TELLING_DISCARDS
    agrees = card.aim == chief.aim or card.aim.endswith("nil")
    return optional((card.reason,)) * (c.discards and card.whole and telling and agrees)


def _no_reason_which(which: list[Choice], asked: Choice | None, played: bool) -> Said:
    """A review still accounts for the card played, and a hint admits a close call."""
    if played:
        return tuple([verdict(c, played) for c in which if c is asked])
    odd = next((c for c in which if c is asked or _is_odd(c)), None)
    return optional((verdict(odd),)) if odd and is_close(odd) else ()


def _opening(c: Choice) -> Said:
    """How the trick stands, before a word about which card to play."""
    if c.card.wins or c.view.live_nil(c.view.seat) or (c.winners and not c.partners_trick):
        return ()
    if c.partner_wins and c.view.live_nil(c.view.partner):
        return (Reason("cannot save the nil"),)
    if c.partners_trick and c.after.mean(this_trick(c.ours)) < UNLIKELY:
        return ()
    name = "cannot overtrump" if c.my_spades and not c.follows else "cannot win it"
    return (Reason("partner winning" if c.partners_trick else name, optional=True),)


def _surprises(c: Choice, played: bool) -> bool:
    """Whether it goes over partner, trumps, or lets an opponent have a trick that it could win."""
    if c.takes:
        return not played and (c.partner_wins or not c.follows)
    wanted = c.needs > 0 or c.view.live_nil(c.view.trick.winner)
    return wanted and not (c.partner_wins or c.view.live_nil(c.view.seat) or (played and c.follows))


def _is_odd(c: Choice) -> bool:
    """Whether it is higher than it need be, without being the best try for the trick."""
    return c.above and not (c.greatest and c.follows and c.card.wins and not c.last)


def _if_close(found: Answer, played: bool) -> Said:
    """A reason that only describes the card admits it, if there is little in the choice."""
    return (CLOSE_THOUGH,) * (not found.whole and is_close(found.choice, played))


def _last_word(c: Choice, said: Said, played: bool) -> Reason:
    """With no idea to give, it is how much the card gains."""
    if said and is_close(c, played):
        return CLOSE_THOUGH
    return verdict(c, played)._replace(optional=bool(said))
