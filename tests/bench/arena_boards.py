"""A board is a numbered match that any players can be sat down to."""

from statistics import fmean

import engine
from engine.bots import expert
from engine.bots.temperaments import BY_NAME
from engine.games.king.contracts import CHOICES
from engine.games.king.deal import KingDeal
from engine.games.presets import PRESETS
from engine.games.shuffle import seeded_hands
from tests.bench.arena_players import PLAYERS
from tests.engine.bots.howlers import leaps
from tools.opponents import HELD_OUT, TRAINING

COMPANIES = {"held-out": [*HELD_OUT], "training": [*TRAINING]}


def set_up(setting, board):
    """A setting is a game or a preset. "GAME:" is one deal, and "king:CONTRACT" one of that."""
    game, _, contract = setting.partition(":")
    sets = [(each, named[game]) for each, named in PRESETS.items() if game in named]
    game, changed = sets[0] if sets else (game, {})
    match = engine.new(game, dealer=0, **changed)
    match.deal(seeded_hands(match.rules, board, 0))
    if contract:
        others = tuple(name for name in CHOICES if name != contract)
        imposed = "" if contract in CHOICES else contract
        used = (others,) * match.players
        match.deals[0] = KingDeal(match.rules, 0, match.deals[0].dealt, used, imposed)
    return match


def play(setting, board, players, talkers=()):
    """The finished match. `talkers` are the levels at which each seat interjects."""
    match = set_up(setting, board)
    while True:
        while match.to_move is not None:
            if not _interjected(match, talkers, board):
                match.apply(players[match.to_move](match, board))
        if ":" in setting or match.over:
            return match
        match.deal(seeded_hands(match.rules, board, len(match.deals)))


def _interjected(match, talkers, seed):
    for seat, level in enumerate(talkers):
        if level == "easy" and match.deals[-1].phase != "auction":
            continue  # it never speaks, and a view takes time
        talker = engine.bot(level, seed)
        if match.interjections(seat) and (action := talker.interject(match.view(seat))):
            match.apply(action)
            return True
    return False


def _talks_as(name):
    """At the app's tables an expert speaks, and throws a hand in, as normal does."""
    return "normal" if name.endswith(("normal", "expert", "peeker")) else "easy"


def seated(setting, board, names):
    return play(setting, board, [PLAYERS[name] for name in names], [*map(_talks_as, names)])


def seats_at(setting):
    return 4 if setting.startswith("king") else 5


def company(table, board):
    """The players who fill a table: of a company, each in turn by itself, and then all together."""
    names = COMPANIES.get(table, [table])
    turn = board % (len(names) + 1)
    return names[turn : turn + 1] or names


def lineup(setting, table, board):
    """Who sits where, and the seat under test, which moves round."""
    names, seats = company(table, board), seats_at(setting)
    return [names[(board + seat) % len(names)] for seat in range(seats)], board // 5 % seats


def _means(match):
    deals = max(1, sum(not result.void for result in match.results))
    return [total / deals for total in match.scores]


def score(setting, player, table, board):
    """The player's mean score a deal. With no player, the seat keeps the table's own."""
    names, seat = lineup(setting, table, board)
    names[seat] = player or names[seat]
    return _means(seated(setting, board, names))[seat]


def par(setting, table, board):
    """What that seat should score: the table's own mean, and the luck of the seat's cards.

    Luck is the seat's lead at several cheap tables. It averages zero, as the seat moves round.
    """
    names, seat = lineup(setting, table, board)
    tables = [names, *[[name] * len(names) for name in ("normal", *TRAINING)]]
    played = [_means(seated(setting, board, each)) for each in tables]
    return fmean(played[0]) + fmean(means[seat] - fmean(means) for means in played)


def second_thoughts(level, table, board):
    """In chiamata's second deal: what the player's bolder bids gained it, or None if it made none.

    Normal's are its bids of points, and the expert's are its leaps.
    """
    names, seat = lineup("chiamata", table, board)
    names[seat] = "normal"
    match = seated("chiamata:", board, names)
    match.deal(seeded_hands(match.rules, board, 1))
    names[seat] = level
    players = [PLAYERS[name] for name in names]

    def bold(view):
        return (
            leaps(view)
            if level == "expert"
            else [a for a in view.legal if a[4:].isdigit() and a[5:]]
        )

    def meek(match, seed):
        view = match.view(seat)
        if level == "expert":
            view = view._replace(legal=tuple(a for a in view.legal if a not in bold(view)))
            return engine.bot(level, seed).choose(view)
        return "pass" if (action := players[seat](match, seed)) in bold(view) else action

    while match.deals[1].phase == "auction":
        action = players[match.to_move](match, board)
        if match.to_move == seat and action in bold(match.view(seat)):
            other = match.rewound(1, len(match.deals[1].moves))
            match.apply(action)
            others = [meek if at == seat else player for at, player in enumerate(players)]
            for each, by in ((match, players), (other, others)):
                while each.to_move is not None:
                    each.apply(by[each.to_move](each, board))
            return match.scores[seat] - other.scores[seat]
        match.apply(action)
    return None


def auctions(setting, level, board):
    """At a table of that level's regulars: each played deal's result and its bids."""
    tempers = ["plain", *BY_NAME.values()][: seats_at(setting)]
    match = seated(setting, board, [f"{each} {level}" for each in tempers])
    return [
        (deal.result, [event.value for event in deal.log if event.kind == "bid"])
        for deal in match.deals
        if not deal.result.void
    ]


def courtesy(game, board):
    """The tokens that bidding by steps costs the expert in one auction, by its own estimate."""
    match, (names, seat), cost = set_up(game, board), lineup(game, "held-out", board), 0.0
    while match.deals[0].phase == "auction":
        if match.to_move == seat:
            found = expert.analyse(match.view(seat), board)
            cost += max(found.values.values()) - found.values[found.best]
            match.apply(found.best)
        else:
            match.apply(PLAYERS[names[match.to_move]](match, board))
    return cost
