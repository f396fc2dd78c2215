"""What anyone at a table can do besides playing: ask, look about, change their name, or leave."""

from collections.abc import Callable

from engine.live.messages import Person
from web.app.match.connection import Connection
from web.app.pages.live import identity, lobby, phrases, seating, terms
from web.app.text.i18n import _
from web.app.ui import stage
from web.app.ui.dialogs import Question


class Attending:
    """One of the screen's `parts`, after the host's."""

    def __init__(self, connection: Connection, naming: identity.Naming) -> None:
        self.connection, self.visit, self.naming = connection, connection.visit, naming

    def _do(self, deed: Callable[[], object]) -> None:
        stage.close()
        deed()
        self.connection.step()

    def do_ask(self, action: str) -> None:
        self._do(lambda: self.visit.ask(action))

    def do_take_over(self) -> None:
        self._do(self.visit.take_over)

    def do_leave(self) -> None:
        title = _("Leave the table")
        text = _("This is for good. To go only for today, close the page: your seat is kept.")
        stage.open(Question(title, text, title, lambda: self._do(self.visit.leave)))

    # One's name

    def do_namesake(self) -> None:
        self._do(self.visit.disown_name)

    def do_rename(self) -> None:
        own = self.visit.ledger.member(self.visit.peer.key)
        stage.open(identity.Rename(own.person if own else identity.own(), self._rename))

    def do_save_name(self, name: str) -> None:
        self.naming.do_name(name)
        if name.strip() and self.naming.checked():
            self._rename(identity.own())

    def _rename(self, person: Person) -> None:
        self._do(lambda: self.visit.rename(person))

    # Dialogs

    def do_invite(self) -> None:
        stage.open(lobby.invitation(self.visit))

    def do_people(self) -> None:
        stage.open(seating.People(self.visit))

    def do_person(self, which: str) -> None:
        stage.open(seating.Choices(self.visit, which))

    def do_phrases(self) -> None:
        if message := self.visit.message:
            stage.open(phrases.dialog(message))

    def do_terms(self) -> None:
        if message := self.visit.message:
            stage.open(terms.in_full(message.terms))
