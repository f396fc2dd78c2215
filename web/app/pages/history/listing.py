"""The list of matches."""

from engine.formats.history import Summary
from engine.formats.link.envelope import LONGEST
from engine.formats.link.kinds import Challenge
from engine.games.catalogue import rules_of
from engine.games.kinds import CATALOGUE
from engine.games.options import complete
from engine.session.sitting import PERSON, Origin
from web.app.share import contests
from web.app.text import labels
from web.app.text.i18n import _, format_date, join_list, ngettext
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button

_challenges: dict[str, Challenge | None] = {}  # by key, since reading one plays it through


def when(match: Summary) -> str:
    """By the clock of the place where it was played."""
    return f"{format_date(match.ended, 'medium')}, {match.ended:%H:%M}"


def _outcome(match: Summary) -> tuple[Child, bool]:
    """How it went, and whether the player won it."""
    if match.kind == "replay":  # part of the play, and so of the score, is the sender's
        return labels.origin_name(match.kind), False
    score = labels.signed(match.scores[match.seat])
    if match.kind == "challenge":
        return _against_sender(match) or (score, False)
    if match.solo and (won := _deals_won(match)):
        return [
            h("b", _("You won") if match.place == 1 else _("You lost")),
            f" ({won})",
        ], match.place == 1
    if match.solo:
        place = _("Place %(place)s of %(players)s", place=match.place, players=len(match.seats))
        return [
            h("b", _("You won") if match.place == 1 else place),
            f" ({score})",
        ], match.place == 1
    seats = zip(match.names, match.seats, match.scores, strict=True)
    people = [labels.score_of(name, score, "\xa0") for name, who, score in seats if who == PERSON]
    return join_list(people), False


def _deals_won(match: Summary) -> str:
    """Of a race for deals: each side's, starting with the player's own."""
    if "wins" not in CATALOGUE[match.game].options:
        return ""
    rules = rules_of(match.game, complete(match.game, {"players": len(match.seats)}))
    return labels.own_first(match.scores[: rules.sides], match.seat)


def _against_sender(match: Summary) -> tuple[Child, bool] | None:
    """A challenge is won against its sender, and not against the bots."""
    if match.key not in _challenges:
        _challenges[match.key] = match.challenge()
    if not ((challenge := _challenges[match.key]) and challenge.reply):
        return None
    sent, reply = challenge.sent, challenge.reply
    won = not match.received and challenge.merit(reply) > challenge.merit(sent)
    scores = [
        labels.score_of(each.match.names[challenge.seat], challenge.score(each), "\xa0")
        for each in (sent, reply)
    ]
    said = _("You won") if won else contests.verdict(challenge, reply)
    return [h("b", said), " (", join_list(scores), ")"], won


def item(match: Summary) -> Html:
    outcome, won = _outcome(match)
    sized = match.game == "briscola" and len(match.seats) in labels.BRISCOLA_FOR
    marks = [
        match.level and labels.bots_level(match.level),
        Origin(match.kind).compared and labels.origin_name(match.kind),
        match.received and _("Reply"),
        match.earlier_tries and labels.try_number(match.earlier_tries + 1),
        match.hints and ngettext("%(num)d hint", "%(num)d hints", match.hints),
        match.undos and ngettext("%(num)d undo", "%(num)d undos", match.undos),
    ]
    about = h(
        "div",
        h("h3", labels.briscola_for(len(match.seats)) if sized else labels.game_name(match.game)),
        h("p", outcome),
        h("p.muted", when(match), [[" ", h("span.badge", mark)] for mark in marks if mark]),
        match.result and h("p", h("a", _("See the result"), href=f"../play/#{match.result}")),
    )
    watch = match.replay if len(match.replay) <= LONGEST else f"filed={match.key}"
    which = {"match": f"{labels.game_name(match.game)}, {when(match)}"}
    replay, delete = _("Replay: %(match)s", **which), _("Delete: %(match)s", **which)
    return h(
        "li" + ".won" * won,
        about,
        h("a.button.icon-only", icon("play"), href=f"../play/#{watch}", aria_label=replay),
        button(icon("trash"), "delete", match.key, "quiet.icon-only", aria_label=delete),
    )
