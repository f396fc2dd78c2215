"""What runs in the worker, a second Python beside the page's. Only JSON text goes in and out."""

import binascii
import json
import time
from collections.abc import Callable
from datetime import date

from engine.bots import expert, weight_files
from engine.bots.temperaments import TRAITS, Temperament
from engine.coach import hints, judging
from engine.formats.coaching import Waiting
from engine.formats.link.kinds import Replay
from engine.games.view import View
from engine.session import daily, par
from web.app.coach import examination

__export__ = ["answer"]

_CAP = 2.0  # seconds, after which a slow phone plays the best move found so far


def _clock(capped: bool) -> Callable[[], bool]:
    end = time.monotonic() + _CAP
    return lambda: capped and time.monotonic() > end


def _choose(view: View, seed: int, capped: bool, temperament: Temperament = "plain") -> str:
    return expert.choose(view, seed, stop=_clock(capped), traits=TRAITS[temperament])


def _par(
    view: View, day: str, plain: bool, seed: int, moves: list[str]
) -> tuple[list[str], tuple[int, str] | None]:
    """The moves after one search more and, at the end, the score and the replay."""
    sitting = daily.daily(view.game, date.fromisoformat(day), list(view.names), plain)
    moves, match = par.advance(sitting, moves, seed), sitting.match
    return moves, (par.score_of(match), Replay(match).fragment()) if sitting.finished else None


_QUESTIONS: dict[str, Callable[..., object]] = {
    "choose": _choose,
    "hint": hints.hint,
    "belief": judging.belief,
    "quick-belief": expert.partner_belief,
    "judge": judging.judge,
    "par": _par,
    "outlook": expert.expectation,
}
_ABOUT_A_DEAL: dict[str, Callable[..., object]] = {
    "deal-count": examination.deal_count,
    "choices": examination.choices,
    "grade": examination.grade,
    "confirm": examination.confirm,
}


def answer(text: str) -> str:
    question, plain, arguments = json.loads(text)
    subject = Waiting(**plain) if question in _ABOUT_A_DEAL else View.from_dict(plain)
    if weights := arguments.pop("weights", ""):
        name = weight_files.name_of(subject.game, subject.players)
        weight_files.SUPPLIED[name] = binascii.a2b_base64(weights)
    return json.dumps((_QUESTIONS | _ABOUT_A_DEAL)[question](subject, **arguments))
