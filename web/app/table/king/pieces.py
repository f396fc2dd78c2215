"""King's own pieces: the domino rows, the chart of contracts, and the dealer's choice."""

from engine.games.cards import SUITS
from engine.games.king.view import KingView
from web.app.table.decisions import Decision
from web.app.table.scores import head
from web.app.text.i18n import _, join_list
from web.app.text.king import contract_name
from web.app.ui.deck import Deck
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h, kept


class Choosing(Decision):
    view: KingView

    def render(self) -> Child:
        if self.view.legal == ("pass",):
            return h("div.moves", self.move("pass", _("Pass"), "primary", data_focus=True))
        if self.view.phase != "contract":
            return None
        choices = [name for name in self.view.rules.choices if name != "trump"]
        plain = [self._choice(name, contract_name(name)) for name in choices]
        suits = [
            self._choice(f"trump:{suit}", self.deck.chip(suit), contract_name("trump", suit))
            for suit in SUITS
        ]
        trumps = h("div.moves", h("span", contract_name("trump")), suits)
        return self.group("contract", (h("div.moves", plain), trumps))

    def _choice(self, name: str, face: Child, label: str | None = None) -> Html:
        action = f"contract:{name}"
        return self.move(action, face, aria_label=label, data_focus=action == self.view.legal[0])


def chart(view: KingView) -> Html:
    """Which contracts each player has already chosen."""
    done = h("span", icon("check"), role="img", aria_label=_("Already chosen"))
    rows = (
        h(
            "tr",
            h("th", contract_name(contract), scope="row"),
            (h("td", contract in used and done) for used in view.used),
        )
        for contract in view.rules.choices
    )
    title = _("Contracts already chosen")
    return h("table.scores.chart", head(view, _("Contract")), h("tbody", rows), aria_label=title)


def domino(view: KingView, deck: Deck) -> Html:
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
