"""Who has come and who is missing, and what can be done about each."""

from engine.games.catalogue import rules_of
from engine.games.seats import NOBODY
from engine.live.messages import MOVE_TO, Chair, HostMessage, label
from engine.live.visit import Visit
from web.app.pages.live import standings
from web.app.text import labels
from web.app.text.i18n import _
from web.app.ui import portraits
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h, join
from web.app.ui.screen import Dialog, button


def way_out() -> Html:
    return button((icon("close"), _("Leave the table")), "leave", style="danger")


class People(Dialog):
    """Its commands go to the screen."""

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.title = _("Players")

    def body(self) -> Child:
        message = self.visit.message
        score = standings.running_score(self.visit.ledger)
        return message and h("div.stack", everyone(self.visit, message), score)


def everyone(visit: Visit, message: HostMessage) -> Html:
    """A tap on a row calls do_person with its seat, or with the label of one who has none."""
    chairs = message.chairs
    chosen = {seat: chair.person.portrait for seat, chair in enumerate(chairs)}
    faces = portraits.faces([each.person.name for each in chairs], chosen, ["calm"] * len(chairs))
    sides = rules_of(*message.terms[:2]).sides
    paired = 0 < sides < len(chairs)
    seats = (
        _row(visit, message, seat, chair, faces[seat], f"side-{seat % sides}" if paired else "")
        for seat, chair in enumerate(chairs)
    )
    others = [(_("Onlookers"), message.onlookers), (_("Missing"), _missing(visit, message))]
    lists = (
        (h("h3", title), h("ul.seating", [_row(visit, message, NOBODY, each) for each in listed]))
        for title, listed in others
        if listed
    )
    return join(h("ol.seating", seats), lists)


def _missing(visit: Visit, message: HostMessage) -> tuple[Chair, ...]:
    ledger = visit.ledger
    shown = {ledger.identity(each.label) for each in (*message.chairs, *message.onlookers)}
    absent = [each for who, each in ledger.people.items() if who not in shown]
    players = sorted([each for each in absent if each.status == "plays"], key=lambda e: e.person)
    return tuple([Chair(each.person, "away", label(each.key)) for each in players])


def _row(
    visit: Visit, message: HostMessage, seat: int, chair: Chair, face: Child = None, side: str = ""
) -> Html:
    name, own = chair.person.name, chair.label == label(visit.peer.key)
    face = face or portraits.faces([name], {0: chair.person.portrait}, ["calm"])[0]
    state = " · ".join(filter(None, _states(message, seat, chair, own)))
    content = face, h("span.named", h("bdi", name or _("Free seat")), state and h("small", state))
    if own and not message.snapshot:
        inner = button((content, icon("edit")), "rename", None, "quiet")
    elif not own and any(_choices(visit, message, seat, chair)):
        which = chair.label if seat == NOBODY else seat
        inner = button((content, icon("next")), "person", which, "quiet")
    else:
        inner = h("div", content)
    return h(f"li.{chair.sitter}.{side}", inner)


def _states(message: HostMessage, seat: int, chair: Chair, own: bool) -> list[str]:
    partners = rules_of(*message.terms[:2]).partners(message.seat) if message.seat >= 0 else ()
    states = [_("This is you") * own, _("On your side") * (seat in partners)]
    match chair.sitter:
        case "empty":
            states.append(_("The computer will play here"))
        case "bot":
            states.append(labels.level_name(message.terms.level))
        case "stand-in":
            states.append(_("The computer is playing"))
        case "away" if seat != NOBODY:
            states.append(_("Not connected") if message.snapshot else _("Not here"))
        case "here" if chair.pausing:
            states.append(_("Back in a minute"))
        case "here" if chair.person.name == message.host:
            states.append(_("Host"))
        case "here" | "away":
            states.append(_("Would like to play") * (chair.asks and seat == NOBODY))
    return states


class Choices(Dialog):
    """About one seat or person, for as long as they are there."""

    def __init__(self, visit: Visit, which: str) -> None:
        self.visit, self.which, self.title = visit, which, ""
        if found := self._found():
            self.title = found[2].person.name or _("Free seat")

    def _found(self) -> tuple[HostMessage, int, Chair] | None:
        if not (message := self.visit.message):
            return None
        rows = {str(seat): (seat, chair) for seat, chair in enumerate(message.chairs)}
        for each in (*message.onlookers, *_missing(self.visit, message)):
            rows[each.label] = NOBODY, each
        return (message, *rows[self.which]) if self.which in rows else None

    def body(self) -> Child:
        found = self._found()
        return found and h("div.menu", _choices(self.visit, *found))


def _choices(visit: Visit, message: HostMessage, seat: int, chair: Chair) -> list[Child]:
    choices: list[Child] = []
    if not message.snapshot and NOBODY not in (seat, message.seat):
        choices += _moves(message, seat, chair)
    if not (host := visit.host):
        return choices
    member = visit.ledger.member(chair.label) if chair.label else None
    if not message.snapshot:
        choices.append(seat != NOBODY and button((icon("up"), _("Move up")), "move-up", seat))
    elif seat == NOBODY and chair.sitter == "here" and member:
        for free in host.room.bot_seats():
            text = _("In the seat of %(name)s", name=message.chairs[free].person.name)
            choices.append(button(text, "give-seat", f"{member.key} {free}"))
        choices.append(chair.asks and button(_("No seat for now"), "decline", member.key))
    elif seat != NOBODY and chair.sitter in ("here", "away") and not message.snapshot.view.over:
        choices.append(button(_("Let the computer play"), "to-bot", seat))
    if member and member.key in host.heirs() and not message.dealing:
        choices.append(button(_("Hand the table over"), "hand-over", member.key))
    return [*choices, member and button(_("Remove"), "remove", member.key, "danger")]


def _moves(message: HostMessage, seat: int, chair: Chair) -> list[Child]:
    """To be someone's partner is to take another seat on their side: a free one, if any."""
    text = _("Sit here") if chair.sitter == "empty" else _("Swap seats")
    moves: list[Child] = [button(text, "ask", f"{MOVE_TO}:{seat}")]
    side = rules_of(*message.terms[:2]).partners(seat)
    if side and message.seat not in side and chair.sitter != "empty":
        beside = min(side, key=lambda each: message.chairs[each].sitter == "here")
        moves.insert(0, button(_("Play on the same side"), "ask", f"{MOVE_TO}:{beside}", "primary"))
    return moves
