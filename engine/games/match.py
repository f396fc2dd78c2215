"""A match: a run of deals of one game, with the scores."""

import copy
import random
from collections.abc import Iterable, Sequence

from engine.errors import IllegalAction
from engine.games.cards import names as card_names
from engine.games.catalogue import FAMILIES, rules_of
from engine.games.deal import Deal, Hands
from engine.games.kinds import Game
from engine.games.options import Options, checked_game, complete
from engine.games.result import Result
from engine.games.seats import LETTERS, NOBODY, checked_name, checked_names, checked_seat
from engine.games.shuffle import piles_of
from engine.games.view import View

STOCK = "stock"  # in a refusal, in place of a seat
_SYSTEM = random.SystemRandom()
_REMEMBERED = 6  # deals, so that a view does not grow with the match


def new(
    game: str,
    *,
    dealer: int | None = None,
    names: Sequence[str] | None = None,
    **options: int | str,
) -> "Match":
    """A match with no cards dealt yet. The first dealer is drawn at random unless given."""
    known = checked_game(game)
    return Match(known, complete(known, options), dealer, names)


class Match:
    def __init__(
        self, game: Game, options: Options, dealer: int | None, names: Sequence[str] | None
    ) -> None:
        self.game = game
        self.options = options
        self.rules = rules_of(game, options)
        self.players = self.rules.players
        self.names = checked_names(names, self.players)
        if dealer is None:
            dealer = _SYSTEM.randrange(self.players)
        self.first_dealer = checked_seat(dealer, self.players)
        self.deals: list[Deal] = []
        self.results = ()

    def __repr__(self) -> str:
        return f"<{self.game} match: to_move={self.to_move}, scores={self.scores}>"

    @property
    def results(self) -> tuple[Result, ...]:
        return self._results

    @results.setter
    def results(self, results: tuple[Result, ...]) -> None:
        self._results, self._counted, self._scores = results, 0, [0] * self.players
        for result in results:
            self._count(result)

    @property
    def scores(self) -> list[int]:
        return self._scores[:]

    @property
    def over(self) -> bool:
        if self.rules.goal:
            return max(self._scores) >= self.rules.goal
        return self._counted == self.rules.deal_count

    @property
    def to_move(self) -> int | None:
        deal = self._in_progress()
        return deal.turn if deal else None

    @property
    def next_dealer(self) -> int:
        if not self.results:
            return self.first_dealer
        last = self.results[-1]
        return last.dealer if last.outcome == "monte" else (last.dealer + 1) % self.players

    def deal(
        self, hands: Iterable[Iterable[str]] | None = None, stock: Iterable[str] | None = None
    ) -> None:
        """Deal the given cards, one list for each seat and the stock top first, or else shuffle."""
        if self.over:
            raise IllegalAction("match-over")
        if self._in_progress():
            raise IllegalAction("deal-in-progress")
        if hands is None and stock is None:
            cards = _SYSTEM.sample(card_names(self.rules.deck), len(self.rules.deck))
            return self.deal_piles(piles_of(self.rules, cards))
        self._start(self.next_dealer, *self._checked(hands or (), stock or ()))

    def deal_piles(self, piles: Sequence[Sequence[str]]) -> None:
        """Deal the hands, and the stock that follows them if there is one."""
        self.deal(piles[: self.players], [card for pile in piles[self.players :] for card in pile])

    def legal_actions(self) -> list[str]:
        deal = self._in_progress()
        return deal.legal_actions() if deal else []

    def interjections(self, seat: int) -> list[str]:
        checked_seat(seat, self.players)
        return self.deals[-1].interjections(seat) if self.deals else []

    def apply(self, action: str) -> None:
        deal = self._in_progress()
        if not deal:
            raise IllegalAction("match-over" if self.over else "no-deal")
        if not isinstance(action, str):
            raise IllegalAction("unknown-action", action=action)
        deal.apply(action)
        if deal.result:
            # Not counted afresh, or reading a match would take the square of its length.
            self._results += (deal.result,)
            self._count(deal.result)

    def view(self, seat: int) -> View:
        return self._view(checked_seat(seat, self.players))

    def onlooker_view(self) -> View:
        """What someone who holds no cards can see."""
        return self._view(NOBODY)

    def open_view(self, seat: int) -> View:
        """A seat's view with every card showing, for replay and review."""
        return self._view(checked_seat(seat, self.players), open_hands=True)

    def rewound(self, deal: int, moves: int) -> "Match":
        """A new match, as this one stood after so many moves of `self.deals[deal]`."""
        source = self.deals[deal]
        earlier = copy.copy(self)
        earlier.deals = self.deals[:deal]  # finished deals never change, so they can be shared
        earlier.results = self.results[: len(earlier.deals)]
        earlier._start(source.dealer, source.dealt, source.dealt_stock)
        for action in source.moves[:moves]:
            earlier.apply(action)
        return earlier

    def renamed(self, seat: int, name: str) -> "Match":
        """This match with another name in one seat, to be read or sent: it shares the deals."""
        other = copy.copy(self)
        other.names = (*self.names[:seat], checked_name(name), *self.names[seat + 1 :])
        return other

    def _view(self, seat: int, open_hands: bool = False) -> View:
        seen = {"dealer": self.first_dealer}
        if self.deals:
            seen = self.deals[-1].seen_by(seat, open_hands)
        earlier = [deal.transcript for deal in self.deals[-1 - _REMEMBERED : -1] if deal.transcript]
        counted = self._counted
        just_counted = bool(self.results) and not self._in_progress() and not self.results[-1].void
        view: View = FAMILIES.of(self.game).view(
            self.game,
            self.options,
            self.names,
            seat,
            tuple(self.scores),
            self.results,
            counted if just_counted else counted + 1,
            self.rules.deal_count,
            self.over,
            earlier=tuple(earlier),
            **seen,
        )
        return view

    def _in_progress(self) -> Deal | None:
        return self.deals[-1] if len(self.deals) > len(self.results) else None

    def _start(self, dealer: int, hands: Hands, stock: tuple[str, ...]) -> None:
        start = FAMILIES.of(self.game).deal
        self.deals.append(start(self.rules, dealer, hands, stock, self.results))

    def _count(self, result: Result) -> None:
        self._counted += not result.void
        self._scores = [sum(both) for both in zip(self._scores, result.scores, strict=True)]

    def _checked(
        self, hands: Iterable[Iterable[str]], stock: Iterable[str]
    ) -> tuple[Hands, tuple[str, ...]]:
        """The hands are sorted, so that the order in which cards were given tells nothing."""
        given, rest, rules = [list(hand) for hand in hands], tuple(stock), self.rules
        if len(given) != self.players:
            raise IllegalAction("hand-count", players=self.players)
        if rest and not rules.stock_size:
            raise IllegalAction("no-stock", seat=STOCK)
        deck = card_names(rules.deck)
        seen: set[str] = set()
        for seat, pile in [*zip(LETTERS, given, strict=False), (STOCK, list(rest))]:
            for card in pile:
                if card not in deck:
                    raise IllegalAction("not-in-deck", card=card, seat=seat)
                if card in seen:
                    raise IllegalAction("doubled-card", card=card, seat=seat)
                seen.add(card)
            kind, size = (STOCK, rules.stock_size) if seat == STOCK else ("hand", rules.hand_size)
            if len(pile) != size:
                raise IllegalAction(f"{kind}-size", seat=seat, size=size, count=len(pile))
        return tuple(tuple(sorted(hand, key=deck.index)) for hand in given), rest
