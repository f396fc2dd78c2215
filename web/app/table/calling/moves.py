"""The buttons of the auction and the call."""

from engine.games.calling.view import CallingView
from engine.games.cards import SUITS
from web.app.glossary import subtitles
from web.app.table.decisions import Decision
from web.app.text.calling import bid_label
from web.app.text.i18n import _
from web.app.ui.dialogs import Note
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button

_RANKS_PAGE = 0


class Bidding(Decision):
    view: CallingView

    def render(self) -> Child:
        draw = {"auction": self._bid_or_pass, "suit": self._suits}.get(self.view.phase)
        return draw and self.group(self.view.phase, draw())

    def board(self) -> Child:
        if self.view.phase == "call":
            return self.group("call", self._calls())
        opened = self.view.phase == "auction" and self.page is not None
        return opened and self.group("bids", self._bids())

    def interjection(self) -> Child:
        return self.view.monte and self.move(self.view.monte, _("A monte"))

    def page_of(self, action: str) -> int | None:
        return None if action == self._least() else _page(action)

    def question(self, action: str) -> Note | None:
        if not self.view.plays_alone(action):
            return None
        if action == "carichi":
            text = _(
                "A carichi, you play alone against four, with no trumps, and all must follow suit."
            )
        else:
            text = _("This card is yours. If you call it, you play alone against the other four.")
        yes = h("button.primary", _("Play alone"), type="button", data_action=action)
        answers: Child = button(_("Cancel"), "close", data_focus=True), yes
        return Note(_("Do you want to play alone?"), h("p", text, subtitles.under(text)), answers)

    def _least(self) -> str:
        return next((action for action in self.view.legal if action.startswith("bid:")), "")

    def _bid_or_pass(self) -> Child:
        view, least, opened = self.view, self._least(), self.page is not None
        higher = button(
            _("Higher bids"),
            "moves-page",
            None if opened else _page(least),
            aria_expanded=opened,
            id="higher-bids",
        )
        rare = (
            higher,
            "carichi" in view.legal
            and button(_("A carichi"), "confirm", "carichi", self.marks.get("carichi", "")),
            self.interjection(),
        )
        bid = h("small", _("Bid")), " ", h("b", bid_label(self.deck.words, least.partition(":")[2]))
        usual = (
            self.move("pass", _("Pass"), data_focus=True, id="pass"),
            not opened and self.move(least, bid, "primary"),
        )
        return h("div.moves.rare", rare), h("div.moves.usual", usual)

    def _bids(self) -> Child:
        view = self.view
        pages = {page for action in view.legal if (page := _page(action)) is not None}
        page = self.page if self.page in pages else min(pages)
        tens = sorted({_ten(points) for points in view.rules.point_bids})
        tabs = (
            button(
                f"{start}+" if start else _("Cards"),
                "moves-page",
                start,
                aria_pressed=start == page,
                aria_disabled=start not in pages,
                aria_label=_("Bids of %(bid)s+", bid=start) if start else None,
            )
            for start in [_RANKS_PAGE] * bool(view.rules.rank_bids) + tens
        )
        if page == _RANKS_PAGE:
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


def _page(action: str) -> int | None:
    """The page of bids that holds this action, if it is a bid."""
    verb, _colon, word = action.partition(":")
    if verb != "bid":
        return None
    return _RANKS_PAGE if len(word) == 1 else _ten(int(word))


def _ten(points: int) -> int:
    return (points - 1) // 10 * 10 + 1


def _spoken(text: str) -> Html:
    return h("span.visually-hidden", text)
