"""Biscambiggia ciammâ and briscola chiamata."""

from web.app.text.i18n import _, pgettext
from web.site.glossary.entry import Entry


def entries() -> list[Entry]:
    return [
        Entry(
            "biscambiggia",
            pgettext("word; plural; m or f; other forms", "biscambiggia; -; -"),
            _(
                "Liguria’s briscola, for two, three, four or six. Biscambiggia ciammâ is another "
                "game, for five, with an auction and a secret partner."
            ),
            _("In biscambiggia the seven is traditionally worth ten points."),
            "AH 7H KH",
        ),
        Entry(
            "briscola",
            pgettext("word; plural; m or f; other forms", "briscola; -; -"),
            _(
                "The Italian game of tricks and card points in which the three ranks just below "
                "the ace. Its form for five is briscola chiamata."
            ),
            _("In briscola the three is worth ten points."),
            "AD 3D KD",
        ),
        Entry(
            "auction",
            pgettext("word; plural; m or f; other forms", "auction; auctions; -"),
            _(
                "The opening part of a deal, in which players compete for the right to choose "
                "trumps and a partner."
            ),
            _("With these cards I want to win the auction."),
            "AH 7H KH JH 5H",
        ),
        Entry(
            "bid",
            pgettext("word; plural; m or f; other forms", "bid; bids; -"),
            _(
                "What you promise in the auction: a number of points or, in briscola chiamata, "
                "the rank you will call."
            ),
            _("The highest bid is seventy points."),
        ),
        Entry(
            "pass",
            pgettext("word; plural; m or f; other forms", "to pass; -; -; pass, passes"),
            _(
                "To drop out of the auction; in domino, to miss a turn for want of a card that "
                "fits."
            ),
            _("With these cards I pass."),
            "2C 4D 5S JH 6C",
        ),
        Entry(
            "call",
            pgettext("word; plural; m or f; other forms", "to call; -; -; call, calls"),
            _("To name the card whose suit will be trumps and whose holder will be your partner."),
            _("I call the seven of hearts."),
            "7H",
        ),
        Entry(
            "caller",
            pgettext("word; plural; m or f; other forms", "caller; callers; -"),
            _("The player who wins the auction and must make the points bid."),
            _("The caller has four trumps."),
            "AC KC QC 6C",
        ),
        Entry(
            "called-card",
            pgettext("word; plural; m or f; other forms", "called card; called cards; -"),
            _(
                "The card named by the winner of the auction. When it falls, everyone knows the "
                "sides."
            ),
            _("The called card is the ace of diamonds."),
            "AD",
        ),
        Entry(
            "partner",
            pgettext(
                "word; plural; m or f; other forms", "secret partner; secret partners; -; partner"
            ),
            _(
                "The holder of the called card, who plays for the caller unknown to the others. "
                "The Genoese word means “traitor”."
            ),
            _("The seven of hearts was called, and I hold it: I am the secret partner."),
            "7H",
        ),
        Entry(
            "companion",
            pgettext("word; plural; m or f; other forms", "teammate; teammates; -"),
            _("Anyone on your own side."),
            _("Give your points to your teammate."),
        ),
        Entry(
            "opponent",
            pgettext(
                "word; plural; m or f; other forms", "opponent; opponents; -; defender, defenders"
            ),
            _("Anyone who plays against you; above all, one of those who play against the caller."),
            _("The caller has three opponents."),
        ),
        Entry(
            "side",
            pgettext("word; plural; m or f; other forms", "side; sides; -; team"),
            _("The players who add their points together in a deal."),
            _("Our side made eighty points."),
        ),
        Entry(
            "alone",
            pgettext("word; plural; m or f; other forms", "alone; -; -"),
            _(
                "Without a partner, against the other four: after calling a card of your own, or "
                "a carichi."
            ),
            _("With these cards the caller plays alone."),
            "AS 7S KS QS JS",
        ),
        Entry(
            "token",
            pgettext("word; plural; m or f; other forms", "token; tokens; -"),
            _(
                "What is won or paid after each deal of a calling game: a number on paper, a "
                "hazelnut or a pine nut."
            ),
            _("Each opponent pays one token."),
        ),
        Entry(
            "load",
            pgettext("word; plural; m or f; other forms", "big card; big cards; -; carico"),
            _("A card worth ten or eleven points: the ace, and the three or the seven."),
            _("In briscola these two big cards make twenty-one points."),
            "AC 3D",
        ),
        Entry(
            "give",
            pgettext("word; plural; m or f; other forms", "to load; -; -; load, loads"),
            _("To play a card worth many points on a trick that a teammate is taking."),
            _("My teammate’s trump is winning, so I load the trick with my ace."),
            "2H AD",
        ),
        Entry(
            "low",
            pgettext("word; plural; m or f; other forms", "to play low; -; -; play low"),
            _("To play a card that is worth nothing and does not try to win the trick."),
            _("The trick is the opponent’s, so it is best to play low."),
            "KS 4D",
        ),
        Entry(
            "void",
            pgettext("word; plural; m or f; other forms", "void; -; -"),
            _("Said of a deal that does not count, as when everyone passes."),
            _("Everyone passed: the deal is void."),
        ),
        Entry(
            "blind",
            pgettext("word; plural; m or f; other forms", "blind; -; -"),
            _(
                "How the first trick of briscola chiamata is played: trumps are not yet named, "
                "and cards of the called rank go face down."
            ),
            _("The first trick is played blind."),
            "4D ? KC ? 6S",
        ),
        Entry(
            "monte",
            pgettext("word; plural; m or f; other forms", "a monte; -; -; throw in"),
            _(
                "Thrown in, so that the deal does not count. In briscola chiamata a player with "
                "two points or fewer may ask for it during the auction."
            ),
            _("I have only two points: the deal goes a monte."),
            "2C 4C 5D 6H 7H JS 4S 2D",
        ),
        Entry(
            "carichi",
            pgettext("word; plural; m or f; other forms", "a carichi; -; -"),
            _("A bid in briscola chiamata to play alone, with no trumps, everyone following suit."),
            _("I have all the aces: I play a carichi."),
            "AC 3C AD 3D AH 3H AS KS",
        ),
        Entry(
            "cappotto",
            pgettext("word; plural; m or f; other forms", "cappotto; -; -"),
            _("All 120 points to one side. With rising stakes it doubles the tokens."),
            _("We took all the points: that is a cappotto."),
        ),
        Entry(
            "stakes",
            pgettext("word; plural; m or f; other forms", "stake; stakes; -"),
            _("How many tokens ride on a deal. In briscola chiamata it can rise with the bid."),
            _("A higher bid raises the stake."),
        ),
        Entry(
            "talk",
            pgettext("word; plural; m or f; other forms", "to talk; -; -; talk"),
            _(
                "To say something aloud for all to hear. Briscola chiamata allows it once the "
                "called card has been played."
            ),
            _("You may not talk during the first trick."),
        ),
    ]
