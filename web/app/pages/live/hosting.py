"""What only the host can do."""

from collections.abc import Callable

from engine.errors import Refusal
from engine.games.seats import LONGEST_NAME, checked_name
from engine.live.host import Host
from engine.live.messages import Terms
from web.app.match.connection import Connection
from web.app.pages.live import standings, terms
from web.app.rules_form import presets
from web.app.text import rulings
from web.app.text.i18n import _
from web.app.text.regulars import REGULARS
from web.app.ui import stage
from web.app.ui.dialogs import Form, Note, Question
from web.app.ui.markup import Child, h
from web.app.ui.screen import button


class Hosting:
    """One of the screen's `parts`, for as long as this device hosts."""

    def __init__(self, connection: Connection, host: Host) -> None:
        self.connection, self.host, self.room = connection, host, host.room

    def _decided(self, urgent: bool = True) -> None:
        self.host.changed(urgent)
        self.connection.step()

    def _chosen(self) -> None:
        stage.close()
        self._decided()

    # In the lobby

    def do_terms(self) -> None:
        stage.open(terms.TermsForm(self.room.terms, self._agree))

    def do_enlarge(self, players: str) -> None:
        terms.TermsForm(self.room.terms, self._agree).do_choose(f"players={players}")

    def _agree(self, new: Terms) -> None:
        self.room.agree(new)
        self._decided(urgent=False)

    def do_name_table(self) -> None:
        def rename(name: str) -> None:
            self.room.ledger.choose("name", name)
            self._decided()

        stage.open(_TableName(standings.table_name(self.connection.visit), rename))

    def do_move_up(self, seat: str) -> None:
        self.room.swap(int(seat) - 1, int(seat))
        self._chosen()

    def do_start(self) -> None:
        presets.remember(self.room.terms.game, self.room.terms.options)
        self.room.start([regular.name for regular in REGULARS])
        self._decided()

    def do_resume(self) -> None:
        self.room.lively = self.room.resume(self.room.ledger.unfinished, "resumed", deal=True)
        self._decided()

    # At any time

    def do_remove(self, key: str) -> None:
        def remove() -> None:
            self.connection.visit.remove(key)
            self.connection.step()

        title = _("Remove: %(name)s", name=self.room.name_of(key))
        text = _("They stay out for good. From now on, someone must let each newcomer in.")
        stage.open(Question(title, text, _("Remove"), remove))

    def do_heirs(self) -> None:
        names = {key: h("bdi", self.room.name_of(key)) for key in self.host.heirs()}
        entries = (button(name, "hand-over", key) for key, name in names.items())
        stage.open(Note(_("Hand the table over"), h("div.menu", entries)))

    def do_hand_over(self, key: str) -> None:
        self.host.hand_over(key)
        self._chosen()

    # During a match

    def do_to_bot(self, seat: str) -> None:
        self.room.give_to_bot(int(seat))
        self._chosen()

    def do_give_seat(self, choice: str) -> None:
        key, seat = choice.split()
        self.room.give_seat(key, int(seat))
        self._chosen()

    def do_decline(self, key: str) -> None:
        self.room.amend(key, plays=False)
        self._chosen()

    def do_end_match(self) -> None:
        title, text = _("End this match"), _("It ends for everyone. Its finished deals count.")
        stage.open(Question(title, text, title, self.do_reopen))

    def do_reopen(self) -> None:
        self.room.reopen()
        self._decided()


class _TableName(Form):
    def __init__(self, name: str, then: Callable[[str], object]) -> None:
        self.name, self.then, self.title = str(name), then, _("Name the table")

    def body(self) -> Child:
        given = {"value": self.name, "maxlength": LONGEST_NAME, "aria_label": self.title}
        return self.form(h("input", name="table", data_input="type", data_focus=True, **given))

    def do_type(self, name: str) -> None:
        self.name, self.problem = name, ""

    def do_save(self, _fields: object) -> None:
        try:
            name = checked_name(self.name)
        except Refusal as refusal:
            return self.close_unless(rulings.explain(refusal))
        self.close_unless("")
        self.then(name)
