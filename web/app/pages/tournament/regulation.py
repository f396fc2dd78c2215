"""The rules of the evening, on one page for the players to accept."""

from collections.abc import Iterable
from itertools import groupby

from engine.games.calling.settlement import stake
from engine.games.calling.values import shares
from engine.games.pack import ALL_POINTS
from engine.tournament.draw import LARGE, SMALL
from engine.tournament.names import folded
from engine.tournament.plan import Plan
from engine.tournament.report import PLACE_POINTS, REST
from engine.tournament.tournament import Tournament
from web.app.pages.tournament import wording
from web.app.text import house_rules, labels
from web.app.text import tournament as words
from web.app.text.i18n import _
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button


def page(tournament: Tournament) -> Child:
    plan = tournament.plan
    names = sorted([tournament.names[player] for player in tournament.present], key=folded)
    tokens = scoring(plan)
    parts = {
        _("House rules"): [x for x in house_rules.sentences(plan.options) if x not in tokens],
        _("Scoring a deal"): tokens + [words.penalty_rule()] * plan.penalty,
        _("The evening"): _rules(plan),
    }
    lists = [
        h("section", h("h3", title), h("ul.tournament-rules", [h("li", rule) for rule in rules]))
        for title, rules in parts.items()
    ]
    return [
        h("h2", _("Rules of the evening")),
        h("dl.sheet-options", [h("div", h("dt", k), h("dd", v)) for k, v in _facts(plan)]),
        h("div.tournament-regulation", lists),
        h("p.no-print", h("a", _("Read all the rules"), href=f"../rules/{plan.game}/")),
        h(
            "div.tournament-signatures",
            h("p", _("Each player must accept the tournament rules, without reserve.")),
            signatures(names),
        ),
        h(
            "div.sheet-tools.no-print",
            button([icon("settings"), _("Change the date or the rules")], "replan"),
            button([icon("print"), _("Print")], "print"),
        ),
    ]


def signatures(names: Iterable[str], tag: str = "ul") -> Html:
    """Room to sign, a line, and the name under it."""
    return h(f"{tag}.signature-lines", [h("li", h("bdi", name)) for name in names])


def scoring(plan: Plan) -> list[str]:
    """All that a table needs to score a deal with no phone."""
    rules = plan.rules
    caller, partner, other = map(labels.signed, shares(0, 1)[:3])
    bids = groupby(range(rules.target, ALL_POINTS + 1), stake)
    steps = [
        f"{run[0]}–\u2060{run[-1]}\xa0×{by}" for by, same in bids if by > 1 for run in [[*same]]
    ]
    multipliers = [
        rules.rising and _("The bid multiplies the tokens: %(steps)s.", steps=", ".join(steps)),
        rules.cappotto and _("If one side takes all 120 points, the tokens are doubled."),
        rules.double_redeal and house_rules.sentence("redeal", "double"),
    ]
    sentences = [
        _(
            "The caller’s side wins with the points that it bid, and at least %(points)s.",
            points=rules.target,
        ),
        _(
            "If it wins: %(caller)s for the caller, %(partner)s for the partner, "
            "%(other)s for each of the other three.",
            caller=caller,
            partner=partner,
            other=other,
        ),
        _(
            "A caller who wins alone gets %(caller)s, and each of the other four %(other)s.",
            caller=labels.signed(shares(0, 0)[0]),
            other=other,
        ),
        rules.carichi and _("A carichi is scored as playing alone."),
        _(
            "If the caller loses, the signs are reversed: %(caller)s, %(partner)s and %(other)s, "
            "or %(alone)s alone.",
            **{
                role: labels.signed(-tokens)
                for role, tokens in zip(("caller", "partner", "other"), shares(0, 1), strict=False)
            },
            alone=labels.signed(-shares(0, 0)[0]),
        ),
        *multipliers,
        sum(map(bool, multipliers)) > 1 and _("The multipliers multiply one another."),
        _("If everyone passes, the deal does not count, and the next player deals."),
        rules.monte is not None and _("After a monte, the same player deals again."),
    ]
    return [sentence for sentence in sentences if isinstance(sentence, str)]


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
        _("A missed round scores nothing."),
        _(
            "The standings go by place points, then tokens, deals won, times as caller, "
            "the highest running total, and last by lot."
        ),
    ]
    if plan.final:
        rules.append(_("After the rounds, the first five play a final."))
        rules.append(_("The final’s own tokens decide the first five places."))
    if plan.rules.chiamata:
        rules.append(
            _("The onlookers settle a dispute, or else the players, or else the cards’ owner.")
        )
    return rules
