"""Train the policies named, or else all of them and the worth of keeping King's contracts."""

import argparse
import os
import sys
from functools import partial
from multiprocessing import Pool

from toa.errors import CommandError
from tools import compiled
from tools.training.deals import SIZES
from tools.training.weights import KEPT_CONTRACTS, rewrite, stored, train

_QUICKEST = "domino"


def check(names: list[str], scale: float) -> int:
    differing = [name for name in names if train(name, scale) != stored(name)]
    for name in names:
        print(f"{name}: {'DIFFERS from' if name in differing else 'equals'} the committed weights")
    return int(bool(differing))


def main(argv: list[str]) -> int:
    every = [*SIZES, KEPT_CONTRACTS]
    parser = argparse.ArgumentParser(prog="python3 -m tools.training", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(every))
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the deals played")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes to use")
    parser.add_argument("--plain", action="store_true", help=compiled.PLAIN_HELP)
    parser.add_argument(
        "--check",
        action="store_true",
        help=f"write nothing: retrain {_QUICKEST}, or those named, uncompiled, and compare",
    )
    options = parser.parse_args(argv)
    if unknown := set(options.names) - set(SIZES if options.check else every):
        parser.error(f"there is no policy called {min(unknown)}")
    if options.check:
        return check(options.names or [_QUICKEST], options.scale)
    if not options.plain:
        return compiled.run("tools.training", [*argv, "--plain"])
    names = options.names or every
    policies = [name for name in names if name in SIZES]
    with Pool(max(1, options.jobs)) as pool:
        for name in pool.imap_unordered(partial(rewrite, scale=options.scale), policies):
            print(f"Trained {name}", flush=True)
    if KEPT_CONTRACTS in names:  # last, since it plays with the new weights
        print(f"Trained {rewrite(KEPT_CONTRACTS, options.scale)}")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except CommandError as error:
        sys.exit(str(error))
