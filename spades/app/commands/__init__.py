"""Every command that the page can send, by name."""

from collections.abc import Callable

from spades.app.commands import moves
from spades.app.late import Late
from spades.app.state import Fields, State

Command = Callable[[State, Fields], None]

#: These act on the table as it was shown, so they are dropped if it has changed since.
MOVES: dict[str, Command] = {
    "card": moves.touch_card,
    "bid": moves.pick_bid,
    "confirm": moves.confirm,
    "look": moves.look,
    "step": moves.step,
    "reveal": Late("commands.friends.reveal"),
    "hint": moves.hint,
    "take-back": moves.take_back,
    "play-on": moves.play_on,
    "finish": moves.finish_hand,
    "step-up": Late("commands.games.step_up"),
    "retry": Late("commands.games.retry"),
}

COMMANDS: dict[str, Command] = MOVES | {
    "next-hand": moves.next_hand,
    "new-match": Late("commands.games.choose_match"),
    "start-match": Late("commands.games.start_match"),
    "start-daily": Late("commands.daily.start_daily"),
    "resume": Late("commands.games.resume_match"),
    "link": Late("commands.games.open_link"),
    "open": Late("commands.panels.open_panel"),
    "review": Late("commands.panels.review"),
    "close": Late("commands.panels.close"),
    "dismiss": Late("commands.panels.dismiss"),
    "edit-rules": Late("commands.panels.edit_form"),
    "prefer": Late("commands.panels.prefer"),
    "show-tips": Late("commands.panels.show_tips"),
    "new-pad": Late("commands.scorepad.choose"),
    "start-pad": Late("commands.scorepad.start"),
    "pad-details": Late("commands.scorepad.choose_details"),
    "change-pad": Late("commands.scorepad.change_details"),
    "insert-row": Late("commands.scorepad.insert_row"),
    "type-row": Late("commands.scorepad.keep_typing"),
    "score-row": Late("commands.scorepad.score_row"),
    "correct-row": Late("commands.scorepad.correct_row"),
    "delete-row": Late("commands.scorepad.delete_row"),
    "host": Late("commands.friends.host"),
    "join": Late("commands.friends.join"),
    "sit": Late("commands.friends.sit"),
    "start": Late("commands.friends.start"),
    "come-back": Late("commands.friends.come_back"),
    "free-place": Late("commands.friends.free_place"),
    "admit": Late("commands.friends.admit"),
    "take-seat-back": Late("commands.friends.take_seat_back"),
    "say": Late("commands.friends.say"),
    "leave": Late("commands.friends.leave"),
    "around": Late("commands.friends.choose_around"),
    "start-around": Late("commands.friends.start_around"),
    "undo": Late("commands.undo.undo"),
    "export": Late("commands.data.export"),
    "import": Late("commands.data.preview_import"),
    "confirm-import": Late("commands.data.confirm_import"),
    "reset-statistics": Late("commands.data.reset_statistics"),
}
