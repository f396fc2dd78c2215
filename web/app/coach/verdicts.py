"""The coach's verdict on a move: how grave it is, what it costs, and the better one beside it."""

from collections.abc import Sequence

from engine.coach.review import trifle
from engine.games.view import View
from web.app.coach.wording import wording_of
from web.app.text import labels
from web.app.text.i18n import _, ngettext
from web.app.ui.deck import Deck
from web.app.ui.markup import Html, h

_MISTAKE, _BLUNDER = 2.5, 6  # in trifles, the least losses that are flagged


def gravity(view: View, loss: float) -> str:
    if loss < _MISTAKE * trifle(view):
        return _("A slip")
    return _("A mistake") if loss < _BLUNDER * trifle(view) else _("A bad mistake")


def cost(view: View, loss: float, move: str = "") -> str:
    """In whole deals, tokens or points. `move` is what the sentence calls it."""
    move = move or _("this move")
    if view.rules.goal:
        return _lost_deals(loss, move)
    amount = labels.tokens if view.rules.tokens else labels.points
    if loss >= 2 / 3:
        return _("On average, %(move)s costs %(amount)s.", move=move, amount=amount(round(loss)))
    return ngettext(
        "On average, %(move)s costs %(amount)s every %(num)d deal.",
        "On average, %(move)s costs %(amount)s every %(num)d deals.",
        round(1 / loss),
        move=move,
        amount=amount(1),
    )


def _lost_deals(loss: float, move: str) -> str:
    """`loss` is of the chance of winning."""
    if loss >= 0.95:
        return _("Here %(move)s throws the deal away.", move=move)
    times, out_of = (1, round(1 / loss)) if loss < 0.55 else (round(10 * loss), 10)
    return ngettext(
        "Here %(move)s costs you the deal about %(num)d time in %(total)s.",
        "Here %(move)s costs you the deal about %(num)d times in %(total)s.",
        times,
        move=move,
        total=out_of,
    )


def side_by_side(view: View, deck: Deck, moves: Sequence[tuple[str, str]]) -> Html:
    """Each move under its caption. An empty one is kept back, and shown face down."""
    words = wording_of(view, deck)

    def shown(move: str) -> Html:
        if not move:
            return h("span", deck.back(), role="img", aria_label=_("Hidden"))
        card = words.card_of(move)
        return deck.spoken_card(card) if card else h("b", words.move_name(move))

    pairs = [h("div", h("dt", caption), h("dd", shown(move))) for caption, move in moves]
    return h("dl.two-moves", pairs)
