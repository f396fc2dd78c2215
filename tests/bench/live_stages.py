"""The processor time of each stage of a live move, which a busy machine hardly changes."""

import json
from collections import defaultdict
from contextlib import contextmanager
from statistics import median

# From the last of one kind of mark that `live.PROBE` sets, to the next of another.
_STAGES = {("tap", "sent"), ("heard", "sent"), ("heard", "drawn")}


@contextmanager
def traced(browser):
    """Gives a dict, which on leaving holds the milliseconds of each role's stages."""
    stages = defaultdict(list)
    browser.start_tracing(categories=["blink.user_timing"])
    yield stages
    marks = [e for e in json.loads(browser.stop_tracing())["traceEvents"] if "tts" in e]
    last = {}
    for mark in sorted(marks, key=lambda each: each["ts"]):
        page, _, name = mark["name"].rpartition(":")
        for begun in [first for first, then in _STAGES if then == name]:
            if (since := last.get((page, begun))) is not None:
                role = "host" if page == "0" else "guest"
                stages[role, begun, name].append((mark["tts"] - since) / 1000)
        if name == "drawn":  # what follows is a receipt or a beat
            last[page, "tap"] = last[page, "heard"] = None
        elif name == "sent":
            last[page, "tap"] = None
        last[page, name] = mark["tts"]


def from_guest_to_guest(stages):
    path = ("guest", "tap", "sent"), ("host", "heard", "sent"), ("guest", "heard", "drawn")
    return [median(stages[each]) for each in path]
