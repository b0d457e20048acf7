"""Self-play training. Needs the `train` extra."""
