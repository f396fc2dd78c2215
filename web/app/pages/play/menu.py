"""The dialogs of a match: its menu, whose play to review, and taking back another's move."""

from collections.abc import Callable, Sequence

from web.app.table.preferences import language_links
from web.app.text.i18n import _
from web.app.ui.dialogs import Note, Question
from web.app.ui.icons import icon
from web.app.ui.markup import h
from web.app.ui.portraits import introductions
from web.app.ui.screen import button


def match_menu(title: str, finished: bool, bots: Sequence[str]) -> Note:
    entries = (
        button((icon("book"), _("Rules")), "rules"),
        button((icon("settings"), _("Settings")), "settings"),
        button((icon("share"), _("Share")), "share"),
        button((icon("plus"), _("New match")), "setup"),
        h("a.button", icon("home"), _("Save and leave"), href="../"),
        not finished
        and button((icon("trash"), _("Give up this match")), "abandon", style="danger"),
    )
    return Note(
        title, h("div.stack", h("div.menu", entries), language_links(), introductions(bots))
    )


def whose_review(names: Sequence[str], people: Sequence[int]) -> Note:
    entries = (button(h("bdi", names[seat]), "review", seat) for seat in people)
    return Note(_("Review"), h("div.menu", entries))


def take_back(name: str, then: Callable[[], object]) -> Question:
    text = _("This takes back the last move of %(name)s. Is everyone agreed?", name=name)
    return Question(_("Undo"), text, _("Take it back"), then)
