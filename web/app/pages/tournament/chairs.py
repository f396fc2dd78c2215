"""One person's place in a round: a chair for a latecomer, or what becomes of a leaver's."""

from collections.abc import Callable, Sequence

from engine.games.seats import LONGEST_NAME
from engine.tournament import chairs
from engine.tournament.draw import LARGE, SMALL
from engine.tournament.names import folded
from engine.tournament.tournament import Tournament
from web.app.pages.tournament.document import Document, Step
from web.app.text.escaping import person
from web.app.text.i18n import _, in_turn
from web.app.text.tournament import round_name, table_name
from web.app.ui import stage
from web.app.ui.dialogs import Question
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Dialog, alert, button

_MOST_BUTTONS = 4  # of one kind; the rest are in a menu


def find_chairs(document: Document, players: Sequence[int]) -> None:
    """Ask about each newcomer in turn, if a round is being played."""
    now = document.now
    round = len(now.rounds) - 1
    if now.rounds and now.rounds[-1].playing and not now.is_final(round):
        waiting = chairs.waiting(now, round)
        if players := [player for player in players if player in waiting]:
            stage.open(Newcomer(document, round, players[0], players[1:]))


def open_round(tournament: Tournament, player: int) -> int | None:
    """The first round in which their chair or their rest is still to count."""
    for index, round in enumerate(tournament.rounds):
        resting = round.playing and player in round.seating.resting
        if resting or round.table_of(player) in round.playing:
            return index
    return None


class Chair(Dialog):
    kind = "tournament-dialog"
    after: Callable[[], object] | None = None

    def __init__(self, document: Document, round: int, player: int) -> None:
        self.document, self.round, self.player = document, round, player
        self.seen, self.still, self.problem = document.now, document.same_draw(), ""
        self.name = self.seen.names[player]
        self.title = person(self.name)
        self.picked: dict[str, str] = {}

    def step(self, step: Step) -> None:
        self.problem = self.document.change(step, self.still)
        if not self.problem:
            stage.close()
            self.then()

    def then(self) -> None:
        """Called once the change is made."""

    def at_table(self, player: int) -> str:
        return f"{self.seen.names[player]} · {self._table(player)}"

    def _table(self, player: int) -> str:
        table = self.seen.rounds[self.round].table_of(player) or 0
        return round_name(self.round, True) if self.seen.is_final(self.round) else table_name(table)

    def menu(self, do: str, label: str, texts: dict[int, str]) -> Child:
        """A choice that a button confirms, since arrow keys change a menu as they go."""
        if not texts:
            return None
        chosen = self.picked.get(do, "")
        options = [
            h("option", text, value=key, selected=str(key) == chosen, translate="no")
            for key, text in [("", ""), *texts.items()]
        ]
        select = h("select", options, data_change="select", data_arg=do)
        confirm = button(_("Save"), do, chosen, aria_disabled=not chosen)
        return h("div.row.chair-choice", h("label.field", label, select), confirm, id=f"menu-{do}")

    def by_name(self, players: Sequence[int]) -> dict[int, str]:
        ordered = sorted(players, key=lambda player: folded(self.seen.names[player]))
        return {player: self.at_table(player) for player in ordered}

    def redraw_button(self) -> Child:
        now = self.seen
        unplayed = self.round == len(now.rounds) - 1 and not any(now.rounds[-1].reports)
        return unplayed and not now.is_final(self.round) and button(_("Draw again"), "redraw-round")

    def do_select(self, do: str, value: str) -> None:
        self.picked[do], self.problem = value, ""

    def redrawn(self, now: Tournament) -> Tournament:
        return now.redrawn()

    def do_redraw_round(self) -> None:
        def redraw() -> None:
            if problem := self.document.change(self.redrawn, self.still):
                stage.notify(problem)
            elif self.after:
                self.after()

        text = _(
            "Everyone gets a new place, and the slips and sheets at the tables no longer count."
        )
        text = text if self.after else in_turn(text, _("You can undo this."))
        stage.open(Question(_("Draw again"), text, _("Draw again"), redraw))


class Newcomer(Chair):
    """For someone who rests, or has no place in the round. Those in the `queue` are asked next."""

    def __init__(
        self, document: Document, round: int, player: int, queue: Sequence[int] = ()
    ) -> None:
        super().__init__(document, round, player)
        self.queue = queue
        self.resting = player in self.seen.rounds[round].seating.resting

    def body(self) -> Child:
        now, round = self.seen, self.round
        vacant, room = chairs.vacant(now, round), chairs.with_room(now, round)
        others = [player for player in chairs.seated(now, round) if player not in vacant]
        enough = len(chairs.free(now, round)) >= SMALL and not now.is_final(round)
        ways = self.player not in now.away and [
            h(
                "p",
                _("Where does %(name)s play? The other tables go on as they are.", name=self.name),
            ),
            [
                button(_("In place of %(name)s", name=self.at_table(each)), "inherit", each)
                for each in vacant
            ],
            enough and button(_("At a new table"), "open-table"),
            self._sixth(room),
            self.menu("inherit", _("In place of someone who leaves"), self.by_name(others)),
            self.redraw_button(),
        ]
        rest = self.resting and [
            self.player not in now.away and button(_("Swap with someone"), "swap", self.player),
            button(_("Is not here, and gets no points for resting"), "absent"),
        ]
        return h("div.stack.chair-ways", ways, rest)

    def _sixth(self, tables: Sequence[int]) -> Child:
        if len(tables) > _MOST_BUTTONS:
            return self.menu("sixth", _("On a sixth chair"), {t: table_name(t) for t in tables})
        return [
            button(_("On a sixth chair at table %(number)s", number=table + 1), "sixth", table)
            for table in tables
        ]

    def footer(self) -> Child:
        later = _("Rests this round") if self.resting else _("Waits for the next round")
        return alert(self.problem), button(later, "wait", style="primary")

    def then(self) -> None:
        find_chairs(self.document, self.queue)

    def do_wait(self) -> None:
        stage.close()
        self.then()

    def do_sixth(self, table: str) -> None:
        self.step(lambda now: chairs.added(now, self.round, int(table), self.player))

    def do_inherit(self, leaver: str) -> None:
        gone = int(leaver)
        self.step(
            lambda now: chairs.exchanged(now, self.round, gone, self.player).attending(gone, False)
        )

    def do_open_table(self) -> None:
        self.step(lambda now: chairs.opened(now, self.round, self.player))

    def do_absent(self) -> None:
        player = self.player
        self.step(lambda now: chairs.dropped(now, self.round, player).attending(player, False))


class Leaver(Chair):
    """For someone at a table that has not reported. `after` follows once the chair is free."""

    def __init__(
        self,
        document: Document,
        round: int,
        player: int,
        after: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(document, round, player)
        self.title, self.after, self.newcomer = (
            in_turn(self.title, self._table(player), between=" · "),
            after,
            "",
        )

    def body(self) -> Child:
        now, round, player = self.seen, self.round, self.player
        tables, free = now.rounds[round].seating.tables, chairs.free(now, round)
        own = next(table for table in tables if player in table)
        spare = [p for p in chairs.seated(now, round, LARGE) if p not in own and p not in now.away]
        five = len(own) == SMALL
        more = {each: now.names[each] for each in free[_MOST_BUTTONS:]}
        swap = player not in now.away and not self.after
        text = _("If %(name)s does not play this round, and so scores nothing:", name=self.name)
        return h(
            "div.stack.chair-ways",
            swap and button(_("Swap with someone"), "swap", player),
            h("p", text),
            not five and button(_("The other five play on"), "drop"),
            [
                button(_("%(name)s takes the chair", name=now.names[each]), "heir", each)
                for each in free[:_MOST_BUTTONS]
            ],
            self.menu(
                "heir", _("Another player takes the chair"), more | self.by_name(spare * five)
            ),
            not now.is_final(round) and self._newcomer(),
            five
            and len(now.rounds[round].tables) > 1
            and button(_("Close the table: the others rest"), "close-table"),
            self.redraw_button(),
        )

    def _newcomer(self) -> Html:
        box = h(
            "input",
            value=self.newcomer,
            maxlength=LONGEST_NAME,
            autocomplete="off",
            autocapitalize="words",
            data_input="newcomer",
        )
        field = h("label.field", _("A newcomer takes the chair"), box)
        save = h("button", _("Save"), type="submit")
        return h("form.row.chair-choice", field, save, data_submit="enrol-heir", id="newcomer")

    def footer(self) -> Child:
        leaving = self.player in self.seen.away and not self.after
        stay = _("Leaves after this round") if leaving else _("Cancel")
        return alert(self.problem), button(stay, "close", style="primary" * leaving)

    def redrawn(self, now: Tournament) -> Tournament:
        return now.attending(self.player, False).redrawn()

    def leave(self, step: Step) -> None:
        self.step(lambda now: step(now).attending(self.player, False))

    def then(self) -> None:
        if self.after:
            self.after()
        elif (round := open_round(self.document.now, self.player)) is not None:
            ask(self.document, round, self.player)

    def do_drop(self) -> None:
        self.leave(lambda now: chairs.dropped(now, self.round, self.player))

    def do_heir(self, heir: str) -> None:
        self.leave(lambda now: chairs.exchanged(now, self.round, self.player, int(heir)))

    def do_newcomer(self, name: str) -> None:
        self.newcomer, self.problem = name, ""

    def do_enrol_heir(self, _fields: object) -> None:
        self.leave(
            lambda now: chairs.exchanged(
                now.joined([self.newcomer]), self.round, self.player, len(now.names)
            )
        )

    def do_close_table(self) -> None:
        self.leave(lambda now: chairs.closed(now, self.round, self.player))


def ask(document: Document, round: int, player: int) -> None:
    seated = document.now.rounds[round].table_of(player) is not None
    stage.open((Leaver if seated else Newcomer)(document, round, player))
