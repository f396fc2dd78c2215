"""The rules of one table: in words for everyone, and as a form for the host."""

from collections.abc import Callable

from engine.games.kinds import member
from engine.live.messages import Terms
from engine.session.pace import PACES
from web.app.rules_form import fields
from web.app.rules_form.form import RulesForm
from web.app.table.preferences import pace_names
from web.app.text import house_rules, labels
from web.app.text.i18n import _
from web.app.ui.markup import Child, h
from web.app.ui.screen import Dialog, button, choices


def in_words(terms: Terms, hosting: bool) -> Child:
    """Without what the host has in `host_choices`."""
    rules, rows = house_rules.sentences(terms.options), {_("Pace"): pace_names()[terms.pace]}
    if not hosting:
        rows[_("Computer players")] = labels.level_name(terms.level)
        rules.append(_("Hints are allowed.") if terms.hints else _("Hints are not allowed."))
        rules.append(
            _("A move may be taken back.") if terms.undo else _("No move may be taken back.")
        )
    facts = h("dl.terms", (h("div", h("dt", name), h("dd", rows[name])) for name in rows))
    return h("ul.house-rules", (h("li", rule) for rule in rules)), facts


def host_choices(terms: Terms) -> Child:
    allowed = (
        h("legend", _("Allow at this table")),
        fields.check("allow", _("Hints"), terms.hints, "hints"),
        fields.check("allow", _("Taking back a move"), terms.undo, "undo"),
        h("small.muted", _("Everyone sees when one is used.")),
    )
    change = button(_("Change the game or the rules"), "terms")
    return change, fields.level(terms.level), h("fieldset", allowed)


class TermsForm(RulesForm, Dialog):
    """Every choice holds at once."""

    def __init__(self, terms: Terms, agree: Callable[[Terms], object]) -> None:
        super().__init__(terms.game, terms.options)
        self.terms, self.agree = terms, agree
        self.title = _("The rules of this table")

    def body(self) -> Child:
        return h(
            "div.stack", self.fields(choices("pace", _("Pace"), pace_names(), self.terms.pace))
        )

    def footer(self) -> Child:
        return button(_("Close"), "close", style="primary")

    def choose_own(self, _name: str, value: int | str) -> None:
        self.terms = self.terms._replace(pace=member(value, PACES) or self.terms.pace)

    def changed(self) -> None:
        self.agree(self.terms._replace(game=self.game, options=self.options))
