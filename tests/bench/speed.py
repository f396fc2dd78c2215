"""How fast the site starts and answers, beside a stock PyScript page on the same host."""

import argparse
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tests.bench.page_speed import endurance, loading, stock
from tests.browser.hosting import hosted
from toa.export import write_site
from tools import chromium
from web.site.builder import build

PARTS = ("start", "slow", "weight", "taps", "memory")
MOST_MB = 5.2
SLOW_SLACK = 4  # seconds


def main(argv):
    parser = argparse.ArgumentParser(prog="build.py bench speed", description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--rounds", type=int, default=5, help="cold starts of each page")
    parser.add_argument(
        "--before",
        type=Path,
        metavar="DIR",
        help="compare with this earlier build, not the targets",
    )
    options = parser.parse_args(argv)
    if options.before and options.only not in (None, "start", "taps"):
        parser.error("--before compares only the start and the taps")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_site(build() | stock.files(), Path(folder))
        launch = loading.launcher(playwright, chromium.find(playwright))
        with hosted(Path(folder), loading.Compressing) as host:
            if options.before:
                with hosted(options.before.resolve(), loading.Compressing) as earlier:
                    return side_by_side(launch, (earlier, host), options)
            print("| Measure | Result | Target | Met |\n|---|---|---|---|")
            measures = {
                "start": start(launch, host, options.rounds),
                "slow": slow_line(launch, host),
                "weight": weight(launch, host),
                "taps": taps(launch, host),
                "memory": memory(launch, host),
            }
            for part in [options.only] if options.only else PARTS:
                for name, result, target, met in measures[part]:
                    print(
                        f"| {name} | {result} | {target} | {'yes' if met else 'NO'} |", flush=True
                    )


def side_by_side(launch, hosts, options):
    print("| Measure | Before | Now |\n|---|---|---|")
    if options.only != "taps":
        starts_side_by_side(launch, hosts, options.rounds)
    if options.only in (None, "taps"):
        for before, now in zip(*[list(taps(launch, host)) for host in hosts], strict=True):
            print(f"| {before[0]} | {before[1]} | {now[1]} |")


def starts_side_by_side(launch, hosts, rounds):
    turns = [[loading.visits(launch, host, loading.TABLE) for host in hosts] for _ in range(rounds)]
    for name, key, unit in (
        ("Cold start, s", "cold", 1),
        ("Return visit, table on screen, s", "shown", 1),
        ("Return visit, s", "warm", 1),
        ("Download, MB", "bytes", 1e6),
    ):
        sides = [sorted(turn[key] / unit for turn in side) for side in zip(*turns, strict=True)]
        cells = [f"{median(side):.2f} ({side[0]:.2f}–{side[-1]:.2f})" for side in sides]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def start(launch, host, rounds):
    # The two pages take turns, so that a busy moment slows both.
    pairs = [
        (loading.visits(launch, host, loading.TABLE), loading.visits(launch, host, stock.PAGE))
        for _ in range(rounds)
    ]
    for visit, name, target in (
        ("cold", "Cold start to the first move", 0.5),
        ("shown", "Return visit: the saved table is on screen", 0.15),
        ("warm", "Return visit to the resumed match", 0.6),
    ):
        ours, theirs = (median(pair[side][visit] for pair in pairs) for side in (0, 1))
        ratios = sorted(pair[0][visit] / pair[1][visit] for pair in pairs)
        result = f"{median(ratios):.2f} of stock ({ratios[0]:.2f}–{ratios[-1]:.2f})"
        yield (
            name,
            f"{result}: {ours:.2f} s against {theirs:.2f} s",
            target,
            median(ratios) <= target,
        )
    ours, theirs = (max(pair[side]["bytes"] for pair in pairs) / 1e6 for side in (0, 1))
    result = f"{ours:.2f} MB (stock {theirs:.2f})"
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


def taps(launch, host):
    responses, moves = zip(*endurance.tap_delays(launch, host), strict=True)
    for name, delays in (("visible response", responses), ("the move drawn", moves)):
        slow = quantiles(delays, n=20, method="inclusive")[-1]
        result = f"{slow:.0f} ms (median {median(delays):.0f}, {len(delays)} taps)"
        yield f"Tap to {name}, CPU slowed 4×, 95th percentile", result, "100 ms", slow < 100


def memory(launch, host):
    footprints = list(endurance.footprints(launch, host, counted=(1, 5, 10)))
    for name in footprints[0]:
        first, fifth, last = (each[name] for each in footprints)
        result = f"{first:,}; {fifth:,}; {last:,}"
        yield f"After 1, 5 and 10 matches: {name}", result, "no growth", last <= first
