"""A correction has moved the line of the final: who goes in and out, and the two ways on."""

from engine.tournament.tournament import Tournament, Upset
from web.app.text.i18n import _, join_names
from web.app.ui.markup import Child, h
from web.app.ui.screen import button


def question(tournament: Tournament, upset: Upset) -> Child:
    entering, leaving = (join_names([tournament.names[p] for p in each]) for each in upset[:2])
    played = _(
        "The final has its result. If you change it, that result goes and it is played again."
    )
    return [
        h("p", h("b", _("The standings now give other finalists."))),
        h("p", _("Into the final: %(names)s", names=entering)),
        h("p", _("Out of the final: %(names)s", names=leaving)),
        not tournament.rounds[-1].playing and h("p", played),
    ]


def answers() -> Child:
    """They call do_settle("keep") and do_settle("change")."""
    return [
        button(_("Keep the final as drawn"), "settle", "keep"),
        button(_("Change the final"), "settle", "change"),
    ]
