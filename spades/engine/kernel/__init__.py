"""The source of engine.wasm, which exports the functions listed here.

It is plain Python, and runs as such on memoryviews. To be compiled it must keep to 64-bit integers,
floats, tuples, loops, plain function calls and what `memory` offers. A row of numbers has no
length, and a slice of it has only a start. `python3 build.py engine` compiles it.
"""

from spades.engine.kernel.aims import boston_threat, is_pressed, tricks_to_find, wants_every_trick
from spades.engine.kernel.appraisal import appraise
from spades.engine.kernel.levels import levels_card, weigh_cards
from spades.engine.kernel.likelihood import read_holdings
from spades.engine.kernel.network import add_layer, ask
from spades.engine.kernel.past import partners_signal, signal_card
from spades.engine.kernel.playout import play_out, try_moves
from spades.engine.kernel.policy import score_bids, score_cards
from spades.engine.kernel.replay import replay
from spades.engine.kernel.sampling import draw_deals, plan_deals, resample

__all__ = [
    "add_layer",
    "appraise",
    "ask",
    "boston_threat",
    "draw_deals",
    "is_pressed",
    "levels_card",
    "partners_signal",
    "plan_deals",
    "play_out",
    "read_holdings",
    "replay",
    "resample",
    "score_bids",
    "score_cards",
    "signal_card",
    "tricks_to_find",
    "try_moves",
    "wants_every_trick",
    "weigh_cards",
]
