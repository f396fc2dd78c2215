"""What the player is asked, and the buttons for every move that is not a card."""

from collections.abc import Mapping

from engine.games.cards import SUITS
from engine.games.view import View
from web.app.table.seats import bid_label
from web.app.text import labels
from web.app.text.i18n import G_, _
from web.app.text.players import about
from web.app.ui.deck import Deck
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button

RANKS_PAGE = 0


def prompt(view: View) -> str:
    """What the seat on turn is to do, said to that seat."""
    match view.phase:
        case "auction" if view.monte:
            return _("Your turn. With so few points you may also throw the deal in.")
        case "auction":
            return _("Your turn: bid or pass.")
        case "call":
            return _("Call a card. Its suit will be trumps.")
        case "suit":
            return _("Name the suit. It will be trumps.")
        case "contract":
            return about(view.names[view.dealer], G_("You are the dealer: choose a contract."))
        case "domino" if view.legal == ("pass",):
            return _("You have no card to lay: you must pass.")
        case "domino":
            return _("Your turn: lay a card.")
        case "play":
            return _("Your turn: play a card.") if view.trick else _("Your turn to lead.")
        case "undealt" | "done":
            return ""


def page_of(action: str) -> int | None:
    """The page of bids that holds this action, if it is a bid."""
    verb, _colon, word = action.partition(":")
    if verb != "bid":
        return None
    return RANKS_PAGE if len(word) == 1 else _ten(int(word))


def next_bid(view: View) -> str:
    """The least that can be bid."""
    return next((action for action in view.legal if action.startswith("bid:")), "")


def _ten(points: int) -> int:
    return (points - 1) // 10 * 10 + 1


class Decision:
    """The moves of a view. `page` is the page of higher bids that the player has opened, if any.

    `marks` are further classes, by action.
    """

    def __init__(self, view: View, deck: Deck, marks: Mapping[str, str], page: int | None) -> None:
        self.view, self.deck, self.marks, self.page = view, deck, marks, page

    def render(self) -> Child:
        """The few buttons that go above the hand."""
        phase = self.view.phase
        if phase == "domino" and self.view.legal == ("pass",):
            return h("div.moves", self.move("pass", _("Pass"), "primary", data_focus=True))
        draw = {
            "auction": self._bid_or_pass,
            "suit": self._suits,
            "contract": self._contracts,
        }.get(phase)
        return draw and h(f"div.decision.for-{phase}", draw(), data_arrows=True)

    def board(self) -> Child:
        """The many buttons that take the middle of the table."""
        if self.view.phase == "call":
            return h("div.decision.for-call", self._calls(), data_arrows=True)
        if self.view.phase == "auction" and self.page is not None:
            return h("div.decision.for-bids", self._bids(), data_arrows=True)
        return None

    def move(self, action: str, label: Child, style: str = "", **more: object) -> Html:
        allowed = action in self.view.legal or action in self.view.interjections
        return h(
            f"button.{style}" + self.marks.get(action, ""),
            label,
            type="button",
            data_action=action,
            aria_disabled=not allowed,
            **more,
        )

    def _bid_or_pass(self) -> Child:
        view, least, opened = self.view, next_bid(self.view), self.page is not None
        higher = button(
            _("Higher bids"),
            "bid-page",
            None if opened else page_of(least),
            aria_expanded=opened,
            id="higher-bids",
        )
        rare = (
            higher,
            "carichi" in view.legal
            and button(_("A carichi"), "confirm", "carichi", self.marks.get("carichi", "")),
            view.monte and self.move(view.monte, _("A monte")),
        )
        bid = h("small", _("Bid")), " ", h("b", bid_label(self.deck, least.partition(":")[2]))
        usual = (
            self.move("pass", _("Pass"), data_focus=True, id="pass"),
            not opened and self.move(least, bid, "primary"),
        )
        return h("div.moves.rare", rare), h("div.moves.usual", usual)

    def _bids(self) -> Child:
        view = self.view
        pages = {page for action in view.legal if (page := page_of(action)) is not None}
        page = self.page if self.page in pages else min(pages)
        tens = sorted({_ten(points) for points in view.rules.point_bids})
        tabs = (
            button(
                f"{start}+" if start else _("Cards"),
                "bid-page",
                start,
                aria_pressed=start == page,
                aria_disabled=start not in pages,
                aria_label=_("Bids of %(bid)s+", bid=start) if start else None,
            )
            for start in [RANKS_PAGE] * bool(view.rules.rank_bids) + tens
        )
        if page == RANKS_PAGE:
            bids = [
                self.move(f"bid:{rank}", self.deck.rank_name(rank), "rank")
                for rank in view.rules.rank_bids
            ]
        else:
            bids = [self.move(f"bid:{points}", points) for points in range(page, page + 10)]
        return h("div.tabs", tabs), h("div.bids", bids)

    def _calls(self) -> Child:
        order = self.view.rules.order
        return [self._call(f"call:{rank}{suit}", rank + suit) for suit in SUITS for rank in order]

    def _suits(self) -> Child:
        rank = self.view.called_rank
        return [self._call(f"trump:{suit}", rank + suit) for suit in SUITS]

    def _call(self, action: str, name: str) -> Html:
        """Calling a card of one's own means playing alone, so that asks first."""
        view = self.view
        face = h("span", self.deck.index(name[0]), aria_hidden=True), self.deck.sign(name[1])
        style, label = f"call.suit-{name[1]}", self.deck.card_name(name)
        first = action == view.legal[0]
        if view.plays_alone(action):
            style += ".held-call" + self.marks.get(action, "")
            label = _("%(card)s, in your hand", card=label)
            return button((face, _spoken(label)), "confirm", action, style, data_focus=first)
        return self.move(action, (face, _spoken(label)), style, data_focus=first)

    def _contracts(self) -> Child:
        first = self.view.legal[0]
        plain = (
            self.move(
                f"contract:{name}",
                labels.contract_name(name),
                data_focus=first == f"contract:{name}",
            )
            for name in self.view.rules.choices
            if name != "trump"
        )
        suits = (
            self.move(
                f"contract:trump:{suit}",
                self.deck.chip(suit),
                aria_label=labels.contract_name("trump", suit),
                data_focus=first == f"contract:trump:{suit}",
            )
            for suit in SUITS
        )
        return h("div.moves", plain), h(
            "div.moves", h("span", labels.contract_name("trump")), suits
        )


def _spoken(text: str) -> Html:
    return h("span.visually-hidden", text)
