"""Every command that the page can send, by name."""

from collections.abc import Callable

from spades.app.commands import data, games, moves, panels, scorepad
from spades.app.state import Fields, State

Command = Callable[[State, Fields], None]

#: These act on the table as it was shown, so they are dropped if it has changed since.
MOVES: dict[str, Command] = {
    "card": moves.touch_card,
    "bid": moves.pick_bid,
    "confirm": moves.confirm,
    "look": moves.look,
    "step": moves.step,
    "next-hand": moves.next_hand,
    "hint": moves.hint,
    "take-back": moves.take_back,
    "finish": moves.finish_hand,
    "start-match": games.start_match,
    "step-up": games.step_up,
    "start-daily": games.start_daily,
    "retry": games.retry,
}

COMMANDS: dict[str, Command] = MOVES | {
    "new-match": games.choose_match,
    "resume": games.resume_match,
    "link": games.open_link,
    "open": panels.open_panel,
    "review": panels.review,
    "close": panels.close,
    "dismiss": panels.dismiss,
    "edit-rules": panels.edit_rules,
    "prefer": panels.prefer,
    "show-tips": panels.show_tips,
    "new-pad": scorepad.choose,
    "start-pad": scorepad.start,
    "type-row": scorepad.keep_typing,
    "score-row": scorepad.score_row,
    "correct-row": scorepad.correct_row,
    "delete-row": scorepad.delete_row,
    "export": data.export,
    "import": data.preview_import,
    "confirm-import": data.confirm_import,
    "reset-statistics": data.reset_statistics,
}
