"""Train the policies named, or else all of them and the worth of keeping King's contracts."""

import argparse
import json
import zlib
from array import array
from pathlib import Path
from random import Random

from engine.bots import search
from engine.bots.search.policy import STEPS
from tools.training import learning
from tools.training.keeping import keeping
from tools.training.tables import SIZES, played

FOLDER = Path(search.__file__).parent / "weights"
# Deals to imitate, to improve on and to read.
_DEALS = {"briscola": (16_000, 600_000, 60_000)}
_KING_DEALS = (2_000, 150_000, 8_000)
_KEEPING = "keeping"


def train(name: str, scale: float) -> bytes:
    imitated, improved, read = (int(n * scale) for n in _DEALS.get(name, _KING_DEALS))
    dealing, random = Random(f"{name} tables"), Random(2)
    tables = [played(name, dealing) for _ in range(imitated)]
    regular, regular_tells = learning.imitate(tables, SIZES[name])
    strong = learning.improve(tables, regular, improved, random)
    strong_tells = learning.read(tables, regular, strong, read, random)
    weights = regular + strong + regular_tells + strong_tells
    steps = [max(-127, min(round(weight * STEPS), 127)) for weight in weights]
    return zlib.compress(array("b", steps).tobytes(), 9)


def main() -> None:
    every = [*SIZES, _KEEPING]
    parser = argparse.ArgumentParser(prog="python3 -m tools.training", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(every))
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the deals played")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(every):
        parser.error(f"there is no policy called {min(unknown)}")
    for name in arguments.names or every:
        if name == _KEEPING:
            text = json.dumps(keeping(Random(name)), indent=1)
            (FOLDER / f"{name}.json").write_text(text + "\n", "utf-8")
        else:
            (FOLDER / f"{name}.bin").write_bytes(train(name, arguments.scale))
        print(f"Trained {name}", flush=True)


if __name__ == "__main__":
    main()
