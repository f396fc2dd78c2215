"""The last release's expert, which plays from its own source in a process of its own."""

import io
import json
import os
import subprocess
import sys
import tarfile
from functools import cache

from tools import compiled
from web.site.paths import ROOT

RELEASE = "4d8841f"
_SOURCE = ROOT / ".cache" / "releases" / RELEASE
_PLACE = "TOA_RELEASE"  # in the environment, so that the arena's workers find it
# It follows the match through the public interface, and starts again when another begins.
_PLAYER = """
import json, sys, engine
match, done = None, []
for line in sys.stdin:
    seed, *steps = json.loads(line)
    for step in steps[len(done) if steps[: len(done)] == done else 0 :]:
        if isinstance(step, dict):
            match = engine.new(**step)
        else:
            (match.apply if isinstance(step, str) else match.deal)(step)
    done = steps
    print(engine.bot("expert", seed).choose(match.view(match.to_move)), flush=True)
"""


def prepare(plain):
    """Take the release out of the repository's history, and compile it unless `plain`."""
    if not _SOURCE.exists():
        packed = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
            archive.extractall(_SOURCE, filter="data")
    ask = [sys.executable, "-c", "from tools.compiled import HOT; print(*HOT)"]
    hot = subprocess.check_output(ask, cwd=_SOURCE, text=True).split()
    os.environ[_PLACE] = str(_SOURCE if plain else compiled.copy(_SOURCE, hot))


@cache
def _process():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, "-c", _PLAYER], cwd=os.environ[_PLACE], **pipes)


def released_expert(match, seed):
    view = match.view(match.to_move)
    steps = [{"game": view.game, "dealer": match.deals[0].dealer, **view.options}]
    for deal in match.deals:
        steps += [deal.dealt, *deal.moves]
    print(json.dumps([seed, *steps]), file=_process().stdin, flush=True)
    return _process().stdout.readline().strip()
