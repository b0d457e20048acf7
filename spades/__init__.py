"""Partnership Spades: the rules, the computer players, the coach and the screens."""
