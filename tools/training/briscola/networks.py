"""The policy and the critic. engine/bots/briscola/network.py evaluates the same layers."""

import numpy as np
import torch
from torch import Tensor, nn

from engine.bots.briscola.features import AMOUNT_UNIT, FIELD, WIDTH
from engine.bots.briscola.network import WEIGHT_BITS, Matrix
from tools.training.briscola.deals import Array

_BITS = (np.arange(FIELD + 1)[:, None] >> np.arange(WIDTH) & 1).astype(np.float32)
_HALF = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def precision() -> torch.autocast:
    """bfloat16, which is quicker, unless this processor would have to imitate it."""
    return torch.autocast("cpu", torch.bfloat16, enabled=_HALF)


def _bits(fields: Array) -> Tensor:
    return torch.from_numpy(_BITS.take(fields, 0)).flatten(-2)


class Trunk(nn.Module):
    """Reads each suit alone, the three plain ones with the same weights, and then all together."""

    def __init__(self, sets: int, others: int, suit: int, wide: int, narrow: int) -> None:
        super().__init__()
        self.trumps = nn.Linear(sets * WIDTH, suit)
        self.plain = nn.Linear(sets * WIDTH, suit)
        self.wide = nn.Linear(2 * suit + others, wide)
        self.narrow = nn.Linear(wide, narrow)

    def forward(self, suits: Array, fields: Array, amounts: Array) -> Tensor:
        bits = _bits(suits.swapaxes(0, 1))
        first, second, third = self.plain(bits[1:]).relu_().unbind()
        scaled = torch.from_numpy(np.ascontiguousarray(amounts)).float() / AMOUNT_UNIT
        parts = [self.trumps(bits[0]).relu_(), first + second + third, _bits(fields), scaled]
        found: Tensor = self.narrow(self.wide(torch.cat(parts, 1)).relu_())
        return found


class Policy(nn.Module):
    """From one seat's view, how much better each card is than the others."""

    def __init__(self) -> None:
        super().__init__()
        self.trunk = Trunk(3, 10 * WIDTH + 4, 48, 128, 64)
        self.choice = nn.Linear(6 * WIDTH, 64)
        self.out = nn.Linear(64, 1)

    def forward(self, suits: Array, fields: Array, amounts: Array, choices: Array) -> Tensor:
        each = self.choice(_bits(choices.swapaxes(0, 1))) + self.trunk(suits, fields, amounts)
        found: Tensor = self.out(each.relu_())[..., 0].float()
        return found


class Critic(nn.Module):
    """From all the hands before a draw, by side: the log-odds of a win, and the points to come."""

    def __init__(self, players: int) -> None:
        super().__init__()
        self.trunk = Trunk(1 + players, 6 * WIDTH + 3, 80, 192, 64)
        self.out = nn.Linear(64, 6)

    def forward(self, suits: Array, fields: Array, amounts: Array) -> Tensor:
        last = self.trunk(suits, fields, amounts).relu_()
        with torch.autocast("cpu", enabled=False):  # close choices differ by less than its step
            found: Tensor = self.out(last.float())
        return found.T.unflatten(0, (2, 3))


class Networks(nn.Module):
    def __init__(self, players: int) -> None:
        super().__init__()
        self.players = players
        self.policy, self.critic = Policy(), Critic(players)

    def start_from(self, two: dict[str, Tensor]) -> None:
        """Take the weights for two players: a partner's hand counts as one's own did."""
        seats = [min(seat, 1) if self.players == 3 else seat % 2 for seat in range(self.players)]
        sets = [0, *[1 + seat for seat in seats]]
        weights = dict(two)
        for name in ("critic.trunk.trumps.weight", "critic.trunk.plain.weight"):
            weights[name] = two[name].unflatten(1, (-1, WIDTH))[:, sets].flatten(1)
        self.load_state_dict(weights)

    def matrices(self) -> list[Matrix]:
        """Rounded, for the engine."""
        layers = [each for each in self.modules() if isinstance(each, nn.Linear)]
        whole = [torch.cat([each.weight.T, each.bias[None]]) * 2**WEIGHT_BITS for each in layers]
        return [each.round().int().tolist() for each in whole]
