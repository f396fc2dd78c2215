"""How often each level, a hint and the review's best move is a howler, when one is open to it.

The positions come from seeded matches of easy and normal players, who between them reach most.
"""

import argparse
import sys
from collections import Counter

from tqdm import trange

import engine
from engine.bots import Bot
from engine.bots.temperaments import TRAITS
from engine.coach.hints import hint
from engine.coach.judging import judge
from engine.games.shuffle import seeded_hands
from tests.engine.bots.howlers import BEFORE_PLAY, KINDS, howlers, kind_of
from tests.engine.coach.positions import TABLES
from tools import compiled

SETUPS = [table for table in TABLES if table[0] != "briscola"]
CALLS = {kind_of(check) for phase in ("auction", "call") for check in BEFORE_PLAY[phase]}
COACHED = 10  # the coach is asked about a tenth as many positions


def traps(matches):
    for seed in trange(matches, mininterval=5, leave=False):
        game, options = SETUPS[seed % len(SETUPS)]
        match = engine.new(game, dealer=0, **options)
        while not match.over:
            match.deal(seeded_hands(match.rules, seed, len(match.deals)))
            while (seat := match.to_move) is not None:
                view = match.view(seat)
                if kinds := howlers(match):
                    yield view, kinds, seed
                match.apply(Bot("normal" if (seat + seed) % 3 else "easy", seed).choose(view))


def answers(view, seed, played):
    """By who is asked. `played` is a howler for the review to judge, if the coach is asked too."""
    temperament = [*TRAITS][seed % len(TRAITS)]
    moves = {level: Bot(level, seed, temperament).choose(view) for level in engine.bots.LEVELS}
    if played:
        moves |= {"hint": hint(view, seed)[0], "review": judge(view, played, seed).best}
    return moves


def main(argv):
    parser = argparse.ArgumentParser(prog="build.py bench howlers", description=__doc__)
    parser.add_argument("--matches", type=int, default=270)
    parser.add_argument("--positions", type=int, default=300, help="the most of each kind")
    parser.add_argument("--plain", action="store_true", help=compiled.PLAIN_HELP)
    options = parser.parse_args(argv)
    if not options.plain:
        return compiled.run("tests.bench.howlers", [*argv, "--plain"])
    asked, made = Counter(), Counter()
    for view, kinds, seed in traps(options.matches):
        kinds = {k: bad for k, bad in kinds.items() if asked[k, "expert"] < options.positions}
        coached = [
            min(b) for k, b in kinds.items() if asked[k, "hint"] * COACHED < options.positions
        ]
        for who, move in answers(view, seed, min(coached, default="")).items() if kinds else ():
            for kind, bad in kinds.items():
                asked[kind, who] += 1
                made[kind, who] += move in bad
    columns = (*engine.bots.LEVELS, "hint", "review")
    print(f"| Howler | {' | '.join(columns)} |\n" + "|---" * 6 + "|")
    for kind in KINDS:
        cells = [f"{made[kind, who]} of {asked[kind, who]}" for who in columns]
        print(f"| {kind} | {' | '.join(cells)} |")
    missed = [
        (kind, who)
        for (kind, who), count in made.items()
        if who != "easy" and count * (300 if kind in CALLS else 200) > asked[kind, who]
    ]
    print(f"Too many: {missed}" if missed else "Every target is met.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
