"""Before the deal: who is here, who is missing, and then the rules and the score."""

from engine.live.messages import SIT, WATCH, HostMessage
from engine.live.visit import Visit
from web.app.pages.live import identity, phrases, seating, standings, terms
from web.app.pages.live.news import News
from web.app.platform import address
from web.app.share.send import ShowDialog
from web.app.store import settings
from web.app.text import labels
from web.app.text.i18n import _, in_turn
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button

_THIS_COMPUTER = ("127.0.0.1", "localhost")


def invitation(visit: Visit) -> ShowDialog:
    note = _("Whoever has this link can come to the table, today and any other day.")
    if address.site_url().split("/")[2].partition(":")[0] in _THIS_COMPUTER:
        note = _(
            "This link works only on this computer. "
            "For other devices, start Töa with %(option)s and open the address it shows.",
            option="--lan",
        )
    return ShowDialog(_("Invite friends"), visit.invitation.fragment(), note)


def render(visit: Visit, message: HostMessage, news: News, naming: identity.Naming) -> Child:
    nameless = bool(visit.host) and not settings.get("name")
    company = h(
        "section.stack",
        nameless and naming.field(data_change="save-name"),
        seating.everyone(visit, message),
        id="company",
        aria_label=_("At the table"),
    )
    rest = h(
        "div.stack",
        h("section.row", terms.in_brief(message.terms), _rules(visit), id="rules"),
        _unfinished(visit),
        standings.running_score(visit.ledger),
        _more(visit, message),
    )
    line = news.render(message, _crowded(message) if visit.host else None)
    return h("div.lobby", company, rest), h("div.start", line, _start(visit, message))


def _crowded(message: HostMessage) -> Child:
    if not (players := terms.size_for_all(message)):
        return None
    name = next(each.person.name for each in message.onlookers if each.asks)
    text = _("%(name)s would like to play.", name=name)
    return h("span", text), button(_("Add a seat"), "enlarge", players, "primary")


def _rules(visit: Visit) -> Html:
    return button(_("Change") if visit.host else _("Rules"), "terms")


def _start(visit: Visit, message: HostMessage) -> Html:
    alone = [each.sitter for each in message.chairs].count("here") < 2
    link = f"{address.site_url()}#{visit.invitation.fragment()}"
    invite = button(
        (icon("share"), _("Invite")), "invite", None, "primary" * alone, data_invitation=link
    )
    if visit.host:
        onward = button(_("Deal the cards"), "start", None, "primary" * (not alone))
    elif message.standing == "asking":
        text = _("The table is full, so you are watching. You get the first seat that is free.")
        onward = h("p", text, role="status")
    else:
        onward = h("p", _("%(name)s will start the match.", name=message.host), role="status")
    return h("div.row", not alone and phrases.opener("icon-only"), invite, onward)


def _unfinished(visit: Visit) -> Child:
    match = visit.ledger.unfinished
    if not (match and visit.host and visit.ledger.seat_of(visit.peer.key, match) is not None):
        return None
    text = _("A match was left unfinished: %(game)s.", game=labels.game_name(match.game))
    return h("section.row", h("p", text), button(_("Carry on"), "resume"), id="unfinished")


def _more(visit: Visit, message: HostMessage) -> Html:
    if visit.host:
        own = button((icon("edit"), _("Name the table")), "name-table")
    elif message.standing == "watching":
        own = button((icon("plus"), _("Join the table")), "ask", SIT)
    else:
        own = button((icon("eye"), _("Only watch")), "ask", WATCH)
    lines = (
        _("The link is for good. Whoever of you opens it first hosts the table."),
        in_turn(
            _("The host’s browser deals, and so holds all the cards: play with people you trust."),
            _("Every other device gets only its own cards."),
        ),
        _("If the host’s device stops, another player carries on, and that deal is dealt again."),
    )
    how = h("details", h("summary", _("How it works")), [h("p", line) for line in lines])
    return h("section.stack", how, h("div.menu", own, seating.way_out()))
