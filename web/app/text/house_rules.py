"""The house rules as whole sentences: one for each option and value."""

from collections.abc import Callable, Mapping

from engine.games.kinds import Game
from engine.games.options import house_rules
from web.app.text import labels
from web.app.text.i18n import N_, _, ngettext

NUMBERS: dict[str, Callable[[int], str]] = {
    "players": lambda n: ngettext("There is %(num)d player.", "There are %(num)d players.", n),
    "deals": lambda n: ngettext(
        "The match lasts %(num)d deal.", "The match lasts %(num)d deals.", n
    ),
    "rounds": lambda n: ngettext(
        "Each player chooses %(num)d contract.", "Each player chooses %(num)d contracts.", n
    ),
    "wins": labels.first_to,
    "target": lambda n: _("The caller’s side needs at least %(points)d points.", points=n),
    "monte": lambda n: _("A hand of %(points)d points or fewer may be thrown in.", points=n),
}
WORDS = {
    "second=seven": N_("The seven is the second-highest card, and is worth 10 points."),
    "second=three": N_("The three is the second-highest card, and is worth 10 points."),
    "blind=yes": N_("The first trick is played blind."),
    "blind=no": N_("The caller names the suit before the first trick."),
    "stakes=rising": N_("The higher the bid, the more tokens are paid."),
    "stakes=flat": N_("The bid does not change the tokens."),
    "cappotto=rising": N_("A cappotto pays double if the tokens rise with the bid."),
    "cappotto=always": N_("A cappotto always pays double."),
    "cappotto=never": N_("A cappotto never pays double."),
    "monte=no": N_("No hand may be thrown in."),
    "redeal=single": N_("The deal after a monte is worth the same as any other."),
    "redeal=double": N_("The first deal that counts after a monte is worth double."),
    "carichi=yes": N_("A player may go a carichi: alone, with no trumps."),
    "carichi=no": N_("Nobody may go a carichi."),
    "talk=yes": N_("Players may talk at the table."),
    "talk=no": N_("Nobody may talk, not even to ask for the called card."),
    "domino_ace=low": N_("In domino the ace is low, below the two."),
    "domino_ace=high": N_("In domino the ace is high, above the king."),
    "finale=separate": N_("Each of the four closing deals has one penalty."),
    "finale=combined": N_("All four penalties count in each closing deal."),
}


def sentence(name: str, value: int | str) -> str:
    return NUMBERS[name](value) if isinstance(value, int) else _(WORDS[f"{name}={value}"])


def sentences(options: Mapping[str, int | str]) -> list[str]:
    return [sentence(*each) for each in options.items()]


def unusual(game: Game, options: Mapping[str, int | str]) -> list[str]:
    """Where a match departs from the rule book. The number of deals is plain to see."""
    changed = house_rules(game, options).items()
    return [sentence(name, value) for name, value in changed if name not in ("deals", "wins")]
