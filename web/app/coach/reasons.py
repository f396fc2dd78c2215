"""The coach's reasons in words. Each follows a sentence that names the move, which is its "it"."""

from engine.coach.reason import Reason
from engine.games.view import View
from web.app.text import labels
from web.app.text.i18n import G_, N_, ngettext
from web.app.text.players import about
from web.app.ui.deck import Deck

# Translators: %(points)s reads "3 points" and %(cards)s "2 cards"; %(total)s is a bare number.
_SENTENCES = {
    "last-card": N_("It is your last card."),
    "only-follower": N_("You must follow suit, and it is your only card in %(suit)s."),
    "only-fit": N_("It is your only card that fits, and you may not pass."),
    "nothing-fits": N_("None of your cards fits a row."),
    "last-contract": N_("It is the only contract that you have not yet chosen."),
    "monte": N_("Your whole hand is worth %(points)s, so you may ask for new cards."),
    "no-monte": N_("With %(points)s in your hand, you may not throw the deal in."),
    "never-monte": N_("At this table no deal is thrown in."),
    "keeps-bid": N_("The highest bid so far is yours."),
    "keeps-defence": N_("With so high a bid, the caller may well fail."),
    "keeps-hand": N_("Poor as it is, your hand has %(cards)s in %(suit)s."),
    "bids": N_("In %(suit)s you have %(cards)s and %(points)s, and you could call %(card)s."),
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
    "takes-last": N_("You play last, and it takes the trick: %(points)s."),
    "takes-sure": N_("No opponent can beat it now: your side takes at least %(points)s."),
    "loads-sure": N_("With %(name)s’s card the trick is safe for your side: add %(points)s."),
    "leaves-it": N_("With %(name)s’s card the trick is already safe for your side."),
    "asked": G_("%(name)s has asked you for the called card."),
    "loads-friend": G_("%(name)s is with you and holds the trick so far: add %(points)s."),
    "loads-later": G_("%(name)s is with you and plays later, so may take its %(points)s."),
    "past-caller": N_("The caller has played and cannot take this trick: add %(points)s."),
    "loads-likely": G_("%(name)s is probably with you (%(total)s%%) and may take its %(points)s."),
    "only-trumped": N_("Only a trump can beat it: whoever wants its %(points)s must spend one."),
    "partner-later": N_("Your hidden partner plays after you, and may take its %(points)s."),
    "spares-points": N_("Every card of yours outside trumps is worth points; this one is not."),
    "small-trump": N_("Of your %(total)s trumps it is one that risks no points, and it may win."),
    "cannot-win": N_("You cannot beat %(name)s’s card, so give no points away."),
    "stays-hidden": N_("It gives no points away, and keeping %(card)s keeps your secret."),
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
    "search": N_("No rule of thumb settles it, but it did best in the coach’s trial deals."),
}


def sentence(view: View, deck: Deck, reason: Reason) -> str:
    name = view.names[reason.seat]
    facts: dict[str, object] = {
        "card": reason.card and deck.spoken_chip(reason.card),
        "suit": reason.suit and deck.suit_name(reason.suit),
        "cards": labels.cards(reason.cards),
        "count": reason.cards,
        "points": labels.points(reason.points),
        "total": reason.total,
    }
    if reason.code in _SENTENCES:
        return about(name, _SENTENCES[reason.code], **facts)
    return _counted(reason.code, reason.cards or reason.total, facts | {"name": name})


def _counted(code: str, num: int, facts: dict[str, object]) -> str:
    """The sentences whose grammar follows a number."""
    return {
        "carichi": lambda: ngettext(
            "Without trumps, %(num)d card of yours is unbeatable, and it is worth %(points)s.",
            "Without trumps, %(num)d cards of yours are unbeatable, and they are worth %(points)s.",
            num,
            **facts,
        ),
        "overtakes": lambda: ngettext(
            "It beats %(name)s’s card for %(points)s, and %(num)d stronger card is out.",
            "It beats %(name)s’s card for %(points)s, and %(num)d stronger cards are out.",
            num,
            **facts,
        ),
        "guards": lambda: ngettext(
            "It guards %(points)s for your side, and %(num)d stronger card is out.",
            "It guards %(points)s for your side, and %(num)d stronger cards are out.",
            num,
            **facts,
        ),
        "hard-to-beat": lambda: ngettext(
            "It may well take the trick: only %(num)d stronger card is out.",
            "It may well take the trick: only %(num)d stronger cards are out.",
            num,
        ),
        "defenders-later": lambda: ngettext(
            "At least %(num)d player after you is on your side, and may take its %(points)s.",
            "At least %(num)d players after you are on your side, and may take its %(points)s.",
            num,
            **facts,
        ),
        "risks-nothing": lambda: ngettext(
            "With %(num)d player still to play, it risks no points and no trump.",
            "With %(num)d players still to play, it risks no points and no trump.",
            num,
        ),
        "spends-contract": lambda: ngettext(
            "Your hand is not made for it, but it saves the others for your %(num)d later choice.",
            "Your hand is not made for it, but it saves the others for your %(num)d later choices.",
            num,
        ),
        "forces": lambda: ngettext(
            "It beats %(name)s’s card, and %(num)d higher card of its suit is out.",
            "It beats %(name)s’s card, and %(num)d higher cards of its suit are out.",
            num,
            **facts,
        ),
        "exits": lambda: ngettext(
            "With %(num)d higher card of its suit out, it is little to lose.",
            "With %(num)d higher cards of its suit out, it is little to lose.",
            num,
        ),
        "saves": lambda: ngettext(
            "Keep %(card)s for later: %(num)d card still out could beat it now.",
            "Keep %(card)s for later: %(num)d cards still out could beat it now.",
            num,
            **facts,
        ),
        "dumps": lambda: ngettext(
            "You have no %(suit)s, so be rid of it: %(num)d lower card of its suit is out.",
            "You have no %(suit)s, so be rid of it: %(num)d lower cards of its suit are out.",
            num,
            **facts,
        ),
        "lowest-over": lambda: ngettext(
            "You cannot stay under %(card)s, but %(num)d card still out can beat your lowest.",
            "You cannot stay under %(card)s, but %(num)d cards still out can beat your lowest.",
            num,
            **facts,
        ),
        "may-be-beaten": lambda: ngettext(
            "Somebody else may take the trick: %(num)d stronger card is out.",
            "Somebody else may take the trick: %(num)d stronger cards are out.",
            num,
        ),
        "opens-own": lambda: ngettext(
            "It opens the way for %(num)d card of yours in its suit.",
            "It opens the way for %(num)d cards of yours in its suit.",
            num,
        ),
        "holds-back": lambda: ngettext(
            "You hold back %(card)s, which blocks %(num)d card of the others.",
            "You hold back %(card)s, which blocks %(num)d cards of the others.",
            num,
            **facts,
        ),
    }[code]()
