"""The dialogs of a match: its menu, whose play to review, and taking back another's move."""

from collections.abc import Callable, Sequence

from web.app.match.source import Source
from web.app.table.preferences import language_links
from web.app.text import labels
from web.app.text.i18n import _
from web.app.ui.dialogs import Note, Question
from web.app.ui.icons import icon
from web.app.ui.markup import Child, h
from web.app.ui.portraits import introductions
from web.app.ui.screen import Dialog, button


class Menu(Dialog):
    def __init__(self, source: Source) -> None:
        self.source = source
        self.title = labels.game_name(source.snapshot.view.game)

    def body(self) -> Child:
        entries = (
            button((icon("book"), _("Rules")), "rules"),
            button((icon("settings"), _("Settings")), "settings"),
            self.source.menu(),
        )
        bots = [self.source.snapshot.view.names[seat] for seat in self.source.bots()]
        return h("div.stack", h("div.menu", entries), language_links(), introductions(bots))


def whose_review(names: Sequence[str], people: Sequence[int]) -> Note:
    entries = (button(h("bdi", names[seat]), "review", seat) for seat in people)
    return Note(_("Review"), h("div.menu", entries))


def take_back(name: str, then: Callable[[], object]) -> Question:
    text = _("This takes back the last move of %(name)s. Is everyone agreed?", name=name)
    return Question(_("Undo"), text, _("Take it back"), then)
