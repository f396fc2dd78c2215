"""The coach's words for the auction, the call and the hidden partner."""

from engine.coach.aids import Suspect
from engine.games.calling.view import CallingView
from engine.games.cards import CARDS
from web.app.coach import belief
from web.app.coach.wording import Sentences, Wording
from web.app.text.calling import bid_label
from web.app.text.i18n import G_, N_, P_, _
from web.app.ui import names
from web.app.ui.markup import Child, h

_WORDS = {"pass": N_("Pass"), "carichi": N_("A carichi"), "monte": N_("A monte")}
_INSTRUCTIONS = {
    "": N_("Play on."),
    "monte": N_("Throw the deal in."),
    "pass": N_("Pass."),
    "carichi": N_("Choose “%(choice)s”."),
}
# Translators: %(points)s reads "3 points" and %(cards)s "2 cards"; %(total)s is a bare number.
_REASONS: Sentences = {
    "monte": N_("Your whole hand is worth %(points)s, so you may ask for new cards."),
    "no-monte": N_("With %(points)s in your hand, you may not throw the deal in."),
    "never-monte": N_("At this table no deal is thrown in."),
    "keeps-bid": N_("The highest bid so far is yours."),
    "keeps-defence": N_("With so high a bid, the caller may well fail."),
    "keeps-hand": N_("Poor as it is, your hand has %(cards)s in %(suit)s."),
    "bids": N_("In %(suit)s you have %(cards)s and %(points)s, and you could call %(card)s."),
    "bids-stakes": N_("It raises the stakes to ×%(total)s, and you have %(cards)s in %(suit)s."),
    "bids-alone": N_("In %(suit)s you have %(cards)s and %(points)s, and could play alone."),
    "pass-short": N_("You have only %(cards)s in each suit: none would make good trumps."),
    "pass-weak": N_("In %(suit)s, your longest suit, you have only %(cards)s and %(points)s."),
    "pass-high": N_("You would have to bid %(total)s, with %(cards)s and %(points)s in %(suit)s."),
    "pass-rank": N_("In your longest suit you would have to call a card below %(card)s."),
    "calls": N_("In %(suit)s you were dealt %(cards)s and %(points)s, and %(card)s joins them."),
    "calls-own": N_("You would play alone, for higher stakes, with %(cards)s in %(suit)s."),
    "calls-highest": N_("You have %(cards)s in %(suit)s, and this is the highest that you lack."),
    "blind-nothing": N_("The suit is not named yet, and this card risks no points."),
    "blind-trump": N_("If you then name %(suit)s, it is a trump on a trick with %(points)s."),
    "blind-short": N_("With just %(cards)s in %(suit)s, you have no shorter suit to give up."),
    "makes-bid": N_("The trick is sure, and takes your side to at least %(total)s: bid made."),
    "breaks-bid": N_(
        "The trick is sure, and takes your side to at least %(total)s: the bid fails."
    ),
    "asked": G_("%(name)s has asked you for the called card."),
    "past-caller": N_("The caller has played and cannot take this trick: add %(points)s."),
    "loads-likely": G_("%(name)s is probably with you (%(total)s%%) and may take its %(points)s."),
    "partner-later": N_("Your hidden partner plays after you, and may take its %(points)s."),
    "stays-hidden": N_("It gives no points away, and keeping %(card)s keeps your secret."),
    "carichi": P_(
        "Without trumps, %(num)d card of yours is unbeatable, and it is worth %(points)s.",
        "Without trumps, %(num)d cards of yours are unbeatable, and they are worth %(points)s.",
    ),
    "defenders-later": P_(
        "At least %(num)d player after you is on your side, and may take its %(points)s.",
        "At least %(num)d players after you are on your side, and may take its %(points)s.",
    ),
}


class Calling(Wording):
    view: CallingView
    reasons = Wording.reasons | _REASONS

    def move_name(self, action: str) -> Child:
        verb, _colon, rest = action.partition(":")
        if verb == "bid":
            return bid_label(self.deck.words, rest)
        if verb in _WORDS:
            return _(_WORDS[verb])
        return super().move_name(self.card_of(action))

    def card_of(self, action: str) -> str:
        verb, _colon, rest = action.partition(":")
        if verb in ("call", "trump"):
            return rest if verb == "call" else self.view.called_rank + rest
        return super().card_of(action)

    def instruction(self, action: str) -> str:
        if action in CARDS:
            return super().instruction(action)
        verb, _colon, rest = action.partition(":")
        if verb == "bid" and len(rest) == 1:
            return _("Bid %(rank)s.", rank=self.deck.words.the_rank(rest))
        if verb == "bid":
            return _("Bid %(bid)s.", bid=rest)
        if verb in ("call", "trump"):
            return _("Call %(card)s.", card=self.deck.the_chip(self.card_of(action)))
        return _(_INSTRUCTIONS[verb], choice=action and self.move_name(action))

    def occasion(self) -> str:
        if self.view.phase == "play":
            return super().occasion()
        return _("Auction") if self.view.phase == "auction" else _("The call")

    def guess(self) -> tuple[str, Child] | None:
        """Nothing to the holder of the called card, who needs no guess."""
        view = self.view
        if not view.called or view.unmasked or view.partner is not None:
            return None
        best = next((each for each in belief.of(view) if each.seat != view.caller), None)
        return _("Likely partner"), (self._who(best), " ", _percent(best)) if best else "…"

    def guesses(self) -> Child:
        view = self.view
        if not view.called or view.unmasked:
            return None
        rows = [
            h("div", h("dt", self._who(suspect)), h("dd", _percent(suspect)))
            for suspect in belief.of(view, fresh=True)
        ]
        title = _("Who probably has %(card)s", card=self.deck.the_chip(view.called))
        return h("h3", title), h("dl", rows) if rows else h("p", _("Thinking…"))

    def _who(self, suspect: Suspect) -> Child:
        view = self.view
        name = names.label(view.names[suspect.seat], view.names)
        return _("%(name)s, with no partner", name=name) if suspect.seat == view.caller else name


def _percent(suspect: Suspect) -> str:
    return _("%(number)s%%", number=suspect.percent)
