"""Checks the coach's reasons on many seeded deals, and fails if one is false.

A reason is read from the position, so no search is needed. Each position is asked about the move
that is then made and about throwing the deal in, or
with --every-move about all its moves.
"""

import argparse
import random
from collections import Counter

from tqdm import trange

import engine
from engine.bots import bot
from engine.games.kinds import GAMES
from engine.games.shuffle import seeded_hands
from tests.engine.coach.audit import audit
from tests.engine.coach.claims import CLAIMS
from tests.engine.coach.positions import TABLES, random_move

SENSIBLE = 4  # one match in so many is played by `normal` bots, and the rest at random


def deals(games):
    """Without end: a match that has just been dealt, and what chooses its moves."""
    for seed in range(1000, 10**9):
        game, options = TABLES[seed % len(TABLES)]
        if game not in games:
            continue
        match, whim = engine.new(game, dealer=0, **options), random.Random(seed)
        while not match.over:
            match.deal_piles(seeded_hands(match.rules, seed, len(match.deals)))
            yield match, whim if seed % SENSIBLE else None


def main(argv):
    parser = argparse.ArgumentParser(prog="build.py bench reasons", description=__doc__)
    parser.add_argument("--deals", type=int, default=20_000)
    parser.add_argument("--every-move", action="store_true")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    options = parser.parse_args(argv)
    given, false = Counter(), Counter()
    dealt = deals(options.games)
    for _, (match, whim) in zip(trange(options.deals, mininterval=5), dealt, strict=False):
        while (seat := match.to_move) is not None:
            move = random_move(match, whim) if whim else bot("normal").choose(match.view(seat))
            for action, reason, true in audit(match, None if options.every_move else move):
                given[reason.code] += 1
                false[reason.code] += not true
                if not true and false[reason.code] == 1:
                    print(f"False: {action} {reason}\n{engine.dumps(match)[-700:]}", flush=True)
            match.apply(move)
    print(f"{options.deals} deals, {given.total()} reasons, {false.total()} false {dict(+false)}")
    print("Never given:", ", ".join(sorted(CLAIMS.keys() - given.keys())) or "none")
    return int(false.total() > 0)
