"""Starting and playing on a device with a long history, beside one with none."""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from engine.formats import backup
from engine.formats.coaching import MOST_JUDGED
from engine.games.kinds import GAMES
from tests.bench.page_speed.loading import launcher
from tests.browser import table
from tests.browser.autoplay import PLAY_UNTIL
from tests.browser.hosting import hosted
from tests.engine.formats.finished import stored, summarised
from tests.engine.formats.judged import made_up
from tests.engine.session import sittings
from toa.export import write_site
from tools import chromium
from web.site.builder import build


def main(argv):
    parser = argparse.ArgumentParser(prog="build.py bench history", description=__doc__)
    parser.add_argument("--matches", type=int, default=2000, help="stored matches of King")
    parser.add_argument("--rounds", type=int, default=5, help="matches played on each device")
    options = parser.parse_args(argv)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_site(build(), Path(folder))
        launch = launcher(playwright, chromium.find(playwright))
        with (
            hosted(Path(folder)) as host,
            launch(base_url=host.url, service_workers="block") as empty,
            launch(base_url=host.url, service_workers="block") as full,
        ):
            pages = empty.new_page(), full.new_page()
            # Both devices go the same way, so that their caches are equally warm.
            filled = [fill(page, n) for page, n in zip(pages, (0, options.matches), strict=True)]
            rounds = []
            for seed in range(options.rounds):
                # They take turns to go first, so that a busy moment slows both.
                times = {page: play(page, seed) for page in pages[:: 1 if seed % 2 else -1]}
                rounds.append([times[page] for page in pages])
    print(f"| Measure | 0 matches | {options.matches:,} matches | Ratio |\n|---|---|---|---|")
    for name in rounds[0][0]:
        ratios = sorted(long[name] / short[name] for short, long in rounds)
        short, long = (median(each[side][name] for each in rounds) for side in (0, 1))
        spread = f"{median(ratios):.2f} ({ratios[0]:.2f}–{ratios[-1]:.2f})"
        print(f"| {name} | {short:.2f} s | {long:.2f} s | {spread} |")
    for name in filled[0]:
        print(f"| {name} | {filled[0][name]} | {filled[1][name]} | |")


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def fill(page, count):
    """Restore a backup of so many full matches of King, with judged deals, through the page."""
    kinds = [summarised("king", seed) for seed in range(5)]
    matches = stored(*(kinds[n % 5]._replace(id=f"{n:012x}") for n in range(count)))
    judged = {f"toa.strength.{game}": made_up(min(count, MOST_JUDGED)) for game in GAMES}
    data = backup.dumps(backup.Backup(matches, {}, judged)).encode()

    def open_history():
        page.goto("en/history/")
        page.wait_for_selector("body[data-state=history]")

    def open_progress():
        page.goto("en/progress/")
        page.wait_for_selector("body[data-state=progress]")

    def restore():
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
        page.set_input_files("[type=file]", file)
        page.get_by_text(f"{count} finished matches added").wait_for()

    open_history()
    return {
        "Restore the backup (once)": f"{seconds(restore):.2f} s",
        "Open the history page (once)": f"{seconds(open_history):.2f} s",
        "Open the progress page (once)": f"{seconds(open_progress):.2f} s",
        "Size of the backup": f"{len(data) / 1e6:.1f} MB",
    }


def play(page, seed):
    """The same cards on both devices. The match is over only once the history has it."""
    made = sittings.sitting("biscambiggia", seed=seed, deals=1)
    return {
        "Start, to the first move": seconds(lambda: table.sit(page, made)),
        "Play a match of one deal and keep it": seconds(
            lambda: page.evaluate(PLAY_UNTIL, "match-over")
        ),
    }
