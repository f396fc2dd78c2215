"""The expert at briscola, once there is a caller: the call, the blind trick and the play."""

from collections.abc import Iterable, Iterator, Sequence

from engine.bots import position
from engine.bots.calling.appraisal import appraisal
from engine.bots.calling.bidding import count
from engine.bots.calling.play import Outlook, giveaways, heed, said
from engine.bots.calling.sense import sensible
from engine.bots.search import evidence
from engine.bots.search.auction_evidence import AuctionEvidence
from engine.bots.search.calling_playout import NO_CARD, CallingPlayout, Stakes
from engine.bots.search.decision import SECRECY, CardSearch, Search, lowest_alike
from engine.bots.search.player_kinds import FitByKind, joint, scaled
from engine.bots.search.playout import Outcome, Playout
from engine.bots.search.policy import CALLING, policy
from engine.bots.search.race import Analysis, Budget, race
from engine.bots.search.worlds import Hands, Likelihood, Pile, World
from engine.bots.temperaments import PLAIN, Traits
from engine.games.calling.talk import PLAY_IT
from engine.games.calling.values import PLAYERS
from engine.games.calling.view import CallingView
from engine.games.cards import CARDS, NAMES
from engine.games.seats import NOBODY

_ASKED_HEAD_START = 0.4  # the head start of a card that a friend asks for, for each token at stake
_ORDERED_HEAD_START = 1000.0  # and of the called card, when the caller asks for it
_COUNT_HEAD_START = 0.01  # the head start of a call, for each point of the regular's count
_DOUBT = 1.0  # the standard errors by which a call must beat the one that counts most
_LIE_CHANCE = 0.05  # the chance that a player says what their hand does not bear out


class CallingSearch(Search):
    view: CallingView

    def __init__(self, view: CallingView, seed: int, traits: Traits = PLAIN) -> None:
        super().__init__(view, seed, traits)
        self.rules = view.rules
        self.stakes = Stakes(self.rules, view.doubled)
        self.policy = policy(CALLING)
        self.unseen = position.unseen(view, self.rules.deck)

    def sensible(self) -> list[str]:
        return sensible(self.view)

    def piles(self) -> list[Pile]:
        view = self.view
        told = [AuctionEvidence(view, self.rules, s) for s in range(PLAYERS)]
        hands = [Pile(self.hidden(s), set(self.unseen), told[s].likelihood) for s in range(PLAYERS)]
        rank = {card for card in self.unseen if NAMES[card][0] == view.called_rank}
        return hands + [Pile(1, rank) for play in view.trick if play.card not in CARDS]

    def holders(self, worlds: Iterable[World]) -> tuple[float, ...]:
        view, seats = self.view, range(self.view.players)
        if not view.called:
            return ()
        if view.partner is not None:
            return tuple([float(seat == view.partner) for seat in seats])
        held = [[CARDS[view.called] in world.hands[seat] for seat in seats] for world in worlds]
        return tuple([sum(times) / len(held) for times in zip(*held, strict=True)])


class OpeningSearch(CallingSearch):
    """Before trumps are known: the call, a card of the blind trick, or the suit."""

    def run(self, worlds: Iterator[World], budget: Budget) -> Analysis:
        view, rules, caller = self.view, self.rules, self.view.caller
        assert caller is not None

        def trial(actions: Sequence[str]) -> list[Outcome]:
            world = next(worlds)
            imagined = self.imagine_players(self.policy, world)
            hands, covered = world.hands[:PLAYERS], iter(world.hands[PLAYERS:])
            trick = [CARDS[p.card] if p.card in CARDS else next(covered)[0] for p in view.trick]
            for play, card in zip(view.trick, trick, strict=True):
                hands[play.seat] = [*hands[play.seat], card]
            outcomes = []
            for action in actions:
                called = self._called(action, hands[caller])
                dealt = [hand[:] for hand in hands]
                playout = CallingPlayout(self.stakes, dealt, self.first, caller, called, view.bid)
                if rules.blind:
                    playout.play_blind([*trick, CARDS[action]] if action in CARDS else trick)
                outcomes.append(playout.finish(imagined).outcome(view.seat))
            return outcomes

        head_starts = {action: self._head_start(action) for action in self.sensible()}
        return race(trial, head_starts, budget, view.legal, _DOUBT)

    def _called(self, action: str, callers_hand: list[int]) -> int:
        rank = self.view.called_rank
        if action in CARDS:
            return appraisal(self.rules.order, rank).best(position.bits(callers_hand))[1]
        return CARDS[rank + action.partition(":")[2]]

    def _head_start(self, action: str) -> float:
        if action in CARDS:
            return -_COUNT_HEAD_START * self.rules.worth[CARDS[action]]
        return _COUNT_HEAD_START * count(self.view, NAMES[self._called(action, self.hand)])


class PlaySearch(CallingSearch, CardSearch):
    steps = 20  # the called card is slow to change hands, and much hangs on it
    head_start = 0.03  # with sides unknown, the playouts are more often wrong than at King

    def __init__(self, view: CallingView, seed: int, traits: Traits = PLAIN) -> None:
        super().__init__(view, seed, traits)
        self.called = CARDS.get(view.called, NO_CARD)
        # A seat's cards read differently if it holds the called card, so both readings are kept.
        self.now, self.as_defender = self._replay(holds=False)
        self.as_partner = self._replay(holds=True)[1]

    def _replay(self, holds: bool) -> tuple[CallingPlayout, list[evidence.Evidence]]:
        view = self.view
        assert view.caller is not None
        hands = evidence.placeholder_hands(view, self.unseen)
        now = CallingPlayout(self.stakes, hands, self.first, view.caller, self.called, view.bid)
        blind = self.rules.blind and not view.carichi
        if blind:
            now.play_blind([CARDS[play.card] for play in view.tricks[0].plays])

        def suppose(seat: int) -> None:
            if not now.partner_known:
                now.partner = seat if holds else NOBODY

        return now, evidence.replay(view, now, self.unseen, self.policy, PLAYERS * blind, suppose)

    def piles(self) -> list[Pile]:
        piles = []
        for seat, pile in enumerate(super().piles()):
            possible = self.as_defender[seat].possible
            if any(event[:3] == ("say", seat, PLAY_IT) for event in self.view.events):
                possible = possible - {self.called}
            piles.append(Pile(pile.size, possible, self._likelihood(seat, pile.likelihood)))
        return piles

    def _likelihood(self, seat: int, by_auction: Likelihood) -> Likelihood:
        view, called = self.view, self.called
        as_defender = self.as_defender[seat].likelihood
        as_partner = self.as_partner[seat].likelihood
        known = view.partner == seat
        claim = self._claim(seat)

        def likelihood(cards: list[int]) -> FitByKind:
            by_play = as_partner if known or called in cards else as_defender
            fit = joint(by_auction(cards), by_play(cards))
            return (
                scaled(fit, _LIE_CHANCE)
                if claim and claim[0].isdisjoint(cards) == claim[1]
                else fit
            )

        return likelihood

    def _claim(self, seat: int) -> tuple[set[int], bool] | None:
        """The cards of which the seat has just said that it holds one (True), or none (False)."""
        trumps = self.now.trumps[:-1]
        if seat not in position.yet_to_play(self.view):
            return None
        for speaker, phrase in said(self.view):
            if speaker == seat and phrase in ("load-it", "leave-it", "no-trumps", "trump-it"):
                held = phrase in ("load-it", "leave-it")
                return set(trumps[:1] if phrase == "load-it" else trumps), held
        return None

    def position(self, hands: Hands) -> Playout:
        self.now.tricks.hands = hands
        self.now.find_partner()
        return self.now

    def run(self, worlds: Iterator[World], budget: Budget) -> Analysis:
        view, look = self.view, Outlook(self.view, self.rules)
        loud = giveaways(view, look) if self.traits.secretive else []
        favoured = {NAMES[card]: -SECRECY for card in loud}
        asked = heed(view, look)
        if asked is not None:
            ordered = asked == self.called and any(phrase == PLAY_IT for _, phrase in said(view))
            stake = abs(self.stakes.tokens(0, 1, view.bid, 1)[1 if view.seat != view.caller else 0])
            favoured[NAMES[asked]] = _ORDERED_HEAD_START if ordered else _ASKED_HEAD_START * stake
        alike = lowest_alike(view, self.rules.deck, self.rules.worth, apart=view.called)
        return self.race_cards(worlds, budget, alike.__getitem__, favoured)
