"""What every scripted opponent must decide. The deciding is its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from engine.bots.calling.bidding import bid_terms
from engine.bots.calling.play import said
from engine.bots.chance import Dice, dice
from engine.games.calling.rules import CallingRules
from engine.games.calling.talk import PLAY_IT
from engine.games.calling.view import CallingView
from engine.games.cards import NAMES, SUITS
from engine.games.king.contracts import CONTRACTS
from engine.games.king.view import KingView
from engine.games.registry import Registry
from engine.games.view import View
from tools.opponents.seat import BriscolaSeat, DominoSeat, Hand, KingSeat

_ALONE = -30  # points, for a caller who holds the card


def ordered(view: CallingView) -> bool:
    return view.called in view.legal and any(phrase == PLAY_IT for _, phrase in said(view))


class ScriptedOpponent(ABC):
    @abstractmethod
    def expects(self, hand: Hand, trump: int, called: int) -> float:
        """Its side's points, if it calls the card at that place of the suit."""

    @abstractmethod
    def raises(self, hand: Hand, bids: list[str]) -> str:
        """Its word, given the bids that it can afford, from the cheapest up."""

    @abstractmethod
    def lead(self, seat: BriscolaSeat) -> int: ...

    @abstractmethod
    def follow(self, seat: BriscolaSeat) -> int: ...

    @abstractmethod
    def fancies(self, hand: Hand, contract: str, trump: int) -> float:
        """As King's dealer it picks the contract that it fancies most."""

    @abstractmethod
    def take(self, seat: KingSeat) -> int: ...

    @abstractmethod
    def duck(self, seat: KingSeat) -> int: ...

    @abstractmethod
    def lay(self, seat: DominoSeat) -> int: ...

    def blind(self, hand: Hand) -> int:
        return hand.lowest(hand.legal)

    def choose(self, view: View, seed: int) -> str:
        if len(view.legal) == 1:
            return view.legal[0]
        return _WAYS.of(view.game)(self, view, dice(seed, view))

    def _king(self, view: KingView, roll: Dice) -> str:
        if view.phase == "contract":
            hand = Hand(view, roll)
            return max(view.legal, key=lambda action: self._fancy(hand, action))
        if view.phase == "domino":
            return NAMES[self.lay(DominoSeat(view, roll))]
        way = self.take if CONTRACTS[view.contract].per_trick > 0 else self.duck
        return NAMES[way(KingSeat(view, roll))]

    def _calling(self, view: CallingView, roll: Dice) -> str:
        if view.called or view.carichi:
            if ordered(view):
                return view.called
            seat = BriscolaSeat(view, roll)
            return NAMES[self.lead(seat) if seat.leading else self.follow(seat)]
        hand = Hand(view, roll)
        if view.phase == "play":
            return NAMES[self.blind(hand)]
        if view.phase == "auction":
            bids = self._affordable(hand, view.rules)
            return self.raises(hand, bids) if bids else "pass"
        card = self._best_call(hand, view.called_rank or hand.order)[1]
        return f"call:{card}" if view.phase == "call" else f"trump:{card[1]}"

    def _fancy(self, hand: Hand, action: str) -> float:
        contract, _, suit = action.removeprefix("contract:").partition(":")
        return self.fancies(hand, contract, SUITS.index(suit) if suit else -1)

    def _best_call(self, hand: Hand, ranks: str) -> tuple[float, str]:
        calls = []
        for trump, held in enumerate(hand.suits):
            places = [hand.order.index(rank) for rank in ranks]
            called = next((at for at in places if at not in held), places[0])
            points = self.expects(hand, trump, called) + _ALONE * (called in held)
            calls.append((points, hand.order[called] + SUITS[trump]))
        return max(calls)

    def _affordable(self, hand: Hand, rules: CallingRules) -> list[str]:
        terms = {bid: bid_terms(rules, bid[4:]) for bid in hand.view.legal if bid[:4] == "bid:"}
        calls = dict.fromkeys([ranks for _, ranks in terms.values()])
        limits = {ranks: self._best_call(hand, ranks)[0] for ranks in calls}
        return [bid for bid, (points, ranks) in terms.items() if limits[ranks] >= points]


_WAYS = Registry[Callable[..., str]](calling=ScriptedOpponent._calling, king=ScriptedOpponent._king)
