"""The bots' strength, on duplicate matches with rotated seats. docs/bots.md explains each row."""

import argparse
import os
import sys
from collections import Counter
from itertools import pairwise
from multiprocessing import Pool

from tqdm import tqdm

from tests.bench import arena_briscola, arena_release
from tests.bench.arena_boards import auctions, courtesy, par, score, second_thoughts
from tests.bench.arena_figures import mean, share
from tools import compiled
from tools.environment import install_python_packages
from tools.opponents import HELD_OUT

FIRST_BOARD = 8_000_000  # a multiple of the five tables; tuning keeps to boards below a million
SETTINGS = ("biscambiggia", "chiamata", "bar", "king")
GAMES = (*SETTINGS, "briscola")  # plain briscola has its own table, which --rows leaves out
# For the headline, and for other rows. King's matches are four times as long.
BOARDS = {"biscambiggia": 500, "chiamata": 500, "bar": 400, "king": 100}
# Two experts differ by little, which takes more boards to see.
MORE = {"biscambiggia": 1500, "chiamata": 1500, "bar": 800, "king": 100}
FEWER = {"biscambiggia": 200, "chiamata": 200, "bar": 200, "king": 60}


def gains(ask, boards, setting, player, table):
    """By board: how much more the player scores than the table's own players would in its seat."""
    ones, others = ask(boards, score, setting, player, table), ask(boards, par, setting, table)
    return [one - other for one, other in zip(ones, others, strict=True)]


def scripted(ask, game):
    found = gains(ask, BOARDS[game], game, "expert", "held-out")
    yield "**expert over held-out opponents**", mean(found, groups=len(HELD_OUT) + 1)
    found = gains(ask, BOARDS[game], game, "normal", "held-out")
    yield "normal over held-out opponents", mean(found, groups=len(HELD_OUT) + 1)


def lead(ask, boards, setting, rival, table):
    """The expert's, over a rival who plays the same seat of the same boards."""
    ours, theirs = (ask(boards, score, setting, each, table) for each in ("expert", rival))
    return mean([one - other for one, other in zip(ours, theirs, strict=True)])


def release(ask, game):
    found = lead(ask, MORE[game], game, "released expert", "held-out")
    yield "**expert over the last release's**", found


def kinds(ask, game):
    if game != "king":
        found = lead(ask, FEWER[game], game, "kindless expert", "normal")
        yield "gain from guessing kinds, among normals", found
        for among, table in (("normals", "normal"), ("held-out", "held-out")):
            found = lead(ask, BOARDS[game], game, "forgetful expert", table)
            yield f"gain from earlier deals, among {among}", found


def ladder(ask, game):
    yield "easy over normal", mean(gains(ask, FEWER[game], game, "easy", "normal"))
    yield "expert over normal", mean(gains(ask, FEWER[game], game, "expert", "normal"))


def ceiling(ask, game):
    fair, peeking = (gains(ask, FEWER[game], game, each, "normal") for each in ("expert", "peeker"))
    yield "peeker over normal", mean(peeking)
    yield "expert's share of that", share(fair, peeking)


def bidding(ask, game):
    if game == "king":
        return
    for level, matches in (("expert", 60), ("normal", 40)):
        deals = [deal for match in ask(matches, auctions, game, level) for deal in match]
        made = share([result.outcome == "made" for result, _ in deals], [1] * len(deals))
        yield f"{level}s: bids made", made
        yield f"{level}s: bids an auction", mean([len(bids) for _, bids in deals]).lstrip("+")
        if game != "biscambiggia":
            points = [[int(bid) if bid[1:] else 0 for bid in bids] or [0] for _, bids in deals]
            for measure, count in {
                "opened on points": sum(bool(each[0]) for each in points),
                "won on points": sum(bool(each[-1]) for each in points),
                "with a leap": sum(map(_has_leap, points)),
            }.items():
                yield f"{level}s: auctions {measure}", f"{count} of {len(deals)}"


def _has_leap(points):
    return any(bid >= max(last, 60) + 10 for last, bid in pairwise([0, *points]))


def stakes(ask, game):
    if game == "chiamata":
        for measure, level, table, deals in (
            ("expert: gain from a leap, among normals", "expert", "normal", 6000),
            ("expert: gain from a leap, among held-out", "expert", "held-out", 12_000),
            ("normal: gain from bidding points", "normal", "held-out", 3000),
        ):
            found = ask(deals, second_thoughts, level, table)
            yield measure, mean([gain for gain in found if gain is not None])


def manners(ask, game):
    if game != "king":
        yield "estimated cost of bidding by steps", mean(ask(100, courtesy, game)).lstrip("+")


def peer(ask, game):
    from tests.bench.arena_peer import duel  # OpenSpiel is slow to import

    if game == "bar":
        return
    duels = ask(4, duel, game)
    tally = sum((clocks for _, clocks in duels), Counter())
    rates = {who: tally[f"{who} playouts"] / tally[f"{who} time"] for who in ("expert", "peer")}
    times = [1000 * tally[f"{who} time"] / tally[f"{who} moves"] for who in rates]
    yield "expert over ISMCTS", mean([lead for lead, _ in duels])
    yield "ms a move, expert : ISMCTS", "{:.0f} : {:.0f}".format(*times)
    ratio = rates["expert"] / rates["peer"]
    yield "playouts a second", f"{rates['expert']:.0f} : {rates['peer']:.0f} = {ratio:.1f}×"


_IN_ORDER = (scripted, release, ladder, ceiling, kinds, bidding, stakes, manners, peer)
ROWS = {row.__name__: row for row in _IN_ORDER}


def _row(name):
    return "scripted" if name == "strangers" else name  # a released spelling of the flag


def _call(job):
    function, *arguments = job
    return function(*arguments)


class Boards:
    """Plays boards on a pool, and remembers them for the rows that share them."""

    def __init__(self, spread, first, scale):
        self.spread, self.first, self.scale = spread, first, scale
        self.known = {}

    def ask(self, boards, function, *arguments):
        count = max(2, round(boards * self.scale))
        key = function, *arguments
        known = self.known.setdefault(key, [])
        jobs = [(*key, self.first + board) for board in range(len(known), count)]
        label = " ".join([function.__name__, *arguments])
        known.extend(tqdm(self.spread(_call, jobs), label, len(jobs), leave=False))
        return known[:count]


def lines(boards, rows, games):
    yield ["Measure", *games]
    yield ["---"] * (len(games) + 1)
    for row in rows:
        cells = {}
        for game in games:
            for measure, figure in ROWS[row](boards.ask, game):
                cells.setdefault(measure, dict.fromkeys(games, ""))[game] = figure
        yield from ([measure, *figures.values()] for measure, figures in cells.items())


def _print(table):
    for line in table:
        print(f"| {' | '.join(line)} |", flush=True)


def main(argv):
    parser = argparse.ArgumentParser(prog="build.py bench arena", description=__doc__)
    parser.add_argument("--rows", nargs="+", type=_row, choices=ROWS, help="not for briscola")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of boards")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="processes to use")
    parser.add_argument("--plain", action="store_true", help=compiled.PLAIN_HELP)
    parser.add_argument("--part", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args(argv)
    games = [game for game in options.games if game in SETTINGS]
    rows, status = (options.rows or list(ROWS)) if games else [], 0
    briscola = "briscola" in options.games and not (options.rows and games)
    if options.part:
        rows = [row for row in rows if row != "peer"]
    elif not options.plain and rows != ["peer"]:
        # The peer's rows are timed, and compiling one player alone would not be fair.
        status = compiled.run("tests.bench.arena", [*argv, "--part"])
        rows, briscola = [row for row in rows if row == "peer"], False
    if "release" in rows:
        arena_release.prepare(options.plain)
    if "peer" in rows:
        install_python_packages("peer")
    with Pool(max(1, options.jobs)) as pool:
        boards = Boards(pool.imap, FIRST_BOARD, options.scale)
        if briscola:
            _print(arena_briscola.lines(boards.ask))
            print()
        if rows:
            _print(lines(boards, rows, games))
    return status


if __name__ == "__main__":
    main(sys.argv[1:])
