"""The courtesies of a table. Each travels as a word, and is read in the reader's language."""

from engine.live.messages import PHRASE, HostMessage, Phrase, Remark
from web.app.text.i18n import N_, _
from web.app.ui.dialogs import Note
from web.app.ui.icons import icon
from web.app.ui.markup import Html, h
from web.app.ui.screen import button

_WORDING: dict[Phrase, str] = {
    "hello": N_("Hello, everyone!"),
    "well-played": N_("Well played!"),
    "thanks": N_("Thank you!"),
    "again": N_("Shall we play another?"),
    "goodbye": N_("See you next time!"),
    "back-soon": N_("Back in a minute"),
    "back": N_("Here I am"),
    "your-turn": N_("It is your turn!"),
}


def wording(phrase: Phrase) -> str:
    return _(_WORDING[phrase])


def said(remark: Remark) -> str:
    words = _("%(name)s, it is your turn!", name=remark.to) if remark.to else wording(remark.phrase)
    return _("%(name)s: “%(phrase)s”", name=remark.name, phrase=words)


def opener(style: str = "") -> Html:
    label = _("Say something")
    if style:
        return button(icon("talk"), "phrases", None, style, aria_label=label, title=label)
    return button((icon("talk"), label), "phrases")


def dialog(message: HostMessage) -> Note:
    view = message.snapshot.view if message.snapshot else None
    offered: list[Phrase] = ["hello", "well-played", "thanks", "goodbye"]
    if view and view.to_move is not None:
        slow = view.to_move != message.seat and message.chairs[view.to_move].sitter == "here"
        offered = ["your-turn"] if slow else []
    elif view and view.over:
        offered.insert(3, "again")
    if message.seat >= 0:
        offered.append("back" if message.chairs[message.seat].pausing else "back-soon")
    entries = (button(wording(each), "ask", f"{PHRASE}:{each}") for each in offered)
    later = message.dealing and h(
        "p.muted", _("Greetings and compliments wait for the deal’s end.")
    )
    return Note(_("Say something"), h("div.stack", h("div.menu", entries), later))
