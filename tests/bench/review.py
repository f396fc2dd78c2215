"""How the review's time grows with a match: with its deals, and with a deal's table talk.

It times the page's work, the JSON on both sides, and a search of 8 playouts for each question.
"""

import argparse
import json
import time

from engine.coach.reason import Reason
from engine.coach.review import Verdict
from tests.engine.coach.positions import long_match
from web.app.coach import worker
from web.app.pages.review.screen import ReviewScreen
from web.site import catalogs

SIZES = [(5, 0), (50, 0), (1, 200), (1, 2000)]  # deals, and phrases in the last


def review_every_deal(match):
    for deal in range(len(match.deals)):
        screen = ReviewScreen(match, deal, 0, back=print)
        for moment in screen.review.pending():
            arguments = {"seed": 0, "playouts": 8} | (
                {"played": moment.played} if moment.played else {}
            )
            question = ["judge" if moment.played else "outlook", moment.view.to_dict(), arguments]
            found = json.loads(worker.answer(json.dumps(question)))
            if moment.played:
                found = Verdict(found[0], Reason(*found[1]), *found[2:])
            screen.review.record(moment, found)
            screen.render()


def main(argv):
    parser = argparse.ArgumentParser(prog="build.py bench review", description=__doc__)
    parser.add_argument("--talk-only", action="store_true", help="leave out the long matches")
    sizes = SIZES[2:] if parser.parse_args(argv).talk_only else SIZES
    print("| Deals | Phrases | Seconds of CPU |\n|---|---|---|")
    with catalogs.speaking(catalogs.SOURCE):
        review_every_deal(long_match(1, 0))  # fills the caches
        for deals, phrases in sizes:
            match, start = long_match(deals, phrases), time.process_time()
            review_every_deal(match)
            print(f"| {deals} | {phrases} | {time.process_time() - start:.1f} |", flush=True)
