"""How this device's player appears to the others."""

from collections.abc import Callable
from contextlib import suppress

from engine.errors import Refusal
from engine.games.seats import LONGEST_NAME, checked_name
from engine.live.messages import Person
from web.app.store import settings
from web.app.text import rulings
from web.app.text.i18n import _
from web.app.ui import portraits
from web.app.ui.dialogs import Form
from web.app.ui.markup import Child, Html, h, join
from web.app.ui.portraits import PORTRAITS


def own() -> Person:
    name, portrait = _("Player"), settings.get("portrait")
    with suppress(Refusal):
        name = checked_name(settings.get("name"))
    return Person(name, portrait if portrait in PORTRAITS else "", settings.get("gender"))


class Naming:
    """A field for the player's name. It is one of a screen's `parts`."""

    def __init__(self, name: str = "") -> None:
        self.name, self.problem = name, ""

    def field(self, **more: object) -> Html:
        field = h(
            "input",
            name="name",
            value=self.name,
            maxlength=LONGEST_NAME,
            autocomplete="nickname",
            aria_invalid=bool(self.problem),
            data_input="name",
            **more,
        )
        alert = self.problem and h("p.notice.bad", self.problem, role="alert")
        return join(h("label.field", _("Your name"), field, id="own-name"), alert)

    def do_name(self, name: str) -> None:
        self.name, self.problem = name, ""

    def checked(self) -> str:
        """The name, which becomes the player's own. Nothing, and a `problem`, if it will not do."""
        try:
            settings.change("name", name := checked_name(self.name))
        except Refusal as refusal:
            typed = self.name.strip()
            self.problem = rulings.explain(refusal) if typed else _("Write your name first.")
            return ""
        return name


class Rename(Form):
    def __init__(self, person: Person, then: Callable[[Person], object]) -> None:
        self.naming, self.portrait, self.then = Naming(person.name), person.portrait, then
        self.title, self.do_name = _("You at this table"), self.naming.do_name

    def body(self) -> Child:
        claim = _("If you were at this table on another device, write the name that you had.")
        return self.form(
            self.naming.field(), h("small.muted", claim), portraits.picker(self.portrait)
        )

    def do_choose(self, pair: str) -> None:
        self.portrait = pair.partition("=")[2]

    def do_save(self, _fields: object) -> None:
        if self.naming.checked():
            settings.change("portrait", self.portrait)
            self.close_unless("")
            self.then(own())
