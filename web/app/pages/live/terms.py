"""The rules of one table: in words for everyone, and as a form for the host."""

from collections.abc import Callable

from engine.bots import LEVELS
from engine.games.kinds import CATALOGUE, member
from engine.games.options import house_rules as changed_rules
from engine.games.presets import LENGTH
from engine.live.messages import HostMessage, Terms
from engine.session.pace import PACES
from web.app.rules_form import fields
from web.app.rules_form.form import RulesForm
from web.app.table.preferences import pace_names
from web.app.text import house_rules, labels
from web.app.text.i18n import _
from web.app.ui.dialogs import Note
from web.app.ui.markup import Child, h
from web.app.ui.screen import Dialog, button, choices


def in_brief(terms: Terms) -> Child:
    """The game, its length, and whatever is not as usual."""
    game, options = terms[:2]
    told = (options.keys() & LENGTH) | changed_rules(game, options).keys()
    rules = house_rules.sentences({name: options[name] for name in options if name in told})
    rules += [_("Hints are allowed.")] * terms.hints + [_("A move may be taken back.")] * terms.undo
    return h("div", h("b", labels.game_name(game)), h("ul", [h("li", rule) for rule in rules]))


def in_full(terms: Terms) -> Note:
    rules = house_rules.sentences(terms.options)
    rules.append(_("Hints are allowed.") if terms.hints else _("Hints are not allowed."))
    rules.append(_("A move may be taken back.") if terms.undo else _("No move may be taken back."))
    rows = {
        _("Pace"): pace_names()[terms.pace],
        _("Computer players"): labels.level_name(terms.level),
    }
    facts = h("dl.terms", (h("div", h("dt", name), h("dd", rows[name])) for name in rows))
    listed = h("ul.house-rules", (h("li", rule) for rule in rules))
    return Note(labels.game_name(terms.game), h("div.stack", listed, facts))


def size_for_all(message: HostMessage) -> int | None:
    """A number of players that would seat those who wait, or else more of them."""
    seats, waiting = len(message.chairs), sum([each.asks for each in message.onlookers])
    option = CATALOGUE[message.terms.game].options.get("players")
    larger = [int(each) for each in (option.values if option else ()) if int(each) > seats]
    if not (waiting and larger):
        return None
    return min([each for each in larger if each >= seats + waiting], default=max(larger))


class TermsForm(RulesForm, Dialog):
    """Every choice holds at once."""

    def __init__(self, terms: Terms, agree: Callable[[Terms], object]) -> None:
        super().__init__(terms.game, terms.options)
        self.terms, self.agree = terms, agree
        self.title = _("The rules of this table")

    def body(self) -> Child:
        terms = self.terms
        allowed = h(
            "fieldset",
            h("legend", _("Allow at this table")),
            fields.check("allow", _("Hints"), terms.hints, "hints"),
            fields.check("allow", _("Taking back a move"), terms.undo, "undo"),
            h("small.muted", _("Everyone sees when one is used.")),
        )
        pace = choices("pace", _("Pace"), pace_names(), terms.pace)
        return h("div.stack", self.fields(fields.level(terms.level), pace), allowed)

    def footer(self) -> Child:
        return button(_("Close"), "close", style="primary")

    def choose_own(self, name: str, value: int | str) -> None:
        old = self.terms
        if name == "level":
            self.terms = old._replace(level=member(value, LEVELS) or old.level)
        else:
            self.terms = old._replace(pace=member(value, PACES) or old.pace)

    def do_allow(self, aid: str, allowed: bool) -> None:
        old = self.terms
        self.terms = old._replace(hints=allowed) if aid == "hints" else old._replace(undo=allowed)
        self.changed()

    def changed(self) -> None:
        self.agree(self.terms._replace(game=self.game, options=self.options))
