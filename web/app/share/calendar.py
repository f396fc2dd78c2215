"""The deals of the day on a calendar, with the streak. It is a part of whichever screen has it."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta

from engine.formats.history import Summary
from engine.formats.record import RecordError
from engine.games.kinds import GAMES, SIMPLEST_FIRST, Game
from engine.session.sitting import daily_address
from engine.session.streak import Timing, streak
from web.app.share import contests
from web.app.store import days
from web.app.text import labels
from web.app.text.i18n import _, format_date, format_month, in_turn, ngettext, weekdays
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button, tool

_FIRST = date(2000, 1, 1)


class Calendar:
    def __init__(self, table: str = "../play/") -> None:
        """`table` is the address of the page on which deals are played."""
        self.table = table
        self.results: dict[str, days.Result] = {}
        self._loaded = False
        self._chosen: date | None = None  # if none, it follows today across midnight
        self._month: date | None = None

    async def load(self, matches: Iterable[Summary] | None = None) -> None:
        """From the history, unless the screen has read that already."""
        self.results = await days.results() if matches is None else days.results_among(matches)
        self._loaded = True

    def render(self) -> Child:
        """Nothing until it has loaded, so that no day looks unplayed for a moment."""
        if not self._loaded:
            return None
        today = date.today()
        chosen = min(self._chosen or today, today)
        missed = chosen < today and self._timing(chosen) != "on-time"
        return h(
            "section.calendar",
            h("h2", _("Deals of the day"), id="calendar-title"),
            self._streak(),
            self._sheet(today, chosen),
            h(
                "div.deals",
                h("h3", _("Today") if chosen == today else format_date(chosen), aria_live="polite"),
                h("ul", [h("li", self._deal(game, chosen)) for game in SIMPLEST_FIRST]),
                missed and h("p.muted", _("A deal played late adds nothing to a streak.")),
            ),
            aria_labelledby="calendar-title",
            id="calendar",
        )

    def _streak(self) -> Child:
        """A streak that has ended is not mentioned."""
        run, longest = streak(
            [each.played for each in self.results.values()], datetime.now().astimezone()
        )
        going = ngettext("%(num)d day in a row", "%(num)d days in a row", run)
        best = ngettext(
            "Your best: %(num)d day in a row", "Your best: %(num)d days in a row", longest
        )
        return h(
            "p.streak",
            bool(run) and h("strong", going),
            longest > max(run, 1) and (" ", h("span.muted", best)),
            data_streak=run,
        )

    def _sheet(self, today: date, chosen: date) -> Html:
        first = self._shown()
        length = (_month_after(first, 1) - first).days
        cells = [self._day(first + timedelta(n), today, chosen) for n in range(length)]
        back = tool("month-before", _("Previous month"), "back", aria_disabled=first <= _FIRST)
        on = tool(
            "month-after", _("Next month"), "next", aria_disabled=first == today.replace(day=1)
        )
        return h(
            "div.month",
            h("header", back, h("h3", format_month(first), id="month", aria_live="polite"), on),
            h(
                "div.dates",
                [h("small", name, aria_hidden=True) for name in weekdays()],
                [h("span")] * first.weekday(),
                cells,
                role="group",
                aria_labelledby="month",
            ),
            h(
                "p.key",
                h("span.on-time", icon("check"), _("Played on the day")),
                h("span.late", icon("history"), _("Played late")),
            ),
        )

    def _day(self, day: date, today: date, chosen: date) -> Html:
        if day > today:
            return h("span.muted", day.day, aria_hidden=True)
        timing = self._timing(day)
        said = [contests.timing_name(timing)] if timing else []
        return button(
            (day.day, timing and icon("check" if timing == "on-time" else "history")),
            "day",
            day.isoformat(),
            timing or "",
            id=f"day-{day.isoformat()}",
            aria_label=in_turn(format_date(day), *said, between=", "),
            aria_pressed=day == chosen,
            aria_current="date" if day == today else None,
        )

    def _timing(self, day: date) -> Timing | None:
        """Any one game is enough for a day."""
        found = [self.results.get(daily_address(game, day)) for game in GAMES]
        timings = [each.played.timing for each in found if each]
        return "on-time" if "on-time" in timings else next(iter(timings), None)

    def _deal(self, game: Game, day: date) -> Html:
        contest = daily_address(game, day)
        lines = [_("Play this deal")]
        if result := self.results.get(contest):
            lines, par = [], days.kept(contest).par
            with suppress(RecordError):
                match = result.match.content().match
                lines = [contests.score_line(match)]
                lines += [] if par is None else [contests.against_par(match, par)]
            lines += contests.untimely(result.played.timing)
        name, note = labels.game_name(game), in_turn(*lines, between=" · ")
        style = "a.button" + ".done" * bool(result)
        return h(style, h("b", name), " ", h("small", note), href=f"{self.table}#{contest}")

    def _shown(self) -> date:
        latest = date.today().replace(day=1)
        return max(_FIRST, min(self._month or latest, latest))

    def do_day(self, day: str) -> None:
        self._chosen = date.fromisoformat(day)

    def do_month_before(self) -> None:
        self._month = _month_after(self._shown(), -1)

    def do_month_after(self) -> None:
        self._month = _month_after(self._shown(), 1)


def _month_after(first: date, months: int) -> date:
    year, month = divmod(12 * first.year + first.month - 1 + months, 12)
    return date(year, month + 1, 1)
