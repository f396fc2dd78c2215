"""The deal of the day. Everyone must get the same one, so nothing here may ever change."""

from datetime import date

from engine.games.catalogue import rules_of
from engine.games.kinds import CATALOGUE, Game
from engine.games.match import Match
from engine.games.options import complete
from engine.session.sitting import Origin, Sitting

SEAT = 0


def address(game: Game, day: date) -> str:
    """The fragment that opens that day's deal."""
    return f"daily={game}&date={day.isoformat()}"


def daily(game: Game, day: date, names: list[str]) -> Sitting:
    """One deal against normal bots, with the person in the first seat. Spare names are dropped."""
    listing = CATALOGUE[game]
    one_deal = {"deals": 1} if "deals" in listing.options else {}
    rules = rules_of(game, complete(game, one_deal))
    dealer = SEAT if rules.dealer_chooses else day.toordinal() % rules.players
    table = Match(game, rules.options, dealer, names[: rules.players])
    seed = (((listing.number + 1) * 10_000 + day.year) * 100 + day.month) * 100 + day.day
    sitting = Sitting.solo(table, SEAT, "normal", seed)
    sitting.stop, sitting.origin = 0 if one_deal else 1, Origin("daily", day=day)
    return sitting
