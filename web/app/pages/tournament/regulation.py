"""The rules of the evening, on one page for the players to accept."""

from engine.tournament.draw import LARGE, SMALL
from engine.tournament.plan import Plan
from engine.tournament.report import PLACE_POINTS, REST
from engine.tournament.roster import folded
from engine.tournament.tournament import Tournament
from web.app.pages.tournament import wording
from web.app.text import house_rules
from web.app.text import tournament as words
from web.app.text.i18n import _
from web.app.ui.icons import icon
from web.app.ui.markup import Child, h
from web.app.ui.screen import button

_MOST_SIGNATURES = 40  # that fit on the page; more players sign their table's slip


def page(tournament: Tournament) -> Child:
    plan = tournament.plan
    names = sorted([tournament.names[player] for player in tournament.present], key=folded)
    lines = len(names) <= _MOST_SIGNATURES and h("ul", [h("li", h("bdi", n)) for n in names])
    return [
        h("h2", _("Rules of the evening")),
        h("dl.sheet-options", [h("div", h("dt", k), h("dd", v)) for k, v in _facts(plan)]),
        h("ul.tournament-rules", [h("li", rule) for rule in _rules(plan)]),
        h("p.no-print", h("a", _("Read all the rules"), href=f"../rules/{plan.game}/")),
        h(
            "div.tournament-signatures",
            h("p", _("Each player must accept the tournament rules, without reserve.")),
            lines,
        ),
        h(
            "div.sheet-tools.no-print",
            button([icon("settings"), _("Change the rules")], "replan"),
            button([icon("print"), _("Print")], "print"),
        ),
    ]


def _facts(plan: Plan) -> list[tuple[str, str | int]]:
    length: list[tuple[str, str | int]] = [
        (_("Deals at a table of five"), plan.deals_of_five),
        (_("Deals at a table of six"), plan.deals_of_six),
    ]
    clock = [(_("On the clock"), words.minutes(plan.minutes))]
    return [(_("Rounds"), plan.rounds), *(clock if plan.minutes else length)]


def _rules(plan: Plan) -> list[str]:
    five, six = (", ".join(map(str, PLACE_POINTS[seats])) for seats in (SMALL, LARGE))
    rules = [
        *house_rules.sentences(plan.options),
        _("The tables are drawn anew for each round."),
        words.six_rule(),
        _(
            "At each table the tokens give place points: %(five)s, or with six players %(six)s. "
            "Equal players share the mean.",
            five=five,
            six=six,
        ),
        _(
            "Whoever has to rest for a round gets %(points)s place points.",
            points=wording.place_points(REST),
        ),
        _(
            "The standings go by place points, then tokens, deals won, times as caller, "
            "the highest running total, and last by lot."
        ),
    ]
    if plan.final:
        rules.append(_("After the rounds, the first five play a final."))
        rules.append(_("The final’s own tokens decide the first five places."))
    if plan.penalty:
        rules.append(words.penalty_rule())
    if plan.rules.chiamata:
        rules.append(
            _("The onlookers settle a dispute, or else the players, or else the cards’ owner.")
        )
    return rules
