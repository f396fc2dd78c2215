"""What `host=`, `table=` and an invitation open. No socket is opened here."""

from engine.errors import NewerFormat, Refusal
from engine.games.kinds import member
from engine.live.invitation import Invitation
from engine.live.messages import Terms
from engine.live.saved import Membership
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
    if not _returned(invitation.host):
        stage.show(Join(invitation))


def open_known(table: str) -> None:
    """From the home page, which knows a table by its key in storage."""
    if not _returned(table):
        stage.show(linked.BadLink(_("This device does not know that table. Ask for its link.")))


def _host(terms: Terms) -> None:
    def founding(_known: Membership | None, line: relays.Line) -> Membership:
        person, now = identity.own(), int(line.now())
        return Membership.founding(line.key, line.private_key, person, terms, now)

    stage.show(LiveScreen("", founding))


def _returned(table: str) -> bool:
    """Go back to this device's membership of that table, if it has one."""
    try:
        known = tables.load(table)
    except NewerFormat:
        text = _("Some saved data comes from a newer Töa. Reload the page to update.")
        stage.show(linked.BadLink(text, reload=True))
        return True
    if not known:
        return False
    if known.key and known.read_ledger().status(known.key) == "left" and not known.leaving:
        stage.show(Join(known.invitation))
    else:
        screen = LiveScreen(table, lambda latest, _line: latest)
        stage.show(Consent(screen) if _unagreed() else screen)
    return True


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
        self.invitation, self.naming = invitation, identity.Naming(settings.get("name"))
        self.parts = (self.naming,)

    def render(self) -> Html:
        form = h(
            "form.stack",
            self.naming.field(),
            _about_relays(),
            button(_("Join the table"), "join", style="primary.large"),
            button((icon("eye"), _("Only watch")), "watch"),
            data_submit="join",
        )
        lede = h("p.lede", _("You are invited to a game of cards."))
        return self.page(
            _("Play with friends"), lede, form, portraits.picker(identity.own().portrait)
        )

    def do_choose(self, pair: str) -> None:
        settings.change(*pair.split("="))

    def do_join(self, _fields: object = None) -> None:
        self._enter(self.naming.checked(), plays=True)

    def do_watch(self) -> None:
        self._enter(self.naming.checked() if self.naming.name.strip() else _("Onlooker"), False)

    def _enter(self, name: str, plays: bool) -> None:
        if not name:
            dom.focus("input[name=name]", scroll=True)
            return
        _agree()
        person = identity.own()._replace(name=str(name))

        def joining(known: Membership | None, line: relays.Line) -> Membership:
            known = known or Membership(self.invitation, line.private_key, line.key, person)
            return known._replace(person=person, plays=plays)

        stage.show(LiveScreen(self.invitation.host, joining))
