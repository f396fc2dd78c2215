"""A hint: the move, and why."""

from contextlib import suppress

from engine.coach.reason import Reason
from engine.games.cards import CARDS
from engine.games.kinds import contract_in
from engine.games.view import View
from web.app.coach import reasons, thinker
from web.app.text import labels
from web.app.text.i18n import N_, _, retellable
from web.app.ui import second_bundle
from web.app.ui.deck import Deck
from web.app.ui.markup import Child, Html, h, join

_WORDS = {"pass": N_("Pass"), "carichi": N_("A carichi"), "monte": N_("A monte")}
_HASTY = 250  # playouts, when the page itself must think and stands still meanwhile


async def hint(view: View, deck: Deck, seed: int) -> tuple[str, str]:
    """The action, which is empty for a hand that should not be thrown in, and its sentence."""
    answer = None
    if len(view.legal) > 1:
        with suppress(thinker.Unavailable):
            answer = await thinker.ask("hint", view, seed=seed)
    if not answer and not await second_bundle.arrived():
        return "", second_bundle.missing()
    action, facts = answer or thinker.ask_here("hint", view, seed=seed, playouts=_HASTY)
    return action, advice(view, deck, action, Reason(*facts))


def advice(view: View, deck: Deck, action: str, reason: Reason) -> str:
    def sentences() -> Html:
        instruction = h("strong", _instruction(view, deck, action))
        return join(instruction, " ", reasons.sentence(view, deck, reason))

    return retellable(sentences)


def move_name(view: View, deck: Deck, action: str) -> Child:
    verb, _colon, rest = action.partition(":")
    if verb == "contract":
        return labels.contract_name(*contract_in(rest))
    if verb == "bid":
        return deck.rank_name(rest) if len(rest) == 1 else rest
    if verb in _WORDS:
        return _(_WORDS[verb])
    return deck.spoken_chip(view.called_rank + rest if verb == "trump" else action[-2:])


def _instruction(view: View, deck: Deck, action: str) -> str:
    verb = action.partition(":")[0]
    if not action:
        return _("Play on.")
    if verb == "monte":
        return _("Throw the deal in.")
    if verb == "pass":
        return _("Pass.")
    move = move_name(view, deck, action)
    if action in CARDS:
        return _("Play %(card)s.", card=move)
    if verb == "bid":
        return _("Bid: %(bid)s.", bid=move)
    if verb in ("call", "trump"):
        return _("Call %(card)s.", card=move)
    return _("Choose “%(choice)s”.", choice=move)
