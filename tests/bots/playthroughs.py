"""Whole hands by the bots, as text. `python -m tests.bots.playthroughs` writes them again."""

import tests.conftest  # noqa: F401 - keeps NumPy to one thread, which is far quicker here
from spades.bots.levels import VERSION
from spades.game.actions import Play
from spades.game.rules import PRESETS
from spades.game.scoring import Standing
from spades.game.seats import SEAT_NAMES, SEATS
from spades.lab.players import seated
from tests.games import ROOT, dealt

FILE = ROOT / "tests/cases/playthroughs.txt"
HEADING = f"Bots of version {VERSION}"
MIXED, BEHIND = "strong beginner club casual", {"scores": (40, 420), "bags": (2, 8), "hands": 5}

#: By title: the levels from South, repeated to fill the table; a preset; house rules; the standing.
HANDS = {
    "Beginners": ("beginner", "classic", {}, {}),
    "Casual players": ("casual", "classic", {}, {}),
    "Club players": ("club", "classic", {}, {}),
    "Strong players": ("strong", "classic", {}, {}),
    "Experts": ("expert", "classic", {}, {}),
    "An Expert among weaker players": ("expert casual club beginner", "classic", {}, {}),
    "The last hand": ("strong club", "quick", {}, {"scores": (212, 205), "bags": (2, 5)}),
    "Far behind": ("strong casual", "classic", {"blind_exchange": 2}, BEHIND),
    "Blind six": ("strong casual", "classic", {"blind_contract": 6, "blind_nil": "never"}, BEHIND),
    "Solo": (MIXED, "solo", {}, {}),
    "Solo with an Expert": ("casual club strong expert", "solo", {}, {}),
    "Solo Whiz with jokers": (MIXED, "solo", {"bidding": "whiz", "deck": "jokers"}, {}),
    "Jokers and deuces": (MIXED, "jokers", {}, {}),
    "Mirror": (MIXED, "mirror", {"failed_nil": "helps", "bags": "minus"}, {}),
    "Suicide with passing": (MIXED, "suicide", {"nil_exchange": 2}, {}),
    "An Expert passes": ("expert casual expert club", "suicide", {"nil_exchange": 1}, {}),
    "A hand that bids itself": (MIXED, "classic", {"first_hand": "bids_itself"}, {}),
    "Lowest clubs": (MIXED, "classic", {"first_trick": "lowest_club", "spades_lead": "any"}, {}),
}


def playthrough(title):
    names, preset, changes, standing = HANDS[title]
    levels, rules = (names.split() * 4)[:4], PRESETS[preset].amended(changes)
    before = Standing.opening(rules)._replace(**standing)
    hand = dealt(title, rules, before, dealer=len(title) % 4).played_out(seated(levels))
    house_rules = " ".join(f"{name}={value}" for name, value in rules.changes().items())
    lines = [
        title,
        f"Rules: {house_rules or 'classic'}",
        f"Before: scores {before.scores}, bags {before.bags}; {SEAT_NAMES[hand.dealer]} deals",
        *(f"{SEAT_NAMES[s]:6}{levels[s]:9}{' '.join(hand.deal[s])}" for s in SEATS),
    ]
    opening = [(at.turn, action) for at, action in hand.history() if not isinstance(action, Play)]
    lines += [f"Bids and passes: {_by_seat(opening) or 'none'}"]
    for number, trick in enumerate(hand.tricks, 1):
        lines += [f"{number:2}. {_by_seat(trick.plays)}: to {SEAT_NAMES[trick.winner]}"]
    lines += [f"After: tricks {hand.taken}, scores {hand.totals.scores}, bags {hand.totals.bags}"]
    return "\n".join(lines)


def _by_seat(actions):
    return ", ".join(f"{SEAT_NAMES[seat]} {action}" for seat, action in actions)


def committed():
    """The file's heading, and its hands by title."""
    heading, *hands = FILE.read_text().strip().split("\n\n")
    return heading, {hand.splitlines()[0]: hand for hand in hands}


def main():
    heading, old = committed() if FILE.exists() else ("", {})
    new = {title: playthrough(title) for title in HANDS}
    changed = [title for title in new if new[title] != old.get(title, new[title])]
    if changed and heading == HEADING:
        raise SystemExit(f"Raise VERSION in bots/levels.py first. Changed: {', '.join(changed)}")
    FILE.write_text("\n\n".join([HEADING, *new.values()]) + "\n")


if __name__ == "__main__":
    main()
