"""The analysis board's commands, and what its panel shows."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Annotated, NamedTuple

from spades.app.commands.fields import finished_hand, number
from spades.app.commands.games import begin
from spades.app.commands.panels import chosen_rules, edited
from spades.app.commands.undo import undoable
from spades.app.links.board import action_word, board_code, read_shared_board
from spades.app.records.history import Unread
from spades.app.records.profile import Profile
from spades.app.state import Fields, State
from spades.app.study import entry
from spades.app.study.company import Company
from spades.app.study.entry import LONGEST_FIELD, FieldError
from spades.app.study.positions import Picked, picked, position_values, viewpoint
from spades.app.study.typed import deal_in, written_holding
from spades.app.words.speech import event_text
from spades.bots.counting import likely_tricks, nil_chance
from spades.coach.forecast import AMONG_EQUALS
from spades.coach.hints import hint, is_forced
from spades.coach.review import grade
from spades.game.actions import LOOK, Action, Play, cards_of, read_action
from spades.game.bids import BLIND_BIDS, OPEN_BIDS, bid_objection
from spades.game.board import NAMES, UNSEEN, Board
from spades.game.cards import SPADES, parse_card
from spades.game.codec import Count, Within, decode, encode, one_of
from spades.game.deals import Deal, seeded
from spades.game.errors import IllegalError, MalformedError, SpadesError
from spades.game.hand import Hand
from spades.game.rules import CLASSIC, CUSTOM
from spades.game.seats import SEATS, SOUTH, Seat
from spades.table.events import events_of
from spades.table.game import against_bots, new_game
from spades.table.kinds import BOARD

Field = Annotated[str, Within(0, LONGEST_FIELD)]
#: To play on, the unknown cards are dealt this many times, and the best fit to the bids is kept.
DEALS = 40


class Analysis(NamedTuple):
    """What is saved."""

    typed: Annotated[Mapping[Field, Field], Within(0, 100)]
    editing: bool = True
    #: Another line than the one entered, from the first bid; and how far along it the board is.
    other_line: Annotated[tuple[Field, ...], Within(0, 60)] | None = None
    at: Count = 0
    #: Whether it came from a link, a review or a puzzle, and has not been changed since.
    borrowed: bool = False
    #: For a hand of the player's own.
    company: Company | None = None


class Analysing(NamedTuple):
    #: Whose cards a tap on the form's deck gives out.
    holder: Seat = SOUTH
    #: Whether the form has been sent, so that its faults are shown.
    tried: bool = False
    picked: Picked = Picked()
    asked: bool = False
    sharing: bool = False
    name: str = "analysis"


def _read(text: Unread) -> Analysis:
    found: Analysis = decode(Analysis, json.loads(text), "analysis")
    return found._replace(typed=entry.blank(CLASSIC) | dict(found.typed))


def analysis_of(profile: Profile) -> Analysis:
    saved = profile.analysis
    return _read(saved) if saved else Analysis(entry.blank(profile.settings.rules))


def check(text: Unread) -> None:
    """Raises unless the board can be shown."""
    if not (analysis := _read(text)).editing:
        _line(analysis).hand()


def _keep(state: State, analysis: Analysis, panel: Analysing) -> None:
    state.profile = state.profile._replace(analysis=Unread(json.dumps(encode(analysis))))
    state.show(panel)


def _replace(state: State, analysis: Analysis) -> None:
    before, old = state.profile, analysis_of(state.profile)
    _keep(state, analysis, Analysing())
    made = any(text for name, text in old.typed.items() if name not in entry.CHOSEN)
    if made and (old.other_line or (not old.borrowed and old.typed != analysis.typed)):
        undoable(state, "new board", before)


def _panel(state: State) -> Analysing:
    if not isinstance(state.panel, Analysing):
        raise IllegalError("The analysis board is not open")
    return state.panel


@lru_cache(maxsize=2)
def _entered(typed: tuple[tuple[str, str], ...]) -> Board:
    return entry.board_of(dict(typed)).with_cards_placed()


def _main_line(analysis: Analysis) -> Board:
    return _entered(tuple(analysis.typed.items()))


def _line(analysis: Analysis) -> Board:
    board, other = _main_line(analysis), analysis.other_line
    return board._replace(actions=tuple(map(read_action, other))) if other else board


def _shown(analysis: Analysis) -> Board:
    return _line(analysis).until(analysis.at)


# Putting a hand on the board.


def open_board(state: State, _: Fields) -> None:
    state.show(Analysing())


def set_up(
    state: State,
    board: Board,
    at: int,
    trial: tuple[Action, ...] = (),
    company: Company | None = None,
) -> None:
    other_line = tuple(map(action_word, trial)) or None
    analysis = Analysis(entry.typed_board(board), False, other_line, at, True, company)
    _line(analysis).hand()
    _replace(state, analysis)


def from_review(state: State, fields: Fields) -> None:
    game, index = finished_hand(state, fields)
    hand = game.match.hands[index]
    done = hand.actions[: number(fields, "at", len(hand.actions)) if "at" in fields else 0]
    set_up(
        state,
        Board.of(hand, game.seat),
        len(done) - done.count(LOOK),
        company=Company.of(game, index),
    )


def from_link(state: State, code: str) -> None:
    set_up(state, *read_shared_board(code))


def clear(state: State, _: Fields) -> None:
    _replace(state, Analysis(entry.blank(state.profile.settings.rules)))


# The form.


def type_in(state: State, fields: Fields) -> None:
    panel, typed = _panel(state), analysis_of(state.profile).typed
    if fields.get("changed") == "holder":
        state.panel = panel._replace(holder=number(fields, "holder", SEATS[-1]))
        return
    name = one_of(fields.get("changed"), "A field", typed)
    if len(text := str(fields.get(name))) > LONGEST_FIELD:
        raise MalformedError(f"That is longer than the limit of {LONGEST_FIELD:,} characters")
    typed = edited(state, typed, name, text, state.profile.settings.own_rules)
    if name.startswith("cards"):
        # The field that is being typed in keeps its text, and its own part is read from that.
        typed = (
            typed | {f"cards{seat}": part for seat, part in deal_in(text).items()} | {name: text}
        )
    _keep(state, Analysis(typed), panel)


def give_card(state: State, fields: Fields) -> None:
    """To the chosen holder, from whoever had it; or back, if the holder has it."""
    panel, typed = _panel(state), analysis_of(state.profile).typed
    card = parse_card(fields.get("pick"))
    for seat, (cards, _, fault) in enumerate(entry.readings(typed)):
        if fault and seat == panel.holder:
            raise IllegalError("Those cards cannot be read yet. Finish typing them, or empty them")
        if card in cards or seat == panel.holder:
            typed = {**typed} | {f"cards{seat}": written_holding(tuple({*cards} ^ {card}))}
    _keep(state, Analysis(typed), panel)


def lay_out(state: State, _: Fields) -> None:
    analysis = analysis_of(state.profile)
    try:
        board = _main_line(analysis)
    except FieldError as fault:
        holder = int(fault.field[-1]) if fault.field.startswith("cards") else _panel(state).holder
        state.panel, state.problem = Analysing(holder, tried=True), str(fault)
        state.say(state.problem)
        return
    at = analysis.at if analysis.other_line else len(board.actions)
    _keep(state, analysis._replace(editing=False, at=at), Analysing())


def edit(state: State, _: Fields) -> None:
    _keep(state, analysis_of(state.profile)._replace(editing=True), Analysing())


# The board.


def _laid_out(state: State) -> Analysis:
    _panel(state)
    if (analysis := analysis_of(state.profile)).editing:
        raise IllegalError("Set the board up first")
    return analysis


def go_to(state: State, fields: Fields) -> None:
    analysis = _laid_out(state)
    actions = _line(analysis).actions
    at = number(fields, "at", len(actions))
    while actions[at : at + 1] == (UNSEEN,):
        at += 1 if at > analysis.at else -1
    _keep(state, analysis._replace(at=at), Analysing())


def back_to_entered(state: State, _: Fields) -> None:
    """To where the other line left it."""
    analysis = _laid_out(state)
    pairs = zip(_main_line(analysis).actions, _line(analysis).actions, strict=False)
    at = next((n for n, (entered, other) in enumerate(pairs) if entered != other), analysis.at)
    _keep(state, analysis._replace(other_line=None, at=at), Analysing())


def take_back(state: State, _: Fields) -> None:
    """The last thing entered, since stepping back only leads to another line."""
    analysis = _laid_out(state)
    main = _main_line(analysis)
    if _shown(analysis) == main and main.actions:
        at = max(n for n, action in enumerate(main.actions) if action != UNSEEN)
        typed = {**analysis.typed} | entry.typed_line(main.until(at))
        _keep(state, Analysis(typed, editing=False, at=at), Analysing())


def pick(state: State, fields: Fields) -> None:
    """At the end of the line entered, this adds to it. Anywhere else it begins another."""
    analysis = _laid_out(state)
    shown, line, main = _shown(analysis), _line(analysis), _main_line(analysis)
    chosen = picked(shown.hand(), _panel(state).picked, fields)
    if not (action := chosen.action(shown.hand())):
        state.panel = _panel(state)._replace(picked=chosen)
        return
    after = entry.with_action(shown, action)
    view, me = after.hand().view(SOUTH), viewpoint(after.rules)
    events = events_of(shown.hand(), after.hand(len(shown.actions) + 1))
    state.say(*(event_text(event, view, me) for event in events))
    if after == main.until(len(after.actions)):
        analysis = analysis._replace(
            other_line=analysis.other_line if _begins(line, after) else None
        )
    elif shown == main:
        analysis = Analysis({**analysis.typed} | entry.typed_line(after), editing=False)
    elif not _begins(line, after):
        analysis = analysis._replace(other_line=tuple(map(action_word, after.actions)))
    _keep(state, analysis._replace(at=len(after.actions)), Analysing())


def _begins(line: Board, start: Board) -> bool:
    return line.until(len(start.actions)) == start


def ask(state: State, _: Fields) -> None:
    _laid_out(state)
    state.panel = _panel(state)._replace(asked=True)


def share(state: State, _: Fields) -> None:
    _laid_out(state)
    state.panel = _panel(state)._replace(sharing=not _panel(state).sharing)


def _misfit(hand: Hand, deal: Deal) -> float:
    deck, misfit = hand.rules.cards, 0.0
    for bid, holding in zip(hand.bids, deal, strict=True):
        if bid and bid.kind == "nil":
            misfit += 4 * (1 - nil_chance(deck, holding)) ** 2
        elif bid and bid.kind == "tricks":
            misfit += (likely_tricks(deck, holding) - bid.tricks) ** 2
    return misfit


def play_on(state: State, _: Fields) -> None:
    analysis, settings = _laid_out(state), state.profile.settings
    shown, clues = _shown(analysis), _line(analysis).clues
    if (known := shown.hand()).over:
        raise IllegalError("This hand is over. Step back, and play on from there")
    draw = seeded(f"playing on {state.now}")
    deal = min((clues.deal(draw) for _ in range(DEALS)), key=lambda each: _misfit(known, each))
    hand = [*shown.replayed(deal)][-1]
    players = against_bots(hand.rules, settings.partner, settings.opponents, SOUTH)
    begin(state, new_game(BOARD, state.today, players, SOUTH, hand))


# What the panel shows.


def _options(shown: Board) -> list[Action]:
    """What the seat in turn might do, for all that is known of it."""
    hand = shown.hand()
    seat, rules = hand.turn, hand.rules
    if hand.phase == "bid":
        view = hand.view(seat)
        spades = len(rules.cards.of_suit(view.holding, SPADES)) if shown.knows(seat) else None
        given = view.partners_bid, spades, view.standing.deficit(view.side)
        return [bid for bid in (*OPEN_BIDS, *BLIND_BIDS) if not bid_objection(rules, bid, *given)]
    if shown.knows(seat):
        return [*map(Play, hand.holdings[seat])] if hand.passers else [*hand.legal]
    return [*map(Play, shown.clues.possible(seat) if hand.passers else shown.clues.playable())]


def _form_values(state: State, analysis: Analysis, panel: Analysing) -> dict[str, object]:
    rules, problems = None, {}
    with suppress(SpadesError):
        rules = chosen_rules(analysis.typed)
    if panel.tried and rules:
        try:
            _main_line(analysis)
        except FieldError as fault:
            problems[fault.field] = str(fault)
    return {
        "fields": analysis.typed,
        "rules": rules,
        "deck": (rules or CLASSIC).cards,
        "has_own": state.profile.settings.own_rules.preset == CUSTOM,
        "readings": entry.readings(analysis.typed),
        "problems": problems,
        "longest": LONGEST_FIELD,
        "names": NAMES,
    }


def _code(analysis: Analysis) -> str:
    trial = _line(analysis).actions if analysis.other_line else ()
    return board_code(_main_line(analysis), analysis.at, trial)


def analysis_values(state: State, panel: Analysing) -> dict[str, object]:
    analysis = analysis_of(state.profile)
    if analysis.editing:
        return {"analysis": analysis} | _form_values(state, analysis, panel)
    line, shown = _line(analysis), _shown(analysis)
    hand = shown.hand()
    known = [hand.holdings[s] if shown.knows(s) else shown.clues.holding(s) for s in SEATS]
    made_up = UNSEEN in shown.actions and hand.turn in hand.view(SOUTH).opponents
    may_ask = not hand.over and shown.knows(hand.turn) and not made_up
    company, played = analysis.company, next(iter(line.actions[analysis.at :]), None)
    view = company.view(shown) if company else hand.view(hand.turn)
    seating = company.seating if company else AMONG_EQUALS
    asked = may_ask and panel.asked
    advice = state.thinker.ask(hint, view, seating) if asked else None
    judged = asked and played and played in view.legal and not is_forced(view, played)
    return position_values(state, hand) | {
        "analysis": analysis,
        "length": len(line.actions),
        "known": known,
        "small": [card for each in entry.readings(analysis.typed) for card in each.small],
        "whole": [*map(shown.knows, SEATS)],
        "options": [] if hand.over else _options(shown),
        "played": played,
        "tried": not _begins(_main_line(analysis), line.until(analysis.at + 1)),
        "may_ask": may_ask,
        "asked_view": view,
        "asked_me": viewpoint(hand.rules, company.seat if company else SOUTH),
        "advice": advice,
        "advised": cards_of(advice.action) if advice else (),
        "verdict": state.thinker.ask(grade, view, played, seating) if judged else None,
        "scored": hand.scored() if hand.over else None,
        "link": panel.sharing and f"{state.device.address}#board={_code(analysis)}",
    }
