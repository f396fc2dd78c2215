"""What is said at the five-player games."""

from web.app.text.cards import CardWords
from web.app.text.i18n import N_, _

_PHRASES = {
    "load-it": N_("Load it!"),
    "play-low": N_("Play low!"),
    "trump-it": N_("Trump it!"),
    "leave-it": N_("Leave it to me!"),
    "no-trumps": N_("I have no trumps."),
    "no-points": N_("I have no points."),
    "play-it": N_("Play it!"),
}


def phrase(key: str) -> str:
    return _(_PHRASES[key])


def bid_label(words: CardWords, bid: str) -> str:
    return bid if len(bid) > 1 else words.rank_name(bid)
