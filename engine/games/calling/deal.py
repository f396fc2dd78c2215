"""One deal of a calling game: auction, call, tricks, settlement."""

from collections.abc import Sequence
from typing import Any

from engine.errors import IllegalAction
from engine.games.calling import settlement
from engine.games.calling.auction import Auction
from engine.games.calling.result import CallingResult
from engine.games.calling.rules import CallingRules
from engine.games.calling.talk import PHRASES, PLAY_IT
from engine.games.calling.values import PLAYERS
from engine.games.calling.view import CallingView
from engine.games.cards import CARDS, NAMES, NO_SUIT, SUIT_OF, SUITS, names
from engine.games.catalogue import Family
from engine.games.deal import Deal, Hands
from engine.games.kinds import Phase
from engine.games.seats import LETTERS
from engine.games.tricks import Tricks
from engine.games.view import Event

_SUIT_ACTIONS = [f"trump:{suit}" for suit in SUITS]
_SEATS = tuple(LETTERS[:PLAYERS])


class CallingDeal(Deal):
    rules: CallingRules

    def __init__(
        self, rules: CallingRules, dealer: int, hands: Hands, doubled: bool = False
    ) -> None:
        super().__init__(rules, dealer, hands)
        self.doubled = doubled
        self.auction = Auction(rules, self.first)
        self.caller: int | None = None
        self.called = ""
        self.partner: int | None = None
        self.unmasked = False

    @property
    def phase(self) -> Phase:
        if self.result:
            return "done"
        if self.caller is None:
            return "auction"
        if self.kernel or (self.rules.blind and len(self.trick) < PLAYERS):
            return "play"
        return "suit" if self.rules.chiamata else "call"

    @property
    def turn(self) -> int:
        if self.kernel:
            return self.kernel.turn
        if self.caller is None:
            return self.auction.turn
        return (self.first + len(self.trick)) % PLAYERS if self.phase == "play" else self.caller

    def legal_actions(self) -> list[str]:
        phase = self.phase
        if phase == "auction":
            return self.auction.legal_actions()
        if phase == "call":
            return [f"call:{name}" for name in names(self.rules.deck)]
        if phase == "suit":
            return _SUIT_ACTIONS[:]
        return list(names(self.kernel.legal() if self.kernel else self.hands[self.turn]))

    def interjections(self, seat: int) -> list[str]:
        if self.result or seat < 0 or not self.rules.chiamata:
            return []
        letter = LETTERS[seat]
        if not self._monte_bar(seat):
            return [f"monte:{letter}"]
        if not self.rules.talk:
            return []
        if seat == self.caller and self.partner not in (None, seat) and not self.unmasked:
            return [f"say:{letter}:{PLAY_IT}"]
        return [] if self._silence() else [f"say:{letter}:{phrase}" for phrase in PHRASES]

    def _silence(self) -> str:
        """The rule that forbids open talk just now, if any. It is the same for every seat."""
        if not self.rules.talk:
            return "talk-not-played"
        if self.unmasked and self.partner == self.caller:
            return "talk-alone"
        if not self.tricks:
            return "talk-first-trick"
        return "" if self.unmasked else "talk-before-called"

    def _monte_bar(self, seat: int) -> str:
        """The rule that forbids this seat a monte, if any."""
        if self.rules.monte is None:
            return "monte-not-played"
        if self.auction.over:
            return "monte-too-late"
        points = sum([self.rules.worth[card] for card in self.hands[seat]])
        return "monte-too-rich" if points > self.rules.monte else ""

    def _act(self, action: str) -> None:
        verb, _, rest = action.partition(":")
        own_verbs = ("trump", "carichi", "monte", "say") if self.rules.chiamata else ("call",)
        if action not in CARDS and verb not in ("pass", "bid", *own_verbs):
            raise IllegalAction("unknown-action", action=action)
        phase = self.phase
        if verb in ("monte", "say"):
            self._interject(action)
        elif phase == "auction":
            self._bid(action)
        elif phase == "call":
            if verb != "call":
                raise IllegalAction("must-call")
            if CARDS.get(rest) not in self.rules.deck:
                raise IllegalAction("not-in-deck", card=rest)
            self._call(rest)
        elif phase == "suit":
            if action not in _SUIT_ACTIONS:
                raise IllegalAction("must-name-suit")
            self._call(self.auction.rank + rest)
        elif self.kernel:
            self._play(self.kernel, action)
        else:
            self._play_blind(action)

    def _bid(self, action: str) -> None:
        auction, seat = self.auction, self.auction.turn
        auction.speak(action)
        kind, _, word = action.partition(":")
        self.log.append(Event(kind, seat, word))
        if not auction.over:
            return
        self.caller = auction.bidder
        if self.caller is None:
            self.result = settlement.void(self.rules, self.dealer, "passed", self.doubled)
        elif auction.carichi:
            self.partner, self.unmasked = self.caller, True
            self.kernel = Tricks(self.rules.trick_rules(NO_SUIT), self.hands, self.first)
        else:
            self.log.append(Event("caller", self.caller))

    def _call(self, called: str) -> None:
        self.log.append(Event("call", self.turn, called))
        self.called = called
        self.partner = next(seat for seat, hand in enumerate(self.dealt) if called in hand)
        # A blind trick is judged only now, so its cards go back and through the kernel.
        for play in self.trick:
            self.hands[play.seat].append(CARDS[play.card])
        rules = self.rules.trick_rules(SUIT_OF[CARDS[called]])
        self.kernel = kernel = Tricks(rules, self.hands, self.first)
        if not self.trick:
            return
        for play in self.trick:
            kernel.play(CARDS[play.card])
            if play.covered:
                self.log.append(Event("turned", play.seat, play.card))
        self.trick = [play._replace(covered=False) for play in self.trick]
        self._unmask_if_played()
        self._gather(kernel)

    def _play_blind(self, action: str) -> None:
        seat, card = self.turn, self._held(action)
        self.hands[seat].remove(card)
        self._show(seat, card, face_down=NAMES[card][0] == self.auction.rank)

    def _play(self, kernel: Tricks, action: str) -> None:
        card = self._playable(kernel, action)
        self._show(kernel.turn, card)
        self._unmask_if_played()
        if kernel.play(card):
            self._gather(kernel)
        if kernel.over:
            caller, partner = self.caller, self.partner
            assert caller is not None and partner is not None
            points = sum(kernel.points[seat] for seat in {caller, partner})
            self.result = settlement.settle(
                self.rules,
                self.dealer,
                caller,
                partner,
                self.auction.points,
                points,
                self.called,
                self.doubled,
            )
            plays = [f"{play.seat}{play.card}" for trick in self.tricks for play in trick.plays]
            self.transcript = " ".join([f"{caller}{self.called}", *plays])

    def _unmask_if_played(self) -> None:
        for play in self.trick:
            if play.card == self.called and not self.unmasked:
                self.unmasked = True
                self.log.append(Event("partner", play.seat))

    def _interject(self, action: str) -> None:
        verb, *parts = action.split(":")
        phrases = [[]] if verb == "monte" else [[each] for each in (*PHRASES, PLAY_IT)]
        if not parts or parts[0] not in _SEATS or parts[1:] not in phrases:
            raise IllegalAction("unknown-action", action=action)
        seat = _SEATS.index(parts[0])
        if verb == "monte":
            if rule := self._monte_bar(seat):
                raise IllegalAction(rule, most=self.rules.monte)
            self.log.append(Event("monte", seat, cards=self.dealt[seat]))
            self.result = settlement.void(self.rules, self.dealer, "monte", self.doubled)
        elif action in self.interjections(seat):
            self.log.append(Event("say", seat, parts[1]))
        elif parts[1] == PLAY_IT and self.rules.talk:
            raise IllegalAction("play-it-not-allowed")
        else:
            raise IllegalAction(self._silence())

    def _position(self, seat: int) -> dict[str, Any]:
        auction = self.auction
        return {
            "bids": tuple(auction.words),
            "bid": auction.points,
            "bidder": auction.bidder,
            "caller": self.caller,
            "called_rank": self.called[:1] or auction.rank,
            "called": self.called,
            "carichi": auction.carichi,
            "partner": self.partner if self.unmasked or seat == self.partner else None,
            "unmasked": self.unmasked,
            "silence": self._silence() if self.rules.chiamata else "",
            "doubled": self.doubled,
        }


def _deal(
    rules: CallingRules, dealer: int, hands: Hands, _: object, earlier: Sequence[CallingResult]
) -> Deal:
    return CallingDeal(rules, dealer, hands, bool(earlier) and earlier[-1].doubles_next)


FAMILY = Family(CallingRules, _deal, CallingView, CallingResult)
