"""Every act that replaces something goes through here, so that it can be undone."""

import json
from collections.abc import Iterable

from spades.app.commands.fields import number
from spades.app.late import Late
from spades.app.panels import Figures, Pad
from spades.app.records.profile import Profile, read_part
from spades.app.records.undo import MOST_UNDOS, Act, Undo, offered
from spades.app.seating import arrive
from spades.app.state import Fields, Notice, State
from spades.game.codec import compact, encode, one_of
from spades.game.errors import IllegalError
from spades.table.kinds import KINDS

#: What each act is called, and what is said once it is done.
ACTS: dict[Act, tuple[str, str]] = {
    "new match": ("the new match", "Your last match was abandoned."),
    "new game": ("the new hand", "This took the place of one that you had begun."),
    "new scorepad": ("the new scorepad", "The last scorepad was replaced."),
    "change scorepad": ("the scorepad's new details", "The scorepad was changed."),
    "change hand": ("the scorepad's correction", "The hand was corrected."),
    "delete hand": ("deleting a scorepad hand", "The hand was deleted."),
    "insert hand": ("inserting a scorepad hand", "The hand was inserted."),
    "reset": ("the reset", "The statistics were reset."),
    "leave table": ("leaving the table", "You have left the table."),
    "new board": ("the new analysis board", "This took the place of the hand on the board."),
    "import": ("the import", "Your backup was imported."),
}


def _keep(state: State, act: Act, before: Profile, names: Iterable[str], redo: bool) -> None:
    parts = {name: compact(encode(getattr(before, name))) for name in names}
    undos = (*(each for each in state.profile.undo if not each.redo), Undo(act, parts, redo))
    state.profile = state.profile._replace(undo=undos[-MOST_UNDOS:])


def undoable(state: State, act: Act, before: Profile) -> None:
    """Call once the act is done, with the profile as it was. Only an import replaces settings."""
    spared = ("undo", "identity", *(() if act == "import" else ("settings",)))
    changed = [n for n, part in before._asdict().items() if part is not getattr(state.profile, n)]
    _keep(state, act, before, [name for name in changed if name not in spared], redo=False)
    state.tell(Notice(ACTS[act][1], fleeting=True, button="undo"))


def undo(state: State, fields: Fields) -> None:
    """Swap the parts back. What was there is kept in turn, to be redone."""
    before, undos = state.profile, state.profile.undo
    place = number(fields, "place", MOST_UNDOS)
    # The same place holds the redo afterwards, so a button says which it meant.
    if place not in offered(undos) or str(undos[place].redo) != fields.get("redo", "False"):
        raise IllegalError("That can no longer be undone")
    act, texts, redo = undos[place]
    names = [one_of(name, "A part", Profile._fields) for name in texts]
    parts = {name: read_part(name, json.loads(texts[name])) for name in names}
    state.profile = before.having(parts | {"undo": undos[:place] + undos[place + 1 :]})
    _keep(state, act, before, parts, not redo)
    if games := [name for name in KINDS if name in parts] or ["friends"] * ("visiting" in parts):
        if "settings" not in parts:
            state.profile = state.profile.setting(table=games[0])
        arrive(state)
    elif "analysis" in parts:
        Late("study.analysing.open_board")(state, fields)
    else:
        state.show(Pad() if "scorepad" in parts else Figures("all"))
    state.tell(Notice(f"{'Redid' if redo else 'Undid'} {ACTS[act][0]}.", fleeting=True))
