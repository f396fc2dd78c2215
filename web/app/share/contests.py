"""How a deal of the day or a challenge went, in words that give no card away."""

from datetime import date

from engine.formats.history import contest
from engine.formats.link.kinds import Attempt, Challenge
from engine.games.seats import places
from engine.session.daily import SEAT
from engine.session.sitting import Sitting
from web.app.share.offers import helped
from web.app.share.send import SendDialog
from web.app.text import labels
from web.app.text.i18n import _, format_date


def daily_lines(sitting: Sitting) -> list[str]:
    """The score and the place say how it went, but not the contract, the call or a card."""
    match = sitting.match
    what = f"{labels.game_name(match.game)} · {format_date(sitting.origin.day or date.today())}"
    if not sitting.finished:
        return [what]
    result = match.results[-1]
    taken = result.points_of(SEAT)
    score = match.scores[SEAT] if taken is None else taken
    won = labels.tokens(score) if match.rules.tokens else labels.points(score)
    place = _("Place %(place)s of %(count)s", place=places(match.scores)[SEAT], count=match.players)
    won_or_lost = _("Deal won") if result.won(SEAT) else _("Deal lost")
    return [
        what,
        "+" * (taken is None and score > 0) + won,
        place if taken is None else _("A tie") if result.void else won_or_lost,
        *[helped()] * bool(sitting.hints or sitting.undos),
        *[labels.try_number(sitting.earlier_tries + 1)] * bool(sitting.earlier_tries),
    ]


def send_daily(sitting: Sitting) -> SendDialog:
    text = "\n".join(["Töa · " + _("Deal of the day"), *daily_lines(sitting)])
    note = _("This shows no cards. The link opens the deal of the day.")
    title = _("Send the result") if sitting.finished else _("Share")
    return SendDialog(title, contest(sitting), note, text)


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
