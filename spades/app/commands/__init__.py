"""Every command that the page can send, by name."""

from collections.abc import Callable

from spades.app.commands import daily, data, friends, games, moves, panels, scorepad, undo
from spades.app.state import Fields, State

Command = Callable[[State, Fields], None]

#: These act on the table as it was shown, so they are dropped if it has changed since.
MOVES: dict[str, Command] = {
    "card": moves.touch_card,
    "bid": moves.pick_bid,
    "confirm": moves.confirm,
    "look": moves.look,
    "step": moves.step,
    "reveal": friends.reveal,
    "hint": moves.hint,
    "take-back": moves.take_back,
    "play-on": moves.play_on,
    "finish": moves.finish_hand,
    "step-up": games.step_up,
    "retry": games.retry,
}

COMMANDS: dict[str, Command] = MOVES | {
    "next-hand": moves.next_hand,
    "new-match": games.choose_match,
    "start-match": games.start_match,
    "start-daily": daily.start_daily,
    "resume": games.resume_match,
    "link": games.open_link,
    "open": panels.open_panel,
    "review": panels.review,
    "close": panels.close,
    "dismiss": panels.dismiss,
    "edit-rules": panels.edit_form,
    "prefer": panels.prefer,
    "show-tips": panels.show_tips,
    "new-pad": scorepad.choose,
    "start-pad": scorepad.start,
    "pad-details": scorepad.choose_details,
    "change-pad": scorepad.change_details,
    "insert-row": scorepad.insert_row,
    "type-row": scorepad.keep_typing,
    "score-row": scorepad.score_row,
    "correct-row": scorepad.correct_row,
    "delete-row": scorepad.delete_row,
    "host": friends.host,
    "join": friends.join,
    "sit": friends.sit,
    "start": friends.start,
    "come-back": friends.come_back,
    "free-place": friends.free_place,
    "admit": friends.admit,
    "take-seat-back": friends.take_seat_back,
    "say": friends.say,
    "leave": friends.leave,
    "around": friends.choose_around,
    "start-around": friends.start_around,
    "undo": undo.undo,
    "export": data.export,
    "import": data.preview_import,
    "confirm-import": data.confirm_import,
    "reset-statistics": data.reset_statistics,
}
