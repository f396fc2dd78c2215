"""The coach's words for plain briscola."""

from engine.coach.aids import tally
from engine.coach.trumps import RICH
from engine.games.cards import CARDS
from web.app.coach.wording import Sentences, Wording
from web.app.text.i18n import G_, N_, _
from web.app.ui.markup import Child

# Translators: %(total)s is a bare number.
_REASONS: Sentences = {
    "wins-deal": N_("The trick is sure, and takes you to at least %(total)s: the deal is won."),
    "draws-turned": G_("Leave this trick to %(name)s, and you draw the turned card, %(card)s."),
    "loser-draws": N_("This is the last draw: whoever loses the trick gets %(card)s."),
    "stays-last": G_("The trick has no points: leave it to %(name)s, and you play last again."),
}


class Briscola(Wording):
    reasons = Wording.reasons | _REASONS

    def guess(self) -> tuple[str, Child]:
        view = self.view
        big = sum([view.worth[CARDS[card]] >= RICH for card in tally(view).out])
        return _("Big cards"), big
