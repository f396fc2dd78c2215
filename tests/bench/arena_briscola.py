"""The briscola bots' share of deals won. docs/briscola-bots.md explains each row."""

import random
from statistics import covariance, fmean, variance

import engine
from engine.bots import LEVELS, position
from engine.bots.briscola.playout import Playouts
from engine.bots.briscola.search import BriscolaSearch
from engine.bots.chance import dice, pick
from engine.bots.temperaments import PLAIN
from engine.games.cards import CARDS, NAMES, SUIT_OF, SUITS
from engine.games.shuffle import seeded_hands
from tests.bench.arena_figures import margin

_OTHER_DRAWS = 12  # with which each real draw is compared
# The players, the two sides and the boards.
ROWS = [
    (2, "expert", "random", 50),
    (2, "expert", "thrifty", 110),
    (2, "policy", "random", 1300),
    (2, "policy", "thrifty", 1700),
    (2, "policy", "normal", 800),
    (2, "normal", "thrifty", 400),
    (2, "easy", "normal", 170),
    (3, "expert", "normal", 30),
    (3, "policy", "normal", 400),
    (4, "expert", "normal", 60),
    (4, "policy", "normal", 800),
    (6, "expert", "normal", 25),
    (6, "policy", "normal", 400),
]


def thrifty(view):
    """Wins in suit when it pays, trumps only an ace or a three, or else throws its cheapest."""
    trump, worth, order = SUITS.index(view.trump), view.worth, view.rules.order
    table, hand = position.table(view, view.rules.trick_rules(trump)), position.own_hand(view)
    hand.sort(key=lambda c: (worth[c] + 5 * (SUIT_OF[c] == trump), -order.index(NAMES[c][0])))
    if view.trick and table.winner not in view.rules.partners(view.seat):
        takers = [card for card in hand if table.power[card] > table.best]
        paying = [card for card in takers if SUIT_OF[card] != trump and table.pot + worth[card]]
        if paying:
            return NAMES[paying[-1]]
        if takers and any(worth[card] >= 10 for card in table.trick):
            return NAMES[takers[0]]
    return NAMES[hand[0]]


def choose(player, view, seed):
    if player in LEVELS:
        return engine.bot(player, seed).choose(view)
    if player == "policy":
        opinion = BriscolaSearch(view, seed, PLAIN).opinion()
        return max(opinion, key=opinion.get)
    return thrifty(view) if player == "thrifty" else pick(dice(seed, view), view.legal)


def _luck(deal, drawn, side, chance):
    """How much better for a side the cards just drawn are than others. Its mean is zero."""
    playouts = Playouts(deal.rules, CARDS[deal.dealt_stock[-1]])
    before = deal.kernel.copy()
    before.hands = [[card for card in hand if card not in drawn] for hand in before.hands]
    turned, *rest = [CARDS[name] for name in reversed(deal.stock)] + drawn[::-1]

    def outlook(cards):
        table, stock = before.copy(), [turned, *cards]
        while len(table.hands[0]) < 3:
            stock = playouts.draw(table, stock)
        playouts.play_trick(table, stock)
        return playouts.judged(table, stock, side)[0]

    others = [outlook(chance.sample(rest, len(rest))) for _ in range(_OTHER_DRAWS)]
    return outlook(rest) - fmean(others)


def _deal(players, player, table, board, side):
    match = engine.new("briscola", players=players, second=("three", "seven")[board % 2], dealer=0)
    match.deal_piles(seeded_hands(match.rules, board, 0))
    deal, sides, luck = match.deals[0], match.rules.sides, 0.0
    chance, seats = random.Random(f"{board} {side}"), [(n + 1) % players for n in range(players)]
    drawn = [CARDS[deal.dealt[seat][at]] for at in range(3) for seat in seats]
    while not deal.result:
        if drawn and "expert" in (player, table):
            luck += _luck(deal, drawn, side, chance)
        drawn = [CARDS[name] for name in deal.stock[:players]]
        for _ in range(players):
            view = match.view(match.to_move)
            match.apply(choose(player if view.seat % sides == side else table, view, board))
    counts = deal.result.counts
    return (counts[side] == max(counts)) / counts.count(max(counts)), luck


def board_won(players, player, table, board):
    """The share of a deal that the player wins, and its luck, as means over every side."""
    ends = [_deal(int(players), player, table, board, side) for side in range(2 + (players == "3"))]
    return [fmean(column) for column in zip(*ends, strict=True)]


def lines(ask):
    yield ["Players", "Bot", "Against", "Deals won"]
    yield ["---"] * 4
    for players, player, table, boards in ROWS:
        wins, luck = zip(*ask(boards, board_won, str(players), player, table), strict=True)
        slope = covariance(wins, luck) / variance(luck) if any(luck) and len(wins) > 20 else 0
        fair = [won - slope * each for won, each in zip(wins, luck, strict=True)]
        yield [str(players), player, table, f"{fmean(fair):.1%} ± {margin(fair):.1%} ({len(fair)})"]
