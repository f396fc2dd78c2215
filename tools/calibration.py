"""Places the three levels on the scale of strength: the coach judges them as it does a person."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator
from itertools import count, islice

import engine
from engine import bots
from engine.coach import grading, strength
from engine.games.kinds import GAMES, Game
from engine.games.match import Match
from engine.games.shuffle import seeded_hands
from engine.games.view import View
from engine.session.aided import own_choices
from tools import compiled
from web.site.paths import ROOT

Player = Callable[[View, int], str]  # from a view and a seed

_FILE = ROOT / "engine" / "coach" / strength.SCALE
_FIRST_BOARD = 7_000_000
_SIZES: dict[Game, tuple[int, ...]] = {"briscola": (2, 4)}  # other games: the default table
_DEALS: dict[bots.Level, int] = {"easy": 80, "normal": 100, "expert": 20}  # the expert varies least


def level(name: str) -> Player:
    return lambda view, seed: engine.bot(name, seed).choose(view)


def deals(game: Game, player: Player, first: int, **options: int) -> Iterator[tuple[Match, int]]:
    """Match after match among normal bots: yields it, and the player's seat, at each deal's end."""
    normal = level("normal")
    for board in count(first):
        match = engine.new(game, dealer=0, names=None, **options)
        seat = board % match.players
        while not match.over:
            match.deal_piles(seeded_hands(match.rules, board, len(match.deals)))
            while (turn := match.to_move) is not None:
                match.apply((player if turn == seat else normal)(match.view(turn), board))
            yield match, seat


def judged(match: Match, seat: int) -> strength.Parts:
    """Its last deal, as the app would keep it."""
    deal, parts = len(match.deals) - 1, dict[str, list[int]]()
    for step in own_choices(match, deal, seat, ()):
        view = match.rewound(deal, step).view(seat)
        loss, stake, _ = grading.grade(view, match.deals[deal].moves[step])
        parts = strength.added(parts, grading.part_of(view, match.results[deal]), loss, stake)
    return parts


def _place(game: Game, name: bots.Level, scale: float, options: dict[str, int]) -> list[int]:
    """Its strength, the margin of that, and the number of deals."""
    played = deals(game, level(name), _FIRST_BOARD, **options)
    found = strength.measured([judged(*each) for each in islice(played, int(_DEALS[name] * scale))])
    return [round(found.value), round(found.margin), found.deals]


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python3 -m tools.calibration", description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of deals")
    parser.add_argument("--plain", action="store_true", help=compiled.PLAIN_HELP)
    options = parser.parse_args(argv)
    if not options.plain:
        return compiled.run("tools.calibration", [*argv, "--plain"])
    tables = json.loads(_FILE.read_text())["tables"] if _FILE.exists() else {}
    for game in options.games:
        tables[game] = {}
        for size in _SIZES.get(game, (0,)):
            chosen = {"players": size} if size else {}
            places = {name: _place(game, name, options.scale, chosen) for name in bots.LEVELS}
            tables[game][size or engine.new(game).players] = places
            print(game, chosen, places, flush=True)
        lines = [f"  {json.dumps(name)}: {json.dumps(each)}" for name, each in tables.items()]
        _FILE.write_text('{"tables": {\n' + ",\n".join(lines) + "\n}}\n")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
