"""Bots at play, for the tests."""

import engine
from engine.bots import LEVELS, expert
from engine.games.shuffle import seeded_hands

QUICK = 40  # playouts: enough to take every path of a search


def choice(level, view, seed=1):
    if level == "expert":
        return expert.analyse(view, seed, QUICK).best
    return engine.bot(level, seed).choose(view)


def turns(match, seed, levels=("normal",)):
    """Plays the match with bots, which also talk, and yields before each turn."""
    bots = [engine.bot(levels[seat % len(levels)], seed) for seat in range(match.players)]
    while not match.over:
        if match.to_move is None:
            match.deal_piles(seeded_hands(match.rules, seed, len(match.deals)))
        for seat, bot in enumerate(bots):
            if match.interjections(seat) and (action := bot.interject(match.view(seat))):
                match.apply(action)
        if match.to_move is not None:
            yield match.view(match.to_move)
            match.apply(bots[match.to_move].choose(match.view(match.to_move)))


def telling(views, every):
    """The first free choice of each kind, and every so many of the others."""
    met = set()
    for number, view in enumerate(views):
        covered = any(play.card.endswith("?") for play in view.trick)
        own = vars(view).get
        kind = view.phase, own("contract"), own("carichi"), covered, bool(own("called"))
        if len(view.legal) > 1 and (kind not in met or number % every == 0):
            met.add(kind)
            yield view


def seeded_moves():
    """What each level answers in a spread of positions, with the expert's values."""
    moves = {}
    for game, options in [("biscambiggia", {"deals": 1}), ("chiamata", {"deals": 2}), ("king", {})]:
        views = list(telling(turns(engine.new(game, dealer=0, **options), 3), 10**6))
        for level in ("easy", "normal"):
            played = engine.new(game, dealer=0, **options)
            list(turns(played, 3, [level]))
            moves[f"{game} {level}"] = " ".join(played.deals[0].moves + played.deals[-1].moves)
        found = [expert.analyse(view, 3, 150) for view in views]
        moves[f"{game} expert"] = [f"{each.best} {each.values[each.best]!r}" for each in found]
        moves[f"{game} budget"] = expert.default_playouts(views[0])
    return moves | _montes() | _combined_finale() | _with_memory()


def briscola_moves():
    """The same for plain briscola, whose weights are trained apart."""
    moves = {}
    for players, second in [(2, "three"), (3, "seven"), (4, "three"), (6, "seven")]:
        for level in ("easy", "normal"):
            match = engine.new("briscola", dealer=0, players=players, second=second, wins=1)
            views = [view for view in turns(match, 3, [level]) if len(view.legal) > 1]
            moves[f"{players} {level}"] = " ".join(match.deals[0].moves)
        found = [expert.analyse(views[at], 3, 60) for at in (0, 17, -7, -3)]
        moves[f"{players} expert"] = [f"{each.best} {each.values[each.best]!r}" for each in found]
    return moves


def _montes():
    """Whether each level throws in the first few hands that may be."""
    rules, thrown = engine.new("chiamata").rules, {level: [] for level in LEVELS}
    for seed in range(40):
        match = engine.new("chiamata", dealer=0)
        match.deal(seeded_hands(rules, seed, 0))
        if seed % 2:
            match.apply("bid:90")
        for view in [match.view(seat) for seat in range(5) if match.interjections(seat)]:
            for level in ("easy", "normal"):
                thrown[level].append(engine.bot(level, 3).interject(view))
            thrown["expert"].append(expert.monte(view, 3, 150))
    return {f"monte {level}": answers for level, answers in thrown.items()}


def _with_memory():
    views = turns(engine.new("chiamata", dealer=0, deals=3), 3)
    later = telling([view for view in views if len(view.earlier) == 2], 10**6)
    found = [expert.analyse(view, 3, 60) for view in later]
    return {"third deal expert": [f"{each.best} {each.values[each.best]!r}" for each in found]}


def _combined_finale():
    moves = {}
    for level in ("easy", "normal"):
        match = engine.new("king", dealer=0, rounds=1, finale="combined")
        closing = [view for view in turns(match, 3, [level]) if view.contract == "combined"]
        moves[f"combined {level}"] = " ".join(match.deals[-1].moves)
    found = [expert.analyse(view, 3, 150) for view in telling(closing, 45)]
    return moves | {
        "combined expert": [f"{each.best} {each.values[each.best]!r}" for each in found]
    }
