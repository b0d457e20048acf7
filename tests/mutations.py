"""Seeded damage to JSON values and to texts."""

from copy import deepcopy

from spades.game.deals import seeded

ODD = [None, True, -1, 0, 1, 3, 14, 2.5, 10**30, "", "AS", "nil", "blind", "daily", "<b>", "\ud800",
       "0001-01-01", [], {}, [[]], [0, 0], {"a": 1}]  # fmt: skip


def mutated(value, seed):
    """A copy with one value somewhere inside it replaced, removed or repeated."""
    draw, top = seeded(str(seed)), deepcopy(value)
    holder = top
    while True:
        key = [*holder][draw(len(holder))] if isinstance(holder, dict) else draw(len(holder))
        if not (isinstance(holder[key], dict | list) and holder[key] and draw(8)):
            break
        holder = holder[key]
    how = draw(6)
    if how == 0:
        del holder[key]
    elif how == 1 and isinstance(holder, list):
        holder.insert(key, holder[key])
    elif how < 4 and isinstance(holder[key], str) and holder[key]:
        holder[key] = scrambled(holder[key], seed)
    else:
        holder[key] = ODD[draw(len(ODD))]
    return top


def scrambled(text, seed):
    """A text cut short, or with one character changed, dropped or doubled."""
    draw = seeded(f"text {seed}")
    place = draw(len(text))
    middle = ["", text[place] * 2, text[draw(len(text))], "7"][draw(4)]
    return text[:place] + (middle + text[place + 1 :] if draw(5) else "")
