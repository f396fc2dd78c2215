"""The deal of the day. Everyone must get the same one, so nothing here may ever change."""

from datetime import date
from functools import lru_cache

from engine.games.catalogue import rules_of
from engine.games.kinds import CATALOGUE, Game
from engine.games.match import Match
from engine.games.options import complete
from engine.games.shuffle import seeded_hands
from engine.session.lively import liveliest
from engine.session.sitting import Origin, Sitting, daily_address

SEAT = 0
CHOSEN_FROM = date(2027, 1, 2)  # earlier days keep the cards that they were released with
PLAIN = "cards=plain"


def daily(game: Game, day: date, names: list[str], plain: bool = False) -> Sitting:
    """One deal against normal bots, with the person in the first seat. Spare names are dropped.

    With `plain` it has the day's first shuffle, as in the releases that did not choose.
    """
    listing = CATALOGUE[game]
    one_deal = {"deals": 1} if "deals" in listing.options else {}
    later = day >= CHOSEN_FROM and not plain
    # With one round, no hint advises saving a contract for a deal that will not be played.
    one_round = {"rounds": 1} if later and "rounds" in listing.options else {}
    rules = rules_of(game, complete(game, one_deal | one_round))
    dealer = SEAT if rules.dealer_chooses else day.toordinal() % rules.players
    table = Match(game, rules.options, dealer, names[: rules.players])
    sitting = Sitting.solo(table, SEAT, "normal", _seed(game, day))
    sitting.deal_seed = _deal_seed(game, day, plain)
    sitting.stop, sitting.origin = 0 if one_deal else 1, Origin("daily", day=day)
    return sitting


def has_cards(match: Match, day: date, plain: bool = False) -> bool:
    """Whether a match began with that day's cards."""
    piles = seeded_hands(match.rules, _deal_seed(match.game, day, plain), 0)
    return {*match.deals[0].dealt[SEAT]} == {*piles[SEAT]}


def is_plain(sitting: Sitting) -> bool:
    """Whether an earlier release dealt it, on a day that now has other cards."""
    day, match = sitting.origin.day, sitting.match
    if not day or day < CHOSEN_FROM:
        return False
    if not match.deals:
        return sitting.deal_seed != _deal_seed(match.game, day, False)
    return not has_cards(match, day)


def link(sitting: Sitting) -> str:
    """The fragment that opens the same cards."""
    assert sitting.origin.day
    return daily_address(sitting.match.game, sitting.origin.day) + f"&{PLAIN}" * is_plain(sitting)


def _seed(game: Game, day: date) -> int:
    return (((CATALOGUE[game].number + 1) * 10_000 + day.year) * 100 + day.month) * 100 + day.day


@lru_cache(8)
def _deal_seed(game: Game, day: date, plain: bool) -> int:
    seed = _seed(game, day)
    if plain or day < CHOSEN_FROM:
        return seed
    return liveliest(rules_of(game, complete(game, {})), seed, SEAT)
