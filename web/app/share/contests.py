"""How a deal of the day or a challenge went, in words that give no card away."""

from datetime import date

from engine.formats.history import contest
from engine.formats.link.kinds import Attempt, Challenge
from engine.games.match import Match
from engine.games.seats import places
from engine.session.daily import SEAT, link
from engine.session.par import score_of
from engine.session.sitting import Sitting
from engine.session.streak import Timing
from web.app.share.offers import helped
from web.app.share.send import SendDialog
from web.app.store import days
from web.app.text import labels
from web.app.text.i18n import N_, _, format_date, format_number
from web.app.ui import stage
from web.app.ui.markup import Child

_TIMINGS: dict[Timing, str] = {
    "on-time": N_("Played on the day"),
    "late": N_("Played late"),
    "early": N_("Played early"),
}


def score_line(match: Match) -> str:
    score, sign = score_of(match), "+" * _signed(match)
    won = labels.tokens(score) if match.rules.tokens else labels.points(score)
    return sign * (score > 0) + won


def _signed(match: Match) -> bool:
    """Card points are counted, and not won or lost."""
    return match.results[-1].points_of(SEAT) is None


def amount(match: Match, value: float) -> str:
    """A score or a par, as a bare number."""
    return format_number(value, int(value != round(value)), signed=_signed(match))


def against_par(match: Match, par: float) -> str:
    if (score := score_of(match)) == par:
        return _("At par")
    return _("Above par") if score > par else _("Below par")


def timing_name(timing: Timing) -> str:
    return _(_TIMINGS[timing])


def untimely(timing: Timing) -> list[str]:
    return [] if timing == "on-time" else [timing_name(timing)]


def daily_lines(sitting: Sitting, timing: Timing) -> list[str]:
    """The score and the place say how it went, but not the contract, the call or a card."""
    match = sitting.match
    what = f"{labels.game_name(match.game)} · {format_date(sitting.origin.day or date.today())}"
    if not sitting.finished:
        return [what]
    result = match.results[-1]
    place = _("Place %(place)s of %(count)s", place=places(match.scores)[SEAT], count=match.players)
    won_or_lost = _("Deal won") if result.won(SEAT) else _("Deal lost")
    return [
        what,
        score_line(match),
        place if _signed(match) else _("A tie") if result.void else won_or_lost,
        *[helped()] * bool(sitting.hints or sitting.undos),
        *[labels.try_number(sitting.earlier_tries + 1)] * bool(sitting.earlier_tries),
        *untimely(timing),
    ]


class DailyDialog(SendDialog):
    def __init__(self, sitting: Sitting, timing: Timing) -> None:
        self.sitting, self.timing = sitting, timing
        note = _("This shows no cards. The link opens the deal of the day.")
        title = _("Send the result") if sitting.finished else _("Share")
        super().__init__(title, link(sitting), note)

    def body(self) -> Child:
        """The par joins the text when it is ready, but never before the deal is over."""
        sitting, match = self.sitting, self.sitting.match
        lines = daily_lines(sitting, self.timing)
        if sitting.finished and (par := days.kept_for(sitting).par) is not None:
            verdict, value = against_par(match, par), amount(match, par)
            lines.insert(3, _("%(verdict)s (par: %(par)s)", verdict=verdict, par=value))
        self.text = "\n".join(["Töa · " + _("Deal of the day"), *lines])
        return super().body()


async def send_daily(sitting: Sitting) -> None:
    result = await days.result_of(contest(sitting)) if sitting.finished else None
    stage.open(DailyDialog(sitting, result.played.timing if result else "on-time"))


def verdict(challenge: Challenge, reply: Attempt) -> str:
    attempts = challenge.sent, reply
    names = [each.match.names[challenge.seat] for each in attempts]
    sent, replied = map(challenge._replace(reply=reply).merit, attempts)
    if sent == replied:
        return _("It is a draw!")
    if names[0] != names[1]:
        return _("%(name)s wins the challenge!", name=names[replied > sent])
    return (
        _("The reply beats the challenge!") if replied > sent else _("The challenge is unbeaten!")
    )
