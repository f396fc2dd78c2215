"""The seats around the table, each with what everyone knows of it."""

from engine.games.cards import SUITS
from engine.games.view import View
from web.app.table.scene import Scene
from web.app.text import labels
from web.app.text.i18n import _, join_list, pgettext
from web.app.ui import names
from web.app.ui.deck import Deck, nut
from web.app.ui.markup import Html, h, join, kept


def spot(view: View, anchor: int, seat: int) -> int:
    """Where a seat is drawn: 0 at the bottom, then clockwise."""
    return (seat - anchor if view.rules.clockwise else anchor - seat) % view.players


@kept
def tokens(count: int) -> Html:
    """Hazelnuts for tokens won, pine nuts for tokens owed."""
    face = h("span", nut("pine-nut" if count < 0 else "hazelnut"), labels.signed(count))
    return h("span.tokens", face, role="img", aria_label=labels.tokens(count))


def plate(scene: Scene, seat: int, face: Html, on_turn: bool, paid: bool) -> Html:
    """With `paid`, it says what the finished deal brought."""
    view, deck = scene.view, scene.deck
    if paid:
        score = view.results[-1].scores[seat]
        word = h("span.bubble.paid" + ".owed" * (score < 0), labels.signed(score))
    else:
        word = join(scene.word(seat))
    hidden = seat != view.seat and not view.open_hands and view.hand_sizes and view.hand_sizes[seat]
    if hidden and not word:
        word = h(f"span.backs.n{hidden}")
    so_far, goal = view.scores[seat], view.rules.goal
    total = _wins(so_far) if goal else (tokens if view.rules.tokens else _total)(so_far)
    parts = (
        _head(face, seat == view.dealer),
        _plaque(view.names, seat, total, scene.pile(seat)),
        h("div.word", word),
        _open_hand(deck, view.open_hands[seat]) if view.open_hands and seat != view.seat else None,
    )
    return _seat(seat, view.names[seat], on_turn, scene.is_out(seat), *parts)


@kept
def _seat(seat: int, name: str, on_turn: bool, out: bool, *parts: Html | None) -> Html:
    return h(
        "div.seat" + ".on-turn" * on_turn + ".out" * out,
        parts,
        id=f"seat-{seat}",
        role="group",
        aria_label=name,
        aria_current="true" if on_turn else None,
    )


@kept
def _head(face: Html, deals: bool) -> Html:
    dealer = deals and h(
        "span.dealer",
        pgettext("initial on the dealer's marker", "D"),
        role="img",
        aria_label=_("Dealer"),
        title=_("Dealer"),
    )
    return h("div.head", face, dealer)


@kept
def _plaque(among: tuple[str, ...], seat: int, total: Html, pile: Html | None) -> Html:
    who = h("div.who", names.label(among[seat], among))
    return h("div.plaque", who, h("div.counts", total, pile))


@kept
def _total(score: int) -> Html:
    label = _("Total: %(points)s", points=labels.points(score))
    return h("span.total", labels.signed(score), role="img", aria_label=label, title=label)


@kept
def _wins(count: int) -> Html:
    label = _("Deals won: %(score)s", score=count)
    return h("span.total.wins", count, role="img", aria_label=label, title=label)


def _open_hand(deck: Deck, hand: tuple[str, ...]) -> Html | None:
    suits = [[card for card in hand if card[1] == suit] for suit in SUITS]
    lines = (
        h(
            f"span.suit-{cards[0][1]}",
            deck.sign(cards[0][1]),
            join(h("span", deck.index(card[0])) for card in cards),
        )
        for cards in suits
        if cards
    )
    label = join_list(map(deck.card_name, hand))
    return h("div.open-hand", lines, role="img", aria_label=label) if hand else None
