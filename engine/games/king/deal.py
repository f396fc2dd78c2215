"""One deal of King: the contract, then tricks or domino."""

from collections.abc import Sequence
from typing import Any, Literal

from engine.errors import IllegalAction
from engine.games.cards import CARDS, SUITS, deck, names
from engine.games.catalogue import Family
from engine.games.deal import Deal, Hands
from engine.games.kinds import Contract, Phase, contract_in
from engine.games.king import domino
from engine.games.king.contracts import CHOICES, CONTRACTS, DOMINO, ORDER, TRUMP
from engine.games.king.result import KingResult
from engine.games.king.rules import KingRules
from engine.games.king.view import KingView
from engine.games.tricks import Tricks
from engine.games.view import Event

_CHOICE_OF = {
    f"contract:{name}{suffix}": name
    for name in CHOICES
    for suffix in ([f":{suit}" for suit in SUITS] if name == TRUMP else [""])
}


class KingDeal(Deal):
    rules: KingRules

    def __init__(
        self,
        rules: KingRules,
        dealer: int,
        hands: Hands,
        used: Sequence[tuple[Contract, ...]],
        imposed: str,
    ) -> None:
        super().__init__(rules, dealer, hands)
        self.used = list(used)
        self.contract: Contract | Literal[""] = ""
        self.trump = ""
        self.domino: domino.Domino | None = None
        self.laid: set[str] = set()
        if imposed:
            self._begin(imposed)

    @property
    def phase(self) -> Phase:
        if self.result:
            return "done"
        return "play" if self.kernel else "domino" if self.domino else "contract"

    @property
    def turn(self) -> int:
        game = self.kernel or self.domino
        return game.turn if game else self.dealer

    def legal_actions(self) -> list[str]:
        if game := self.kernel or self.domino:
            return list(names(game.legal())) or ["pass"]
        used = self.used[self.dealer]
        return [action for action, name in _CHOICE_OF.items() if name not in used]

    def _act(self, action: str) -> None:
        if action not in CARDS and action not in _CHOICE_OF and action != "pass":
            raise IllegalAction("unknown-action", action=action)
        if self.kernel:
            self._play(self.kernel, action)
        elif self.domino:
            self._lay(self.domino, action)
        elif action not in _CHOICE_OF:
            raise IllegalAction("must-choose")
        elif _CHOICE_OF[action] in self.used[self.dealer]:
            raise IllegalAction("contract-used", contract=_CHOICE_OF[action])
        else:
            self.used[self.dealer] += (_CHOICE_OF[action],)
            self._begin(action.removeprefix("contract:"))

    def _begin(self, choice: str) -> None:
        self.contract, self.trump = contract_in(choice)
        self.log.append(Event("contract", self.dealer, choice))
        if self.contract == DOMINO:
            for seat, two in self.rules.returned(self.dealer):
                self.hands[seat] = sorted([*self.hands[seat], CARDS[two]], key=deck(ORDER).index)
                self.log.append(Event("returned", seat, two))
            self.domino = domino.Domino(self.rules.row, self.hands, self.first)
            return
        rules = CONTRACTS[self.contract].trick_rules(self.trump)
        self.kernel = Tricks(rules, self.hands, self.first)

    def _play(self, kernel: Tricks, action: str) -> None:
        card = self._playable(kernel, action)
        self._show(kernel.turn, card)
        if kernel.play(card):
            self._gather(kernel)
        if kernel.over:
            self._finish(CONTRACTS[self.contract].scores(kernel.taken, kernel.points), kernel.taken)

    def _lay(self, game: domino.Domino, action: str) -> None:
        if action == "pass":
            if game.legal():
                raise IllegalAction("domino-must-play")
            self.log.append(Event("pass", game.turn))
            game.play(domino.PASS)
            return
        card = self._held(action)
        if card not in game.legal():
            raise IllegalAction("domino-no-fit", card=action)
        self.log.append(Event("laid", game.turn, action))
        self.laid.add(action)
        game.play(card)
        if game.over:
            left = [len(hand) for hand in self.hands]
            self._finish(domino.scores(left), left)

    def _finish(self, scores: tuple[int, ...], counts: list[int]) -> None:
        self.result = KingResult(
            self.dealer,
            "played",
            scores,
            contract=self.contract,
            trump=self.trump,
            counts=tuple(counts),
        )

    def _position(self, seat: int) -> dict[str, Any]:
        position = {"contract": self.contract, "used": tuple(self.used)}
        if not self.domino:
            return position | {"aside": self.rules.aside}
        rows = [[rank + suit for rank in self.rules.row] for suit in SUITS]
        layout = tuple(tuple([card for card in row if card in self.laid]) for row in rows)
        return position | {"layout": layout}


def _deal(
    rules: KingRules, dealer: int, hands: Hands, _: object, earlier: Sequence[KingResult]
) -> Deal:
    return KingDeal(rules, dealer, hands, rules.used(earlier), rules.imposed(len(earlier)))


FAMILY = Family(KingRules, _deal, KingView, KingResult)
