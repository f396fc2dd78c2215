"""A finished deal looked at again: once every card has fallen, everyone knows every hand."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from engine.bots.position import bits
from engine.bots.search import SEARCHES
from engine.bots.search.auction_evidence import Bidding
from engine.bots.search.playout import Playout
from engine.bots.search.policy import policy, score
from engine.games.cards import CARDS
from engine.games.rules import Rules
from engine.games.view import transcribed

# A free choice. By card, the one played first: its score with each style, and with a strong player.
Choice = list[list[float]]


class Conduct(NamedTuple):
    """One seat's, in one deal."""

    hand: int
    bidding: Bidding | None
    choices: list[Choice]


class Reopened(NamedTuple):
    """A finished deal, back at its first card that was a choice with trumps known."""

    policy: str
    playout: Playout
    played: int = 0  # the cards before that one
    bidding: Callable[[int], Bidding | None] = lambda seat: None


@lru_cache(32)
def conduct(rules: Rules, transcript: str) -> list[Conduct]:
    """By seat. Empty if the deal ended with cards unseen."""
    events, seats = transcribed(transcript), range(rules.players)
    plays = [(e.seat, CARDS[e.value]) for e in events if e.kind in ("card", "covered")]
    if len(plays) < len(rules.deck):
        return []
    hands = [sorted([card for by, card in plays if by == seat], reverse=True) for seat in seats]
    held, first = [bits(hand) for hand in hands], plays[0][0]
    name, playout, played, bidding = SEARCHES.of(rules.game).reopened(rules, events, hands, first)
    learned = policy(name)
    predictors = [*learned.predictors, learned.strong_predictor]
    choices: list[list[Choice]] = [[] for _ in seats]
    for seat, card in plays[played:]:
        if others := [each for each in playout.kernel.legal() if each != card]:
            features = playout.predictor_features([card, *others], learned.strong)
            choices[seat].append([[score(p, each) for p in predictors] for each in features])
        playout.play(card)
    return [Conduct(held[seat], bidding(seat), choices[seat]) for seat in seats]
