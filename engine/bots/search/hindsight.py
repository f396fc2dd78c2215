"""A finished deal looked at again: once every card has fallen, everyone knows every hand."""

from functools import lru_cache
from typing import NamedTuple

from engine.bots.position import bits
from engine.bots.search.auction_evidence import Bidding
from engine.bots.search.calling_playout import NO_CARD, CallingPlayout, Stakes
from engine.bots.search.king_playout import KingPlayout
from engine.bots.search.playout import Playout
from engine.bots.search.policy import policy, score
from engine.games.calling.rules import CallingRules
from engine.games.cards import CARDS
from engine.games.king.contracts import CONTRACTS
from engine.games.king.rules import KingRules
from engine.games.view import transcribed

# A free choice. By card, the one played first: its score with each style, and with a strong player.
Choice = list[list[float]]


class Conduct(NamedTuple):
    """One seat's, in one deal."""

    hand: int
    bidding: Bidding | None
    choices: list[Choice]


@lru_cache(32)
def conduct(rules: CallingRules | KingRules, transcript: str) -> list[Conduct]:
    """By seat. Empty if the deal ended with cards unseen."""
    events, seats = transcribed(transcript), range(rules.players)
    plays = [(e.seat, CARDS[e.value]) for e in events if e.kind in ("card", "covered")]
    if len(plays) < len(rules.deck):
        return []
    hands = [sorted([card for by, card in plays if by == seat], reverse=True) for seat in seats]
    held, first = [bits(hand) for hand in hands], plays[0][0]
    last = {event.kind: event for event in events}
    playout: Playout
    if isinstance(rules, KingRules):
        name, _, trump = last["contract"].value.partition(":")
        playout = KingPlayout(CONTRACTS[name], trump, hands, first)
    else:
        name, call = "calling", last.get("call") or last["carichi"]
        called = CARDS.get(call.value, NO_CARD)
        playout = calling = CallingPlayout(Stakes(rules), hands, first, call.seat, called, 0)
        if rules.blind and called != NO_CARD:
            calling.play_blind([card for _, card in plays[: rules.players]])
            plays = plays[rules.players :]
    learned = policy(name)
    predictors = [*learned.predictors, learned.strong_predictor]
    choices: list[list[Choice]] = [[] for _ in seats]
    for seat, card in plays:
        if others := [each for each in playout.kernel.legal() if each != card]:
            features = playout.predictor_features([card, *others], learned.strong)
            choices[seat].append([[score(p, each) for p in predictors] for each in features])
        playout.play(card)
    return [
        Conduct(
            held[seat],
            Bidding(rules, events, seat) if isinstance(rules, CallingRules) else None,
            choices[seat],
        )
        for seat in seats
    ]
