"""The middle of the table: the auction, the trick, or the domino rows."""

from collections.abc import Sequence

from engine.games.cards import SUITS
from engine.games.view import Play, View
from web.app.table.seats import bid_label, spot
from web.app.text.i18n import _, join_list
from web.app.ui import names
from web.app.ui.deck import Deck
from web.app.ui.markup import Html, h, kept

_BIDS_IN_SIGHT = 6


def trick(
    view: View, deck: Deck, anchor: int, plays: Sequence[Play], winner: int | None = None
) -> Html:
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
    return h(f"div.trick.of-{view.players}", cards, role="group", aria_label=label)


@kept
def _played(deck: Deck, play: Play, name: str, style: str) -> Html:
    return h(
        "div.played" + style,
        deck.back(play.card[0]) if play.covered else deck.card(play.card),
        id=f"played-{play.seat}",
        role="img",
        aria_label=_("%(name)s plays: %(card)s.", name=name, card=deck.card_name(play.card)),
    )


def auction(view: View, deck: Deck) -> Html:
    bids = [event for event in view.events if event.kind == "bid"]
    if not bids:
        return h("div.auction", h("p", _("No bids yet")))
    last = bids[-1]
    earlier = (h("li", bid_label(deck, event.value)) for event in bids[-_BIDS_IN_SIGHT:-1])
    highest = h("strong", bid_label(deck, last.value), id=f"highest-{last.value}")
    return h(
        "div.auction",
        len(bids) > 1 and h("ol", earlier, aria_label=_("Earlier bids")),
        h("p", highest, names.label(view.names[last.seat], view.names)),
    )


def domino(view: View, deck: Deck) -> Html:
    """Every card has its place from the start, so that nothing shifts as the rows grow."""
    last = next((event.value for event in reversed(view.events) if event.kind == "laid"), "")
    ranks, rows = view.rules.row, []
    for suit, laid in zip(SUITS, view.layout, strict=True):
        fits = tuple([action for action in view.legal if action[1:] == suit])
        rows.append(_row(deck, ranks, suit, laid, fits, last if last in laid else ""))
    return h("div.domino", rows)


@kept
def _row(
    deck: Deck, ranks: str, suit: str, laid: tuple[str, ...], fits: tuple[str, ...], last: str
) -> Html:
    cells, ends = [], laid[:1] + laid[-1:]
    for rank in ranks:
        name = rank + suit
        if name in laid:
            style = ".laid" + ".last" * (name == last) + ".end" * (name in ends)
        else:
            style = ".fits" if name in fits else ".end" * (rank == "7")
        face = style and (deck.index(rank), deck.sign(suit))
        cells.append(h(f"span{style}", face, id=f"place-{name}"))
    shown = join_list(deck.rank_name(name[0]) for name in laid) or _("no cards")
    label = _("Row of %(suit)s: %(cards)s", suit=deck.suit_name(suit), cards=shown)
    return h(f"div.suit-{suit}", cells, role="img", aria_label=label)
