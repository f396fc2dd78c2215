"""The expert in Chromium: how long it thinks, whether the page stutters, and the tab's memory.

A person who plays at random sits with experts through deals of each five-player game, a whole
match of King, and briscola for two and for six, with no pauses.
Memory is read from /proc, so this needs Linux.
"""

import argparse
import re
from contextlib import nullcontext
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tqdm import tqdm

from engine.games.kinds import GAMES
from tests.browser import thinking
from tests.browser.hosting import hosted, launched
from tests.browser.table import play_deal, press, sit
from tests.engine.session.sittings import sitting
from toa.export import write_site
from web.site.builder import build

MEDIAN_SECONDS, LONGEST_SECONDS, MEGABYTES = 1.0, 2.5, 350

# The browser reports only the tasks that take over 50 ms.
LONG_TASKS = """
window.longTasks = [];
new PerformanceObserver((list) => {
    for (const task of list.getEntries()) longTasks.push([task.startTime, task.duration]);
}).observe({type: "longtask"});
"""


def megabytes(browser):
    """The largest tab's own memory, as Chromium's task manager counts it, and its resident peak."""
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    tabs = []
    for process in processes:
        if process["type"] == "renderer":
            status = Path(f"/proc/{process['id']}/status").read_text()
            sizes = {name: int(kb) / 1024 for name, kb in re.findall(r"(\w+):\s+(\d+) kB", status)}
            tabs.append((sizes["RssAnon"] + sizes["VmSwap"], sizes["VmHWM"]))
    return max(tabs)


def measure(browser, url, made):
    context = browser.new_context(base_url=url, viewport={"width": 360, "height": 640})
    context.set_default_timeout(120_000)
    page = context.new_page()
    thinking.tap(page)
    page.add_init_script(LONG_TASKS)
    sit(page, made)
    memory = []
    with tqdm(total=made.match.rules.deal_count, desc=made.match.game, leave=False) as bar:
        while True:
            state = play_deal(page)
            memory.append(megabytes(browser))
            bar.update()
            if state == "match-over":
                break
            press(page, "[data-do=next-deal]")
    if page.locator(".notice").count():
        raise RuntimeError(page.locator(".notice").first.inner_text())
    moves = [each for each in page.evaluate("line.asked") if each["text"].startswith('["choose"')]
    thoughts = [(each["sent"], each["answered"]) for each in moves]
    tasks = page.evaluate("longTasks")
    context.close()
    return thoughts, tasks, memory


def report(game, thoughts, tasks, memory):
    """Print one game's row, and return whether it meets the targets."""
    seconds = [(end - start) / 1000 for start, end in thoughts]
    instants = [instant for thought in thoughts for instant in thought]
    caused = [ms for at, ms in tasks if any(at <= instant <= at + ms for instant in instants)]
    during = [
        ms for at, ms in tasks if any(at <= end and start <= at + ms for start, end in thoughts)
    ]
    own, resident = (max(column) for column in zip(*memory, strict=True))

    def stutter(found):
        return f"{len(found)} (longest {max(found):.0f} ms)" if found else "none"

    print(
        f"| {game} | {len(seconds)} | {median(seconds):.2f} s | {max(seconds):.2f} s"
        f" | {stutter(caused)} | {stutter(during)} | {memory[0][0]:.0f} → {own:.0f} MB"
        f" | {resident:.0f} MB |"
    )
    quick = median(seconds) <= MEDIAN_SECONDS and max(seconds) <= LONGEST_SECONDS
    return quick and not caused and own < MEGABYTES


def _title(made):
    game = made.match.game
    return f"{game} for {made.match.players}" if game == "briscola" else game


def main(argv):
    parser = argparse.ArgumentParser(prog="build.py bench thinking", description=__doc__)
    parser.add_argument("--deals", type=int, default=2, help="of each five-player game")
    parser.add_argument("--rounds", type=int, default=4, help="of King; 4 is a full match")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    options = parser.parse_args(argv)
    sittings = [
        sitting("biscambiggia", level="expert", deals=options.deals),
        sitting("chiamata", level="expert", deals=options.deals),
        sitting("king", level="expert", rounds=options.rounds),
        *[sitting("briscola", level="expert", players=count, wins=1) for count in (2, 6)],
    ]
    sittings = [each for each in sittings if each.match.game in options.games]
    print(
        "| Game | Searches | Median | Longest | Tasks over 50 ms that ask or answer"
        " | Any such task during a search | Own memory, first deal → most"
        " | Resident peak |\n" + "|---" * 8 + "|"
    )
    with TemporaryDirectory() as temporary:
        folder = Path(temporary) / "site"
        write_site(build(), folder)
        with hosted(folder) as host, launched(nullcontext()) as browser:
            met = [report(_title(each), *measure(browser, host.url, each)) for each in sittings]
    print("Every target is met." if all(met) else "A target is missed.")
    return 0 if all(met) else 1
