"""A score sheet or a tournament on a page: the one that is open, and the list of those stored."""

from collections.abc import Callable
from datetime import datetime
from typing import Generic, TypeVar

from engine.formats.revisions import Copy
from web.app.store.documents import SECOND, Document, Shelf
from web.app.text.i18n import _, format_date, in_turn
from web.app.ui import router, saving, stage
from web.app.ui.dialogs import Question
from web.app.ui.icons import icon
from web.app.ui.markup import Child, h
from web.app.ui.screen import button

T = TypeVar("T")


class OpenDocument(Document[T]):
    """A part of a screen, whose `notice` is this one's."""

    def said(self, success: str) -> str:
        """For a sentence that is true only of what is stored."""
        return success if self.saved else _("Not saved")

    def save(self, new: T) -> None:
        super().save(new)
        if self.deleted:
            saving.guard(self._only_here)

    def _only_here(self) -> bool:
        return self.deleted and self in stage.screen.parts

    def notice(self) -> Child:
        return self.deleted and h(
            "div.notice.bad.row",
            h("p", _("This was deleted in another tab. Do you want to keep it?")),
            button(_("Keep a copy"), "undelete", style="primary"),
            button(_("Delete"), "leave-deleted"),
            id="deleted",
        )

    def do_undelete(self) -> None:
        self.undelete()

    def do_leave_deleted(self) -> None:
        router.go("new")

    def do_stored_elsewhere(self, key: str) -> None:
        if key == self.key:
            self.catch_up()

    def do_seen_again(self) -> None:
        self.catch_up()


class DocumentList(Generic[T]):
    """A part of a screen. `describe` gives a title, then how far the document has got."""

    def __init__(
        self, shelf: Shelf[T], describe: Callable[[T], list[str]], chosen: Callable[[str], object]
    ) -> None:
        self.shelf, self.describe, self.do_open = shelf, describe, chosen
        copies = shelf.copies()
        self.documents = {key: shelf.loads(copy.contents) for key, copy in copies.items()}
        self.rows = {key: self._row(key, copy) for key, copy in copies.items()}
        self.question = ""

    def _row(self, key: str, copy: Copy) -> list[str]:
        """Two versions of one document may have got equally far."""
        lines = self.describe(self.documents[key])
        if copy.changed:
            moment = datetime.fromtimestamp(copy.changed)
            day, time = format_date(moment, "medium"), f"{moment:%H:%M}"
            lines.append(_("Last change: %(day)s, %(time)s", day=day, time=time))
        return lines + [_("Second version")] * (SECOND in key)

    def render(self, heading: str, delete: str = "", question: str = "") -> Child:
        """With a label for `delete`, each can be deleted, after the `question`."""
        self.question = question
        items = [
            h(
                "li",
                button([h("b", title), [h("small", line) for line in lines]], "open", key),
                delete
                and button(icon("trash"), "delete", key, "quiet.icon-only", aria_label=delete),
            )
            for key, (title, *lines) in self.rows.items()
        ]
        return items and h("section", h("h2", heading), h("ul.sheet-shelf", items))

    def do_delete(self, key: str) -> None:
        def delete() -> None:
            self.shelf.delete(key)
            del self.rows[key]

        text = in_turn(*self.rows[key], between=" · ")
        stage.open(Question(self.question, text, _("Delete"), delete))
