"""Why a live table waits or fails, and what to do about it."""

from engine.live.messages import HostMessage, Standing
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
            return _("The table does not answer. Ask the host to open it again, or for a new link.")
        case "other-release":
            return _("The host has another version of Töa. Both of you should reload the page.")
        case "unreadable":
            return unreadable()


def waiting_for(name: str) -> str:
    return _("Waiting for %(name)s…", name=name)


def unreadable() -> str:
    return _("The host’s message cannot be read. Both of you should reload the page.")


def farewell(standing: Standing) -> str:
    if standing == "full":
        return _("The table is full. Try again when someone has left.")
    if standing == "removed":
        return _("You are no longer at this table. To play, ask for a new link.")
    return _("This table is closed. To play, open a new one or ask for a new link.")
