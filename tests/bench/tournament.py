"""The draw's slowest round and its repeated pairs; and how a season's cost grows with it."""

import random
import time
from datetime import timedelta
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


def cost(season, texts):
    """In processor time, from the stored texts to the club link."""

    def work():
        names.tidy.cache_clear()  # as in a page that has just opened
        names.folded.cache_clear()
        club = Club(saved_season.loads(season), map(saved_tournament.loads, texts))
        bulletin = club.bulletin(DAY)
        assert (bulletin.evenings, len(bulletin.lines)) == (len(texts), PEOPLE) and to_link(
            bulletin
        )

    return timeit(work, timer=time.process_time, number=1)


def seasons():
    stored = {count: stored_season(count) for count in (EVENINGS, EVENINGS * 10)}
    tries = [{count: cost(*each) for count, each in stored.items()} for _try in range(TRIES)]
    least = {count: min(each[count] for each in tries) for count in stored}
    for count, seconds in least.items():
        size = sum(map(len, stored[count][1])) // 1000
        growth = f", {seconds / least[count // 10]:.2f} times as long" if count > EVENINGS else ""
        print(f"{count} evenings of {PEOPLE}: {size} kB, {seconds * 1000:.0f} ms{growth}")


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
