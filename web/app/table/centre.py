"""The middle of the table: the trick, and the stock."""

from collections.abc import Sequence

from engine.games.view import Play, View
from web.app.table.seats import spot
from web.app.text import labels
from web.app.text.i18n import _
from web.app.ui.deck import Deck
from web.app.ui.markup import Child, Html, h, kept


def trick(
    view: View, deck: Deck, anchor: int, plays: Sequence[Play], winner: int | None, due: bool
) -> Html:
    """While the player's own card is `due`, an empty box shows the page where it will land."""
    landing = due and h("div.landing.spot-0", id=f"played-{anchor}")
    cards = (
        _played(
            deck,
            play,
            view.names[play.seat],
            f".spot-{spot(view, anchor, play.seat)}"
            + ".led" * (play is plays[0])
            + ".winning" * (play.seat == winner),
        )
        for play in plays
    )
    label = _("Cards on the table")
    return h(f"div.trick.of-{view.players}", cards, landing, role="group", aria_label=label)


@kept
def _played(deck: Deck, play: Play, name: str, style: str) -> Html:
    return h(
        "div.played" + style,
        deck.back(play.card[0]) if play.covered else deck.card(play.card),
        id=f"played-{play.seat}",
        role="img",
        aria_label=_("%(name)s plays %(card)s.", name=name, card=deck.the_card(play.card)),
    )


def stock(view: View, deck: Deck) -> Child:
    """The turned card lies half under the rest. Its place stays, so that the seats keep still."""
    return bool(view.rules.stock_size) and _stock(deck, view.stock_size, view.turned)


@kept
def _stock(deck: Deck, count: int, turned: str) -> Html:
    label = _("Stock: %(cards)s", cards=labels.cards(count))
    cards = count > 0 and (
        turned and deck.spoken_card(turned),
        count > bool(turned) and deck.back(),
        h("b", count, role="img", aria_label=label, title=label),
    )
    return h("div.stock", cards, id="stock")
