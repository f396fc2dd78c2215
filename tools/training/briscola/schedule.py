"""The rounds of a training run, with checkpoints from which it goes on exactly as it would have."""

import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from engine.bots.briscola.network import packed
from tools.training.briscola.networks import Networks
from tools.training.briscola.selfplay import Round
from web.site.paths import ROOT

_RATE = 0.003
_CHECKPOINT_EVERY = 50


class Plan(NamedTuple):
    steady: int  # rounds at the full rate of learning
    cooling: int  # and then rounds in which it falls to nothing


PLANS = {2: Plan(800, 300), 3: Plan(30, 90), 4: Plan(50, 100), 6: Plan(30, 90)}  # by players
_HEAD_START = Plan(500, 0)  # the part of the run for two from which the others start


def _optimisers(networks: Networks) -> list[torch.optim.Optimizer]:
    named = dict(networks.named_parameters())
    hidden = [name for name, each in named.items() if each.ndim == 2 and ".out." not in name]
    matrices = [named.pop(name) for name in hidden]
    return [
        torch.optim.Muon(matrices, weight_decay=0.02, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(named.values(), weight_decay=0.0),
    ]


def train(players: int, plan: Plan, folder: Path, two: Networks | None = None) -> Networks:
    """Train from nothing, or from the networks for two. Checkpoints in `folder` are taken up."""
    torch.set_num_threads(1)
    torch.manual_seed(players)
    networks = Networks(players)
    if two:
        networks.start_from(two.state_dict())
    optimisers, rounds = _optimisers(networks), sum(plan)

    def checkpoint(done: int) -> Path:
        cooled = f"-of-{plan.steady}+{plan.cooling}" if done > plan.steady else ""
        return folder / f"{players}-{done}{cooled}.pt"

    parts: list[Networks | torch.optim.Optimizer] = [networks, *optimisers]
    start = max((done for done in range(rounds + 1) if checkpoint(done).exists()), default=0)
    if start:
        for part, state in zip(parts, torch.load(checkpoint(start)), strict=True):
            part.load_state_dict(state)
    folder.mkdir(parents=True, exist_ok=True)
    for done in range(start, rounds):
        rate = _RATE / (1 + done / 300) ** 0.5 * min(1, (rounds - done) / max(1, plan.cooling))
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate
        temperature = 0.003 + 0.03 / (1 + done / 10)
        rng = np.random.default_rng([players, done])
        policy, critic = Round(networks, rng, temperature).learn(optimisers)
        if (done + 1) % _CHECKPOINT_EVERY == 0 or done + 1 == rounds:
            torch.save([part.state_dict() for part in parts], checkpoint(done + 1))
            losses = f"policy {policy:.4f}, critic {critic:.4f}"
            print(f"{players}: round {done + 1}, {losses}, {time.process_time():.0f} s", flush=True)
    return networks


def rewrite(players: int, folder: Path) -> Path:
    two = train(2, _HEAD_START, folder) if players > 2 else None
    networks = train(players, PLANS[players], folder, two)
    path = ROOT / "engine" / "bots" / "briscola" / "weights" / f"{players}.bin"
    path.write_bytes(packed(networks.matrices()))
    return path
