"""The progress page."""

import asyncio
from datetime import date

from engine.formats.history import Summary
from engine.games.kinds import GAMES, SIMPLEST_FIRST, Game, member
from web.app.coach import examiner, thinker
from web.app.pages.progress import practice, rating
from web.app.pages.progress.backlog import Backlog
from web.app.pages.progress.statistics import statistics
from web.app.platform import address, database
from web.app.share.calendar import Calendar
from web.app.store import coaching, history
from web.app.text import labels
from web.app.text.i18n import _, ngettext
from web.app.ui import saving, stage
from web.app.ui.frame import framed
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h, join
from web.app.ui.screen import Screen, button, choices


class ProgressPage(Screen):
    state = "loading"

    def __init__(self) -> None:
        self.chosen = member(address.fragment().removeprefix("game="), GAMES)
        self.matches: list[Summary] = []
        self.backlog = Backlog(())
        self.calendar = Calendar()
        self.parts = (self.calendar,)
        self.unaided = self.stalled = False
        self.trouble = ""
        self._judging: asyncio.Future[None] | None = None
        self._statistics: dict[tuple[Game, bool], Html] = {}
        self._read_coach()
        examiner.listeners[:] = [self._advanced]

    @property
    def game(self) -> Game:
        """Unless one is chosen, that which was played last."""
        played = [(deals[-1].ended, game) for game, deals in self.judged.items() if deals]
        played += [(each.ended, each.game) for each in self.queue.deals]
        played += [(int(match.ended.timestamp()), match.game) for match in self.matches[:1]]
        return self.chosen or (max(played)[1] if played else SIMPLEST_FIRST[0])

    def entered(self) -> None:
        stage.spawn(self._arrive())

    def do_seen_again(self) -> None:
        """Another tab may have played on, or the day may have changed."""
        if self.state != "loading":
            stage.spawn(self._arrive())

    async def _arrive(self) -> None:
        try:
            self.matches, self.trouble = (await history.read()).matches, ""
        except database.Unavailable as trouble:
            self.trouble = saving.explain(trouble)
        await self.calendar.load(self.matches)
        self._statistics.clear()
        self._read_coach()
        self.chosen, self.state = self.game, "progress"  # it stays put while deals are judged
        if not self._judging or self._judging.done():
            self.backlog = Backlog(self.matches)
            self._judging = stage.spawn(self._judge())
        stage.refresh()

    def _read_coach(self) -> None:
        self.judged = {game: coaching.own(coaching.judged(game)) for game in GAMES}
        self.mistakes, self.queue = coaching.own(coaching.mistakes()), coaching.queue()

    def _advanced(self) -> None:
        if stage.screen is self:
            self._read_coach()
            stage.refresh()

    async def _judge(self) -> None:
        self.stalled = False
        try:
            self.stalled = not await asyncio.shield(examiner.resume(at_once=True))
            if self.queue.asked:
                await self.backlog.work_off(self._advanced)
                self._ask(False)
                stage.announce(_("The coach has finished."))
        except thinker.Unavailable:
            self.stalled = True
        self._advanced()

    # The markup

    def render(self) -> Html:
        game = self.game
        names = {each: labels.game_name(each) for each in SIMPLEST_FIRST}
        games = choices("game", _("Game"), names, game)
        report = rating.report(game, self.judged[game], self._status())
        strength = h("h2", _("Your strength")), games, report, rating.method(self.backlog.untold)
        parts = (
            h(
                "section.panel.stack.my-practice",
                practice.invitation(self.mistakes, date.today()),
                id="practice",
            ),
            h("section.stack.my-strength", strength, id="strength"),
            self.calendar.render(),
            h("section.stack", self._figures(game), id="statistics"),
        )
        title, fragment = h("h1", _("Your progress")), f"game={game}" if self.chosen else ""
        return framed("progress", title, h("div.progress-parts", parts), fragment=fragment)

    def _figures(self, game: Game) -> Child:
        if (key := (game, self.unaided)) not in self._statistics:
            self._statistics[key] = join(statistics(self.matches, *key))
        return (
            self._statistics[key] and h("h2", _("Statistics")),
            self.trouble and h("p.notice.bad", self.trouble, role="alert"),
            self._statistics[key],
            h("a.button", icon("history"), _("Your matches"), href="../history/"),
        )

    def _status(self) -> Child:
        backlog, waiting = self.backlog, len(self.queue.deals)
        if self.stalled:  # a worker that did not start, or hangs, is replaced only with the page
            text = _("The coach is not answering. Your deals will wait for it.")
            body: Child = h("p", text), button(_("Reload the page"), "reload")
        elif self.queue.asked and backlog.matches:
            text = _("Deals judged: %(done)s of %(all)s", done=backlog.done, all=backlog.total)
            bar = h("progress", value=backlog.done, max=backlog.total, aria_label=text)
            body = h("p", text), bar, button(_("Stop"), "stop", id="judge")
        elif waiting:
            text = ngettext(
                "The coach has %(num)d deal still to judge.",
                "The coach has %(num)d deals still to judge.",
                waiting,
            )
            body = h("p", text), h("progress", aria_label=text)
        elif backlog.matches:
            text = ngettext(
                "%(num)d earlier match has not been judged.",
                "%(num)d earlier matches have not been judged.",
                len(backlog.matches),
            )
            body = h("p", text), button(_("Judge earlier matches"), "judge", id="judge")
        else:
            body = None
        return body and h("div.panel.stack.coach-at-work", body, id="judging")

    # Commands

    def do_choose(self, choice: str) -> None:
        self.chosen = member(choice.removeprefix("game="), GAMES)
        address.set_fragment(choice)

    def do_unaided(self, checked: bool) -> None:
        self.unaided = checked

    def do_practise(self) -> None:
        if not practice.show_next(self._return):
            self._read_coach()

    def _return(self) -> None:
        self._read_coach()
        stage.show(self)

    def _ask(self, asked: bool) -> None:
        self.queue = coaching.queue()._replace(asked=asked)
        coaching.QUEUE.save(self.queue)

    def do_judge(self) -> None:
        self._ask(True)
        self._judge_afresh()

    def _judge_afresh(self) -> None:
        if self._judging:
            self._judging.cancel()
        self._judging = stage.spawn(self._judge())

    def do_stop(self) -> None:
        self._ask(False)
        self._judge_afresh()
