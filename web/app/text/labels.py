"""What games, levels, house rules and amounts are called, in the reader's language."""

from collections.abc import Callable, Sequence

from engine.bots import LEVELS
from engine.bots.temperaments import temperament_of
from engine.games.kinds import Game, member
from engine.session.sitting import OriginKind, Player
from web.app.text.escaping import person
from web.app.text.i18n import N_, _, format_number, in_turn, ngettext, pgettext, retellable

# The catalogs alone hold a house rule's words: tools/messages.py lists each under these contexts.
OPTION_NAME, OPTION_HELP, OPTION_VALUE = "house rule", "house rule, explained", "house rule, value"
GAME_NAMES: dict[Game, str] = {
    "biscambiggia": N_("Biscambiggia ciammâ"),
    "chiamata": N_("Briscola chiamata"),
    "king": N_("King"),
    # Translators: the game for two, three, four or six. It must not read as one of those for five.
    "briscola": N_("Briscola"),
}
BRISCOLA_FOR = {
    2: N_("Briscola for two"),
    3: N_("Briscola for three"),
    4: N_("Briscola for four"),
    6: N_("Briscola for six"),
}
_LEVELS: dict[Player, str] = {
    "person": N_("Person"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "expert": N_("Expert"),
}
_ORIGINS: dict[OriginKind, str] = {
    "daily": N_("Deal of the day"),
    "challenge": N_("Challenge"),
    "replay": N_("From a replay"),
    "restored": N_("From a backup"),
}


def game_name(game: Game) -> str:
    return _(GAME_NAMES[game])


def briscola_for(players: int) -> str:
    return _(BRISCOLA_FOR[players])


def own_first(by_side: Sequence[int], seat: int) -> str:
    """Such as "2–1". An onlooker reads it from the first seat."""
    own = max(seat, 0) % len(by_side)
    return "–".join(map(str, [*by_side[own:], *by_side[:own]]))


def first_to(goal: int) -> str:
    return ngettext(
        "The first to win %(num)d deal wins the match.",
        "The first to win %(num)d deals wins the match.",
        goal,
    )


def level_name(level: Player) -> str:
    return _(_LEVELS[level])


def bots_level(level: str) -> str:
    """Of a match in the history, whose bots may have differed."""
    known = member(level, LEVELS)
    return level_name(known) if known else _("Mixed levels")


def try_number(number: int) -> str:
    return _("Try no. %(number)s", number=number)


def origin_name(kind: OriginKind) -> str:
    return kind and _(_ORIGINS[kind])


def option_name(option: str) -> str:
    return pgettext(OPTION_NAME, option)


def help_key(game: Game, option: str) -> str:
    """The number of players changes something else in each game."""
    return f"{option} in {game}" if option == "players" else option


def option_help(game: Game, option: str) -> str:
    return pgettext(OPTION_HELP, help_key(game, option))


def option_value(value: int | str) -> str:
    return str(value) if isinstance(value, int) else pgettext(OPTION_VALUE, value)


def signed(number: int) -> str:
    return format_number(number, signed=True).replace("-", "−")


def figure(score: int, goal: int) -> str:
    """Deals won, in a race to a goal, have no sign."""
    return str(score) if goal else signed(score)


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
    """A regular's temperament, in words that fit every game."""
    match temperament_of(name):
        case "bold":
            return _("%(name)s: “I like a risk, and go for the tricks.”", name=name)
        case "cautious":
            return _("%(name)s: “I say little, and do not like a risk.”", name=name)
        case "talkative":
            return _("%(name)s: “I go step by step, and like to have my say.”", name=name)
        case "sly":
            return _("%(name)s: “I keep my cards hidden for as long as I can.”", name=name)
        case "plain":
            return ""
