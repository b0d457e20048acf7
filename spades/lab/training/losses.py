"""What each network is trained to reduce."""

from torch import Tensor
from torch.nn.functional import cross_entropy

from spades.engine.kernel.likelihood import BID_HEAT
from spades.engine.layout import BID_SCALE

IMPOSSIBLE = -1e4
#: A verdict is taught with the log-odds divided by this, so that a card thought hopeless can rise.
SOFTENING = 4
#: In points: what a unit of divergence from the old policy costs, and the most that one card gains.
ANCHOR, MOST_GAIN = 4, 12


def card_scores(outputs: Tensor, roles: Tensor) -> Tensor:
    scores = outputs.gather(1, roles.clamp(min=0).flatten(1)).view(roles.shape) * (roles >= 0)
    return scores.sum(2).masked_fill(roles[:, :, 0] < 0, IMPOSSIBLE)


def policy_loss(
    outputs: Tensor, roles: Tensor, worths: Tensor, tried: Tensor, heat: Tensor
) -> Tensor:
    """Points given up among the cards tried. A card `heat` points worse is e times rarer."""
    log_chances = card_scores(outputs, roles).masked_fill(~tried, IMPOSSIBLE).log_softmax(1)
    gains = (worths - worths[:, :1]).clamp(-250, 250)
    return (log_chances.exp() * (heat * log_chances - gains)).sum(1).mean()


def verdict_loss(outputs: Tensor, roles: Tensor, worths: Tensor, old_scores: Tensor) -> Tensor:
    """Points given up by the search's values, plus the divergence from the old policy."""
    new, old = (
        (scores / SOFTENING).log_softmax(1) for scores in (card_scores(outputs, roles), old_scores)
    )
    gains = (worths - (old.exp() * worths).sum(1, keepdim=True)).clamp(-MOST_GAIN, MOST_GAIN)
    return (new.exp() * (ANCHOR * (new - old) - gains)).sum(1).mean()


def bidder_loss(outputs: Tensor, bids: Tensor, worths: Tensor, tried: Tensor) -> Tensor:
    """Error in the differences between bids, most of all between the likely ones."""
    values = outputs.gather(1, bids.clamp(min=0))
    weights = (values.detach().masked_fill(~tried, IMPOSSIBLE).softmax(1) + 0.02) * tried
    weights = weights / weights.sum(1, keepdim=True)
    errors = values - worths / BID_SCALE
    errors = errors - (weights * errors).sum(1, keepdim=True)
    return (weights * errors**2).sum(1).mean()


def plain_policy_loss(outputs: Tensor, roles: Tensor, chosen: Tensor) -> Tensor:
    return cross_entropy(card_scores(outputs, roles.long()), chosen)


def plain_bidder_loss(outputs: Tensor, legal: Tensor, chosen: Tensor) -> Tensor:
    return cross_entropy((outputs * BID_SCALE / BID_HEAT).masked_fill(~legal, IMPOSSIBLE), chosen)


def critic_loss(outputs: Tensor, chances: Tensor, possible: Tensor) -> Tensor:
    forecasts = outputs.view(chances.shape).masked_fill(~possible, IMPOSSIBLE).log_softmax(2)
    return -(chances * forecasts).sum(2).mean()


def belief_loss(outputs: Tensor, holders: Tensor) -> Tensor:
    holdings = outputs.view(-1, 3, 64).log_softmax(1).gather(1, holders.clamp(min=0)[:, None])
    return -(holdings[:, 0] * (holders >= 0)).sum() / (holders >= 0).sum()
