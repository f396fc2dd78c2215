"""A hint: the move, and why."""

from contextlib import suppress

from engine.coach.reason import Reason
from engine.games.view import View
from web.app.coach import thinker
from web.app.coach.wording import wording_of
from web.app.text.i18n import retellable
from web.app.ui import second_bundle
from web.app.ui.deck import Deck
from web.app.ui.markup import h, join

_HASTY = 250  # playouts, when the page itself must think and stands still meanwhile


async def hint(view: View, deck: Deck, seed: int) -> tuple[str, str]:
    """The action, which is empty for a hand that should not be thrown in, and its sentence."""
    answer, weights = None, ""
    if len(view.legal) > 1:
        with suppress(thinker.Unavailable):
            answer = await thinker.ask("hint", view, seed=seed)
        try:
            weights = "" if answer else await thinker.weights(view)
        except thinker.Unavailable:
            return "", second_bundle.missing()
    if not answer and not await second_bundle.arrived():
        return "", second_bundle.missing()
    hasty = {"seed": seed, "playouts": _HASTY, "weights": weights}
    action, facts = answer or thinker.ask_here("hint", view, **hasty)
    return action, advice(view, deck, action, Reason(*facts))


def advice(view: View, deck: Deck, action: str, reason: Reason) -> str:
    words = wording_of(view, deck)
    return retellable(
        lambda: join(h("strong", words.instruction(action)), " ", words.reason(reason))
    )
