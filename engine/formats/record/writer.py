"""Writing a record."""

import csv
import io
import textwrap
from functools import lru_cache

from engine.formats.versions import VERSIONS
from engine.games.deal import Deal
from engine.games.match import Match
from engine.games.seats import LETTERS

_WIDTH = 78


def dumps(match: Match) -> str:
    """The match as a record, with its options written out."""
    lines = [
        f"toa {VERSIONS['record']}",
        f"game: {match.game}",
        "options: " + " ".join([f"{name}={value}" for name, value in match.options.items()]),
        "names: " + _names(match.names),
    ]
    if not match.deals:
        lines.append(f"dealer: {LETTERS[match.first_dealer]}")
    for deal in match.deals:
        lines += _deal(deal)
    return "\n".join(lines) + "\n"


def _names(names: tuple[str, ...]) -> str:
    """A row of CSV, with a space after each comma."""
    fields = io.StringIO()
    csv.writer(fields).writerows([name] for name in names)
    return ", ".join(fields.getvalue().splitlines())


def _deal(deal: Deal) -> list[str]:
    lines = ["", "deal", f"dealer: {LETTERS[deal.dealer]}"]
    lines += [f"{LETTERS[seat]}: {' '.join(hand)}" for seat, hand in enumerate(deal.dealt)]
    lines += [_wrapped(" ".join(["stock:", *deal.dealt_stock]))] if deal.dealt_stock else []
    return [*lines, _wrapped(" ".join(["moves:", *deal.moves]))]


@lru_cache(maxsize=128)  # a match is saved at every move, and only its last deal changes
def _wrapped(line: str) -> str:
    return textwrap.fill(line, _WIDTH, subsequent_indent="  ", break_on_hyphens=False)
