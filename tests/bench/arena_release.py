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
# The edits to its search that switch each part off: a file, a text in it, and what replaces that.
PARTS = {
    "learning the table": [("habits.py", "text in earlier if", "text in earlier[:0] if")],
    "the blend of styles": [
        ("habits.py", "_RATE, _DAMPING = 0.12", "_RATE, _DAMPING = 0.0"),
        ("habits.py", "_LEAST_SHARE = 0.05", "_LEAST_SHARE = 0.0"),
    ],
    "the kinds of seat": [("player_kinds.py", "(0.3, 0.45, 0.25)", "(0.0, 1.0, 0.0)")],
}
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


def source_without(part):
    source = _SOURCE.with_name(f"{RELEASE} {part}".strip().replace(" ", "-"))
    if not source.exists():
        packed = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
            archive.extractall(source, filter="data")
        for name, old, new in PARTS.get(part, ()):
            file = source / "engine" / "bots" / "search" / name
            before, after = file.read_text("utf-8").split(old)
            file.write_text(before + new + after, "utf-8")
    return source


def prepare(plain, parts=("",)):
    """Take the release out of the repository's history, and compile it unless `plain`."""
    ask = [sys.executable, "-c", "from tools.compiled import HOT; print(*HOT)"]
    places = {}
    for part in parts:
        source = source_without(part)
        hot = subprocess.check_output(ask, cwd=source, text=True).split()
        places[part] = str(source if plain else compiled.copy(source, hot))
    os.environ[_PLACE] = json.dumps(places)


@cache
def _process(part):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    place = json.loads(os.environ[_PLACE])[part]
    return subprocess.Popen([sys.executable, "-c", _PLAYER], cwd=place, **pipes)


def released_expert(match, seed, without=""):
    view = match.view(match.to_move)
    steps = [{"game": view.game, "dealer": match.deals[0].dealer, **view.options}]
    for deal in match.deals:
        steps += [deal.dealt, *deal.moves]
    print(json.dumps([seed, *steps]), file=_process(without).stdin, flush=True)
    return _process(without).stdout.readline().strip()
