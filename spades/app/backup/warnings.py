"""Telling the player when the browser may not keep their games."""

from spades.app.core.state import Notice, State

DAYS_BETWEEN_WARNINGS = 30
PERISHABLE = Notice(
    "This browser erases your games after a week without a visit. "
    "Add Spades to your Home Screen, or keep a backup.",
    button="backup",
)
INSTALLED = Notice(
    "Played in the browser before? To bring your games, export there and import here.",
    fleeting=True,
    button="backup",
)


def greet_new_app(state: State) -> None:
    if state.device.newly_installed:
        state.tell(INSTALLED)


def warn_if_perishable(state: State) -> None:
    """As soon as there is a score to lose, and now and then after that."""
    warned = state.profile.settings.warned
    due = not warned or abs((state.today - warned).days) >= DAYS_BETWEEN_WARNINGS
    if (
        state.device.perishable
        and due
        and any(part.scored(value) for part, value in state.profile.parts.items())
    ):
        state.set(warned=state.today)
        state.notices += (PERISHABLE,)
        state.say(PERISHABLE.text)
