"""Why a live table waits, refuses or ends, and what to do about it."""

from engine.live.messages import HostMessage
from engine.live.visit import End
from web.app.match.connection import Trouble
from web.app.text.i18n import _


def explain(kind: Trouble, message: HostMessage | None) -> str:
    match kind:
        case "":
            return ""
        case "no-relay":
            return _("No relay answers. Check your connection: Töa keeps trying.")
        case "clock":
            return _("This device’s clock is wrong. Set the right date and time in its settings.")
        case "slowed":
            return _("The relays ask us to go slower. Wait a moment: no move is lost.")
        case "refused":
            return _("The relays refuse this table. Try again later, or from another network.")
        case "silence" if message:
            return waiting_for(message.host)
        case "silence":
            return _("Nobody is at the table yet. Stay here: you come in as soon as it is opened.")
        case "other-release":
            return _("The host has another version of Töa. Both of you should reload the page.")
        case "unreadable":
            return unreadable()


def waiting_for(name: str) -> str:
    return _("Waiting for %(name)s…", name=name)


def unreadable() -> str:
    return _("The host’s message cannot be read. Both of you should reload the page.")


def table_rule(rule: str) -> str:
    """Nothing, for a rule of the game."""
    return {
        "too-many-phrases": _("Two phrases in a row are the limit. Wait a little."),
        "not-during-deal": _("That can be said once the deal is over."),
        "too-soon": _("Give them a little more time."),
    }.get(rule, "")


def farewell(end: End) -> str:
    match end:
        case "":
            return _("This match has gone on in another tab.")
        case "moved":
            return _("You are at this table on another device.")
        case "full":
            return _("The table is full. Try again when someone has left.")
        case "kept-out":
            return _("The people at this table have not let you in.")
        case "removed":
            return _("You are no longer at this table. To play, ask for a new link.")
        case "left":
            return _("You have left the table.")
