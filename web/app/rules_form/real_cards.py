"""The rules form for a game with real cards, in which a player can err."""

from web.app.rules_form import fields
from web.app.rules_form.form import RulesForm
from web.app.text import tournament
from web.app.ui.markup import Child, h


class RealCardsForm(RulesForm):
    penalty = False

    @property
    def has_errors(self) -> bool:
        """The penalty is for an error in the blind trick, or a false monte."""
        return "blind" in self.options or "monte" in self.options

    def fields(self, *own: Child) -> Child:
        words = h("span", tournament.penalty_name(), h("small", tournament.penalty_rule()))
        return super().fields(own), self.has_errors and fields.check("penalty", words, self.penalty)

    def do_penalty(self, allowed: bool) -> None:
        self.penalty = allowed
        self.changed()
