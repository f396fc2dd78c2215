"""Starting a sheet, and changing its names and rules afterwards."""

import random
from collections.abc import Callable
from datetime import date

from engine.errors import Refusal
from engine.games.kinds import CATALOGUE, GAMES
from engine.games.options import Options, complete
from engine.games.seats import LETTERS
from engine.sheet.calling import SEATS
from engine.sheet.sheet import Heading, Sheet
from web.app.pages.score import addresses, descriptions, handing_in
from web.app.pages.score.notation import notation_of
from web.app.rules_form import fields
from web.app.rules_form.real_cards import RealCardsForm
from web.app.rules_form.request import as_options
from web.app.store.kinds import SHEETS
from web.app.text import house_rules, labels, tournament
from web.app.text.i18n import _, format_date, join_names, ngettext
from web.app.ui.dialogs import Form
from web.app.ui.documents import DocumentList
from web.app.ui.frame import framed, masthead
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Screen, alert, choices

_RANDOM = "random"


class HeadingForm(RealCardsForm):
    """The fields of a sheet's heading, filled in from an earlier sheet if there is one."""

    def __init__(self, like: Sheet | None) -> None:
        super().__init__(*like.heading[:2] if like else (GAMES[0], None))
        self.names = dict(enumerate(like.names if like else ()))
        self.one_sits_out = self.was_six = bool(like and len(like.names) > like.rules.players)
        self.penalty = bool(like and like.heading.penalty)
        self.dealer: int | str = _RANDOM
        self.own_length = False  # the number of deals was chosen on this form

    @property
    def options(self) -> Options:
        """Whole turns of the deal stay whole turns when a sixth player comes or goes."""
        options = super().options
        if self.own_length or "deals" not in options:
            return options
        seats, other = SEATS[::-1] if self.one_sits_out else SEATS
        deals, allowed = int(options["deals"]), CATALOGUE[self.game].options["deals"].values
        if deals % seats and not deals % other and (self.one_sits_out or self.was_six):
            deals = deals // other * seats
        return complete(self.game, {**options, "deals": deals}) if deals in allowed else options

    def do_choose(self, pairs: str) -> None:
        self.own_length |= "deals" in as_options(pairs)
        super().do_choose(pairs)

    @property
    def seats(self) -> range:
        """In a game for tokens there may be one more, since the dealer can sit out."""
        return range(self.rules.players + (self.rules.tokens and self.one_sits_out))

    def how_many(self) -> Child:
        if not self.rules.tokens:
            return super().how_many()
        counts, title = {str(count): str(count) for count in SEATS}, labels.option_name("players")
        return choices("seats", title, counts, len(self.seats), tournament.six_rule())

    def name(self, seat: int) -> str:
        return self.names.get(seat, "").strip() or LETTERS[seat]

    def players(self) -> Child:
        inputs = [
            fields.player(seat, self.names.get(seat, ""), label, placeholder=label)
            for seat in self.seats
            for label in [_("Player %(letter)s", letter=LETTERS[seat])]
        ]
        if self.rules.clockwise:
            order = _("Names, clockwise round the table")
        else:
            order = _("Names, counter-clockwise round the table")
        return h("fieldset.sheet-names", h("legend", order), inputs, id="names")

    def first_dealer(self, may_draw: bool) -> Html:
        dealers: dict[int | str, str] = {_RANDOM: _("Drawn at random")} if may_draw else {}
        dealers |= {seat: self.name(seat) for seat in self.seats}
        return fields.menu("dealer", _("First dealer"), dealers, self.dealer)

    def heading(self) -> Heading | None:
        """None, with the reason showing, if the names will not do."""
        if not (names := self.checked(map(self.name, self.seats))):
            return None
        self.agreed()
        drawn = self.dealer == _RANDOM
        dealer = random.SystemRandom().choice(self.seats) if drawn else int(self.dealer)
        heading = Heading(self.game, self.options, names, dealer, date.today())
        return heading._replace(penalty=self.penalty and self.has_errors)

    def choose_own(self, name: str, value: int | str) -> None:
        if name == "dealer":
            self.dealer = value
        else:
            self.one_sits_out = value != self.rules.players

    def changed(self) -> None:
        if self.dealer not in self.seats:
            self.dealer = _RANDOM

    def do_name(self, seat: str, name: str) -> None:
        self.names[int(seat)], self.problem = name, ""


def _describe(sheet: Sheet) -> list[str]:
    day = format_date(sheet.heading.day, "medium")
    deals = ngettext("%(num)d deal", "%(num)d deals", sheet.number - 1)
    return [handing_in.title(sheet), f"{day} · {deals}", join_names(sheet.names)]


class Setup(HeadingForm, Screen):
    def __init__(self) -> None:
        self.earlier = DocumentList(SHEETS, _describe, addresses.go_to_sheet)
        self.parts = (self.earlier,)
        sheets = self.earlier.documents.values()
        super().__init__(next((each for each in sheets if not each.heading.ticket), None))

    def render(self) -> Html:
        form = h(
            "form.panel.stack",
            h("h2", _("New sheet")),
            self.fields(self.players(), self.first_dealer(may_draw=True)),
            alert(self.problem),
            h("button.primary", _("Start the sheet"), type="submit", id="start"),
            data_submit="start",
        )
        title = masthead(_("Score sheet"), _("You play with real cards, and Töa does the sums."))
        earlier = self.earlier.render(
            _("Your sheets"), _("Delete this sheet"), _("Delete this sheet for good?")
        )
        return framed("score", title, h("div.sheet-setup", form, earlier), fragment=addresses.NEW)

    def do_start(self, _fields: object) -> None:
        if heading := self.heading():
            addresses.go_to_sheet(SHEETS.add(Sheet(heading)))


class Amend(HeadingForm, Form):
    kind, games = "sheet-editor", ()

    def __init__(self, sheet: Sheet, change: Callable[[Sheet, Sheet], object]) -> None:
        super().__init__(sheet)
        self.sheet, self.change = sheet, change
        self.dealer, self.own_length = sheet.heading.first_dealer, True
        self.title = _("Names and rules")

    def how_many(self) -> None:
        """The rows are written for these players."""

    def body(self) -> Child:
        dealer = self.first_dealer(may_draw=False)
        note = h("p.muted", _("The deals already written are scored again with these rules."))
        fixed = h("p.muted", _("The organiser sets the names and the rules."))
        ticket = self.sheet.heading.ticket
        content = (dealer, fixed) if ticket else (self.fields(self.players(), dealer), note)
        return self.form(content)

    def do_save(self, _fields: object) -> None:
        if heading := self.heading():
            old = self.sheet.heading
            kept = heading._replace(
                day=old.day,
                accepted=old.accepted,
                ticket=old.ticket,
                late=old.late,
                matches=old.matches,
            )
            try:
                self.change(self.sheet, Sheet(kept, self.sheet.entries))
            except Refusal as refusal:
                self.problem = self._clash(kept) or descriptions.explain(refusal, kept.names)

    def _clash(self, heading: Heading) -> str:
        if not (found := self.sheet.clash(heading)):
            return ""
        row, option = found
        return _(
            "Deal %(number)s (%(deal)s) does not fit this rule: “%(rule)s” "
            "Correct that row first, or keep the rule as it was.",
            number=row.number,
            deal=notation_of(self.sheet).headline(row),
            rule=house_rules.sentence(option, heading.options[option]),
        )
