"""Reasons for a card in King's tricks. Within a suit, a higher card is a higher number."""

from engine.coach import domino
from engine.coach.contract import explain as explain_choice
from engine.coach.reason import Reason
from engine.coach.sight import Sight
from engine.games.cards import CARDS, NAMES
from engine.games.king.contracts import CONTRACTS
from engine.games.king.view import KingView


def explain(view: KingView, name: str, suspect: object) -> Reason | None:
    if view.phase != "play":
        return (domino.explain if view.phase == "domino" else explain_choice)(view, name)
    contract = CONTRACTS[view.contract]
    sight = Sight(view, contract.trick_rules(view.trump), CARDS[name])
    if contract.per_trick > 0:
        return _wins(sight) or (_opens(sight) if sight.leading else _gives_up(sight))
    if sight.leading:
        return _leads_away(sight)
    return _risks(sight, contract.per_trick) if sight.beats else _ducks(sight)


def _higher(sight: Sight) -> int:
    """How many higher cards of its suit are out."""
    return sum([card > sight.card for card in sight.of_suit(sight.out)])


def _exits(sight: Sight) -> Reason | None:
    """A card with little hope of a trick: not, for one, a king under the ace."""
    higher = _higher(sight)
    hopeless = higher > 1 or 0 < higher == len(sight.of_suit(sight.out))
    return Reason("exits", cards=higher) if hopeless else None


def _voids(sight: Sight) -> Reason | None:
    if len(sight.of_suit(sight.hand)) == 1 and sight.may_stay_out(sight.of_suit(sight.out)):
        return Reason("voids", suit=sight.suit)
    return None


def _wins(sight: Sight) -> Reason | None:
    if not sight.beats:
        return None
    if not sight.later:
        cheapest = sight.card == min(sight.winners) and len(sight.winners) > 1
        return Reason("wins-cheaply" if cheapest else "wins-last")
    if not sight.threats(sight.card):
        return Reason("wins-sure")
    if sight.suit != sight.led:
        return Reason("ruffs", suit=sight.led)
    if not _higher(sight):
        return Reason("master", suit=sight.suit)
    if not sight.leading:
        return Reason("forces", sight.holder, cards=_higher(sight))
    return None


def _opens(sight: Sight) -> Reason | None:
    """A lead that may lose, in a contract where tricks are wanted."""
    held, out = len(sight.of_suit(sight.hand)), len(sight.of_suit(sight.out))
    suits = [NAMES[card][1] for card in sight.hand]
    trump = sight.card in sight.trumps
    if trump and held * len(sight.later) >= out:
        return Reason("draws-trumps", cards=held, total=out)
    short = sight.trumps and not trump and held <= 2
    if short and sight.may_stay_out(sight.of_suit(sight.out), held):
        return Reason("shortens", suit=sight.suit, cards=held)
    best = max([card for card in sight.of_suit(sight.hand) if card != sight.card], default=0)
    # Each lead but the last can bring down a higher card from every other seat.
    drivable = sum([card > best for card in sight.of_suit(sight.out)]) <= (held - 1) * len(
        sight.later
    )
    if held > 1 and held == max(map(suits.count, suits)) and drivable:
        return Reason("long-suit", suit=sight.suit, cards=held)
    if best > sight.card:
        return Reason("promotes", card=NAMES[best])
    return _exits(sight)


def _gives_up(sight: Sight) -> Reason | None:
    lowest = sight.card == min(sight.of_suit(sight.hand))
    if sight.suit != sight.led:
        return _exits(sight)
    if not lowest:
        return None
    if not sight.winners:
        return Reason("cannot-beat", card=NAMES[sight.top])
    best = max(sight.winners)
    if above := len(sight.threats(best)):
        return Reason("saves", card=NAMES[best], cards=above)
    return Reason("holds-up", card=NAMES[best])


def _leads_away(sight: Sight) -> Reason | None:
    out, higher = len(sight.of_suit(sight.out)), _higher(sight)
    if out and higher == out:
        return Reason("safe-lead", suit=sight.suit)
    if voids := _voids(sight):
        return voids
    if higher and 2 * higher >= out:
        return Reason("low-lead", suit=sight.suit, cards=higher, total=out)
    return _unloads(sight)


def _ducks(sight: Sight) -> Reason | None:
    """A card that cannot take the trick, in a contract where that is the aim."""
    if penalty := sight.worth[sight.card]:
        return Reason("sheds", points=-penalty)
    if sight.suit == sight.led:
        losers = [card for card in sight.legal if card not in sight.winners]
        highest = sight.card == max(losers) and len(losers) > 1
        return Reason("ducks-high" if highest else "ducks", card=NAMES[sight.top])
    if voids := _voids(sight):
        return voids
    if lower := len(sight.of_suit(sight.out)) - _higher(sight):
        return Reason("dumps", suit=sight.led, cards=lower)
    return Reason("cannot-follow", suit=sight.led)


def _risks(sight: Sight, per_trick: int) -> Reason | None:
    """A card that holds the trick so far, in a contract where that may cost."""
    card = sight.card
    clean = not per_trick and not sight.pot and not sight.worth[card]
    if clean and not sight.later:
        return Reason("clean-last")
    if len(sight.winners) == len(sight.legal):
        threats = len(sight.threats(min(sight.legal)))
        if threats and card == min(sight.legal):
            return Reason("lowest-over", card=NAMES[sight.top], cards=threats)
        if not threats and card == max(sight.legal):
            return Reason("must-take")
    harmless = [each for each in sight.of_suit(sight.out) if not sight.worth[each]]
    if clean and sight.may_reply(harmless, {}):
        return Reason("clean-so-far", suit=sight.led)
    return _unloads(sight)


def _unloads(sight: Sight) -> Reason | None:
    """Parting with a risky card now, for the sake of what stays in the hand."""
    lowest = min(sight.of_suit(sight.hand))
    if lowest < sight.card and sight.may_stay_out(sight.above(lowest)):
        return Reason("keeps-low", card=NAMES[lowest])
    threats = len(sight.threats(sight.card))
    return Reason("may-be-beaten", cards=threats) if threats else None
