"""The coach's words for King."""

from engine.games.cards import CARDS
from engine.games.kinds import contract_in
from web.app.coach.wording import Sentences, Wording
from web.app.text.i18n import N_, P_, _
from web.app.text.king import contract_name
from web.app.ui.markup import Child

# Translators: %(points)s reads "3 points" and %(cards)s "2 cards"; %(total)s is a bare number.
_REASONS: Sentences = {
    "only-fit": N_("It is your only card that fits, and you may not pass."),
    "nothing-fits": N_("None of your cards fits a row."),
    "last-contract": N_("It is the only contract that you have not yet chosen."),
    "picks-trump": N_("You have %(cards)s in %(suit)s; the others have %(total)s between them."),
    "picks-notrump": N_("Of your %(total)s cards, %(count)s are aces, kings or queens."),
    "picks-misere": N_("Of your %(total)s cards, %(count)s are a six or lower."),
    "picks-domino": N_(
        "Of your %(total)s cards, %(count)s are near the sevens, from five to nine."
    ),
    "wins-last": N_("You play last, and it takes the trick."),
    "wins-cheaply": N_("You play last, and it is your lowest card that takes the trick."),
    "wins-sure": N_("Nobody after you can beat it: the trick is yours."),
    "ruffs": N_("You have no %(suit)s, and only a higher trump can beat this one."),
    "master": N_("Nobody else has a higher card in %(suit)s: only a trump can beat it."),
    "draws-trumps": N_("It draws trumps: you have %(count)s, the others %(total)s between them."),
    "shortens": N_("You have only %(cards)s in %(suit)s: with none left, you can trump that suit."),
    "long-suit": N_(
        "You have %(cards)s in %(suit)s: drive out the higher ones, and yours may win."
    ),
    "promotes": N_("It may draw a higher card, while you keep %(card)s."),
    "cannot-beat": N_("You cannot beat %(card)s, so give up your lowest card."),
    "holds-up": N_("It lets this trick go, and keeps %(card)s for a later one."),
    "safe-lead": N_("Every card that the others hold in %(suit)s is higher: you cannot take this."),
    "voids": N_("It is your last card in %(suit)s: when that suit is led, you can then discard."),
    "low-lead": N_("In %(suit)s the others hold %(total)s, with %(count)s above yours."),
    "sheds": N_("It cannot take the trick, so somebody else loses its %(points)s."),
    "ducks": N_("It stays under %(card)s, so you do not take the trick."),
    "ducks-high": N_("It is your highest card that stays under %(card)s."),
    "cannot-follow": N_("You have no %(suit)s, so this card cannot take the trick."),
    "clean-last": N_("You play last and the trick has no penalty, so taking it costs nothing."),
    "clean-so-far": N_("This trick has no penalty yet, and those after you may all have %(suit)s."),
    "must-take": N_("The trick is yours whatever you play, so be rid of your highest card."),
    "keeps-low": N_("It lets you keep %(card)s to duck with later."),
    "ends-row": N_("It closes its end of the row, so it opens nothing for the others."),
    "keeps-move": N_("It leaves you %(card)s, a sure move for a later turn."),
    "spends-contract": P_(
        "Your hand is not made for it, but it saves the others for your %(num)d later choice.",
        "Your hand is not made for it, but it saves the others for your %(num)d later choices.",
    ),
    "forces": P_(
        "It beats %(name)s’s card, and %(num)d higher card of its suit is out.",
        "It beats %(name)s’s card, and %(num)d higher cards of its suit are out.",
    ),
    "exits": P_(
        "With %(num)d higher card of its suit out, it is little to lose.",
        "With %(num)d higher cards of its suit out, it is little to lose.",
    ),
    "saves": P_(
        "Keep %(card)s for later: %(num)d card still out could beat it now.",
        "Keep %(card)s for later: %(num)d cards still out could beat it now.",
    ),
    "dumps": P_(
        "You have no %(suit)s, so be rid of it: %(num)d lower card of its suit is out.",
        "You have no %(suit)s, so be rid of it: %(num)d lower cards of its suit are out.",
    ),
    "lowest-over": P_(
        "You cannot stay under %(card)s, but %(num)d card still out can beat your lowest.",
        "You cannot stay under %(card)s, but %(num)d cards still out can beat your lowest.",
    ),
    "may-be-beaten": P_(
        "Somebody else may take the trick: %(num)d stronger card is out.",
        "Somebody else may take the trick: %(num)d stronger cards are out.",
    ),
    "opens-own": P_(
        "It opens the way for %(num)d card of yours in its suit.",
        "It opens the way for %(num)d cards of yours in its suit.",
    ),
    "holds-back": P_(
        "You hold back %(card)s, which blocks %(num)d card of the others.",
        "You hold back %(card)s, which blocks %(num)d cards of the others.",
    ),
}


class King(Wording):
    reasons = Wording.reasons | _REASONS
    trumps_out, points_left = N_("Trumps out"), N_("Penalties left")
    counting_phases = ("play", "domino")

    def move_name(self, action: str) -> Child:
        if choice := action.partition(":")[2]:
            return contract_name(*contract_in(choice))
        return _("Pass") if action == "pass" else super().move_name(action)

    def instruction(self, action: str) -> str:
        if action in CARDS:
            return super().instruction(action)
        choice = self.move_name(action)
        return _("Pass.") if action == "pass" else _("Choose “%(choice)s”.", choice=choice)

    def occasion(self) -> str:
        view = self.view
        if view.phase == "domino":
            turns = [event.seat for event in view.events if event.kind in ("laid", "pass")]
            return _("Turn %(number)s", number=turns.count(view.seat) + 1)
        return _("Contract") if view.phase == "contract" else super().occasion()
