"""Seeded matches for the tests of records and links."""

import random
import re

import engine
from engine.games.kinds import CATALOGUE
from engine.games.shuffle import seeded_hands
from tests.checkout import SAMPLE_FOLDER

SAMPLES = SAMPLE_FOLDER
ODD_NAMES = ["Zoë, «Nin»", '"Ô" #1: 0', "=1+1", "<b>&amp;</b>", "👩‍👩‍👧 ♥", "deal"]


def sample(name):
    return (SAMPLES / name).read_text("utf-8")


def played(game, seed, moves=400, **options):
    """A match played at random, with talk, until it ends or has had so many moves."""
    chance = random.Random(seed)
    players = engine.new(game, **options).players
    names = chance.sample(ODD_NAMES, players)
    match = engine.new(game, dealer=chance.randrange(players), names=names, **options)
    for _ in range(moves):
        if match.over:
            break
        if match.to_move is None:
            match.deal_piles(seeded_hands(match.rules, seed, len(match.deals)))
            continue
        legal = match.legal_actions()
        said = match.interjections(chance.randrange(players))
        passes = ["pass"] * len(legal) if "pass" in legal else []
        match.apply(chance.choice(said if said and chance.random() < 0.3 else legal + passes))
    return match


def any_match(seed):
    chance = random.Random(seed)
    game = chance.choice(list(CATALOGUE))
    options = {
        name: chance.choice(option.values) for name, option in CATALOGUE[game].options.items()
    }
    return played(game, seed, chance.choice([0, 1, 30, 200, 700]), **options)


def state(match):
    """All that a match is, without going through either format."""
    deals = [(deal.dealer, deal.piles, deal.moves) for deal in match.deals]
    return match.game, dict(match.options), match.names, match.first_dealer, deals, match.results


def with_every_option(record):
    """A record of the first release, which had fewer options, as it is written today."""
    added = " cappotto=rising monte=2 redeal=single carichi=yes talk=yes"
    return re.sub(r"stakes=\w+$", rf"\g<0>{added}", record, flags=re.M)
