"""A match as a PettingZoo AEC environment. docs/python.md has the numbers and the layout."""

from collections.abc import Iterable
from statistics import fmean
from typing import Any, get_args

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray
from pettingzoo import AECEnv

from spades.api.match import Match, is_number, read_seed
from spades.game.actions import LOOK, Action, Play, cards_of
from spades.game.bids import BLIND_NIL, MOST_POSSIBLES, NIL, UNBID, WITH_POSSIBLES, Bid
from spades.game.cards import CARDS, TRICKS, Holding
from spades.game.codec import one_of
from spades.game.errors import IllegalError, MalformedError, quoted
from spades.game.rules import Rules
from spades.game.scoring import LONGEST_MATCH, STALEMATE
from spades.game.seats import SEAT_NAMES, clockwise_from
from spades.game.view import Phase, View

BIDS = (*map(Bid, range(TRICKS + 1)), NIL, BLIND_NIL, *(Bid(n, "blind contract") for n in (6, 7)))
#: By number, under any rules. Trained players depend on this order, so it may only grow at the end.
ACTIONS: tuple[Action, ...] = (*map(Play, CARDS), *BIDS, LOOK)
AGENTS = [name.lower() for name in SEAT_NAMES]
#: The points that count as 1: in a reward, and in an observed score.
REWARD_SCALE, SCORE_SCALE = 100, 1000
_NUMBERS = {str(action): number for number, action in enumerate(ACTIONS + WITH_POSSIBLES)}


class Environment(AECEnv[str, Any, Any]):
    metadata = {"name": "spades_v0", "render_modes": ["human", "ansi"], "is_parallelizable": False}

    def __init__(self, rules: Rules, reward: str, render_mode: str | None) -> None:
        self.rules, self.reward = rules, one_of(reward, "reward", ("win", "points"))
        self.render_mode = render_mode and one_of(render_mode, "render_mode", ("human", "ansi"))
        self.possible_agents = [*AGENTS]
        #: Only bidding by sides has possibles, so other rules keep the size that they always had.
        self.actions = ACTIONS + WITH_POSSIBLES if rules.by_sides else ACTIONS
        self.reset()
        size = len(_observation(self.match.view(), ()))
        self.action_spaces = {agent: Discrete(len(self.actions)) for agent in AGENTS}
        self.observation_spaces = {
            agent: Dict(
                observation=Box(-1, 1, (size,), np.float32),
                action_mask=Box(0, 1, (len(self.actions),), np.int8),
            )
            for agent in AGENTS
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals what `new_match` would, and settles the unseeded matches after it too."""
        if seed is not None or not hasattr(self, "match"):
            self._seed, self._resets = read_seed(seed), 0
        name = f"{self._seed} match {self._resets}" if self._resets else self._seed
        self.match, self._resets = Match.dealt(self.rules, name), self._resets + 1
        #: The first card of a pass of two.
        self._picked: Holding = ()
        self.agents, self.agent_selection = [*AGENTS], AGENTS[self.match.turn]
        self.rewards, self._cumulative_rewards = (dict.fromkeys(AGENTS, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(AGENTS, False) for _ in range(2))
        self.infos = {agent: {} for agent in AGENTS}

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        view = self.match.view(AGENTS.index(one_of(agent, "An agent", AGENTS)))
        picked = self._picked if view.legal else ()
        mask = np.zeros(len(self.actions), np.int8)
        mask[[number for action in view.legal for number in self.numbers(action)]] = 1
        mask[[_NUMBERS[card] for card in picked]] = 0
        return {"observation": _observation(view, picked), "action_mask": mask}

    @staticmethod
    def numbers(action: Action) -> list[int]:
        """The steps that make an action, such as a bot's: one, or one for each card of a pass."""
        return [_NUMBERS[word] for word in cards_of(action) or [str(action)]]

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise IllegalError("The match is over: call reset")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or not (is_number(action) and 0 <= action < len(self.actions)):
            last = len(self.actions) - 1
            raise MalformedError(f"An action is a number from 0 to {last}, not {quoted(action)}")
        before = self.match
        self._take(self.actions[action])
        gains = self._gains(before)
        self.rewards = {name: gains[self.rules.side_of(seat)] for seat, name in enumerate(AGENTS)}
        self._cumulative_rewards[agent] = 0
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(AGENTS, self.match.over)
        self.truncations = dict.fromkeys(AGENTS, len(self.match.hands) > STALEMATE)
        self.agent_selection = AGENTS[self.match.turn]
        if self.render_mode == "human":
            self.render()

    def _take(self, action: Action) -> None:
        view = self.match.view()
        if view.phase != "exchange" or not isinstance(action, Play):
            self.match = self.match.apply(action)
        elif action.card not in view.holding or action.card in self._picked:
            raise IllegalError("Pass a card that you hold, and have not picked already")
        elif len(picked := (*self._picked, action.card)) < view.passers[view.seat]:
            self._picked = picked
        else:
            self.match, self._picked = self.match.apply(picked), ()

    def _gains(self, before: Match) -> list[float]:
        """By side: what it has just gained, less the mean of the others. So they add up to 0."""
        gains = [
            (new - old) / REWARD_SCALE if self.reward == "points" else side == self.match.winner
            for side, (old, new) in enumerate(zip(before.scores, self.match.scores, strict=True))
        ]
        return [gain - fmean(gains[:side] + gains[side + 1 :]) for side, gain in enumerate(gains)]

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.match, end="\n\n")
        return str(self.match) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing open."""


def _observation(view: View, picked: Holding) -> NDArray[np.float32]:
    """Seats are counted clockwise from the observer's."""
    seats, (scores, bags, hands, *_) = clockwise_from(view.seat), view.standing
    sides = [view.rules.side_of(seat) for seat in seats]
    played = {
        play: number / TRICKS
        for number, trick in enumerate((*view.tricks, view.trick), 1)
        for play in trick.plays
    }
    on_table = dict(view.trick.plays)
    parts: list[Iterable[float]] = [
        *(
            [card in cards for card in CARDS]
            for cards in (view.holding, picked, view.passed, view.received)
        ),
        (played.get((seat, card), 0) for seat in seats for card in CARDS),
        (on_table.get(seat) == card for seat in seats for card in CARDS),
        (view.bids[seat] == bid for seat in seats for bid in (*BIDS, UNBID)),
        (view.taken[seat] / TRICKS for seat in seats),
        (scores[side] / SCORE_SCALE for side in sides),
        (bags[side] / view.rules.bag_limit for side in sides),
        (seat == view.dealer for seat in seats),
        (seat == view.turn for seat in seats),
        (phase == view.phase for phase in get_args(Phase)),
        [hands / LONGEST_MATCH],
    ]
    if view.rules.by_sides:
        said = [view.said[seat] or UNBID for seat in seats]
        parts.append([seat in view.namers for seat in seats])
        parts.append([bid.tricks / TRICKS for bid in said])
        parts.append([bid.possibles / MOST_POSSIBLES for bid in said])
    if isinstance(limit := view.rules.sets_lose, int):
        parts.append([view.standing.sets_of(side) / limit for side in sides])
    return np.array([value for part in parts for value in part], np.float32).clip(-1, 1)
