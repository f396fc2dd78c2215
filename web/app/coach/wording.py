"""The coach's words. `Wording` is for a plain game of tricks, and a family adds to it."""

from engine.coach.reason import Reason
from engine.games.cards import CARDS
from engine.games.registry import Registry
from engine.games.view import View
from web.app.text import labels
from web.app.text.i18n import G_, N_, P_, _, ngettext
from web.app.text.players import about
from web.app.ui.deck import Deck
from web.app.ui.markup import Child

# By a reason's code. Each follows a sentence that names the move, which is its "it".
Sentences = dict[str, str | tuple[str, str]]

# Translators: %(points)s reads "3 points" and %(cards)s "2 cards"; %(total)s is a bare number.
_REASONS: Sentences = {
    "last-card": N_("It is your last card."),
    "only-follower": N_("You must follow suit, and it is your only card in %(suit)s."),
    "takes-last": N_("You play last, and it takes the trick: %(points)s."),
    "takes-sure": N_("No opponent can beat it now: your side takes at least %(points)s."),
    "loads-sure": N_("With %(name)s’s card the trick is safe for your side: add %(points)s."),
    "leaves-it": N_("With %(name)s’s card the trick is already safe for your side."),
    "loads-friend": G_("%(name)s is with you and holds the trick so far: add %(points)s."),
    "loads-later": G_("%(name)s is with you and plays later, so may take its %(points)s."),
    "only-trumped": N_("Only a trump can beat it: whoever wants its %(points)s must spend one."),
    "spares-points": N_("Every card of yours outside trumps is worth points; this one is not."),
    "small-trump": N_("Of your %(total)s trumps it is one that risks no points, and it may win."),
    "cannot-win": N_("You cannot beat %(name)s’s card, so give no points away."),
    "poor-trick": N_("The trick has only %(points)s: keep your trumps for a richer one."),
    "empty-trick": N_("The trick has no points yet: keep your trumps for a richer one."),
    "foe-later": G_("%(name)s is against you and plays later: give no points away."),
    "gives-nothing": N_("It costs you no points and no trump."),
    "only-trumps": N_("You have nothing but trumps, and this is the lowest."),
    "cheapest": N_("No card that you may play risks less: %(points)s."),
    "cheapest-plain": N_("Outside trumps, no card of yours risks less: %(points)s."),
    "keeps-master": N_("It lets you keep %(card)s, which no card still out can beat."),
    "keeps-trump": N_("It spends no trump, so you keep %(card)s for later."),
    "keeps-points": N_("It lets you keep %(card)s, worth %(points)s, for a later trick."),
    "search": N_("No rule of thumb settles it, but it did best in the coach’s trial deals."),
    "overtakes": P_(
        "It beats %(name)s’s card for %(points)s, and %(num)d stronger card is out.",
        "It beats %(name)s’s card for %(points)s, and %(num)d stronger cards are out.",
    ),
    "guards": P_(
        "It guards %(points)s for your side, and %(num)d stronger card is out.",
        "It guards %(points)s for your side, and %(num)d stronger cards are out.",
    ),
    "hard-to-beat": P_(
        "It may well take the trick: only %(num)d stronger card is out.",
        "It may well take the trick: only %(num)d stronger cards are out.",
    ),
    "risks-nothing": P_(
        "With %(num)d player still to play, it risks no points and no trump.",
        "With %(num)d players still to play, it risks no points and no trump.",
    ),
}


class Wording:
    reasons = _REASONS
    # Translators: the trumps that the other players still hold. Briscola has its own word.
    trumps_out = N_("Briscole out")
    points_left = N_("Points left")
    counting_phases: tuple[str, ...] = ("play",)

    def __init__(self, view: View, deck: Deck) -> None:
        self.view, self.deck = view, deck

    def move_name(self, action: str) -> Child:
        return self.deck.spoken_chip(action)

    def card_of(self, action: str) -> str:
        """The card that a move plays or names, if any."""
        return action if action in CARDS else ""

    def instruction(self, action: str) -> str:
        return _("Play %(card)s.", card=self.deck.the_chip(action))

    def occasion(self) -> str:
        """When in the deal this is."""
        return _("Trick %(number)s", number=len(self.view.tricks) + 1)

    def guess(self) -> tuple[str, Child] | None:
        """What the counting aid suspects besides, in brief."""
        return None

    def guesses(self) -> Child:
        """The same in full."""
        return None

    def reason(self, reason: Reason) -> str:
        name, text = self.view.names[reason.seat], self.reasons[reason.code]
        facts: dict[str, object] = {
            "card": reason.card and self.deck.the_chip(reason.card),
            "suit": reason.suit and self.deck.suit_name(reason.suit),
            "cards": labels.cards(reason.cards),
            "count": reason.cards,
            "points": labels.points(reason.points),
            "total": reason.total,
        }
        if isinstance(text, str):
            return about(name, text, **facts)
        return ngettext(text[0], text[1], reason.cards or reason.total, name=name, **facts)


WORDINGS = Registry[type[Wording]](
    calling="web.app.coach.calling:Calling",
    king="web.app.coach.king:King",
    briscola="web.app.coach.briscola:Briscola",
)


def wording_of(view: View, deck: Deck) -> Wording:
    return WORDINGS.of(view.game)(view, deck)
