"""The deal of the day, and its result, which gives no card away."""

from datetime import date

from engine.errors import Refusal
from engine.formats.history import contest
from engine.formats.link.kinds import Replay
from engine.formats.record import RecordError
from engine.games.kinds import GAMES
from engine.games.options import checked_game
from engine.session.daily import SEAT, daily
from engine.session.sitting import Sitting
from web.app.platform import address
from web.app.share import contests, linked
from web.app.share.offers import ShareDialog
from web.app.store import history, saves
from web.app.text import faults, labels, rulings
from web.app.text.i18n import _
from web.app.text.players import daily_names
from web.app.ui import stage
from web.app.ui.icons import icon
from web.app.ui.markup import Html, h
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
        stage.spawn(_open(daily(game, day, daily_names())))


async def _open(fresh: Sitting) -> None:
    """The first finished try is the result, on whichever device it was played."""
    filed = await history.result_of(contest(fresh))
    tries = [each for each in saves.tried(fresh) if not filed or each.id == filed.id]
    if finished := [each for each in tries if each.finished]:
        return stage.show(DailyResult(finished[0]))
    if not filed:
        return go(Play(tries[0] if tries else fresh))
    try:
        fresh.match = filed.content().match
    except RecordError as error:
        return stage.show(linked.BadLink(faults.explain(error)))
    fresh.hints, fresh.undos = filed.hints, filed.undos
    fresh.earlier_tries = filed.earlier_tries
    return stage.show(DailyResult(fresh))


class DailyResult(linked.PlainPage):
    state = "result"

    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.match = sitting, sitting.match
        self.day = sitting.origin.day or date.today()
        self.fragment = contest(sitting)

    def entered(self) -> None:
        address.set_fragment(self.fragment)

    def render(self) -> Html:
        what, score, *rest = contests.daily_lines(self.sitting)
        others = (
            h("a.button", labels.game_name(game), href=f"#daily={game}")
            for game in GAMES
            if game != self.match.game or self.day != date.today()
        )
        return self.page(
            _("Deal of the day"),
            h(
                "div.panel.felt.day",
                h("p", what),
                h("strong", score),
                (h("p", line) for line in rest),
            ),
            button((icon("share"), _("Send the result")), "send-result", style="primary"),
            h("div.row", button(_("Challenge"), "challenge"), button(_("Replay"), "watch")),
            h("h2", _("Today’s other deals")),
            h("div.row", others),
            h("p.muted", _("The cards are the same for everyone, and new every day.")),
        )

    def do_send_result(self) -> None:
        stage.open(contests.send_daily(self.sitting))

    def do_challenge(self) -> None:
        stage.open(ShareDialog(self.sitting, SEAT, "challenge"))

    def do_watch(self) -> None:
        go(Replay(self.match, SEAT, len(self.match.deals) - 1, open_hands=True))
