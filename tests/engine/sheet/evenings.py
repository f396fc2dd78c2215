"""Sheets for the tests to start from."""

import random
from datetime import date

import engine
from engine.games.king.contracts import CHOICES, PENALTIES
from engine.sheet import king
from engine.sheet.entries import Call, Tally, Void
from engine.sheet.sheet import Heading, Sheet

NAMES = ("Anna", "Beppe", "Carla", "Dario", "Elsa", "Fabio")
DAY = date(2026, 12, 25)


def blank(game, names=None, dealer=0, **options):
    names = names or NAMES[: options.get("players", 4) if game == "king" else 5]
    return Sheet(Heading(game, options, names, dealer, DAY, game == "chiamata"))


def add(sheet, *entries):
    for entry in entries:
        sheet = sheet.inserted(len(sheet.entries), entry)
    return sheet


def tally(contract, *counts):
    return Tally(contract, (counts,))


def played(game, seed, **options):
    """A match of random moves."""
    rng = random.Random(seed)
    match = engine.new(game, dealer=seed % 4, **options)
    match.names = NAMES[: match.players]
    from_deck = engine.games.cards.names(match.rules.deck)
    while not match.over:
        if match.to_move is None:
            cards = rng.sample(from_deck, len(from_deck))
            match.deal([cards[seat :: match.players] for seat in range(match.players)])
        legal = match.legal_actions()
        montes = [a for seat in range(match.players) for a in match.interjections(seat)]
        if montes := [action for action in montes if action.startswith("monte")]:
            match.apply(montes[0])
        elif "pass" in legal and len(legal) > 1:
            match.apply("pass" if rng.random() < 0.6 else rng.choice(legal[:14] + legal[-1:]))
        else:
            match.apply(rng.choice(legal))
    return match


def as_seen(deal):
    """What a scorer at the table would write for a deal that the engine played."""
    result = deal.result
    if result.void:
        return Void(result.outcome)
    if deal.rules.family == "calling":
        by_rank = deal.rules.chiamata and result.bid == deal.rules.target
        bid = None if by_rank else result.bid
        return Call(result.caller, result.partner, bid, result.points, deal.auction.carichi)
    if result.contract in CHOICES:
        return Tally(result.contract, (result.counts,))
    taken = [(trick.winner, play.card) for trick in deal.tricks for play in trick.plays]
    counts = tuple(
        tuple(
            sum(PENALTIES[what].hits(card) for taker, card in taken if taker == seat)
            for seat in range(deal.players)
        )
        for what in king.counted(result.contract)
    )
    return Tally(result.contract, counts)


def written(match):
    sheet = blank(match.game, dealer=match.first_dealer, **match.options)
    return add(sheet, *map(as_seen, match.deals))
