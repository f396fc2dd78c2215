"""Judged deals, as a device stores them."""

import random

from engine.formats import coaching
from engine.formats.coaching import Judged


def made_up(count, skill=lambda number: 0.7, parts=("bidding", "caller", "defender")):
    """The first part is played worst."""
    chance, deals = random.Random(1), []
    for n in range(count):
        losses = {
            part: [round(500 * (1 - skill(n) + 0.2 * (at == 0) + chance.gauss(0, 0.3))), 500]
            for at, part in enumerate(parts)
        }
        deals.append(Judged(f"{n:08x}", f"match{n}", 0, n, 5, losses))
    return coaching.dump_deals(deals)
