"""The deal of the day, and its result, with its par and the calendar."""

import asyncio
from datetime import date

from engine.errors import Refusal
from engine.formats.history import contest
from engine.formats.link.kinds import Replay, read
from engine.formats.record import RecordError
from engine.formats.saved_days import Day
from engine.games.options import checked_game
from engine.session.daily import PLAIN, SEAT, daily, link
from engine.session.par import RUNS
from engine.session.sitting import Sitting
from engine.session.streak import Timing
from web.app.coach import par
from web.app.platform import address
from web.app.share import contests, linked
from web.app.share.calendar import Calendar
from web.app.share.offers import ShareDialog
from web.app.store import days, saves
from web.app.text import faults, labels, rulings
from web.app.text.i18n import _, join_list
from web.app.text.players import daily_names
from web.app.ui import stage
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.router import Play, go
from web.app.ui.screen import button


def open_daily(asked: str) -> None:
    """`asked` is a game, perhaps followed by "&date=" and a day."""
    named, *pairs = map(address.unquote, asked.split("&"))
    written = dict(pair.partition("=")[::2] for pair in pairs).get("date", str(date.today()))
    try:
        game, day = checked_game(named), date.fromisoformat(written)
    except Refusal:
        stage.show(linked.BadLink(rulings.explain(Refusal("unknown-game", game=named[:40]))))
    except ValueError:
        problem = _("“%(text)s” is not a date such as 2026-12-25.", text=written[:40])
        stage.show(linked.BadLink(problem))
    else:
        stage.spawn(_open(daily(game, day, daily_names(), PLAIN in pairs)))


async def _open(fresh: Sitting) -> None:
    """The first finished try is the result, on whichever device it was played."""
    result = await days.result_of(name := contest(fresh))
    filed = result.match if result else None
    timing: Timing = result.played.timing if result else "on-time"
    tries = [each for each in saves.tried(fresh) if not filed or each.id == filed.id]
    if finished := [each for each in tries if each.finished]:
        return stage.show(DailyResult(finished[0], timing))
    if not filed:
        if not tries:
            days.keep(name, days.kept(name)._replace(begun=date.today()))
        return go(Play(tries[0] if tries else fresh))
    try:
        fresh.match = filed.content().match
    except RecordError as error:
        return stage.show(linked.BadLink(faults.explain(error)))
    fresh.hints, fresh.undos = filed.hints, filed.undos
    fresh.earlier_tries = filed.earlier_tries
    return stage.show(DailyResult(fresh, timing))


class DailyResult(linked.PlainPage):
    state = "result"

    def __init__(self, sitting: Sitting, timing: Timing) -> None:
        self.sitting, self.match, self.timing = sitting, sitting.match, timing
        self.calendar = Calendar(table="")
        self.parts = (self.calendar,)
        self.stalled = False  # the worker has failed

    def entered(self) -> None:
        address.set_fragment(link(self.sitting))
        stage.run(self.do_seen_again)
        if days.kept_for(self.sitting).par is None:
            stage.spawn(self._await_par())

    async def _await_par(self) -> None:
        work = par.work_out(self.sitting)
        while not work.done():
            await asyncio.wait([work], timeout=1)
            stage.refresh()
        found = days.kept_for(self.sitting).par
        self.stalled = found is None
        stage.refresh()
        if found is not None:
            stage.announce(contests.against_par(self.match, found))

    def render(self) -> Html:
        what, score, *rest = contests.daily_lines(self.sitting, self.timing)
        day = days.kept_for(self.sitting)
        result = h("p", what), h("strong", score), [h("p", line) for line in rest]
        expert = button(_("Watch the expert"), "watch-expert", aria_disabled=day.par is None)
        return self.page(
            _("Deal of the day"),
            h("div.panel.felt", h("div.day", result), h("div.par", self._par(day))),
            button((icon("share"), _("Send the result")), "send-result", style="primary"),
            h("div.row", expert, button(_("Replay"), "watch"), button(_("Challenge"), "challenge")),
            self.calendar.render(),
            h("p.muted", _("The cards are the same for everyone, and new every day.")),
        )

    def _par(self, day: Day) -> Child:
        if self.stalled:
            again = button(_("Reload the page"), "reload")
            return h("p", _("The expert is not answering, so there is no par yet.")), again
        if day.par is None:
            words = _("The expert is playing your cards, to set the par.")
            return h("p", words), h("progress", value=len(day.scores), max=RUNS, aria_label=words)
        scores = join_list([contests.amount(self.match, score) for score in day.scores])
        value = _("Par: %(par)s", par=contests.amount(self.match, day.par))
        basis = _("Par is the expert’s average with your cards: %(scores)s.", scores=scores)
        if len(set(day.scores)) == 1:
            basis = _("Par is what the expert scores with your cards.")
        verdict = h("b", contests.against_par(self.match, day.par))
        return verdict, h("p", value, data_par=f"{day.par:g}"), h("small", basis)

    async def do_seen_again(self) -> None:
        await self.calendar.load()

    def do_send_result(self) -> None:
        stage.open(contests.DailyDialog(self.sitting, self.timing))

    def do_watch_expert(self) -> None:
        if (day := days.kept_for(self.sitting)).par is None:
            return
        try:
            match = read(day.replays[0]).match.renamed(SEAT, labels.level_name("expert"))
        except RecordError as error:
            stage.notify(faults.explain(error))
        else:
            go(Replay(match, SEAT, len(match.deals) - 1, open_hands=True))

    def do_challenge(self) -> None:
        stage.open(ShareDialog(self.sitting, SEAT, "challenge"))

    def do_watch(self) -> None:
        go(Replay(self.match, SEAT, len(self.match.deals) - 1, open_hands=True))
