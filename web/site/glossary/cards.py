"""The deck and its cards."""

from web.app.text.i18n import _, pgettext
from web.site.glossary.entry import Entry


def entries() -> list[Entry]:
    return [
        Entry(
            "deck",
            pgettext("word; plural; m or f; other forms", "deck; decks; -"),
            _("All the cards a game is played with: 40 for briscola, 52 for King."),
            _("The Genoese deck has forty cards."),
            "? ? ?",
        ),
        Entry(
            "card",
            pgettext("word; plural; m or f; other forms", "card; cards; -"),
            _("One piece of the deck, with its rank and its suit."),
            _("This card is the seven of diamonds."),
            "7D",
        ),
        Entry(
            "suit",
            pgettext("word; plural; m or f; other forms", "suit; suits; -"),
            _("One of the four families of cards: hearts, diamonds, clubs and spades."),
            _("There is an ace in each suit."),
            "AH AD AC AS",
        ),
        Entry(
            "hearts",
            pgettext("word; plural; m or f; other forms", "-; hearts; -"),
            _("The suit marked with a heart. Its Genoese name means “cups”."),
            _("I have three hearts in my hand."),
            "AH KH 5H",
            pgettext("word; plural; m or f; other forms", "-; cups; -"),
        ),
        Entry(
            "diamonds",
            pgettext("word; plural; m or f; other forms", "-; diamonds; -"),
            # Translators: this is true only of French suits.
            _("The suit marked with a lozenge. Its Genoese name means “coins”."),
            _("These cards are all diamonds."),
            "7D JD 4D",
            pgettext("word; plural; m or f; other forms", "-; coins; -"),
        ),
        Entry(
            "clubs",
            pgettext("word; plural; m or f; other forms", "-; clubs; -"),
            # Translators: this is true only of French suits.
            _("The suit marked with a trefoil. Its Genoese name means “flowers”."),
            _("The ace of clubs is the highest of these cards."),
            "AC QC 6C",
            pgettext("word; plural; m or f; other forms", "-; batons; -"),
        ),
        Entry(
            "spades",
            pgettext("word; plural; m or f; other forms", "-; spades; -"),
            # Translators: this is true only of French suits.
            _("The suit marked with a spearhead. Its Genoese name means “swords”."),
            _("I have nothing but spades."),
            "KS 7S 2S",
            pgettext("word; plural; m or f; other forms", "-; swords; -"),
        ),
        Entry(
            "rank",
            pgettext("word; plural; m or f; other forms", "rank; ranks; -"),
            _("The number or figure on a card, which says how strong it is in its suit."),
            _("These three cards have the same rank."),
            "KH KC KS",
        ),
        Entry(
            "ace",
            pgettext("word; plural; m or f; other forms", "ace; aces; -"),
            _("The card with a single pip: the highest of its suit in a trick."),
            _("In briscola the ace is worth eleven points."),
            "AS",
        ),
        Entry(
            "king",
            pgettext("word; plural; m or f; other forms", "king; kings; -"),
            _(
                "The highest court card. Its Genoese name means “man”, so a Genoese deck marks it"
                " Ò."
            ),
            _("In briscola the king is worth four points."),
            "KD",
        ),
        Entry(
            "queen",
            pgettext("word; plural; m or f; other forms", "queen; queens; -"),
            # Translators: this is true only of French suits.
            _("The court card between the king and the jack. A Genoese deck marks it D."),
            _("In briscola the queen is worth three points."),
            "QH",
            pgettext("word; plural; m or f; other forms", "knight; knights; -"),
        ),
        Entry(
            "jack",
            pgettext("word; plural; m or f; other forms", "jack; jacks; -"),
            _("The lowest court card. A Genoese deck marks it S."),
            _("In briscola the jack is worth two points."),
            "JC",
        ),
        Entry(
            "court",
            pgettext("word; plural; m or f; other forms", "court card; court cards; -"),
            _("A card with a person on it: a jack, a queen or a king."),
            _("Each suit has three court cards."),
            "JS QS KS",
        ),
        Entry(
            "point",
            pgettext("word; plural; m or f; other forms", "point; points; -"),
            _("The unit in which cards and scores are counted. In briscola the deck holds 120."),
            _("These three cards make seventeen points."),
            "AH KH JH",
        ),
    ]
