"""The arena's players. Each is a function of the match and a seed; only the peeker misuses it."""

from functools import partial

from engine.bots import LEVELS, Bot, bot, expert
from engine.bots.chance import dice, pick
from engine.bots.search.player_kinds import UNKNOWN, only_unknown
from engine.bots.search.race import Budget
from engine.bots.temperaments import TRAITS
from engine.games.cards import CARDS
from tests.bench.arena_release import released_expert
from tools.opponents import HELD_OUT, TRAINING


def level(name, match, seed):
    return bot(name, seed).choose(match.view(match.to_move))


def scripted(player, match, seed):
    return player.choose(match.view(match.to_move), seed)


def regular(name, temperament, match, seed):
    return Bot(name, seed, temperament).choose(match.view(match.to_move))


def random_player(match, seed):
    """It plays at random. It bids as a regular does, since a random bid only ever fails."""
    view = match.view(match.to_move)
    if view.phase in ("auction", "call", "suit"):
        return bot("normal", seed).choose(view)
    return pick(dice(seed, view), view.legal)


def peeker(match, seed):
    """The expert's search, with the true cards in every sample. It still guesses at the players."""
    view, deal = match.view(match.to_move), match.deals[-1]
    if len(view.legal) == 1:
        return view.legal[0]
    search = expert.search_for(view, seed)
    if len(sensible := search.sensible()) == 1:
        return sensible[0]
    covered = [[CARDS[play.card]] for play in deal.trick if play.covered and play.seat != view.seat]
    piles = [
        pile._replace(possible=set(cards[: pile.size]))
        for pile, cards in zip(search.piles(), deal.hands + covered, strict=True)
    ]
    truth = search.worlds_of(piles)
    return search.run(truth, Budget(expert.default_playouts(view), values_all=False)).best


def kindless(match, seed):
    """The expert, taking every other seat for an unknown player once the auction is over."""
    view = match.view(match.to_move)
    if len(view.legal) == 1 or view.phase == "auction":
        return level("expert", match, seed)
    search = expert.search_for(view, seed)
    if len(sensible := search.sensible()) == 1:
        return sensible[0]

    def unknown(likelihood, cards):
        return only_unknown(likelihood(cards)[UNKNOWN])

    piles = [pile._replace(likelihood=partial(unknown, pile.likelihood)) for pile in search.piles()]
    samples = search.worlds_of(piles)
    return search.run(samples, Budget(expert.default_playouts(view), values_all=False)).best


def forgetful(match, seed):
    """The expert, with no memory of the earlier deals."""
    return bot("expert", seed).choose(match.view(match.to_move)._replace(earlier=()))


def late_peeker(match, seed):
    """It sees the cards only once the auction and the call are over."""
    blind = match.deals[-1].phase in ("auction", "call")
    return level("expert", match, seed) if blind else peeker(match, seed)


PLAYERS = {
    **{name: partial(level, name) for name in ("easy", "normal", "expert")},
    **{name: partial(scripted, player) for name, player in (TRAINING | HELD_OUT).items()},
    **{f"{each} {name}": partial(regular, name, each) for name in LEVELS for each in TRAITS},
    "released expert": released_expert,
    "kindless expert": kindless,
    "forgetful expert": forgetful,
    "random": random_player,
    "peeker": peeker,
    "late-peeker": late_peeker,
}
