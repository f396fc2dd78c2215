"""Do the chosen deals of the day have more decisions that matter than plain shuffles?

A normal bot plays the player's seat. A decision matters if, by the coach's test for a mistake,
some move that is no howler is clearly worse than the best.
"""

import argparse
from datetime import timedelta
from math import sqrt
from statistics import fmean, variance

from engine.bots.expert import analyse
from engine.coach.judging import verdict_of
from engine.coach.reason import Reason
from engine.coach.review import trifle
from engine.games.kinds import GAMES
from engine.session.daily import CHOSEN_FROM, SEAT, daily
from engine.session.session import Session
from web.app.text.regulars import REGULARS

NAMES = ["Player", *[each.name for each in REGULARS]]
DAYS = {"biscambiggia": 50, "chiamata": 50, "king": 150, "briscola": 110}


def matters(view, playouts):
    found = analyse(view, 0, playouts)
    verdict = verdict_of(found.best, Reason("search"), found)._replace(trifle=trifle(view))
    # Any hand can bid far too much, so a bid counts only if passing is the mistake.
    choices = ["pass"] if view.phase == "auction" else found.sensible
    return any(verdict.costly(each) for each in choices if each in found.values)


def decisions_that_matter(sitting, playouts):
    sitting.seats = ("normal",) * len(sitting.seats)
    session, count = Session(sitting), 0
    while not sitting.finished:
        if sitting.match.to_move is None:
            sitting.deal()
        turn = next(each for each in session.bot_turns() if each.answer())
        if turn.on_turn and turn.view.seat == SEAT and len(turn.view.legal) > 1:
            count += matters(turn.view, playouts)
        sitting.match.apply(turn.answer())
    return count


def main(argv):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--days", type=int, help="by default, as many as each game needs")
    parser.add_argument("--playouts", type=int, default=160)
    options = parser.parse_args(argv)
    print("game          days  plain  chosen  gain ± error")
    for game in options.games:
        days = [CHOSEN_FROM + timedelta(n) for n in range(options.days or DAYS[game])]
        before, after = [], []
        for day in days:
            plain, chosen = daily(game, day, NAMES, plain=True), daily(game, day, NAMES)
            same = plain.deal_seed == chosen.deal_seed
            before.append(decisions_that_matter(plain, options.playouts))
            after.append(before[-1] if same else decisions_that_matter(chosen, options.playouts))
        gains = [new - old for old, new in zip(before, after, strict=True)]
        print(
            f"{game:13} {len(days):4} {fmean(before):6.1f} {fmean(after):7.1f} "
            f"{fmean(gains):+5.2f} ± {sqrt(variance(gains) / len(days)):4.2f}",
            flush=True,
        )
