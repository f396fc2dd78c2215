"""King's contracts, its penalty cards, and domino."""

from collections.abc import Mapping, Sequence

from engine.games.cards import RANKS, SUITS
from engine.games.kinds import contract_in
from engine.games.king.contracts import Penalty
from engine.games.king.view import KingView
from engine.games.view import Event, Trick
from web.app.glossary import subtitles
from web.app.glossary.lookup import mark_terms
from web.app.table.king import pieces
from web.app.table.moments import Moment
from web.app.table.scene import Glide, Scene, fact, pile_of, said
from web.app.text import labels
from web.app.text.i18n import G_, N_, _, join_list
from web.app.text.king import contract_name, contract_scoring
from web.app.text.players import about
from web.app.ui.deck import Deck
from web.app.ui.markup import Child, Html, h
from web.app.ui.portraits import Mood

_KING_OF_HEARTS = "KH"
_ONE_ROW = 8


class King(Scene):
    view: KingView
    decision = pieces.Choosing
    dealing = frozenset({"dealt", "contract"})
    told = ("contract", "returned")
    chart_title = N_("Contracts already chosen")
    playing_phases = ("play", "domino")

    def __init__(self, view: KingView, deck: Deck) -> None:
        super().__init__(view, deck)
        self.wide = bool(view.layout) or view.phase == "contract"
        self.long_hand = view.rules.hand_size > _ONE_ROW or bool(view.layout)

    def facts(self) -> Child:
        view, deck = self.view, self.deck
        aside = view.aside and fact(_("Set aside"), map(deck.spoken_chip, view.aside))
        if not view.contract:
            return self.game_fact(_("The dealer chooses")), aside
        name = mark_terms(contract_name(view.contract, view.trump))
        term = h("dt", name, view.trump and (" ", deck.chip(view.trump)))
        return h("div.contract", term, h("dd", contract_scoring(view.contract))), aside

    def trumps_name(self) -> str:
        return contract_name("trump")

    def middle(self) -> Html | None:
        if self.view.layout:
            return pieces.domino(self.view, self.deck)
        return self.chart() if self.view.phase == "contract" else None

    def chart(self) -> Html:
        return pieces.chart(self.view)

    def hand(self) -> list[str]:
        """Domino wants each suit as its row runs."""
        cards, row = super().hand(), self.view.rules.row
        suits = [name[1] for name in cards]
        if self.view.layout:
            cards.sort(key=lambda name: (suits.index(name[1]), row.index(name[0])))
        return cards

    def glide(self, event: Event) -> Glide | None:
        if event.kind == "returned":
            return Glide("#about", f"#hand-{event.value}", True, 3)
        if event.kind == "laid":
            return self.played_to(event, f"#place-{event.value}")
        return super().glide(event)

    def landing(self, card: str) -> str:
        return f"#place-{card}" if self.view.layout else super().landing(card)

    def book_section(self) -> str:
        view = self.view
        if view.phase == "play" and view.contract not in view.rules.choices:
            return "finale"
        own = {"contract": "contracts", "domino": "domino"}
        return own.get(view.phase) or super().book_section()

    def word(self, seat: int) -> Child:
        view = self.view
        if not view.layout:
            return (costly := view.penalty_cards(seat)) and self._penalties(seat, costly)
        own = [event for event in view.events if event.seat == seat]
        back = [] if view.open_hands else [each.value for each in own if each.kind == "returned"]
        twos = [two for two in back if all(two not in row for row in view.layout)]
        passed = bool(own) and own[-1].kind == "pass"
        bubble = passed and h("span.bubble", subtitles.call(_("Pass")))
        return map(self.deck.spoken_chip, twos), bubble

    def _penalties(self, seat: int, costly: list[str]) -> Html:
        view, deck = self.view, self.deck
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

    def pile(self, seat: int) -> Html | None:
        view = self.view
        return pile_of(view.hand_sizes[seat], labels.cards) if view.layout else super().pile(seat)

    def pile_key(self) -> str:
        return _("On the table, this shows a player’s tricks, or their cards in domino.")

    def on_taking(self, trick: Trick) -> Mood:
        if self.view.rules.penalties(self.view.contract):
            return "sad" if trick.points else "calm"
        return "sad" if self.view.contract == "misere" else "glad"

    def prompt(self) -> str:
        view = self.view
        if view.phase == "contract":
            return about(view.names[view.dealer], G_("You are the dealer: choose a contract."))
        if view.legal == ("pass",):
            return _("You have no card to lay: you must pass.")
        return _("Your turn: lay a card.") if view.layout else super().prompt()

    def sentence(self, event: Event) -> str:
        name = self.view.names[event.seat]
        if event.kind == "returned":
            text = N_("For domino, %(card)s goes to %(name)s.")
            return about(name, text, card=self.deck.the_card(event.value))
        if event.kind != "contract":
            return super().sentence(event)
        contract, trump = contract_in(event.value)
        label = contract_name(contract, trump)
        if contract in self.view.rules.choices:
            return about(name, G_("%(name)s chooses “%(contract)s”."), contract=label)
        return _("A closing deal: %(contract)s.", contract=label)

    def own_moments(self, latest: Mapping[str, Event]) -> list[Moment]:
        view, trick = self.view, latest.get("trick")
        if "returned" in latest:
            return [Moment("news", view.dealer, _("The twos come back for domino."))]
        feared = [each.ranks + each.suits for each in view.rules.penalties(view.contract)]
        if trick and _KING_OF_HEARTS in trick.cards and _KING_OF_HEARTS in feared:
            text = _("The king of hearts goes to %(name)s!", name=view.names[trick.seat])
            return [Moment("king", trick.seat, text, (_KING_OF_HEARTS,))]
        return []

    def headline(self) -> str:
        return self.part(-1, self.view.seat)

    def explanation(self) -> Child:
        return self.view.contract and said(contract_scoring(self.view.contract))

    def counted(self) -> list[tuple[Child, Sequence[int]]]:
        view = self.view
        if not (penalties := view.rules.penalties(view.contract)):
            return [(_("Cards") if view.layout else _("Tricks"), view.results[-1].counts)]
        taken = [view.penalty_cards(seat) for seat in range(view.players)]
        return [
            (_penalty(self.deck, each), [sum(map(each.hits, cards)) for cards in taken])
            for each in penalties
        ]

    def played(self, deal: int) -> Child:
        result = self.view.results[deal]
        return contract_name(result.contract), result.trump and (" ", self.deck.chip(result.trump))

    def part(self, deal: int, seat: int) -> str:
        result = self.view.results[deal]
        return contract_name(result.contract, result.trump)


def _penalty(deck: Deck, penalty: Penalty) -> Html:
    if penalty.suits != SUITS:
        return deck.spoken_chip(penalty.ranks * (penalty.ranks != RANKS) + penalty.suits)
    label = join_list(map(deck.rank_name, penalty.ranks))
    return h("span.chip.suit-S", *map(deck.index, penalty.ranks), role="img", aria_label=label)
