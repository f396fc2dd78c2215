"""The expert at King: the dealer's choice, tricks and domino."""

import json
import pkgutil
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random

from engine.bots import position
from engine.bots.chance import Dice
from engine.bots.king.contract import edges, taste
from engine.bots.king.domino import withheld
from engine.bots.king.sense import sensible
from engine.bots.search import evidence
from engine.bots.search.decision import SECRECY, CardSearch, Search, lowest_alike
from engine.bots.search.domino_playout import DominoPlayout, card_features
from engine.bots.search.king_playout import KingPlayout
from engine.bots.search.odds import odds
from engine.bots.search.player_kinds import UNKNOWN, only_unknown
from engine.bots.search.playout import Outcome, Playout, imagine
from engine.bots.search.policy import Features, policy, score
from engine.bots.search.race import Analysis, Budget, race
from engine.bots.search.worlds import Hands, Pile, World
from engine.bots.temperaments import PLAIN, Traits
from engine.games.cards import CARDS, SUITS, deck
from engine.games.king.contracts import CHOICES, CONTRACTS, DOMINO, ORDER, TRUMP
from engine.games.king.domino import PASS, Domino
from engine.games.king.rules import KingRules
from engine.games.king.view import KingView

Chance = Callable[[list[int]], float]  # of what a seat did, if it holds these cards

_CHOICE_SPREAD = 80  # in hundredths of a point: how loosely a dealer follows the rule of thumb


def hand_pile(size: int, possible: set[int], chance: Chance = lambda cards: 1.0) -> Pile:
    """Every other seat is taken for an unknown club player."""
    return Pile(size, possible, lambda cards: only_unknown(chance(cards)))


def start_playout(
    rules: KingRules, contract: str, trump: str, hands: Hands, dealer: int
) -> Playout:
    """The playout of a contract, from the hands as they were dealt."""
    hands = [sorted(hand, reverse=True) for hand in hands]
    first = (dealer + 1) % rules.players
    if contract != DOMINO:
        return KingPlayout(CONTRACTS[contract], trump, hands, first)
    for seat, two in rules.returned(dealer):
        hands[seat].append(CARDS[two])
    return DominoPlayout(rules.row, hands, first)


def contract_trial(rules: KingRules, action: str, world: World, dealer: int, roll: Dice) -> float:
    """How far the dealer finishes ahead of the table's average."""
    contract, _, trump = action.removeprefix("contract:").partition(":")
    imagined = imagine(policy(contract), world.kinds, roll)
    end = start_playout(rules, contract, trump, world.hands, dealer).finish(imagined)
    scores = [int(end.outcome(seat)[0]) for seat in range(rules.players)]
    return scores[dealer] - sum(scores) / rules.players


@cache
def _kept_contracts_worth() -> dict[str, float]:
    stored = pkgutil.get_data("engine.bots.search", "weights/kept-contracts.json")
    assert stored is not None
    worth: dict[str, float] = json.loads(stored)
    return worth


class KingSearch(Search):
    view: KingView

    def __init__(self, view: KingView, seed: int, traits: Traits = PLAIN) -> None:
        super().__init__(view, seed, traits)
        self.rules = view.rules
        self.unseen = position.unseen(view, deck(ORDER) if view.layout else self.rules.deck)

    def sensible(self) -> list[str]:
        return sensible(self.view)

    def with_contract_choice(self, seat: int, chance: Chance) -> Chance:
        """A dealer's hand must also explain the contract that they chose."""
        view = self.view
        if seat != view.dealer or view.contract not in CHOICES:
            return chance
        free = [name for name in CHOICES if name not in view.used[seat][:-1]]
        actions = [f"{name}:{suit}" for name in free for suit in (SUITS if name == TRUMP else [""])]
        rows = [edges(action, self.rules.row) for action in actions]
        chosen = actions.index(f"{view.contract}:{view.trump}")
        events = [event for event in view.events if event.seat == seat]
        shown = [CARDS[event.value] for event in events if event.kind in ("card", "laid")]
        known = [sum([row[card] for card in shown]) for row in rows]

        def explained(cards: list[int]) -> float:
            sums = [
                k + sum(map(row.__getitem__, cards)) for k, row in zip(known, rows, strict=True)
            ]
            lead = sums[chosen] - max(sums)
            return chance(cards) * (odds(lead / _CHOICE_SPREAD) * 0.7 + 0.02)

        return explained if len(actions) > 1 else chance


class ContractSearch(KingSearch):
    """A contract's value is the dealer's lead over the table, in this deal and in later picks."""

    def piles(self) -> list[Pile]:
        return [hand_pile(self.hidden(seat), set(self.unseen)) for seat in range(self.view.players)]

    def run(self, worlds: Iterator[World], budget: Budget) -> Analysis:
        view, rules = self.view, self.rules
        later = {action: self._later(action.split(":")[1]) for action in view.legal}

        def trial(actions: Sequence[str]) -> list[Outcome]:
            world, seed = next(worlds), int(self.roll() * 2**32)  # the same players in each
            leads = [
                later[each] + contract_trial(rules, each, world, view.seat, Random(seed).random)
                for each in actions
            ]
            return [(lead, lead) for lead in leads]

        tastes = {each: taste(each, self.traits) / 200 for each in self.sensible()}
        return race(trial, tastes, budget, view.legal)

    def _later(self, spent: str) -> float:
        used = (*self.view.used[self.view.seat], spent)
        picks = int(self.view.options["rounds"]) - len(used)
        kept = " ".join([name for name in CHOICES if name not in used])
        return _kept_contracts_worth()[f"{self.rules.players} {picks} {kept}"] if picks else 0.0


class TrickSearch(KingSearch, CardSearch):
    def __init__(self, view: KingView, seed: int, traits: Traits = PLAIN) -> None:
        super().__init__(view, seed, traits)
        self.policy = policy(view.contract)
        hands = evidence.placeholder_hands(view, self.unseen)
        self.now = KingPlayout(CONTRACTS[view.contract], view.trump, hands, self.first)
        self.evidence = evidence.replay(view, self.now, self.unseen, self.policy)

    def piles(self) -> list[Pile]:
        return [
            hand_pile(self.hidden(at), each.possible, self.with_contract_choice(at, each.chance))
            for at, each in enumerate(self.evidence)
        ]

    def position(self, hands: Hands) -> Playout:
        self.now.tricks.hands = hands
        return self.now

    def run(self, worlds: Iterator[World], budget: Budget) -> Analysis:
        alike = lowest_alike(self.view, self.rules.deck, self.now.tricks.worth)
        return self.race_cards(worlds, budget, alike.__getitem__)


class DominoSearch(KingSearch, CardSearch):
    def __init__(self, view: KingView, seed: int, traits: Traits = PLAIN) -> None:
        super().__init__(view, seed, traits)
        self.policy = policy(DOMINO)
        self.possible = [set(self.unseen) for _ in range(view.players)]
        # By seat: each card that it laid, with the other cards that fitted just then.
        self.choices: list[list[tuple[int, list[int]]]] = [[] for _ in range(view.players)]
        # One hand of every card, shared by all seats, makes the kernel list all that fits.
        self.now = Domino(self.rules.row, [list(deck(ORDER))] * view.players, self.first)
        for event in view.events:
            card = CARDS.get(event.value, PASS)
            if event.kind == "returned":
                for seat, possible in enumerate(self.possible):
                    possible -= {card} if seat != event.seat else set()
            elif event.kind == "pass":
                self.possible[event.seat] -= set(self.now.legal())
                self.now.play(PASS)
            elif event.kind == "laid":
                self.choices[event.seat].append((card, self.now.legal()))
                self.now.play(card)

    def piles(self) -> list[Pile]:
        return [
            hand_pile(self.hidden(at), possible, self.with_contract_choice(at, self._chance(at)))
            for at, possible in enumerate(self.possible)
        ]

    def _chance(self, seat: int) -> Chance:
        choices, row = self.choices[seat], self.rules.row
        laid = position.bits([card for card, _ in choices])
        floor = 1 / evidence.MAX_ODDS

        @cache
        def appeal(features: Features) -> float:
            return odds(score(self.policy.predictors[UNKNOWN], features))

        def chance(cards: list[int]) -> float:
            hand, fit = laid | position.bits(cards), 1.0
            appeals: dict[int, float] = {}
            for chosen, fitting in choices:
                total = 0.0
                for card in fitting:
                    if hand >> card & 1:
                        if card not in appeals:
                            appeals[card] = appeal(card_features(row, card, hand))
                        total += appeals[card]
                fit *= appeals[chosen] / total + floor
            return fit

        return chance

    def position(self, hands: Hands) -> Playout:
        playout = DominoPlayout(self.rules.row, hands, self.now.turn)
        playout.domino.fits = self.now.fits
        return playout

    def run(self, worlds: Iterator[World], budget: Budget) -> Analysis:
        kept = dict.fromkeys(withheld(self.view, self.traits), -2 * SECRECY)
        return self.race_cards(worlds, budget, str, kept)


def search_for(view: KingView, seed: int, traits: Traits) -> Search:
    kind = {"contract": ContractSearch, "domino": DominoSearch}.get(view.phase, TrickSearch)
    return kind(view, seed, traits)
