"""What a host does about a request, its own or a guest's, and what it then tells each device."""

from typing import get_args

from engine.errors import IllegalAction
from engine.games.kinds import member
from engine.games.seats import NOBODY
from engine.live.messages import (
    KEEP_OUT,
    LET_IN,
    MOVE_TO,
    PHRASE,
    RENAME,
    SIT,
    WATCH,
    Aid,
    Chair,
    HostMessage,
    Person,
    Phrase,
    Refused,
    Remark,
    Request,
    Standing,
    Status,
    label,
)
from engine.live.room import Room
from engine.session.session import NEXT_DEAL
from engine.session.sitting import PERSON


def carry_out(room: Room, key: str, request: Request, person: Person, now: float) -> None:
    refused = None
    try:
        _act(room, key, request, person, now)
    except IllegalAction as refusal:
        details = [(name, str(value)) for name, value in refusal.details.items()]
        refused = Refused(refusal.rule, tuple(details))
    if key in room.attendees:  # or else they have given their seat to their other browser
        room.amend(key, done=request.id, refused=refused)


def _act(room: Room, key: str, request: Request, person: Person, now: float) -> None:
    seat, (verb, _, argument) = room.seat_of(key), request.action.partition(":")
    if verb in (SIT, WATCH):
        room.give_seat(key, seat) if verb == SIT else room.stand_up(key)
        room.amend(key, plays=verb == SIT or key in room.chairs)
        status: Status = "plays" if room.attendees[key].plays else "watches"
        room.ledger.enrol(room.member(key)._replace(status=status))
        room.fill()
    elif verb == MOVE_TO:
        if seat != NOBODY and argument in map(str, range(len(room.chairs))):
            room.swap(seat, int(argument))
    elif verb == RENAME:
        room.door.rename(room.member(key), person, room.host)
    elif verb in (LET_IN, KEEP_OUT):
        let_in = room.door.answer(argument, verb == LET_IN, by=key)
        if let_in in room.attendees:
            room.admit(let_in)
    elif verb == PHRASE and (phrase := member(argument, get_args(Phrase))):
        awaited = [room.chairs[each] for each in room.play.awaited()] if room.play else []
        slow = [room.name_of(each) for each in awaited if each not in ("", key)]
        remark = Remark(request.id, room.name_of(key), phrase)
        room.courtesies.say(key, remark, now, room.dealing, slow)
    elif not room.play:
        raise IllegalAction("no-deal")
    elif request.position.run == room.run:
        room.play.take(seat, request.action, request.position.move_number, now)
        room.courtesies.pausing.discard(key)
        room.lively = True
    elif verb != NEXT_DEAL:
        raise IllegalAction("stale-move")


def message(room: Room, key: str, heir: bool = False) -> HostMessage:
    own, seat, play = room.attendees[key], room.seat_of(key), room.play
    if play and not room.players[seat]:
        seat = NOBODY  # it was kept for them, and they came when a bot had played it to the end
    return HostMessage(
        own.heard,
        "seated" if seat != NOBODY else "asking" if own.plays else "watching",
        room.terms,
        room.name_of(room.host),
        tuple([_chair(room, seat) for seat in range(len(room.chairs))]),
        tuple([_person(room, e.key, e.plays) for e in room.onlookers if e.key in room.here]),
        seat,
        own.done,
        own.refused,
        play.snapshot_of(seat) if play else None,
        room.run,
        room.cause,
        tuple(play.ready if play else ()),
        play.aid if play else Aid(),
        room.courtesies.remarks,
        room.door.knocks,
        heir,
    )


def at_the_door(room: Room, key: str, standing: Standing, heard: int) -> HostMessage:
    own = tuple([each for each in room.door.knocks if each.label == label(key)])
    return HostMessage(heard, standing, room.terms, room.name_of(room.host), knocks=own)


def _person(room: Room, key: str, asks: bool) -> Chair:
    pausing = key in room.courtesies.pausing
    return Chair(
        room.member(key).person, "here" if key in room.here else "away", label(key), asks, pausing
    )


def _chair(room: Room, seat: int) -> Chair:
    key, play = room.chairs[seat], room.play
    if not play:
        return (
            _person(room, key, key in room.courtesies.again) if key else Chair(Person(""), "empty")
        )
    if not (key and room.players[seat]):
        return Chair(Person(play.match.names[seat]), "bot")
    chair = _person(room, key, key in room.courtesies.again)
    stood_in = play.sitting.seats[seat] != PERSON and not play.match.over
    return chair._replace(sitter="stand-in") if stood_in else chair
