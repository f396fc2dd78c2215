"""The plainest dialogs."""

from collections.abc import Callable

from web.app.text.i18n import _
from web.app.ui import stage
from web.app.ui.markup import Child, Html, h, join
from web.app.ui.screen import Dialog, alert, button


class Note(Dialog):
    """A dialog that only shows something."""

    def __init__(self, title: str, body: Child, footer: Child = None) -> None:
        self.title, self._body, self._footer = title, join(body), join(footer)

    def body(self) -> Child:
        return self._body

    def footer(self) -> Child:
        return self._footer


class Question(Note):
    """Asks before doing something that is hard to take back."""

    def __init__(
        self, title: str, text: str, yes: str, then: Callable[[], object], no: str = ""
    ) -> None:
        answers = button(no or _("Cancel"), "close"), button(yes, "yes", style="primary")
        super().__init__(title, h("p", text), answers)
        self.then = then

    def do_yes(self) -> object:
        stage.close()
        return self.then()


class Form(Dialog):
    """Its body is a `form`, whose button is in the footer and calls do_save(fields)."""

    problem = ""

    def form(self, *content: Child, style: str = "") -> Html:
        return h(f"form.stack.{style}", content, id="entry", data_submit="save", novalidate=True)

    def buttons(self) -> Child:
        return h("button.primary", _("Save"), type="submit", form="entry")

    def footer(self) -> Child:
        return alert(self.problem), self.buttons()

    def close_unless(self, problem: str) -> None:
        self.problem = problem
        if not problem:
            stage.close()
