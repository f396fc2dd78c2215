"""Train the briscola expert by self-play, and rewrite its weights."""

import argparse
import subprocess
import sys
from pathlib import Path

from toa.errors import CommandError
from tools import environment
from web.site.paths import ROOT


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.training.briscola", description=__doc__)
    parser.add_argument(
        "--players", nargs="+", type=int, choices=(2, 3, 4, 6), default=[2, 3, 4, 6]
    )
    parser.add_argument(
        "--checkpoints",
        type=Path,
        default=ROOT / ".cache" / "briscola",
        help="a run goes on from what it finds here, so empty it after changing the training",
    )
    options = parser.parse_args(argv)
    environment.install_python_packages("training")
    if not environment.inside_venv():
        return subprocess.call([str(environment.PYTHON), "-m", "tools.training.briscola", *argv])
    from tools.training.briscola.schedule import rewrite  # PyTorch may only now be there

    for players in options.players:
        print(f"Wrote {rewrite(players, options.checkpoints).relative_to(ROOT)}")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except CommandError as error:
        sys.exit(str(error))
