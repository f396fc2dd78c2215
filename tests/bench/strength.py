"""Does the strength from 20 deals rank bots as their long run does? docs/progress.md explains."""

import argparse
import sys
from itertools import islice
from statistics import correlation, fmean

from engine.bots.chance import dice, pick
from engine.coach import strength
from engine.games.kinds import GAMES
from tests.bench import arena_briscola
from tests.bench.arena import FIRST_BOARD
from tests.bench.arena_figures import margin
from tools import compiled
from tools.calibration import deals, judged, level
from tools.opponents import HELD_OUT, TRAINING

DEALS, TARGET = 20, 0.8
RATED_BOARD = 9_000_000  # apart from the long run's, and from the calibration's
LONG_RUN, LONG_RUN_OF_A_SEARCH = 1000, 200


def wild(view, seed):
    """Any card, and a pass or one of the lowest bids."""
    return pick(dice(seed, view), view.legal[:4] if view.phase == "auction" else view.legal)


def careless(view, seed):
    """The arena's random player, who bids as a regular does."""
    return (level("normal") if view.phase in ("auction", "call", "suit") else wild)(view, seed)


def blend(one, other, share):
    """`other` makes that share of the decisions."""
    return lambda view, seed: (other if dice(seed + 1, view)() < share else one)(view, seed)


def field(game):
    easy, normal, expert = map(level, ("easy", "normal", "expert"))
    if game == "briscola":
        thrifty, policy = (
            lambda view, seed, name=name: arena_briscola.choose(name, view, seed)
            for name in ("thrifty", "policy")
        )
        return {
            "random": wild,
            "easy": easy,
            "thrifty": thrifty,
            "normal": normal,
            "policy": policy,
            "easy, half random": blend(easy, wild, 0.5),
            "policy, a quarter random": blend(policy, wild, 0.25),
            "policy, half normal": blend(policy, normal, 0.5),
        }
    scripted = {
        name: (TRAINING | HELD_OUT)[name].choose for name in ("miser", "gambler", "schoolmaster")
    }
    weakest = {"easy, half random": blend(easy, wild, 0.5)} if game == "king" else {"wild": wild}
    return weakest | {
        "random": careless,
        "easy": easy,
        **scripted,
        "normal": normal,
        "expert, half normal": blend(expert, normal, 0.5),
        "expert": expert,
    }


def score(match, seat):
    """Of its last deal. In King, less the table's mean, which the contract sets."""
    scores = match.results[-1].scores
    return scores[seat] - fmean(scores)


def ranks(values):
    return [fmean([n for n, v in enumerate(sorted(values)) if v == each]) for each in values]


def report(game, scale):
    """Prints a table, and returns the strength's rank correlation."""
    print(f"\n| {game} | Long run, a deal | Strength | Raw score |\n|---|---|---|---|")
    rows = []
    for name, player in field(game).items():
        length = int(scale * (LONG_RUN_OF_A_SEARCH if "expert" in name else LONG_RUN))
        run = [score(*each) for each in islice(deals(game, player, FIRST_BOARD), length)]
        few = islice(deals(game, player, RATED_BOARD), DEALS)
        parts, scores = zip(*[(judged(*each), score(*each)) for each in few], strict=True)
        found = strength.measured(parts)
        rows.append((fmean(run), found.value, fmean(scores)))
        print(
            f"| {name} | {fmean(run):+.2f} ± {margin(run):.2f} ({length}) "
            f"| {found.value:.0f} ± {found.margin:.0f} | {fmean(scores):+.2f} |",
            flush=True,
        )
    truth, rated, raw = map(ranks, zip(*rows, strict=True))
    reached, luck = correlation(truth, rated), correlation(truth, raw) if len(set(raw)) > 1 else 0
    print(f"| **Rank correlation** | | **{reached:.2f}** | {luck:.2f} |", flush=True)
    return reached


def main(argv):
    parser = argparse.ArgumentParser(prog="build.py bench strength", description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the long run")
    parser.add_argument("--plain", action="store_true", help=compiled.PLAIN_HELP)
    options = parser.parse_args(argv)
    if not options.plain:
        return compiled.run("tests.bench.strength", [*argv, "--plain"])
    return int(min([report(game, options.scale) for game in options.games]) < TARGET)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
