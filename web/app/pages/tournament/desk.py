"""The organiser's screen: what to do next, then a round, the standings, the people or the rules."""

from collections.abc import Callable

from engine.tournament.round import Clock
from engine.tournament.standings import Board
from web.app.pages.tournament import (
    addresses,
    board,
    chairs,
    people,
    regulation,
    timer,
    upsets,
    wording,
)
from web.app.pages.tournament.arrivals import Inbox
from web.app.pages.tournament.document import Document
from web.app.pages.tournament.plan_form import Replan
from web.app.pages.tournament.rounds import Rounds
from web.app.pages.tournament.season import clubs
from web.app.pages.tournament.season.naming import Begin
from web.app.text.i18n import _
from web.app.text.tournament import round_name
from web.app.ui import router, saving, stage
from web.app.ui.dialogs import Question
from web.app.ui.frame import framed
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button


class Desk(board.WithBoard):
    state = "tournament"

    def __init__(self, document: Document) -> None:
        self.document = document
        self.inbox = Inbox(document, self._recorded)
        self.rounds = Rounds(document, self.inbox)
        self.parts = (self.rounds, document)
        self.chosen = ""  # a round's index or a part's name; until then, whatever is under way
        self.persistence = saving.Persistence()

    def entered(self) -> None:
        stage.spawn(timer.tick(self.document))
        stage.run(self.persistence.find_out, len(self.document.copy.revision.states) == 1)

    def notice(self) -> Child:
        return self.document.notice()

    def board(self) -> Board:
        return self.document.now.board()

    def render(self) -> Html:
        now, standings = self.document.now, self.board()
        tabs = {str(at): round_name(at, now.is_final(at)) for at in range(len(now.rounds))}
        usual = "standings" if now.over else [*tabs][-1] if tabs else "players"
        tabs |= {"standings": _("Standings"), "players": _("Players"), "rules": _("Rules")}
        shown = self.chosen if self.chosen in tabs else usual
        buttons = [
            button(text, "show", name, id=f"show-{name}", aria_pressed=name == shown)
            for name, text in tabs.items()
        ]
        fragment = addresses.of(self.document.key)
        wall = "#" + addresses.of(self.document.key, "wall")
        more = h(
            "div.sheet-tools.no-print.tournament-more",
            h("a.button", icon("eye"), _("Wall view"), href=wall, target="_blank"),
            button([icon("calendar"), _("Season")], "season"),
            h("a.button", icon("plus"), _("New or earlier tournament"), href=f"#{addresses.NEW}"),
        )
        body = h(
            "div.tournament-desk",
            h("section.sheet-next.felt", self._next(standings), id="next"),
            h("div.row.tournament-tabs.no-print", buttons, id="tabs"),
            h("section.stack.tournament-part", self._part(shown, standings), id=f"part-{shown}"),
            more,
            self.persistence.render(),
        )
        return framed("tournament", board.heading(standings), body, fragment=fragment)

    def _part(self, shown: str, standings: Board) -> Child:
        if shown == "standings":
            return [board.section(standings), self.other_ways()]
        if shown == "players":
            return people.register(self.document.now)
        if shown == "rules":
            return regulation.page(self.document.now)
        return self.rounds.render(int(shown))

    def _next(self, standings: Board) -> Child:
        now = self.document.now
        if upset := now.upset():
            question = h("div.tournament-upset", upsets.question(now, upset))
            return [question, timer.face(now), h("div.row.no-print", upsets.answers())]
        if now.over:
            again = h("div.row.no-print", button(_("Next evening"), "next-evening"), id="again")
            over = h("h2", _("The tournament is over"))
            return [over, board.podium(standings), timer.face(now), again]
        count, missing = len(now.rounds), now.missing
        title, state = wording.progress(now)
        draw = _("Draw round %(number)s", number=count + 1)
        draw = _("Draw the final") if now.to_draw == "final" else draw
        can_draw = now.to_draw == "round" or (now.to_draw == "final" and not missing)
        actions = [
            bool(missing) and button(_("Take in a result"), "receive", None, "primary", id="take"),
            can_draw and button(draw, "draw", None, "primary" * (not missing), id="draw"),
        ]
        return [
            h("h2", title),
            h("p", state, id="state"),
            timer.face(now),
            timer.left(now) is not None and self._clock_tools(now.rounds[-1].clock),
            h("div.row", actions, id="actions"),
        ]

    def _clock_tools(self, clock: Clock) -> Html:
        switch = _("Start the clock") if clock.since is None else _("Stop the clock")
        stopped = clock.since is None and clock != Clock()
        reset = stopped and button(_("Reset the clock"), "reset-clock")
        return h("div.row", button(switch, "clock", id="switch"), reset, id="clock-tools")

    def _recorded(self, round: int) -> None:
        self.chosen = "" if round == len(self.document.now.rounds) - 1 else str(round)

    def do_show(self, part: str) -> None:
        self.chosen = part

    def do_draw(self) -> None:
        still = self.document.same_draw()

        def draw() -> None:
            self.document.attempt(lambda now: now.drawn(), still)
            self.chosen = ""

        if self.document.now.missing:
            text = _("Some tables have not given their result. You can still take it in later.")
            stage.open(Question(_("Draw the next round now?"), text, _("Yes"), draw))
        else:
            draw()

    def do_clock(self) -> None:
        self._set(self.document.now.rounds[-1].clock.switched(timer.now()))

    def do_reset_clock(self) -> None:
        self._set(Clock())

    def _set(self, clock: Clock) -> None:
        self.document.attempt(lambda now: now.timed(clock), self.document.same_draw())

    def do_attend(self, player: str, present: bool) -> None:
        who = int(player)
        self.document.attempt(lambda now: now.attending(who, present))
        if present:
            chairs.find_chairs(self.document, [who])
        elif (round := chairs.open_round(self.document.now, who)) is not None:
            chairs.ask(self.document, round, who)

    def do_settle(self, way: str) -> None:
        seen = self.document.now.rounds
        self.document.attempt(
            lambda now: now.settled(way == "keep"), lambda now: now.rounds == seen
        )
        self.chosen = ""

    def do_season(self) -> None:
        self._in_season(addresses.season)

    def do_next_evening(self) -> None:
        self._in_season(addresses.next_evening)

    def _in_season(self, address: Callable[[str], str]) -> None:
        if key := clubs.season_of(self.document.now):
            router.go(address(key))
        else:
            stage.open(Begin(self.document.now, address))

    def do_enrol(self) -> None:
        stage.open(people.Enrol(self.document))

    def do_rename(self, player: str) -> None:
        stage.open(people.Rename(self.document, int(player)))

    def do_replan(self) -> None:
        stage.open(Replan(self.document))
