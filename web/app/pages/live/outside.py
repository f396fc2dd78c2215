"""What a device shows while it has no place at the table: before, at the door, and afterwards."""

from engine.live.visit import End
from web.app.match import trouble
from web.app.match.connection import Connection
from web.app.pages.live import news, seating, standings
from web.app.share import linked
from web.app.text.i18n import _
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button


def waiting(connection: Connection, unshowable: bool) -> Child:
    visit, kind = connection.visit, connection.trouble
    message, ledger, key = visit.message, visit.ledger, visit.peer.key
    if visit.leaving:
        text = _("You have left the table. The others learn it when you are next in touch.")
        return _status(text), h(
            "div.row", button(_("Join the table"), "rejoin"), _forget(), _home()
        )
    if message and message.standing == "knocking" and not kind:
        name, claims = visit.peer.person.name, any(each.claims for each in message.knocks)
        other = claims and button(_("I am someone else"), "namesake")
        return _status(news.waiting_at_door(name, claims)), h("div.row", other, _home())
    problem = trouble.unreadable() if unshowable else trouble.explain(kind, message)
    if kind == "silence" and ledger.unfinished and ledger.status(key) == "plays":
        problem = _("A match is under way, but its host does not answer.")
    if not problem:
        return h("p", _("Looking for the table…"), role="status")
    if visit.may_take_over:
        text = news.cost_of_taking_over()
        return _status(problem), h("p", text), h("div.row", news.take_over(None), _home())
    onward = _home() if kind == "silence" else button(_("Reload the page"), "reload")
    out = seating.way_out() if ledger.member(key) else _forget()
    return _status(problem), h("div.row", onward, out), standings.running_score(ledger)


def farewell(end: End) -> Child:
    if end in ("left", "removed", "kept-out"):
        onward = end == "left" and button(_("Join the table"), "rejoin"), _forget(), _home()
    else:
        again = _("Try again") if end == "full" else _("Go on here")
        onward = button(again, "catch-up", style="primary"), linked.to_table(), _home()
    return h("p.notice", trouble.farewell(end), role="alert"), h("div.row", onward)


def _status(text: str) -> Html:
    return h("p.notice", text, role="status")


def _forget() -> Html:
    return button(_("Forget this table"), "forget")


def _home() -> Html:
    return h("a.button", _("Home"), href="../")
