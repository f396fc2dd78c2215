"""The deal of the day, and its result, which gives no card away."""

from datetime import date

from engine.errors import Refusal
from engine.formats.history import contest
from engine.formats.link.kinds import Replay
from engine.formats.record import RecordError
from engine.games.kinds import GAMES
from engine.games.options import checked_game
from engine.games.seats import places
from engine.session.daily import SEAT, daily
from engine.session.sitting import Sitting
from web.app.platform import address
from web.app.share import linked
from web.app.share.offers import ShareDialog, helped
from web.app.share.send import SendDialog
from web.app.store import history, saves
from web.app.text import faults, labels, rulings
from web.app.text.i18n import _, format_date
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
    filed = await history.result_of(contest(fresh))
    saved = saves.load(saves.slot_of(fresh))
    if saved and saved.origin == fresh.origin:
        go(Play(saved, "result" if saved.finished else "table"))
    elif filed:
        try:
            fresh.match = filed.content().match
        except RecordError as error:
            return stage.show(linked.BadLink(faults.explain(error)))
        fresh.hints, fresh.undos = filed.hints, filed.undos
        fresh.earlier_tries = filed.earlier_tries
        stage.show(DailyResult(fresh))
    else:
        if saved and not saved.finished:
            go(Play(saved))
        linked.take_up(fresh)
    return None


class DailyResult(linked.PlainPage):
    state = "result"

    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.match = sitting, sitting.match
        self.day = sitting.origin.day or date.today()
        self.fragment = contest(sitting)

    def entered(self) -> None:
        address.set_fragment(self.fragment)

    def lines(self) -> list[str]:
        """The score and the place say how it went, but not the contract, the call or a card."""
        match = self.match
        score = match.scores[SEAT]
        won = labels.tokens(score) if match.rules.tokens else labels.points(score)
        place = places(match.scores)[SEAT]
        return [
            f"{labels.game_name(match.game)} · {format_date(self.day)}",
            "+" * (score > 0) + won,
            _("Place %(place)s of %(count)s", place=place, count=match.players),
            *[helped()] * bool(self.sitting.hints or self.sitting.undos),
            *[labels.try_number(self.sitting.earlier_tries + 1)] * bool(self.sitting.earlier_tries),
        ]

    def render(self) -> Html:
        what, score, *rest = self.lines()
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
        text = "\n".join(["Töa · " + _("Deal of the day"), *self.lines()])
        note = _("This shows no cards. The link opens the deal of the day.")
        stage.open(SendDialog(_("Send the result"), self.fragment, note, text))

    def do_challenge(self) -> None:
        stage.open(ShareDialog(self.sitting, SEAT, "challenge"))

    def do_watch(self) -> None:
        go(Replay(self.match, SEAT, len(self.match.deals) - 1, open_hands=True))
