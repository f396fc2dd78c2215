"""What a deck's cards are called, in the reader's language."""

from collections.abc import Callable, Mapping

from web.app.text.i18n import N_, _, pgettext

_SUITS = {"C": N_("clubs"), "D": N_("diamonds"), "H": N_("hearts"), "S": N_("spades")}
_RANKS = {
    "A": N_("ace"),
    "2": N_("two"),
    "3": N_("three"),
    "4": N_("four"),
    "5": N_("five"),
    "6": N_("six"),
    "7": N_("seven"),
    "8": N_("eight"),
    "9": N_("nine"),
    "T": N_("ten"),
    "J": N_("jack"),
    "Q": N_("queen"),
    "K": N_("king"),
}
_ITALIAN_SUITS = {"C": N_("batons"), "D": N_("coins"), "H": N_("cups"), "S": N_("swords")}
_ITALIAN_RANKS = {rank: _RANKS[rank] for rank in "A234567JK"} | {"Q": N_("knight")}

# Translators: a card with its article. The placeholder is its rank, its whole name or its picture.
_ARTICLES = {
    "ace": N_("the %(ace)s"),
    "two": N_("the %(two)s"),
    "three": N_("the %(three)s"),
    "four": N_("the %(four)s"),
    "five": N_("the %(five)s"),
    "six": N_("the %(six)s"),
    "seven": N_("the %(seven)s"),
    "eight": N_("the %(eight)s"),
    "nine": N_("the %(nine)s"),
    "ten": N_("the %(ten)s"),
    "jack": N_("the %(jack)s"),
    "queen": N_("the %(queen)s"),
    "knight": N_("the %(knight)s"),
    "king": N_("the %(king)s"),
}


class CardWords:
    def __init__(
        self,
        suits: Mapping[str, str],
        ranks: Mapping[str, str],
        index: Callable[[str], str],
        context: str = "",
    ) -> None:
        self.suits, self.ranks = suits, ranks
        self.index = index  # by rank: what is printed in the corner of a card
        self.context = context  # of the catalogs’ own wordings of prose that names its cards

    def suit_name(self, suit: str) -> str:
        return _(self.suits[suit])

    def rank_name(self, rank: str) -> str:
        return _(self.ranks[rank])

    def card_name(self, card: str) -> str:
        """Such as "seven of hearts", with no article. A covered card ("K?") has only its rank."""
        if card[1] == "?":
            return _("%(rank)s, face down", rank=self.rank_name(card[0]))
        return _("%(rank)s of %(suit)s", rank=self.rank_name(card[0]), suit=self.suit_name(card[1]))

    def definite(self, rank: str, shown: object) -> str:
        """What stands for a card of this rank in a sentence, after the article that it takes."""
        return _(_ARTICLES[self.ranks[rank]], **{self.ranks[rank]: shown})

    def the_rank(self, rank: str) -> str:
        return self.definite(rank, self.rank_name(rank))

    def the_card(self, card: str) -> str:
        return self.definite(card[0], self.card_name(card))


def _french_index(rank: str) -> str:
    if rank == "J":
        return pgettext("corner index of the jack", "J")
    if rank == "Q":
        return pgettext("corner index of the queen", "Q")
    if rank == "K":
        return pgettext("corner index of the king", "K")
    if rank == "A":
        return pgettext("corner index of the ace", "A")
    return "10" if rank == "T" else rank


def _italian_index(rank: str) -> str:
    return pgettext("corner index of the knight", "C") if rank == "Q" else _french_index(rank)


FRENCH = CardWords(_SUITS, _RANKS, _french_index)
ITALIAN = CardWords(_ITALIAN_SUITS, _ITALIAN_RANKS, _italian_index, "with Italian suits")
