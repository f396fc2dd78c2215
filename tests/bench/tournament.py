"""The draw's slowest round and its repeated pairs; and how a season's cost grows with it."""

import cProfile
import random
import time
from datetime import timedelta
from functools import partial
from timeit import timeit

from engine.formats import saved_season, saved_tournament
from engine.formats.link.club import to_link
from engine.tournament import names
from engine.tournament.club import Club
from engine.tournament.draw import draw, repeats
from engine.tournament.plan import Plan
from engine.tournament.season import begun
from engine.tournament.tournament import Tournament
from tests.engine.sheet.evenings import DAY
from tests.engine.tournament.evenings import people, typed

ROUNDS = {23: 4, 40: 6, 200: 12}  # by the number of players
SEEDS = range(5)
EVENINGS, PEOPLE, TRIES = 40, 200, 5


def stored_season(count):
    """Everyone comes every week. One in twenty is typed in anew, and joined afterwards."""
    chance, season, texts = random.Random(count), begun("Club"), []
    members = {name: number for number, name in enumerate(people(PEOPLE), 1)}
    for seed in range(count):
        known = {name: member for name, member in members.items() if chance.random() > 0.05}
        now = Tournament(seed, DAY + timedelta(7 * seed), Plan().checked()).joined(members, known)
        while not now.over:
            *earlier, new = now.drawn().rounds
            reports = tuple(typed(len(players), chance) for players in new.seating.tables)
            now = now._replace(rounds=(*earlier, new._replace(reports=reports)))
        season = season.with_evening(seed)
        for name, person in zip(now.names, now.persons, strict=True):
            season = season if name in known else season.with_join(person, members[name])
        texts.append(saved_tournament.dumps(now))
    return saved_season.dumps(season), texts


def work(season, texts):
    """From the stored texts to the club link, as in a page that has just opened."""
    names.tidy.cache_clear()
    names.folded.cache_clear()
    club = Club(saved_season.loads(season), map(saved_tournament.loads, texts))
    bulletin = club.bulletin(DAY)
    assert (bulletin.evenings, len(bulletin.lines)) == (len(texts), PEOPLE) and to_link(bulletin)


def calls(stored):
    profile = cProfile.Profile()
    profile.runcall(work, *stored)
    return sum(each.callcount for each in profile.getstats())


def seasons():
    """The short one is timed ten times in a row, or else only it could fit into a quiet moment."""
    short, long = stored_season(EVENINGS), stored_season(10 * EVENINGS)
    clock = partial(timeit, timer=time.process_time)
    tries = [
        (clock(partial(work, *short), number=10) / 10, clock(partial(work, *long), number=1))
        for _try in range(TRIES)
    ]
    first, second = map(min, zip(*tries, strict=True))
    size = sum(map(len, short[1])) // 1000
    print(f"{EVENINGS} evenings of {PEOPLE}: {size} kB, {first * 1000:.0f} ms")
    growth = f"{second / first:.2f}x the time, {calls(long) / calls(short):.2f}x the calls"
    print(f"{10 * EVENINGS} evenings: {growth}")


def main(argv):
    seasons()
    for players, rounds in ROUNDS.items():
        slowest, most = 0.0, [0] * rounds
        for seed in SEEDS:
            earlier = []
            for round in range(rounds):
                start = time.process_time()
                seating = draw(range(players), earlier, seed)
                slowest = max(slowest, time.process_time() - start)
                most[round] = max(most[round], repeats(seating, earlier))
                earlier.append(seating)
        print(f"{players} players: at most {slowest * 1000:.0f} ms, and these repeats: {most}")
