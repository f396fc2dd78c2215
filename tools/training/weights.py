"""Each file of the expert's weights, from fixed seeds."""

import json
import zlib
from array import array
from pathlib import Path
from random import Random

from engine.bots import search
from engine.bots.search.policy import CALLING, STEPS_PER_UNIT
from tools.training import learning
from tools.training.deals import CLUB, NORMAL, SIZES, played_deal
from tools.training.kept_contracts import kept_contracts_worth

FOLDER = Path(search.__file__).parent / "weights"
KEPT_CONTRACTS = "kept-contracts"
# Deals to imitate and to improve on, and those to fit the strong player's predictor to.
_DEALS = {CALLING: (54_000, 600_000), "domino": (2_500, 40_000)}
_KING_DEALS = (4_000, 110_000)
_PREDICTED = 60_000


def train(name: str, scale: float = 1.0) -> bytes:
    """A policy, a byte a weight, in the order that `policy` reads."""
    imitated, improved = (int(n * scale) for n in _DEALS.get(name, _KING_DEALS))
    dealing, random = Random(f"{name} tables"), Random(2)
    deals = [played_deal(name, dealing) for _ in range(imitated)]
    styles, predictors = learning.imitate(deals, SIZES[name])
    strong = learning.improve(deals, styles, improved, random)
    weights = strong + styles[CLUB] + predictors[CLUB]
    if name == CALLING:
        weights += styles[NORMAL] + predictors[NORMAL]
        predicted = int(_PREDICTED * scale)
        weights += learning.fit_strong_predictor(deals, styles, strong, predicted, random)
    return array("b", [max(-127, min(round(w * STEPS_PER_UNIT), 127)) for w in weights]).tobytes()


def stored(name: str) -> bytes:
    return zlib.decompress((FOLDER / f"{name}.bin").read_bytes())


def rewrite(name: str, scale: float) -> str:
    if name == KEPT_CONTRACTS:
        text = json.dumps(kept_contracts_worth(Random("keeping")), indent=1)
        (FOLDER / f"{name}.json").write_text(text + "\n", "utf-8")
    else:
        (FOLDER / f"{name}.bin").write_bytes(zlib.compress(train(name, scale), 9))
    return name
