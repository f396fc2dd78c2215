"""A tournament as the JSON that the device stores. Standings are never stored, only worked out."""

from datetime import date
from typing import Any

from engine.formats import versions
from engine.formats.versions import known, listed, natural, typed
from engine.games.kinds import GAMES
from engine.tournament.draw import Seating
from engine.tournament.plan import Plan
from engine.tournament.report import Feats, Report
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
    saved = {
        **tournament._asdict(),
        "day": tournament.day.isoformat(),
        "plan": _plan_fields(tournament.plan),
        "away": sorted(tournament.away),
        "rounds": rounds,
    }
    return versions.dumps("tournament", saved)


def loads(text: str) -> Tournament:
    return versions.loads("tournament", text, _tournament)


def dump_draft(roster: str, plan: Plan) -> str:
    """The form of a new tournament. Its plan is one text, so that a restore does not mix two."""
    saved = {"roster": roster, "plan": versions.compact(_plan_fields(plan))}
    return versions.dumps("tournament", saved)


def load_draft(text: str) -> tuple[str, Plan]:
    def draft(saved: dict[str, Any]) -> tuple[str, Plan]:
        return typed(saved["roster"], str), _plan(versions.parsed(saved["plan"])).checked()

    return versions.loads("tournament", text, draft)


def _plan_fields(plan: Plan) -> dict[str, object]:
    return {**plan._asdict(), "options": dict(plan.options)}


def _tournament(saved: dict[str, Any]) -> Tournament:
    return Tournament(
        natural(saved["seed"]),
        date.fromisoformat(saved["day"]),
        _plan(saved["plan"]),
        tuple(listed(saved["names"], str)),
        frozenset(listed(saved["away"], int)),
        tuple(map(_round, typed(saved["rounds"], list))),
    ).checked()


def _plan(saved: dict[str, Any]) -> Plan:
    return Plan(
        known(saved["game"], GAMES),
        typed(saved["options"], dict),
        natural(saved["rounds"]),
        natural(saved["deals_of_five"]),
        natural(saved["deals_of_six"]),
        natural(saved["minutes"]),
        typed(saved["final"], bool),
        typed(saved["penalty"], bool),
        typed(saved["title"], str),
    )


def _round(saved: dict[str, Any]) -> Round:
    tables = [tuple(listed(table, int)) for table in typed(saved["tables"], list)]
    seating = Seating(tuple(tables), tuple(listed(saved["resting"], int)))
    reports = [None if each is None else _report(each) for each in typed(saved["reports"], list)]
    used, since = saved["clock"]["used"], saved["clock"]["since"]
    clock = Clock(natural(used), None if since is None else natural(since))
    return Round(seating, tuple(reports), clock)


def _report(saved: dict[str, Any]) -> Report:
    feats = [Feats(*listed(each, int)) for each in typed(saved["feats"], list)]
    return Report(tuple(listed(saved["tokens"], int)), tuple(feats), natural(saved["deals"]))
