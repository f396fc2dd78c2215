"""The list of matches and the tables of statistics."""

from collections.abc import Callable, Mapping, Sequence

from engine.bots import LEVELS
from engine.formats.history import MIXED, ROLES, Summary
from engine.formats.link.envelope import LONGEST
from engine.formats.link.kinds import Challenge
from engine.games.catalogue import rules_of
from engine.games.kinds import ALL_CONTRACTS, CATALOGUE, GAMES, member
from engine.games.options import complete
from engine.session.sitting import PERSON, Origin
from web.app.pages.history import figures
from web.app.pages.history.figures import Key, Tally
from web.app.rules_form.fields import check
from web.app.share import contests
from web.app.text import labels
from web.app.text.i18n import N_, _, format_date, format_number, join_list, ngettext
from web.app.text.king import contract_name
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button, choices

_ROLES = {
    "caller": N_("Caller"),
    "partner": N_("Partner"),
    "alone": N_("Alone against four"),
    "defender": N_("Against the caller"),
    "chooser": N_("Your choice"),
    "follower": N_("Another’s choice"),
}
_TABLES = {f"for-{players}": players for players in labels.BRISCOLA_FOR}
_challenges: dict[str, Challenge | None] = {}  # by key, since reading one plays it through


def _level(level: str) -> str:
    known = member(level, LEVELS)
    return labels.level_name(known) if known else _("Mixed levels")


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
    marks = [
        match.level and _level(match.level),
        Origin(match.kind).compared and labels.origin_name(match.kind),
        match.received and _("Reply"),
        match.earlier_tries and labels.try_number(match.earlier_tries + 1),
        match.hints and ngettext("%(num)d hint", "%(num)d hints", match.hints),
        match.undos and ngettext("%(num)d undo", "%(num)d undos", match.undos),
    ]
    about = h(
        "div",
        h("h3", labels.game_name(match.game)),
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


def statistics(matches: Sequence[Summary], game: str, unaided: bool) -> Child:
    own = figures.countable(matches)
    helped = sum([match.helped for match in own])
    counted = [match for match in own if not (unaided and match.helped)]
    games = figures.by_match(counted, lambda match: match.game)
    games = {name: games[name] for name in GAMES if name in games}
    game = game if game in games else counted[0].game if counted else ""
    chosen = [match for match in counted if match.game == game]
    met = figures.by_match(chosen, lambda match: str(match.level))
    levels = {name: met[name] for name in (*LEVELS, MIXED) if name in met}
    leave_out = ngettext(
        "Leave out %(num)d match with hints or undo",
        "Leave out %(num)d matches with hints or undo",
        helped,
    )
    roles, contracts = figures.by_deal(chosen, ROLES), figures.by_deal(chosen, ALL_CONTRACTS)
    tables = figures.by_deal(chosen, _TABLES)
    return [
        bool(helped) and check("unaided", leave_out, unaided),
        _table(_("Game"), _("Matches"), games, labels.game_name),
        len(games) > 1
        and choices("game", _("In detail"), {name: labels.game_name(name) for name in games}, game),
        _table(_("Level"), _("Matches"), levels, _level),
        _table(_("Role"), _("Deals"), roles, lambda role: _(_ROLES[role])),
        _table(_("Game"), _("Deals"), tables, lambda role: labels.briscola_for(_TABLES[role])),
        _table(_("Contract"), _("Deals"), contracts, contract_name),
        h(
            "p.muted",
            _("Only whole matches against the computer count: no challenges, no deals of the day."),
            " ",
            bool(contracts) and _("A deal of King is won by the best score."),
        ),
    ]


def _table(
    title: str, unit: str, tallies: Mapping[Key, Tally], name: Callable[[Key], str]
) -> Html | None:
    if not tallies:
        return None
    columns = [h("th.number", text, scope="col") for text in (unit, _("Won"), _("Average"))]
    rows = (
        h(
            "tr",
            h("th", name(key), scope="row"),
            h("td.number", format_number(played)),
            h("td.number", f"{round(100 * won / played)}%"),
            h("td.number", format_number(score / played, 1, signed=True).replace("-", "−")),
        )
        for key, (played, won, score) in tallies.items()
    )
    head = h("thead", h("tr", h("th", title, scope="col"), columns))
    return h("table", head, h("tbody", rows))
