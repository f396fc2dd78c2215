"""The seats around the table, each with what everyone knows of it."""

from collections.abc import Callable

from engine.games.cards import RANKS, SUITS
from engine.games.view import View
from web.app.glossary import subtitles
from web.app.table.narration import hides_points
from web.app.text import labels
from web.app.text.i18n import G_, _, join_list, pgettext
from web.app.text.players import about
from web.app.ui import names
from web.app.ui.deck import Deck, nut
from web.app.ui.markup import Child, Html, h, join, kept


def spot(view: View, anchor: int, seat: int) -> int:
    """Where a seat is drawn: 0 at the bottom, then clockwise."""
    return (seat - anchor if view.rules.clockwise else anchor - seat) % view.players


@kept
def tokens(count: int) -> Html:
    """Hazelnuts for tokens won, pine nuts for tokens owed."""
    face = h("span", nut("pine-nut" if count < 0 else "hazelnut"), labels.signed(count))
    return h("span.tokens", face, role="img", aria_label=labels.tokens(count))


def plate(view: View, deck: Deck, seat: int, face: Html, on_turn: bool, paid: bool) -> Html:
    """With `paid`, it says what the finished deal brought."""
    if paid:
        score = view.results[-1].scores[seat]
        word = h("span.bubble.paid" + ".owed" * (score < 0), labels.signed(score))
    else:
        word = join(_standing(view, deck, seat), _speech(view, deck, seat))
    hidden = seat != view.seat and not view.open_hands and view.hand_sizes and view.hand_sizes[seat]
    if hidden and not word:
        word = h(f"span.backs.n{hidden}")
    total = (tokens if view.rules.tokens else _total)(view.scores[seat])
    out = view.phase == "auction" and view.bids[seat] == "pass"
    parts = (
        _head(face, seat == view.dealer),
        _plaque(view.names, seat, total, _pile(view, seat)),
        h("div.word", word),
        _open_hand(deck, view.open_hands[seat]) if view.open_hands and seat != view.seat else None,
    )
    return _seat(seat, view.names[seat], on_turn, out, *parts)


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


def _pile(view: View, seat: int) -> Html | None:
    """What the seat has taken in this deal, or in domino what it still holds."""
    if view.layout:
        return _pile_of(view.hand_sizes[seat], labels.cards)
    if not view.taken or not view.taken[seat]:
        return None
    if view.rules.card_points and not hides_points(view):
        return _pile_of(view.points[seat], _points_taken)
    return _pile_of(view.taken[seat], labels.tricks, shown=not view.rules.card_points)


@kept
def _pile_of(count: int, in_words: Callable[[int], str], shown: bool = True) -> Html:
    label = in_words(count)
    return h("span.pile", shown and count, role="img", aria_label=label, title=label)


def _points_taken(count: int) -> str:
    return _("Taken in this deal: %(points)s", points=labels.points(count))


def _speech(view: View, deck: Deck, seat: int) -> Child:
    """A seat's words stay up until the trick after them has begun, or in domino for a round."""
    if view.layout:
        last = next((event for event in reversed(view.events) if event.seat == seat), None)
        return last and last.kind == "pass" and h("span.bubble", subtitles.call(_("Pass")))
    if view.phase == "auction":
        word = view.bids[seat]
        if word == "pass":
            return h("span.bubble.passed", subtitles.call(_("Pass")))
        return word and h("span.bubble.bid", _bid(deck, word), id=f"bid-{word}")
    later_cards = 0
    for event in reversed(view.events):
        if event.kind == "say" and event.seat == seat:
            return h("span.bubble.talk", subtitles.call(labels.phrase(event.value)))
        later_cards += event.kind == "card"
        if later_cards and event.kind == "trick":
            break
    return None


def _bid(deck: Deck, word: str) -> Child:
    if len(word) > 1:
        return word, subtitles.number(int(word))
    return subtitles.call(deck.rank_name(word))


def bid_label(deck: Deck, word: str) -> str:
    return word if len(word) > 1 else deck.rank_name(word)


def _standing(view: View, deck: Deck, seat: int) -> Child:
    if view.layout and not view.open_hands:  # an open hand shows its two already
        back = [each.value for each in view.events if each[:2] == ("returned", seat)]
        return [deck.spoken_chip(two) for two in back if all(two not in row for row in view.layout)]
    if costly := view.penalty_cards(seat):
        return _penalties(view, deck, seat, costly)
    if seat == view.caller:
        role = G_("Alone") if view.partner == seat else G_("Caller")
        return h("span.role.caller", about(view.names[seat], role))
    return seat == view.partner and h("span.role.partner", about(view.names[seat], G_("Partner")))


def _penalties(view: View, deck: Deck, seat: int, costly: list[str]) -> Html:
    if len(costly) <= 2:
        faces = [deck.chip(card) for card in costly]
    else:  # too many to show one by one
        penalties = view.rules.penalties(view.contract)
        suits = [each.suits for each in penalties if each.ranks == RANKS]
        ranks = "".join(each.ranks for each in penalties if each.suits == SUITS)
        groups = [(deck.sign(suit), suit) for suit in suits]
        counts = [
            (face, sum(mark in card for card in costly))
            for face, mark in [*groups, *[(deck.index(rank), rank) for rank in ranks]]
        ]
        faces = [h("span.chip.suit-S", h("small", n), face) for face, n in counts if n]
    label = _("Penalty cards: %(cards)s", cards=join_list(map(deck.card_name, costly)))
    cost = h("b", labels.signed(view.points[seat]))
    return h("span.penalties", cost, faces, role="img", aria_label=label, title=label)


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
