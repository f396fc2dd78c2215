"""What only the host can do."""

from engine.errors import Refusal
from engine.games.seats import checked_name
from engine.live.host import Host
from engine.live.messages import Terms
from web.app.match.connection import Connection
from web.app.pages.live import identity, terms
from web.app.rules_form import presets
from web.app.store import settings
from web.app.text import rulings
from web.app.text.i18n import _
from web.app.text.regulars import REGULARS
from web.app.ui import portraits, stage
from web.app.ui.dialogs import Question
from web.app.ui.markup import Child


class Hosting:
    """One of the screen's `parts`."""

    def __init__(self, connection: Connection, host: Host) -> None:
        self.connection, self.host, self.room = connection, host, host.room
        self.name, self.problem = settings.get("name"), ""

    def own_fields(self) -> Child:
        person = self.room.members[self.room.host].person
        more = {"placeholder": person.name, "data_change": "rename"}
        return identity.name_field(self.name, self.problem, **more), portraits.picker(
            person.portrait
        )

    def _decided(self, urgent: bool = True) -> None:
        self.host.changed(urgent)
        self.connection.step()

    # In the lobby

    def do_name(self, name: str) -> None:
        self.name, self.problem = name, ""

    def do_rename(self, name: str) -> None:
        try:
            settings.change("name", checked_name(name) if name.strip() else "")
        except Refusal as refusal:
            self.problem = rulings.explain(refusal)
        self._introduce()

    def _introduce(self) -> None:
        self.room.introduce(self.room.host, identity.own())
        self._decided(urgent=False)

    def do_choose(self, pair: str) -> None:
        settings.change(*pair.split("="))
        if pair.startswith("level="):
            self._agree(self.room.terms._replace(level=settings.level()))
        else:
            self._introduce()

    def do_allow(self, aid: str, allowed: bool) -> None:
        old = self.room.terms
        self._agree(old._replace(hints=allowed) if aid == "hints" else old._replace(undo=allowed))

    def do_terms(self) -> None:
        stage.open(terms.TermsForm(self.room.terms, self._agree))

    def _agree(self, new: Terms) -> None:
        self.room.agree(new)
        self._decided(urgent=False)

    def do_move_up(self, seat: str) -> None:
        self.room.move_up(int(seat))
        self._decided(urgent=False)

    def do_start(self) -> None:
        presets.remember(self.room.terms.game, self.room.terms.options)
        self.room.start([regular.name for regular in REGULARS])
        self._decided()

    do_rematch = do_start

    # At any time

    def do_remove(self, key: str) -> None:
        def remove() -> None:
            self.host.remove(key)
            self.connection.step()

        title = _("Remove: %(name)s", name=self.room.members[key].person.name)
        text = _("This device will no longer be let in at this table.")
        stage.open(Question(title, text, _("Remove"), remove))

    def close(self) -> None:
        self.room.closed = True
        self._decided()

    # During a match

    def do_to_bot(self, seat: str) -> None:
        stage.close()
        self.room.give_to_bot(int(seat))
        self._decided()

    def do_give_seat(self, choice: str) -> None:
        key, seat = choice.split()
        stage.close()
        self.room.give_seat(key, int(seat))
        self._decided()

    def do_decline(self, key: str) -> None:
        self.room.amend(key, plays=False)
        self._decided()

    def do_reopen(self) -> None:
        self.room.reopen()
        self._decided()
