import json
import random
from contextlib import suppress
from datetime import timedelta
from functools import reduce

import pytest

import engine
from engine.errors import NewerFormat
from engine.formats import saved_season, saved_tournament
from engine.formats.link import club as links
from engine.formats.link.envelope import CLUB, LONGEST, Writer, opened
from engine.tournament.club import Club, Line
from engine.tournament.refusals import BadStep
from engine.tournament.report import Report
from engine.tournament.season import Season, begun
from tests.checkout import SAMPLE_FOLDER
from tests.engine.sheet.evenings import DAY
from tests.engine.tournament.evenings import evening, ranked
from tests.engine.tournament.test_formats import places

SAMPLE = json.loads((SAMPLE_FOLDER / "season-v1.json").read_text("utf-8"))


def club_of(*evenings, season=None):
    seeds = [each.seed for each in evenings]
    return Club(season or reduce(Season.with_evening, seeds, begun("Club")), evenings)


def then(club, names, new=""):
    """With one more evening, for which all but the `new` were ticked."""
    known = {name: member for member, name in club.names.items() if name not in new}
    count = len(club.evenings)
    later = ranked(count + 1, names, known, DAY + timedelta(count))
    return club_of(*club.evenings, later, season=club.season.with_evening(later.seed))


def points(club):
    return {line.name: line.points for line in club.standings().values()}


def member(club, name):
    return next(member for member, each in club.names.items() if each == name)


def test_points_the_best_evenings_and_ties():
    club = then(then(club_of(ranked(1, "ABCDEF")), "CBADE"), "EDBAC")
    assert [*club.standings().values()] == [
        *(Line("B", 12, 3, 0, 5), Line("A", 11, 3, 1, 3), Line("C", 10, 3, 1, 1)),
        *(Line("D", 9, 3, 0, -1), Line("E", 8, 3, 1, -3), Line("F", 1, 1, 0, -5)),
    ]
    best = Club(club.season.counting(1), club.evenings).bulletin(DAY)
    assert [line[:2] for line in best.lines[:4]] == [("A", 6), ("C", 5), ("E", 5), ("B", 5)]
    assert best.places == [1, 2, 2, 4, 5, 6]


def test_only_an_evening_that_is_over_counts_and_a_correction_follows():
    first, unfinished = ranked(1, "ABCDE"), evening(5, seed=2).drawn()
    assert points(club_of(first, unfinished)) == dict(zip("ABCDE", (5, 4, 3, 2, 1), strict=True))
    mended = first.reported(0, 0, Report(tuple(-n for n in first.rounds[0].reports[0].tokens)))
    assert points(club_of(first, mended)) == dict(zip("EDCBA", (5, 4, 3, 2, 1), strict=True))
    gone = Club(club_of(first, unfinished).season, [first])
    assert (gone.absent, gone.without_absent().seeds) == (1, [1])


def test_a_person_outlasts_a_name_and_equal_names_stay_apart():
    club = then(club_of(ranked(1, "ABCDE")), "ABCDE", new="B")
    first, second = club.evenings
    club = club_of(first, second.renamed(0, "Anna"))
    assert points(club) == {"Anna": 10, "C": 6, "B": 4, "B (2)": 4, "D": 4, "E": 2}
    respelt = Club(club.respelt(member(club, "Anna"), "Annina"), club.evenings)
    assert points(then(respelt, ["Annina", *"CDEB"]))["Annina"] == 15
    joined = Club(club.joined(member(club, "B (2)"), member(club, "B")), club.evenings)
    assert points(joined)["B"] == 8 and len(joined.names) == 5
    parted = joined.season.with_join(*joined.last_join(member(joined, "B")), False)
    assert points(Club(parted, club.evenings)) == points(club)
    with pytest.raises(BadStep, match="met-before"):
        club.joined(member(club, "C"), member(club, "B"))
    mistaken = Club(club.season.with_stranger(2, member(club, "C")), club.evenings)
    assert (points(mistaken)["C"], points(mistaken)["C (2)"]) == (3, 3)


def test_an_earlier_tournament_is_added_with_its_namesakes():
    club = club_of(ranked(1, ["Anna Bò", *"BCDE"]))
    earlier = ranked(7, ["BO ANNA", *"BXYZ"], day=DAY - timedelta(7))
    assert club.namesakes(earlier) == {0: [member(club, "Anna Bò")], 1: [member(club, "B")]}
    both = Club(club.adding(earlier, {0: member(club, "Anna Bò")}), [*club.evenings, earlier])
    assert [*points(both).items()][:3] == [("Anna Bò", 10), ("B", 4), ("B (2)", 4)]


def changed(club, elsewhere, chance):
    one, other = chance.choices([*club.names], k=2)
    visit, pair = chance.choice(club.visits[one]), club.last_join(one)
    match chance.randrange(7):
        case 0:
            return club.respelt(one, chance.choice("VWXYZ"))
        case 1 if pair:
            return club.season.with_join(*pair, False)
        case 2:
            return club.season.with_stranger(club.evenings[visit.evening].seed, visit.person)
        case 3:
            return club.season.merged(elsewhere)
    return club.joined(one, other)


@pytest.mark.parametrize("seed", range(15))
def test_two_devices_merge_alike_and_no_point_is_lost(seed):
    chance = random.Random(seed)
    club = club_of(ranked(1, "ABCDE"))
    for _evening in range(5):
        club = then(club, chance.sample("ABCDEFGHIJ", 5), new=chance.sample("ABCDEFGHIJ", 3))
    seasons = [club.season] * 2
    for _step in range(40):
        at = chance.randrange(2)
        own = Club(seasons[at], club.evenings)
        with suppress(BadStep):
            seasons[at] = changed(own, seasons[1 - at], chance)
        merged = seasons[0].merged(seasons[1])
        assert saved_season.dumps(merged) == saved_season.dumps(seasons[1].merged(seasons[0]))
        assert (
            merged.merged(seasons[at]) == merged == saved_season.loads(saved_season.dumps(merged))
        )
        both = Club(merged, club.evenings)
        assert sum(points(both).values()) == 6 * 15
        for visits in both.visits.values():
            assert len({visit.evening for visit in visits}) == len(visits)


def test_the_frozen_season_and_its_link_still_read():
    season = saved_season.loads(json.dumps(SAMPLE["stored"]))
    assert json.loads(saved_season.dumps(season)) == SAMPLE["stored"]
    club = Club(season, [saved_tournament.loads(json.dumps(each)) for each in SAMPLE["evenings"]])
    assert [list(line) for line in club.standings().values()] == SAMPLE["standings"]
    assert links.from_link(SAMPLE["link"]) == club.bulletin(DAY)


def test_damage_gives_a_value_error_or_a_season_that_works():
    stored = json.loads(json.dumps(SAMPLE["stored"]))
    evenings = [saved_tournament.loads(json.dumps(each)) for each in SAMPLE["evenings"]]
    for holder, name in [*places(stored)]:
        sound = holder[name]
        for holder[name] in (None, -1, 3, 999, 10**30, "x", "", [], [[]], {}, True):
            try:
                season = saved_season.loads(json.dumps(stored))
            except ValueError:
                continue
            bulletin = Club(season, evenings).bulletin(DAY)
            assert links.from_link(links.to_link(bulletin)) == bulletin
        holder[name] = sound
    with pytest.raises(NewerFormat):
        saved_season.loads('{"version": 2}')
    digits = opened(SAMPLE["link"]).digits
    for at in range(len(digits)):
        forged = Writer()
        forged.digits = digits[:at] + "z0"[at % 2] + digits[at + 1 :]
        with suppress(engine.RecordError):
            assert links.from_link(forged.sealed(CLUB)).name


def test_a_link_holds_as_many_of_the_best_placed_as_fit():
    lines = tuple(Line(f"{n:04}" + "🙂" * 36, 900 - n, 1, 0, 0) for n in range(900))
    link = links.to_link(club_of().bulletin(DAY)._replace(lines=lines))
    sent = links.from_link(link).lines
    assert len(link) < LONGEST and len(sent) >= 200 and sent == lines[: len(sent)]
