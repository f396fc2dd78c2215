"""Checks an entry for King and hands it to the contracts."""

from collections.abc import Sequence
from itertools import product

from engine.games.cards import names
from engine.games.king import domino
from engine.games.king.contracts import CHOICES, CONTRACTS, DOMINO, PENALTIES
from engine.games.king.result import KingResult
from engine.games.king.rules import KingRules
from engine.sheet.entries import BadEntry, Entry, Tally

TRICKS = "tricks"
LEFT = "left"


def seats_at(rules: KingRules) -> tuple[int, ...]:
    return (rules.players,)


def refereed(rules: KingRules) -> bool:
    return False


def counted(contract: str) -> tuple[str, ...]:
    """What the players count at the end of the deal: tricks, cards left, or penalty cards."""
    if contract == DOMINO:
        return (LEFT,)
    if contract in CHOICES:
        return (TRICKS,)
    return (contract,) if contract in PENALTIES else tuple(PENALTIES)


def total(rules: KingRules, what: str) -> int:
    """How many tricks, or cards of one penalty, there are in a deal."""
    if what in PENALTIES:
        return sum(map(PENALTIES[what].hits, names(rules.deck)))
    return rules.hand_size


def most(rules: KingRules, dealer: int, what: str, seat: int) -> int:
    """The highest count that this seat can have."""
    returned = [two for to, two in rules.returned(dealer) if to == seat and what == LEFT]
    return total(rules, what) + len(returned)


def result_of(
    rules: KingRules, seats: int, dealer: int, entry: Entry, earlier: object = ()
) -> KingResult:
    """The deal's result, wherever it stands on the sheet."""
    if not isinstance(entry, Tally):
        raise BadEntry("not-this-game")
    contract = entry.contract
    shape = [rules.players] * len(counted(contract))
    if contract not in (DOMINO, *CONTRACTS) or list(map(len, entry.counts)) != shape:
        raise BadEntry("not-this-game")
    if min(map(min, entry.counts)) < 0:
        raise BadEntry("not-this-game")
    if contract == DOMINO:
        if entry.counts[0].count(0) != 1:
            raise BadEntry("one-goes-out")
        return KingResult(dealer, "played", domino.scores(entry.counts[0]), contract=contract)
    counts = dict(zip(counted(contract), entry.counts, strict=True))
    for what, by_seat in counts.items():
        if sum(by_seat) != total(rules, what):
            raise BadEntry("wrong-sum", what=what, count=sum(by_seat), total=total(rules, what))
    taken = counts.pop(TRICKS, (0,) * rules.players)
    if not _agree(rules, counts):
        raise BadEntry("penalties-clash")
    points = [
        sum(PENALTIES[what].each * by_seat[seat] for what, by_seat in counts.items())
        for seat in range(rules.players)
    ]
    return KingResult(
        dealer, "played", CONTRACTS[contract].scores(taken, points), contract=contract
    )


def check_contract(
    rules: KingRules, dealer: int, contract: str, earlier: Sequence[KingResult]
) -> None:
    imposed = rules.imposed(len(earlier))
    if imposed and contract != imposed:
        raise BadEntry("contract-imposed", contract=imposed)
    if not imposed and contract not in CHOICES:
        raise BadEntry("contract-chosen")
    if contract in rules.used(earlier)[dealer]:
        raise BadEntry("contract-used", contract=contract, seat=dealer)


def check_place(
    rules: KingRules,
    seats: int,
    dealer: int,
    entry: Tally,
    earlier: Sequence[KingResult],
    penalty: bool,
) -> None:
    """Refuse a deal that cannot follow the earlier ones."""
    check_contract(rules, dealer, entry.contract, earlier)
    if entry.contract == DOMINO:
        for seat, left in enumerate(entry.counts[0]):
            if left > (held := most(rules, dealer, LEFT, seat)):
                raise BadEntry("too-many-left", seat=seat, most=held)


def _agree(rules: KingRules, counts: dict[str, tuple[int, ...]]) -> bool:
    """Whether each card that counts under several penalties can have had a single taker."""
    under = [[what for what in counts if PENALTIES[what].hits(card)] for card in names(rules.deck)]
    shared = [penalties for penalties in under if len(penalties) > 1]
    for takers in product(range(rules.players), repeat=len(shared)):
        needed = [(what, seat) for seat, each in zip(takers, shared, strict=True) for what in each]
        if all(needed.count((what, seat)) <= counts[what][seat] for what, seat in needed):
            return True
    return False
