"""How fast the site starts and answers, beside a stock PyScript page on the same host."""

import argparse
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from engine.session.pace import PACES
from tests.bench.page_speed import endurance, loading, stock
from tests.browser.hosting import hosted
from toa.export import write_site
from tools import chromium
from web.site.builder import build

PARTS = ("start", "slow", "weight", "taps", "memory")
TAPPED_GAMES = ("biscambiggia", "chiamata", "king")  # those that every release has
MOST_MB = 5.0
SLOW_SLACK = 4  # seconds
TAP_MS = 100
TAP_SHARE = 0.3  # of the earlier build's time


def main(argv):
    parser = argparse.ArgumentParser(prog="build.py bench speed", description=__doc__)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    parser.add_argument("--rounds", type=int, default=5, help="cold starts of each page")
    parser.add_argument("--deals", type=int, default=2, help="of each game, for the taps")
    parser.add_argument("--pace", choices=PACES, default="instant", help="for the taps")
    parser.add_argument(
        "--before",
        type=Path,
        metavar="DIR",
        help="measure the start and the taps of this earlier build too, in turns",
    )
    options = parser.parse_args(argv)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        write_site(build() | stock.files(), folder)
        playwright = stack.enter_context(sync_playwright())
        launch = loading.launcher(playwright, chromium.find(playwright))
        sites = [folder, options.before.resolve()] if options.before else [folder]
        hosts = [stack.enter_context(hosted(site, loading.Compressing)) for site in sites]
        measures = {
            "start": start(launch, hosts, options.rounds),
            "slow": slow_line(launch, hosts[0]),
            "weight": weight(launch, hosts[0]),
            "taps": taps(launch, hosts, options.pace, options.deals),
            "memory": memory(launch, hosts[0]),
        }
        print("| Measure | Result | Target | Met |\n|---|---|---|---|")
        for part in options.only:
            for name, result, target, met in measures[part]:
                verdict = "" if target == "" else "yes" if met else "NO"
                print(f"| {name} | {result} | {target} | {verdict} |", flush=True)


def start(launch, hosts, rounds):
    # The pages take turns, so that a busy moment slows them all.
    pages = [(hosts[0], stock.PAGE), *((host, loading.TABLE) for host in hosts)]
    turns = [[loading.visits(launch, *page) for page in pages] for _ in range(rounds)]
    theirs, *builds = zip(*turns, strict=True)
    for visit, name, target in (
        ("cold", "Cold start to the first move", 0.5),
        ("shown", "Return visit: the saved table is on screen", 0.15),
        ("warm", "Return visit, until Python takes a move", 0.45),
    ):
        ratios, *before = (
            sorted(ours[visit] / other[visit] for ours, other in zip(each, theirs, strict=True))
            for each in builds
        )
        seconds = [median(each[visit] for each in side) for side in (builds[0], theirs)]
        result = f"{median(ratios):.2f} of stock ({ratios[0]:.2f}–{ratios[-1]:.2f})"
        result += ": {:.2f} s against {:.2f} s".format(*seconds)
        result += "".join(f"; before, {median(each):.2f} of stock" for each in before)
        yield name, result, target, median(ratios) <= target
    plain, ours, *before = (max(each["bytes"] for each in side) / 1e6 for side in (theirs, *builds))
    result = f"{ours:.2f} MB (stock {plain:.2f})" + "".join(f"; before, {mb:.2f}" for mb in before)
    yield "Download before the first move", result, f"{MOST_MB} MB", ours <= MOST_MB


def slow_line(launch, host):
    ready, shown, size = loading.slow_visit(launch, host)
    on_the_line = size / loading.SLOW_LINE["downloadThroughput"]
    result = f"{ready:.1f} s, of which the {size / 1e6:.2f} MB take {on_the_line:.1f}"
    target = f"download + {SLOW_SLACK} s"
    yield "At 1.6 Mbit/s: the first move", result, target, ready <= on_the_line + SLOW_SLACK
    result = f"{shown:.1f} s"
    yield "At 1.6 Mbit/s: something to read", result, f"{SLOW_SLACK} s", shown <= SLOW_SLACK


def weight(launch, host):
    size, route = max(loading.reading_weights(launch, host))
    yield "Heaviest reading page", f"{size / 1e3:.0f} kB ({route})", "150 kB", size <= 150e3


def taps(launch, hosts, pace, deals):
    builds = [[] for _host in hosts]
    for game in TAPPED_GAMES:
        for delays, host in zip(builds, hosts, strict=True):
            delays += endurance.tap_delays(launch, host, game, pace, deals)
    for name, pick, judged in (
        ("the card moving", lambda each: [ms for card, ms, _ in each if card], True),
        ("a bid or Next deal moving", lambda each: [ms for card, ms, _ in each if not card], True),
        ("Python’s move drawn", lambda each: [ms for _, _, ms in each], False),
    ):
        now, *before = (_middle_and_slow(pick(delays)) for delays in builds)
        result = "{:.0f} and {:.0f} ms ({} taps)".format(*now, len(pick(builds[0])))
        target, met = f"{TAP_MS} ms", now[1] < TAP_MS
        for earlier in before:
            shares = [ours / theirs for ours, theirs in zip(now, earlier, strict=True)]
            result += ": {:.2f} and {:.2f} of before ({:.0f} and {:.0f})".format(*shares, *earlier)
            target, met = TAP_SHARE, max(shares) <= TAP_SHARE
        title = f"Tap to {name}, CPU slowed 4×, median and 95th percentile"
        yield title, result, target if judged else "", met


def _middle_and_slow(delays):
    return median(delays), quantiles(delays, n=20, method="inclusive")[-1]


def memory(launch, host):
    footprints = list(endurance.footprints(launch, host, counted=(1, 5, 10)))
    for name in footprints[0]:
        first, fifth, last = (each[name] for each in footprints)
        result = f"{first:,}; {fifth:,}; {last:,}"
        yield f"After 1, 5 and 10 matches: {name}", result, "no growth", last <= first
