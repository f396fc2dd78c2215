"""What games, contracts, levels, house rules and amounts are called, in the reader's language."""

from collections.abc import Callable

from engine.bots.temperaments import temperament_of
from engine.games.kinds import Contract, Game
from engine.games.king.contracts import CONTRACTS, PENALTIES
from engine.games.king.domino import FIRST_OUT
from engine.games.options import Options, house_rules
from engine.session.sitting import OriginKind, Player
from web.app.text.cards import FRENCH
from web.app.text.escaping import person
from web.app.text.i18n import N_, _, format_number, in_turn, ngettext, pgettext, retellable

# The catalogs alone hold a house rule's words: tools/messages.py lists each under these contexts.
OPTION_NAME, OPTION_HELP, OPTION_VALUE = "house rule", "house rule, explained", "house rule, value"
_PENALTIES = {
    "hearts": N_("%(score)s for each heart"),
    "queens": N_("%(score)s for each queen"),
    "men": N_("%(score)s for each jack or king"),
    "king-of-hearts": N_("%(score)s for the king of hearts"),
}
_PHRASES = {
    "load-it": N_("Load it!"),
    "play-low": N_("Play low!"),
    "trump-it": N_("Trump it!"),
    "leave-it": N_("Leave it to me!"),
    "no-trumps": N_("I have no trumps."),
    "no-points": N_("I have no points."),
    "play-it": N_("Play it!"),
}


def game_name(game: Game) -> str:
    match game:
        case "biscambiggia":
            return _("Biscambiggia ciammâ")
        case "chiamata":
            return _("Briscola chiamata")
        case "king":
            return _("King")


def contract_name(contract: Contract, trump: str = "") -> str:
    match contract:
        case "trump" if trump:
            return _("Trumps: %(suit)s", suit=FRENCH.suit_name(trump))
        case "notrump":
            return _("No trumps")
        case "trump":
            return _("Trumps")
        case "misere":
            return _("Misère")
        case "domino":
            return _("Domino")
        case "hearts":
            return _("No hearts")
        case "queens":
            return _("No queens")
        case "men":
            return _("No jacks or kings")
        case "king-of-hearts":
            return _("No king of hearts")
        case "combined":
            return _("All four penalties")


def contract_scoring(contract: Contract) -> str:
    if contract == "domino":
        first, each = signed(FIRST_OUT), signed(-1)
        return _("%(first)s for the first out, %(each)s for each card left", first=first, each=each)
    if contract in PENALTIES:
        return _(_PENALTIES[contract], score=signed(PENALTIES[contract].each))
    if per_trick := CONTRACTS[contract].per_trick:
        return _("%(score)s for each trick", score=signed(per_trick))
    hearts, queens, men, king = (signed(penalty.each) for penalty in PENALTIES.values())
    return _(
        "hearts %(hearts)s, queens %(queens)s, jacks and kings %(men)s, king of hearts %(king)s",
        hearts=hearts,
        queens=queens,
        men=men,
        king=king,
    )


def level_name(level: Player) -> str:
    match level:
        case "person":
            return _("Person")
        case "easy":
            return _("Easy")
        case "normal":
            return _("Normal")
        case "expert":
            return _("Expert")


def try_number(number: int) -> str:
    return _("Try no. %(number)s", number=number)


def origin_name(kind: OriginKind) -> str:
    match kind:
        case "":
            return ""
        case "daily":
            return _("Deal of the day")
        case "challenge":
            return _("Challenge")
        case "replay":
            return _("From a replay")
        case "restored":
            return _("From a backup")


def phrase(key: str) -> str:
    return _(_PHRASES[key])


def option_name(option: str) -> str:
    return pgettext(OPTION_NAME, option)


def option_help(option: str) -> str:
    return pgettext(OPTION_HELP, option)


def option_value(value: int | str) -> str:
    return str(value) if isinstance(value, int) else pgettext(OPTION_VALUE, value)


def unusual_rules(game: Game, options: Options) -> list[tuple[str, str]]:
    """Where a match departs from the rule book, as names and values."""
    changed = house_rules(game, options).items()
    return [(option_name(name), option_value(value)) for name, value in changed if name != "deals"]


def signed(number: int) -> str:
    return format_number(number, signed=True).replace("-", "−")


def score_of(name: str, score: int, between: str = " ") -> str:
    return in_turn(person(name), signed(score), between=between)


def _with_minus(make: Callable[[], str]) -> str:
    return retellable(lambda: make().replace("-", "−"))


def points(count: int) -> str:
    return _with_minus(lambda: ngettext("%(num)d point", "%(num)d points", count))


def tokens(count: int) -> str:
    return _with_minus(lambda: ngettext("%(num)d token", "%(num)d tokens", count))


def tricks(count: int) -> str:
    return ngettext("%(num)d trick", "%(num)d tricks", count)


def cards(count: int) -> str:
    return ngettext("%(num)d card", "%(num)d cards", count)


def motto(name: str) -> str:
    """A regular's temperament, in its own words."""
    match temperament_of(name):
        case "bold":
            return _("%(name)s: “I like a risk. I bid high and go for the tricks.”", name=name)
        case "cautious":
            return _("%(name)s: “I say little, and bid only with good cards.”", name=name)
        case "talkative":
            return _("%(name)s: “I raise a little at a time, and like to have my say.”", name=name)
        case "sly":
            return _("%(name)s: “I keep my cards hidden for as long as I can.”", name=name)
        case "plain":
            return ""
