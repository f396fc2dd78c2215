"""Plain briscola."""

from web.app.text.i18n import _, pgettext
from web.site.glossary.entry import Entry


def entries() -> list[Entry]:
    return [
        Entry(
            "stock",
            pgettext("word; plural; m or f; other forms", "stock; -; -; talon"),
            _("The cards that were not dealt. They lie face down, and the players draw from them."),
            _("There are ten cards left in the stock."),
            "? ? ?",
        ),
        Entry(
            "draw",
            pgettext("word; plural; m or f; other forms", "to draw; -; -; draw, draws"),
            _("To take the top card of the stock into your hand, after each trick."),
            _("Whoever takes the trick draws first."),
            "4C KD ?",
        ),
        Entry(
            "turned-card",
            pgettext("word; plural; m or f; other forms", "turned card; -; -"),
            _("The card that lies face up under the stock. It sets trumps, and is drawn last."),
            _("The turned card is the king of spades."),
            "KS ?",
        ),
        Entry(
            "pair",
            pgettext("word; plural; m or f; other forms", "pair; pairs; -"),
            _("Two players who sit opposite each other and add their points together."),
            _("When we are four, I make a pair with my grandmother."),
        ),
        Entry(
            "for-two",
            pgettext("word; plural; m or f; other forms", "for two; -; -"),
            _("Played by two people, one against the other: the original form of the game."),
            _("Shall we play a match for two?"),
        ),
    ]
