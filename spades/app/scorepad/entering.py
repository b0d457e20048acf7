"""Entering a hand by the keys or by typing, and scoring it."""

from spades.app.core.feature import Handlers
from spades.app.core.state import Fields, State
from spades.app.scorepad.editing import change, pad_of, put, with_row
from spades.app.scorepad.entry import BOXES, Entry, written
from spades.app.scorepad.record import SCOREPAD, Pad, Scorepad, Typed
from spades.app.scorepad.wording import Wording
from spades.game.bids import BLIND_BIDS, NIL, Bid, bid_objection
from spades.game.cards import TRICKS
from spades.game.codec import decode, one_of
from spades.game.errors import IllegalError

handlers = Handlers(__name__)
CORRECT = handlers.undoable(
    change("change hand", "the scorepad's correction", "The hand was corrected.", 0)
)
INSERT = handlers.undoable(
    change("insert hand", "inserting a scorepad hand", "The hand was inserted.", 1)
)


def place_of(pad: Scorepad, panel: Pad) -> int:
    return len(pad.scored()) if panel.row is None else panel.row


def entry_of(pad: Scorepad, panel: Pad) -> Entry:
    return Entry(pad, place_of(pad, panel), pad.draft if panel.row is None else panel.typed)


def keep(state: State, panel: Pad, typed: Typed) -> Entry:
    """The next hand is saved as it is entered. A correction waits until it is whole."""
    if panel.row is None:
        state[SCOREPAD] = pad_of(state)._replace(draft=typed)
    state.panel = panel._replace(typed=typed, whole=False, opened=None)
    return entry_of(pad_of(state), state.panel)


def open_entry(state: State, fields: Fields) -> tuple[Pad, Entry] | None:
    """A tap or typing that arrives after its form has gone belongs to no other."""
    pad, panel = pad_of(state), state.panel
    if isinstance(panel, Pad) and str(fields.get("row")) == str(place_of(pad, panel)):
        return panel, entry_of(pad, panel)
    return None


def keys(entry: Entry, name: str) -> dict[str, Bid]:
    """A box's keys by their labels: fourteen in a block, and then any other bids."""
    rules, numbers = entry.rules, [Bid(n) for n in range(TRICKS + 1)]
    if entry.boxes[name][0] == "tricks":
        return {written(bid): bid for bid in numbers}
    others = [bid for bid in (NIL, *BLIND_BIDS) if not bid_objection(rules, bid, None, None, None)]
    block = [NIL, *numbers[1:]] if rules.zero_bid == "nil" else numbers
    return {written(bid): bid for bid in (*block, *others)}


def _sent(fields: Fields) -> Typed:
    """A form's boxes, whose names say which way it was filled in."""
    typed: Typed = decode(Typed, {n: fields[n] for n in fields if n in BOXES}, "A field")
    by = "side" if any(name.startswith("side-") for name in typed) else "player"
    return {"by": by, **typed} if typed else {}


@handlers.command("type-row")
def type_in_box(state: State, fields: Fields) -> None:
    if found := open_entry(state, fields):
        (panel, entry), sent, name = found, _sent(fields), str(fields.get("changed"))
        # The form's other boxes may not yet show a key that was just pressed.
        typed = {**entry.typed, **sent}
        if name in sent:
            typed = {**entry.having(name, sent[name]), "by": sent["by"]}
        entry = keep(state, panel._replace(box=name), typed)
        state.say((entry.warnings | entry.faults).get(name))


@handlers.command("choose-box")
def choose_box(state: State, fields: Fields) -> None:
    if found := open_entry(state, fields):
        state.panel = found[0]._replace(box=one_of(fields.get("box"), "A box", BOXES), whole=False)


@handlers.command("enter-by")
def enter_by(state: State, fields: Fields) -> None:
    if found := open_entry(state, fields):
        (panel, entry), by = found, one_of(fields.get("by"), "by", ("side", "player"))
        keep(state, panel._replace(box=None, tried=False), {**entry.typed, "by": by, "next-by": by})


@handlers.command("press-key")
def press_key(state: State, fields: Fields) -> None:
    if not (found := open_entry(state, fields)):
        return
    (panel, entry), words = found, Wording(pad_of(state))
    name, label = entry.current(panel.box), str(fields.get("label"))
    # A hurried thumb can press the key for nil once it has become the key for no tricks.
    label = "0" if label == "Nil" and entry.boxes[name][0] == "tricks" else label
    if not (bid := keys(entry, name).get(label) or (NIL if label == "0" else None)):
        return
    if bid.nil and entry.by_side:
        keep(state, panel._replace(box=None), {**entry.typed, "by": "player", "next-by": "side"})
        state.say("A nil is one player's, so enter this hand by player.")
        return
    typed = {**entry.having(name, written(bid))}
    if bid.kind == "blind contract" and (other := entry.partner(entry.boxes[name][1])) is not None:
        typed[entry.box("bid", other)] = ""
    entry = keep(state, panel._replace(box=name), typed)
    state.say(
        f"{words.box(entry, name)}, {written(bid)}.", *(entry.warnings | entry.faults).values()
    )
    if entry.missing:
        state.panel = panel._replace(typed=typed, box=None, whole=False)
        state.say(f"Next, {words.box(entry, entry.current(None))}.")
    elif entry.filled:
        taken = entry.tricks[entry.boxes[entry.filled][1]]
        state.say(f"{words.box(entry, entry.filled)}, {taken}.")


@handlers.command("score-row")
def score_row(state: State, fields: Fields) -> None:
    """Only the button that says so overrules a warning. Enter does not."""
    if not (found := open_entry(state, fields)):
        return
    panel, entry = found
    entry = keep(state, panel._replace(box=None, tried=True), {**entry.typed, **_sent(fields)})
    pad = pad_of(state)
    if panel.row is None and pad.winner is not None:
        raise IllegalError("This match is over")
    if not entry.row or (entry.warnings and "anyway" not in fields):
        state.say(*dict.fromkeys((entry.missing | entry.warnings | entry.faults).values()))
        return
    adds = panel.row is None or panel.inserting
    pad = with_row(pad, place_of(pad, panel), entry.row, adds=adds)
    if panel.row is None:
        by = entry.text("next-by") or ("side" if entry.by_side else "player")
        put(state, pad._replace(draft={"by": by}), None)
        words = Wording(pad)
        state.say(f"Hand {entry.before.hands + 1} scored.", words.totals, words.result, words.why)
    else:
        put(state, pad, INSERT if adds else CORRECT)
