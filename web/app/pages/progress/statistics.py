"""The tables of statistics: of every game, and of one in detail."""

from collections.abc import Callable, Container, Mapping, Sequence

from engine.bots import LEVELS
from engine.formats.history import MIXED, ROLES, Summary
from engine.games.kinds import ALL_CONTRACTS, CATALOGUE, GAMES, Game
from web.app.pages.progress import figures
from web.app.pages.progress.figures import Key, Tally
from web.app.rules_form.fields import check
from web.app.text import labels
from web.app.text.i18n import N_, _, format_number, ngettext
from web.app.text.king import contract_name
from web.app.ui.markup import Child, Html, h

_ROLES = {
    "caller": N_("Caller"),
    "partner": N_("Partner"),
    "alone": N_("Alone against four"),
    "defender": N_("Against the caller"),
    "chooser": N_("Your choice"),
    "follower": N_("Another’s choice"),
}
_TABLES = {f"for-{players}": players for players in labels.BRISCOLA_FOR}


def statistics(matches: Sequence[Summary], game: Game, unaided: bool) -> Child:
    if not (own := figures.countable(matches)):
        return None
    helped = sum([match.helped for match in own])
    counted = [match for match in own if not (unaided and match.helped)]
    games = figures.by_match(counted, lambda match: match.game)
    games = {name: games[name] for name in GAMES if name in games}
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
    # Where a deal is only won or lost, a mean score would say nothing more.
    unscored = {*_TABLES, *[name for name in GAMES if "wins" in CATALOGUE[name].options]}
    return [
        bool(helped) and check("unaided", leave_out, unaided),
        _table(_("Game"), _("Matches"), games, labels.game_name, unscored),
        bool(chosen) and h("h3", labels.game_name(game)),
        _table(
            _("Level"), _("Matches"), levels, labels.bots_level, levels if game in unscored else ()
        ),
        _table(_("Role"), _("Deals"), roles, lambda role: _(_ROLES[role])),
        _table(_("Players"), _("Deals"), tables, lambda role: str(_TABLES[role]), unscored),
        _table(_("Contract"), _("Deals"), contracts, contract_name),
        h(
            "p.muted",
            _("Only whole matches against the computer count: no challenges, no deals of the day."),
            " ",
            bool(contracts) and _("A deal of King is won by the best score."),
        ),
    ]


def _mean(score: int, played: int) -> str:
    return format_number(score / played, 1, signed=True).replace("-", "−")


def _table(
    title: str,
    unit: str,
    tallies: Mapping[Key, Tally],
    name: Callable[[Key], str],
    unscored: Container[str] = (),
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
            h("td.number", "–" if key in unscored else _mean(score, played)),
        )
        for key, (played, won, score) in tallies.items()
    )
    head = h("thead", h("tr", h("th", title, scope="col"), columns))
    return h("table", head, h("tbody", rows))
