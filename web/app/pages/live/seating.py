"""Who has come: the seats and the onlookers, with what the host can do about each."""

from engine.live.host import Host
from engine.live.messages import Chair, HostMessage
from engine.live.room import Member
from web.app.match.connection import Connection
from web.app.text import labels
from web.app.text.i18n import _, join_names
from web.app.ui import portraits
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h, join
from web.app.ui.screen import Dialog, button


class People(Dialog):
    """The host's commands go to the screen."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.title = _("Players")

    def body(self) -> Child:
        message = self.connection.peer.message
        return message and h("div.stack", everyone(message, self.connection.host))


def everyone(message: HostMessage, host: Host | None) -> Html:
    chosen = {seat: chair.person.portrait for seat, chair in enumerate(message.chairs)}
    faces = portraits.faces(
        [chair.person.name for chair in message.chairs], chosen, ["calm"] * len(chosen)
    )
    seats = (
        _row(
            faces[seat],
            chair.person.name or _("Free seat"),
            _state(message, seat, chair),
            _seat_controls(host, seat, chair) if host else None,
            chair.sitter,
        )
        for seat, chair in enumerate(message.chairs)
    )
    if host:
        rows = [_onlooker(message, host, each) for each in host.room.onlookers]
        onlookers: Child = rows and h("ul.seating", rows)
    else:
        onlookers = message.onlookers and h("p", join_names(message.onlookers))
    return join(h("ol.seating", seats), onlookers and (h("h3", _("Onlookers")), onlookers))


def _row(face: Child, name: str, state: str, controls: Child, style: str = "") -> Html:
    words = h("span.named", h("bdi", name), state and h("small", state))
    return h(f"li.{style}", face, words, controls)


def _state(message: HostMessage, seat: int, chair: Chair) -> str:
    match chair.sitter:
        case "empty":
            return _("The computer will play here")
        case "bot":
            return labels.level_name(message.terms.level)
        case "stand-in":
            return _("The computer is playing")
        case "away":
            return _("Not connected")
        case "here" if seat == message.seat:
            return _("This is you")
        case "here":
            return _("Host") if chair.person.name == message.host else ""


def _seat_controls(host: Host, seat: int, chair: Chair) -> Child:
    room, name = host.room, chair.person.name
    key = room.chairs[seat]
    guest = key not in ("", room.host)
    remove = guest and _remove(key, name)
    if not room.play:
        label = _("Move up: %(name)s", name=name or _("Free seat"))
        return remove, _tool("move-up", seat, label, "up")
    playing = guest and chair.sitter != "stand-in"
    return remove, playing and h("div.row", button(_("Let the computer play"), "to-bot", seat))


def _onlooker(message: HostMessage, host: Host, member: Member) -> Html:
    name, away = member.person.name, member.key in host.away
    state = _("Not connected") if away else _("Would like to play") * member.plays
    seats = (
        button(
            _("In the seat of %(name)s", name=message.chairs[seat].person.name),
            "give-seat",
            f"{member.key} {seat}",
        )
        for seat in host.room.bot_seats()
    )
    offers = member.plays and h("div.row", seats, button(_("No"), "decline", member.key))
    (face,) = portraits.faces([name], {0: member.person.portrait}, ["calm"])
    return _row(face, name, state, (_remove(member.key, name), message.snapshot and offers))


def _remove(key: str, name: str) -> Html:
    return _tool("remove", key, _("Remove: %(name)s", name=name), "close")


def _tool(do: str, arg: object, label: str, picture: str) -> Html:
    return button(icon(picture), do, arg, "quiet.icon-only", aria_label=label, title=label)
