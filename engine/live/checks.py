"""What a message of the right shape must also be. Each check raises ValueError."""

import re
from collections.abc import Iterable

from engine.errors import RULES, NewerFormat, Refusal
from engine.games.cards import CARDS, RANKS, SUITS
from engine.games.catalogue import rules_of
from engine.games.fields import Fields
from engine.games.options import complete
from engine.games.result import Result
from engine.games.seats import NOBODY, checked_name
from engine.games.view import View
from engine.live.messages import GuestMessage, HostMessage, Person, Terms
from engine.session.snapshot import Snapshot

MOST_DEVICES = 12  # the host's and the onlookers' included
MOST_REQUESTS = 4
_MOST_ENTRIES = 1000  # in any list of a view
_LARGEST_FIGURE = 10**6

_NEEDS = ("others", "move", "last-look", "deal-over", "match-over")
_WORD = re.compile(r"[A-Za-z0-9:?-]{0,32}")
_ID = re.compile("[0-9a-f]{12}")
_FACES = {*CARDS, *[f"{rank}?" for rank in RANKS]}


def guest_message(given: GuestMessage) -> GuestMessage:
    _person(given.person)
    _require(len(given.requests) <= MOST_REQUESTS)
    _words(given.secret, given.kept, *[request.action for request in given.requests])
    return given


def host_message(given: HostMessage) -> HostMessage:
    players = seats_at(given.terms)
    _require(len(given.chairs) == (players if given.welcome else 0))
    _require(NOBODY <= given.seat < len(given.chairs) and len(given.onlookers) < MOST_DEVICES)
    _require((given.standing == "seated") == (given.seat != NOBODY))
    _names(given.host, *given.onlookers)
    for chair in given.chairs:
        _require(chair.person == Person("")) if chair.sitter == "empty" else _person(chair.person)
    if refused := given.refused:
        _require(refused.rule in RULES and all(len(pair) == 2 for pair in refused.details))
        _words(*[word for pair in refused.details for word in pair])
    if given.snapshot:
        _require(given.welcome)
        _snapshot(given.snapshot, given)
    if ending := given.ending:
        _require(bool(_ID.fullmatch(ending.match)))
        _require(all(0 <= count < _LARGEST_FIGURE for count in (ending.hints, ending.undos)))
    return given


def seats_at(terms: Terms) -> int:
    try:
        whole = complete(terms.game, terms.options) == terms.options
    except Refusal:
        whole = False
    if not whole:
        raise NewerFormat  # another release's house rules
    return rules_of(terms.game, terms.options).players


def _snapshot(snapshot: Snapshot, given: HostMessage) -> None:
    view = snapshot.view
    _require(bool(_ID.fullmatch(snapshot.match)) and snapshot.need in _NEEDS)
    _seats(len(given.chairs), [given.aid.seat, *given.ready])
    _require((view.game, view.options) == given.terms[:2] and view.seat == given.seat)
    _require(view.players == len(given.chairs) and not (view.open_hands or view.earlier))
    _require(snapshot.undoable in (NOBODY, given.seat))
    _require(snapshot.need.endswith("-over") == (view.to_move is None))
    _view(view)


def _view(view: View) -> None:
    players, results = view.players, view.results
    parts = vars(view).values()
    _require(all(len(part) <= _MOST_ENTRIES for part in parts if isinstance(part, tuple)))
    _names(*view.names)
    plays = [*view.trick, *[play for trick in view.tricks for play in trick.plays]]
    _require(len(plays) <= len(CARDS) and len(view.hand) <= len(CARDS))
    _seats(players, [view.dealer, view.to_move, *[each.dealer for each in results]])
    _seats(players, [each.seat for each in plays] + [each.seat for each in view.events])
    _seats(players, [trick.winner for trick in view.tricks])

    figures = [view.scores, view.hand_sizes, view.taken, view.points]
    figures += [each.scores for each in results]
    _require(all(len(row) == players and max(map(abs, row)) < _LARGEST_FIGURE for row in figures))
    _require(max(*view.hand_sizes, view.stock_size) <= len(CARDS))
    _require((view.phase == "done") == (view.to_move is None) and bool(view.events))
    _require(bool(results) or view.phase != "done")

    cards = {*view.hand, *view.aside, *view.laid_out, view.turned}
    cards.update(*[each.cards for each in view.events])
    _require(cards - {""} <= CARDS.keys() and "" not in view.hand)
    _require({play.card for play in plays} <= _FACES and view.trump in ("", *SUITS))
    _words(*view.legal, *view.interjections)
    _words(*{word for each in view.events for word in (each.kind, each.value)})
    _family_fields(view, View, players)
    for result in results:
        _family_fields(result, Result, players)


def _family_fields(given: Fields, common: type[Fields], players: int) -> None:
    """What a family adds is short words, small numbers, and seats, which may be None."""
    for name in given._kinds.keys() - common._kinds.keys():
        part = getattr(given, name)
        _seats(players, [part]) if given._kinds[name] == int | None else _small(part)


def _small(part: object) -> None:
    if isinstance(part, tuple):
        _require(len(part) <= len(CARDS))
        for each in part:
            _small(each)
    else:
        _require(abs(part) < _LARGEST_FIGURE) if isinstance(part, int) else _words(str(part))


def _person(person: Person) -> None:
    _names(person.name)
    _words(person.portrait, person.gender)


def _names(*names: str) -> None:
    _require(all(checked_name(name) == name for name in names))


def _words(*words: str) -> None:
    _require(all(map(_WORD.fullmatch, words)))


def _seats(players: int, seats: Iterable[int | None]) -> None:
    _require(set(seats) <= {None, *range(players)})


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError("the message does not hold together")
