"""A tournament as the JSON that the device stores. Standings are never stored, only worked out."""

from datetime import date
from typing import Any, NamedTuple

from engine.formats import shapes, versions
from engine.formats.shapes import named, typed
from engine.tournament.draw import Seating
from engine.tournament.names import identity
from engine.tournament.plan import Plan
from engine.tournament.report import Report
from engine.tournament.roster import Line
from engine.tournament.round import Clock, Round
from engine.tournament.tournament import Tournament


class Draft(NamedTuple):
    """The form of a new tournament."""

    roster: str
    plan: Plan
    day: date | None = None  # unless it is the day on which the form is sent
    reading: str = ""  # of the roster, if the organiser chose one
    edits: tuple[Line, ...] = ()
    same: tuple[str, ...] = ()  # equal names that are one person
    different: tuple[str, ...] = ()
    season: str = ""  # the key of the one whose next evening it is
    ticked: tuple[int, ...] = ()  # that season's members who came


def dumps(tournament: Tournament) -> str:
    saved = tournament._asdict() | {
        "plan": tournament.plan._asdict(),
        "rounds": list(map(_plain, tournament.rounds)),
        "replaced": list(map(_plain, tournament.replaced)),
    }
    return versions.dumps("tournament", saved)


def _plain(round: Round) -> dict[str, object]:
    return {
        **round.seating._asdict(),
        "reports": [report and report._asdict() for report in round.reports],
        "clock": round.clock._asdict(),
        "former": round.former,
    }


def loads(text: str) -> Tournament:
    return versions.loads("tournament", text, _tournament)


def dump_draft(draft: Draft) -> str:
    """Its plan is one text, so that a restore does not mix two."""
    saved = draft._asdict() | {"plan": shapes.dumps(draft.plan._asdict())}
    return versions.dumps("tournament", saved)


def load_draft(text: str) -> Draft:
    def draft(saved: dict[str, Any]) -> Draft:
        plan = named(Plan, versions.parsed(saved["plan"])).checked()
        if saved["version"] == 1:
            return Draft(typed(saved["roster"], str), plan)
        return named(Draft, saved, plan=plan)

    return versions.loads("tournament", text, draft)


def _tournament(saved: dict[str, Any]) -> Tournament:
    if saved["version"] == 1:
        names = enumerate(typed(saved["names"], list))
        persons = [identity(saved["seed"], player, name) for player, name in names]
        saved = saved | {"persons": persons, "replaced": [], "decided": None}
    rounds = {name: tuple(map(_round, typed(saved[name], list))) for name in ("rounds", "replaced")}
    return named(Tournament, saved, plan=named(Plan, saved["plan"]), **rounds).checked()


def _round(saved: dict[str, Any]) -> Round:
    reports = [None if it is None else named(Report, it) for it in typed(saved["reports"], list)]
    ready = {"seating": named(Seating, saved), "clock": named(Clock, saved["clock"])}
    return named(Round, {"former": []} | saved, reports=tuple(reports), **ready)
