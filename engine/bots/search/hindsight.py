"""What the finished deals say of each seat's kind. By their end, everyone knows every hand."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum

from engine.bots.search.calling_playout import NO_CARD, CallingPlayout, Stakes
from engine.bots.search.odds import odds
from engine.bots.search.player_kinds import NO_EVIDENCE, FitByKind, joint
from engine.bots.search.policy import CALLING, policy, score
from engine.games.calling.rules import CallingRules
from engine.games.calling.values import PLAYERS
from engine.games.cards import CARDS

_SLIP = 0.02  # the chance of a card that its player's kind does not explain
_DOUBT = 0.005  # no kind is ever ruled out, since people change their ways and their chairs


def reputation(rules: CallingRules, earlier: Sequence[str], seat: int) -> FitByKind:
    fit = NO_EVIDENCE
    for transcript in earlier:
        fit = joint(fit, _fits(rules, transcript)[seat])
    a, b, c = [each / max(fit) + _DOUBT for each in fit]
    return a, b, c


@lru_cache(16)
def _fits(rules: CallingRules, transcript: str) -> list[FitByKind]:
    """By seat: how likely each kind of player was to play its cards."""
    words = transcript.split()
    (caller, called), *plays = [(int(word[0]), CARDS.get(word[1:], NO_CARD)) for word in words]
    hands = [[card for by, card in plays if by == seat] for seat in range(PLAYERS)]
    playout = CallingPlayout(Stakes(rules), hands, plays[0][0], caller, called, rules.target)
    if rules.blind and called != NO_CARD:
        playout.play_blind([card for _, card in plays[:PLAYERS]])
        plays = plays[PLAYERS:]
    learned, fits = policy(CALLING), [NO_EVIDENCE] * PLAYERS
    for seat, card in plays:
        others = [each for each in playout.kernel.legal() if each != card]
        features = playout.predictor_features([card, *others], learned.strong)
        a, b, c = [
            _chance([score(predictor, each) for each in features])
            for predictor in learned.predictors.values()
        ]
        fits[seat] = joint(fits[seat], (a, b, c))
        playout.play(card)
    return fits


def _chance(scores: list[float]) -> float:
    """Of the first card."""
    return 1 / fsum([odds(each - scores[0]) for each in scores]) + _SLIP
