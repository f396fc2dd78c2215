"""What a message of the right shape must also be. Each check raises ValueError."""

import re
from collections.abc import Iterable

from engine.errors import RULES, NewerFormat, Refusal
from engine.games.cards import CARDS, RANKS, SUITS
from engine.games.catalogue import rules_of
from engine.games.fields import Fields
from engine.games.options import complete
from engine.games.result import Result
from engine.games.seats import LETTERS, NOBODY, checked_name
from engine.games.view import View
from engine.live.messages import (
    FOLLOWED,
    GUEST,
    TABLE_RULES,
    GuestMessage,
    Header,
    HostMessage,
    Parcel,
    Person,
    Terms,
    label,
)
from engine.session.snapshot import Snapshot

MOST_DEVICES = 12  # the host's and the onlookers' included
MOST_REQUESTS = 4
SUMS = 11  # in a header: one for each part of the ledger
_LATEST = 2**40  # of stamps and terms
_MOST_ENTRIES = 1000  # in any list of a view
_LARGEST_FIGURE = 10**6

_NEEDS = ("others", "move", "last-look", "deal-over", "match-over")
_WORD = re.compile(r"[A-Za-z0-9:?-]{0,32}")
_ID = re.compile("[0-9a-f]{12}")
_KEY = re.compile("[0-9a-f]{64}")
_FACES = {*CARDS, *[f"{rank}?" for rank in RANKS]}
# A family's own fields, by name: the words that some may hold, and those that have an entry for
# each seat, or for each side if the sides are fixed.
_CLOSED = {"called": {*CARDS}, "called_rank": {*RANKS}, "trump": {*SUITS}, "silence": {*RULES}}
_BY_SIDE = ("bids", "used", "counts")


def header(given: Header, sender: str) -> Header:
    _require(given.sender == label(sender) and GUEST <= given.role <= FOLLOWED)
    _require(len(given.sums) == SUMS and 0 <= given.term < _LATEST)
    return given


def guest_message(given: GuestMessage) -> GuestMessage:
    _person(given.person)
    _require(len(given.requests) <= MOST_REQUESTS)
    _words(*[request.action for request in given.requests])
    return given


def host_message(given: HostMessage) -> HostMessage:
    if whole(given.terms) != given.terms:
        raise NewerFormat  # an earlier release's, whose views may differ too
    _require(len(given.chairs) == (seats_at(given.terms) if given.welcome else 0))
    _require(NOBODY <= given.seat < len(given.chairs))
    _require(max(map(len, (given.onlookers, given.remarks, given.knocks))) < MOST_DEVICES)
    _require((given.standing == "seated") == (given.seat != NOBODY))
    _names(given.host, *[each.name for each in given.remarks])
    _names(*[each.name for each in given.knocks])
    _names(*[each.to for each in given.remarks if each.to])
    _labels(*[each.label for each in given.knocks])
    for chair in (*given.chairs, *given.onlookers):
        _require(chair.person == Person("")) if chair.sitter == "empty" else _person(chair.person)
        _labels(chair.label)
    if refused := given.refused:
        _require(refused.rule in (*RULES, *TABLE_RULES))
        _require(all(len(pair) == 2 for pair in refused.details))
        _words(*[word for pair in refused.details for word in pair])
    if given.snapshot:
        _require(given.welcome and bool(_ID.fullmatch(given.run)))
        _snapshot(given.snapshot, given)
    return given


def parcel(given: Parcel) -> Parcel:
    _require(all(0 <= each.stamp < _LATEST for each in given.entries))
    for topic, _stamp, words, terms in given.choices:
        _require((topic == "terms") == bool(terms and whole(terms)) and len(words) <= len(LETTERS))
        _require(topic != "match" or len(words) in (0, 2))
        _names(*words) if topic == "name" else _words(*words)
    for member in given.members:
        _require(bool(_KEY.fullmatch(member.key)))
        _person(member.person)
        _labels(member.same_as)
    for match in given.matches:
        players, scores = len(match.seats), [each.scores for each in match.deals]
        _require(bool(_ID.fullmatch(match.match)) and 1 < players <= len(LETTERS))
        _require(all(len(row) == players for row in (match.players, *scores)))
        _require(all(max(map(abs, row)) < _LARGEST_FIGURE for row in scores))
        _require(all(0 <= count < _LARGEST_FIGURE for count in (match.hints, match.undos)))
        _require(len(scores) <= _MOST_ENTRIES and match.replay.isascii())
        _labels(*match.players)
        _words(*[each.mark for each in match.deals])
    return given


def whole(terms: Terms) -> Terms:
    """With a default for each option that this release has added."""
    try:
        return terms._replace(options=complete(terms.game, terms.options))
    except Refusal as refusal:
        raise NewerFormat from refusal  # a later release's house rules


def seats_at(terms: Terms) -> int:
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
    sides = view.rules.sides or players
    _family_fields(view, View, players, sides)
    for result in results:
        _family_fields(result, Result, players, sides)


def _family_fields(given: Fields, common: type[Fields], players: int, sides: int) -> None:
    """What a family adds is short words, small numbers, and seats, which may be None."""
    for name in given._kinds.keys() - common._kinds.keys():
        part = getattr(given, name)
        _seats(players, [part]) if given._kinds[name] == int | None else _small(part)
        _require(name not in _CLOSED or part == "" or part in _CLOSED[name])
        _require(name not in _BY_SIDE or len(part) in (0, sides))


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


def _labels(*labels: str) -> None:
    _require(all(not each or _ID.fullmatch(each) for each in labels))


def _words(*words: str) -> None:
    _require(all(map(_WORD.fullmatch, words)))


def _seats(players: int, seats: Iterable[int | None]) -> None:
    _require(set(seats) <= {None, *range(players)})


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError("the message does not hold together")
