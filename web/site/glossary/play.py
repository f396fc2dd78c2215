"""What all the games share."""

from web.app.text.i18n import _, pgettext
from web.site.glossary.entry import Entry


def entries() -> list[Entry]:
    return [
        Entry(
            "table",
            pgettext("word; plural; m or f; other forms", "table; tables; -"),
            _("Where the cards are played. The Genoese word gives this site its name."),
            _("There are five cards on the table."),
        ),
        Entry(
            "player",
            pgettext("word; plural; m or f; other forms", "player; players; -"),
            _("Anyone who sits at the table and is dealt cards."),
            _("Each player plays one card in turn."),
        ),
        Entry(
            "match",
            pgettext("word; plural; m or f; other forms", "match; matches; -"),
            _("A series of deals. The highest total at the end wins it."),
            _("Shall we play a match of five deals?"),
        ),
        Entry(
            "deal",
            pgettext("word; plural; m or f; other forms", "deal; deals; -"),
            _("All the play from one dealing of the cards to the next."),
            _("This is the last deal of the match."),
        ),
        Entry(
            "dealer",
            pgettext("word; plural; m or f; other forms", "dealer; dealers; -"),
            _("The player who shuffles and gives out the cards. The role passes round the table."),
            _("The dealer gives everyone eight cards."),
            "? ? ? ?",
        ),
        Entry(
            "shuffle",
            pgettext("word; plural; m or f; other forms", "to shuffle; -; -; shuffle, shuffles"),
            _("To mix the cards so that nobody knows their order."),
            _("It is your turn to shuffle the cards."),
            "? ? ?",
        ),
        Entry(
            "cut",
            pgettext("word; plural; m or f; other forms", "to cut; -; -; cut, cuts"),
            _("To split the deck in two and swap the halves before the cards are given out."),
            _("The player on the dealer’s left cuts the deck."),
            "? ?",
        ),
        Entry(
            "turn",
            pgettext("word; plural; m or f; other forms", "turn; turns; -"),
            _("The moment when it falls to you to speak or to play."),
            _("Wait for your turn."),
        ),
        Entry(
            "play",
            pgettext("word; plural; m or f; other forms", "to play; -; -; play, plays"),
            _("To put a card from your hand on the table."),
            _("You may play any card."),
            "4C",
        ),
        Entry(
            "lead",
            pgettext("word; plural; m or f; other forms", "to lead; -; -; lead, leads"),
            _("To play the first card of a trick."),
            _("Whoever takes a trick leads to the next."),
            "KS",
        ),
        Entry(
            "suit-led",
            pgettext("word; plural; m or f; other forms", "suit led; suits led; -"),
            _(
                "The suit of the first card of a trick. Unless someone plays a trump, its highest"
                " card wins."
            ),
            _("The suit led is diamonds, so the king beats the ace."),
            "6D KD AS",
        ),
        Entry(
            "follow",
            pgettext("word; plural; m or f; other forms", "to follow; -; -; follow, follows"),
            _(
                "To answer the first card of a trick. In King and a carichi you must use the suit"
                " led if you can."
            ),
            _("In King you must follow with a heart if you have one."),
            "QH 4H",
        ),
        Entry(
            "trick",
            pgettext("word; plural; m or f; other forms", "trick; tricks; -"),
            _("One card from each player. The strongest card takes them all."),
            _("Without trumps, the ace of clubs takes this trick."),
            "5C AC 2D JC 4S",
        ),
        Entry(
            "take",
            pgettext("word; plural; m or f; other forms", "to take; -; -; take, takes"),
            _("To win a trick and gather its cards."),
            _("The ace takes the king."),
            "KH AH",
        ),
        Entry(
            "trump",
            pgettext("word; plural; m or f; other forms", "trump; trumps; -"),
            _("A card of the suit that, for one deal, beats all the other suits."),
            _("Hearts are trumps, so the two beats the ace."),
            "AS 2H",
        ),
        Entry(
            "ruff",
            pgettext("word; plural; m or f; other forms", "to trump; -; -; trump, trumps"),
            _("To play a trump on a trick led in another suit."),
            _("I trump the ace with the four of spades."),
            "AD 4S",
        ),
        Entry(
            "discard",
            pgettext("word; plural; m or f; other forms", "to discard; -; -; discard, discards"),
            _("To play a card that cannot win, being neither a trump nor of the suit led."),
            _("I have no diamonds, so I can discard the two of clubs."),
            "KD 2C",
        ),
        Entry(
            "pile",
            pgettext("word; plural; m or f; other forms", "pile; piles; -"),
            _("The cards a player has taken, kept face down until they are counted."),
            _("Count the points in your pile."),
            "? ? ?",
        ),
        Entry(
            "face-down",
            pgettext("word; plural; m or f; other forms", "face down; -; -"),
            _("Said of a card that shows its back, so that nobody can see what it is."),
            _("The second card is face down."),
            "5S ?",
        ),
        Entry(
            "score",
            pgettext("word; plural; m or f; other forms", "score; scores; -"),
            _("What a player has won and lost so far in the match."),
            _("Who has the highest score?"),
        ),
    ]
