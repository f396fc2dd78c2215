"""A tournament as the JSON that the device stores. Standings are never stored, only worked out."""

from typing import Any

from engine.formats import shapes, versions
from engine.formats.shapes import named, typed
from engine.tournament.draw import Seating
from engine.tournament.plan import Plan
from engine.tournament.report import Report
from engine.tournament.round import Clock, Round
from engine.tournament.tournament import Tournament


def dumps(tournament: Tournament) -> str:
    rounds = [
        {
            **seating._asdict(),
            "reports": [report and report._asdict() for report in reports],
            "clock": clock._asdict(),
        }
        for seating, reports, clock in tournament.rounds
    ]
    saved = tournament._asdict() | {"plan": tournament.plan._asdict(), "rounds": rounds}
    return versions.dumps("tournament", saved)


def loads(text: str) -> Tournament:
    return versions.loads("tournament", text, _tournament)


def dump_draft(roster: str, plan: Plan) -> str:
    """The form of a new tournament. Its plan is one text, so that a restore does not mix two."""
    saved = {"roster": roster, "plan": shapes.dumps(plan._asdict())}
    return versions.dumps("tournament", saved)


def load_draft(text: str) -> tuple[str, Plan]:
    def draft(saved: dict[str, Any]) -> tuple[str, Plan]:
        return typed(saved["roster"], str), named(Plan, versions.parsed(saved["plan"])).checked()

    return versions.loads("tournament", text, draft)


def _tournament(saved: dict[str, Any]) -> Tournament:
    rounds = tuple(map(_round, typed(saved["rounds"], list)))
    return named(Tournament, saved, plan=named(Plan, saved["plan"]), rounds=rounds).checked()


def _round(saved: dict[str, Any]) -> Round:
    reports = [None if it is None else named(Report, it) for it in typed(saved["reports"], list)]
    return Round(named(Seating, saved), tuple(reports), named(Clock, saved["clock"]))
