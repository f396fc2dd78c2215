"""Starting a sheet, and changing its names and rules afterwards."""

import random
from collections.abc import Callable
from datetime import date

from engine.errors import Refusal
from engine.games.calling.rules import CallingRules
from engine.games.catalogue import rules_of
from engine.games.kinds import GAMES
from engine.games.options import OPTIONS, complete, from_text
from engine.games.rules import Rules
from engine.games.seats import LETTERS, LONGEST_NAME, checked_name
from engine.sheet.calling import SEATS
from engine.sheet.sheet import Heading, Sheet
from web.app.pages.score import addresses, descriptions, handing_in
from web.app.store import shelf
from web.app.table import presets
from web.app.text import labels, rulings, tournament
from web.app.text.i18n import _, join_names
from web.app.ui import stage
from web.app.ui.dialogs import Question
from web.app.ui.frame import framed
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.option_field import option_field, penalty_field
from web.app.ui.screen import Dialog, Screen, button, choices

_RANDOM = "random"


class HeadingForm:
    """The fields of a sheet's heading, filled in from an earlier sheet if there is one."""

    def __init__(self, like: Sheet | None) -> None:
        self.game = like.heading.game if like else GAMES[0]
        self.options: dict[str, dict[str, int | str]] = {game: {} for game in GAMES}
        self.options[self.game] |= like.heading.options if like else {}
        self.names = dict(enumerate(like.names if like else ()))
        self.briscola_seats = len(like.names) if like and like.rules.tokens else SEATS[0]
        self.penalty = bool(like and like.heading.penalty)
        self.dealer = _RANDOM
        self.problem = ""

    @property
    def rules(self) -> Rules:
        return rules_of(self.game, complete(self.game, self.options[self.game]))

    @property
    def seats(self) -> range:
        calling = isinstance(self.rules, CallingRules)
        return range(self.briscola_seats if calling else self.rules.players)

    @property
    def has_errors(self) -> bool:
        """Whether the game has a blind trick and a monte, in which a player can err."""
        return isinstance(self.rules, CallingRules) and self.rules.chiamata

    def how_many(self) -> Html:
        if "players" in OPTIONS[self.game]:
            return self.option("players")
        counts, title = {str(count): str(count) for count in SEATS}, labels.option_name("players")
        return choices("seats", title, counts, self.briscola_seats, tournament.six_rule())

    def name(self, seat: int) -> str:
        return self.names.get(seat, "").strip() or LETTERS[seat]

    def players(self) -> Child:
        fields = [
            h(
                "input",
                value=self.names.get(seat, ""),
                placeholder=label,
                aria_label=label,
                maxlength=LONGEST_NAME,
                autocomplete="off",
                autocapitalize="words",
                data_input="name",
                data_arg=seat,
            )
            for seat in self.seats
            for label in [_("Player %(letter)s", letter=LETTERS[seat])]
        ]
        if self.rules.clockwise:
            order = _("Names, clockwise round the table")
        else:
            order = _("Names, counter-clockwise round the table")
        return h("fieldset.sheet-names", h("legend", order), fields, id="names")

    def first_dealer(self, may_draw: bool) -> Html:
        dealers = {_RANDOM: _("Drawn at random")} if may_draw else {}
        dealers |= {str(seat): self.name(seat) for seat in self.seats}
        options = [
            h(
                "option",
                text,
                value=f"dealer={value}",
                selected=value == self.dealer,
                translate="yes" if value == _RANDOM else "no",
            )
            for value, text in dealers.items()
        ]
        return h("label.field", _("First dealer"), h("select", options, data_change="choose"))

    def option(self, name: str) -> Html:
        return option_field(self.game, name, self.rules.options[name])

    def house_rules(self, same_game: bool = False) -> Child:
        return [
            presets.length(self.game, self.rules.options),
            h("h3", _("House rules")),
            presets.fields(self.game, self.rules.options, same_game=same_game),
            self.has_errors and penalty_field(self.penalty),
        ]

    def alert(self) -> Html:
        return h("div", self.problem and h("p.notice.bad", self.problem), role="alert")

    def heading(self) -> Heading | None:
        """None, with the reason showing, if the names will not do."""
        try:
            names = [checked_name(self.name(seat)) for seat in self.seats]
        except Refusal as refusal:
            self.problem = rulings.explain(refusal)
            return None
        folded = [name.casefold() for name in names]
        if twice := [name for name in names if folded.count(name.casefold()) > 1]:
            self.problem = _("Two players are called %(name)s. Change one name.", name=twice[0])
            return None
        presets.remember(self.game, self.rules.options)
        drawn = self.dealer == _RANDOM
        dealer = random.SystemRandom().choice(self.seats) if drawn else int(self.dealer)
        heading = Heading(self.game, self.options[self.game], names, dealer, date.today())
        return heading._replace(penalty=self.penalty and self.has_errors)

    def do_choose(self, pairs: str) -> None:
        for choice in pairs.split("&"):
            self._choose(choice)

    def _choose(self, choice: str) -> None:
        name, _equals, value = choice.partition("=")
        if name in ("game", "dealer"):
            setattr(self, name, value)
        elif name == "seats":
            self.briscola_seats = int(value)
        else:
            self.options[self.game][name] = from_text(value)
        if self.dealer != _RANDOM and int(self.dealer) not in self.seats:
            self.dealer = _RANDOM

    def do_penalty(self, allowed: bool) -> None:
        self.penalty = allowed

    def do_name(self, seat: str, name: str) -> None:
        self.names[int(seat)], self.problem = name, ""


class Setup(HeadingForm, Screen):
    def __init__(self, sheets: dict[str, Sheet]) -> None:
        super().__init__(next((each for each in sheets.values() if not each.heading.ticket), None))
        self.sheets = sheets

    def render(self) -> Html:
        form = h(
            "form.panel.stack",
            h("h2", _("New sheet")),
            choices("game", _("Game"), {game: labels.game_name(game) for game in GAMES}, self.game),
            h("div", self.how_many(), id="how-many"),
            self.players(),
            self.first_dealer(may_draw=True),
            self.house_rules(),
            self.alert(),
            h("button.primary", _("Start the sheet"), type="submit", id="start"),
            data_submit="start",
        )
        title = h(
            "header.sheet-title",
            h("h1", _("Score sheet")),
            h("p.muted", _("You play with real cards, and Töa does the sums.")),
        )
        stored = [self._stored(key, sheet) for key, sheet in self.sheets.items()]
        earlier = stored and h("section", h("h2", _("Your sheets")), h("ul.sheet-shelf", stored))
        return framed("score", title, h("div.sheet-setup", form, earlier), fragment=addresses.NEW)

    def _stored(self, key: str, sheet: Sheet) -> Html:
        about = [
            h("b", handing_in.table_of(sheet) or labels.game_name(sheet.heading.game)),
            h("small", descriptions.progress(sheet)),
            h("small", join_names(sheet.names)),
        ]
        label = _("Delete this sheet")
        delete = button(icon("trash"), "delete", key, "quiet.icon-only", aria_label=label)
        return h("li", button(about, "open", key), delete)

    def do_start(self, _fields: object) -> None:
        if heading := self.heading():
            addresses.go_to_sheet(shelf.add(Sheet(heading)))

    def do_open(self, key: str) -> None:
        addresses.go_to_sheet(key)

    def do_delete(self, key: str) -> None:
        def delete() -> None:
            shelf.delete(key)
            del self.sheets[key]

        sheet = self.sheets[key]
        text = f"{labels.game_name(sheet.heading.game)} · {descriptions.progress(sheet)}"
        stage.open(Question(_("Delete this sheet for good?"), text, _("Delete"), delete))


class Amend(HeadingForm, Dialog):
    kind = "sheet-editor"

    def __init__(self, sheet: Sheet, change: Callable[[Sheet, Sheet], object]) -> None:
        super().__init__(sheet)
        self.sheet, self.change = sheet, change
        self.dealer = str(sheet.heading.first_dealer)

    def title(self) -> str:
        return _("Names and rules")

    def body(self) -> Child:
        note = h("p.muted", _("The deals already written are scored again with these rules."))
        fields: Child = (
            self.players(),
            self.first_dealer(may_draw=False),
            self.house_rules(same_game=True),
            note,
        )
        if self.sheet.heading.ticket:
            fixed = h("p.muted", _("The organiser sets the names and the rules."))
            fields = self.first_dealer(may_draw=False), fixed
        return h("form.stack", fields, id="heading", data_submit="save")

    def footer(self) -> Child:
        return [self.alert(), h("button.primary", _("Save"), type="submit", form="heading")]

    def do_save(self, _fields: object) -> None:
        if heading := self.heading():
            old = self.sheet.heading
            kept = heading._replace(day=old.day, accepted=old.accepted, ticket=old.ticket)
            try:
                self.change(self.sheet, Sheet(kept, self.sheet.entries))
            except Refusal as refusal:
                self.problem = descriptions.explain(refusal, kept.names)
