"""Tournaments for the tests to start from."""

import random

from engine.sheet.entries import Call
from engine.tournament import tickets
from engine.tournament.plan import Plan
from engine.tournament.report import Report
from engine.tournament.tournament import Tournament
from tests.engine.sheet.evenings import DAY, add

FIRST_NAMES = "Anna Beppe Carla Dario Elsa Fabio Gina Ivo Lidia Mario Nicolò Olga Piero Rita"
SURNAMES = "Parodi Bruzzone Traverso Repetto Canepa Pastorino Oliveri Calcagno Ferrando Dellepiane"
SURNAMES += " Rossi Costa Pesce Dodero Risso"


def people(count):
    first, last = FIRST_NAMES.split(), SURNAMES.split()
    return [f"{first[at % 14]} {last[at % 15]}" for at in range(count)]


def evening(count, seed=1, **plan):
    return Tournament(seed, DAY, Plan(**plan).checked()).joined(people(count))


def filled(sheet, chance, deals=None):
    """With random deals, to its end unless told."""
    for _deal in range(deals or sheet.rules.deal_count):
        caller, partner = chance.choices(sheet.playing(sheet.dealer), k=2)
        sheet = add(sheet, Call(caller, partner, None, chance.choice(["made", "failed"])))
    return sheet


def typed(seats, chance):
    tokens = [chance.randint(-3, 3) for _seat in range(seats - 1)]
    return Report((*tokens, -sum(tokens)))


def played(tournament, paper=()):
    """With its next round drawn and played, on sheets except at these tables."""
    tournament = tournament.drawn()
    round = len(tournament.rounds) - 1
    chance = random.Random(round)
    for table, players in enumerate(tournament.rounds[round].seating.tables):
        sheet = filled(tickets.sheet_for(tournament, round, table), chance)
        report = tickets.arrival(tournament, sheet).report
        report = typed(len(players), chance) if table in paper else report
        tournament = tournament.reported(round, table, report)
    return tournament


def upset():
    """One table of six with its final drawn, and a correction that makes the sixth fifth."""
    heat = evening(6, rounds=1).drawn().reported(0, 0, Report((9, 6, 3, 0, -8, -10)))
    return heat.drawn(), Report((9, 6, 3, 0, -10, -8))


def ranked(seed, names, known={}, day=DAY):  # noqa: B006
    """An evening of one table that is over, with these five or six in this order."""
    drawn = (
        Tournament(seed, day, Plan(rounds=1, final=False).checked()).joined(names, known).drawn()
    )
    (table,) = drawn.rounds[0].seating.tables
    return drawn.reported(0, 0, Report(tuple(len(names) - 1 - 2 * player for player in table)))
