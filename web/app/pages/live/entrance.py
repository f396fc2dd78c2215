"""What `host=` and an invitation open. No socket is opened here."""

from engine.errors import NewerFormat, Refusal
from engine.games.kinds import member
from engine.games.seats import checked_name
from engine.live.invitation import Invitation
from engine.live.messages import Terms
from engine.live.room import Member, Room
from engine.live.saved import Membership, SavedRoom
from engine.session.pace import PACES
from web.app.pages.live import identity
from web.app.pages.live.screen import LiveScreen
from web.app.platform import dom, relays
from web.app.rules_form.request import requested_match
from web.app.share import linked
from web.app.store import settings, tables
from web.app.text import rulings
from web.app.text.i18n import _, join_list
from web.app.ui import portraits, stage
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button


def open_table(rest: str) -> None:
    try:
        game, options, level = requested_match(rest)
    except Refusal as refusal:
        return stage.show(linked.BadLink(rulings.explain(refusal)))
    terms = Terms(game, options, level, member(settings.get("pace"), PACES) or "normal")
    return stage.show(Consent(terms)) if _unagreed() else _host(terms)


def open_invitation(fragment: str) -> None:
    """Raises RecordError."""
    invitation = Invitation.read(fragment)
    if not _returned(invitation):
        stage.show(Join(invitation))


def _host(terms: Terms) -> None:
    def membership(line: relays.Line) -> Membership:
        person = identity.own()
        room = SavedRoom.of(Room(terms, Member(line.key, person, plays=True)))
        return Membership(Invitation.fresh(line.key), line.private_key, person, room=room)

    stage.show(LiveScreen("", membership))


def _returned(invitation: Invitation) -> bool:
    """Go back to this device's membership at that table, if it has one."""
    try:
        known = tables.load(invitation.host)
    except NewerFormat:
        text = _("Some saved data comes from a newer Töa. Reload the page to update.")
        stage.show(linked.BadLink(text, reload=True))
        return True
    if known:
        screen = LiveScreen(invitation.host, lambda _line: known)
        stage.show(Consent(screen) if _unagreed() else screen)
    return known is not None


def _unagreed() -> list[str]:
    return [name for name in relays.foreign() if name not in settings.get("relays").split()]


def _agree() -> None:
    if names := _unagreed():
        settings.change("relays", " ".join([*settings.get("relays").split(), *names]))


def _about_relays() -> Child:
    if not (names := _unagreed()):
        return None
    text = _(
        "The moves travel through relays, which are other people’s computers: %(relays)s. "
        "They see your internet address and encrypted messages, but no name and no card.",
        relays=join_list(names),
    )
    return h("div.notice", h("p", text), h("p", h("b", _("Go on only if you agree."))))


class Consent(linked.PlainPage):
    state = "consent"

    def __init__(self, then: Terms | LiveScreen) -> None:
        self.then = then

    def render(self) -> Html:
        yes = button(_("I agree"), "agree", style="primary")
        answers = h("div.row", h("a.button", _("Cancel"), href="../"), yes)
        return self.page(_("Play with friends"), _about_relays(), answers)

    def do_agree(self) -> None:
        _agree()
        _host(self.then) if isinstance(self.then, Terms) else stage.show(self.then)


class Join(linked.PlainPage):
    state = "join"

    def __init__(self, invitation: Invitation) -> None:
        self.invitation = invitation
        self.name, self.problem = settings.get("name"), ""

    def render(self) -> Html:
        form = h(
            "form.stack",
            identity.name_field(self.name, self.problem),
            _about_relays(),
            button(_("Join the table"), "join", style="primary.large"),
            button((icon("eye"), _("Only watch")), "watch"),
            data_submit="join",
        )
        lede = h("p.lede", _("You are invited to a game of cards."))
        return self.page(
            _("Play with friends"), lede, form, portraits.picker(identity.own().portrait)
        )

    def do_name(self, name: str) -> None:
        self.name, self.problem = name, ""

    def do_choose(self, pair: str) -> None:
        settings.change(*pair.split("="))

    def do_join(self, _fields: object = None) -> None:
        self._enter(self.name, plays=True)

    def do_watch(self) -> None:
        self._enter(self.name.strip() or _("Onlooker"), plays=False)

    def _enter(self, typed: str, plays: bool) -> None:
        try:
            name = checked_name(typed)
        except Refusal as refusal:
            self.problem = (
                rulings.explain(refusal) if typed.strip() else _("Write your name first.")
            )
            dom.focus("input[name=name]", scroll=True)
            return
        if self.name.strip():
            settings.change("name", name)
        _agree()
        person = identity.own()._replace(name=name)

        def membership(line: relays.Line) -> Membership:
            return Membership(self.invitation, line.private_key, person, plays)

        stage.show(LiveScreen(self.invitation.host, membership))
