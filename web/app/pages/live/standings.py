"""A table's name, and its running score."""

from collections import Counter

from engine.games.kinds import Game
from engine.live import score
from engine.live.ledger import Ledger
from engine.live.visit import Visit
from web.app.text import labels
from web.app.text.escaping import person
from web.app.text.i18n import _, in_turn, join_list
from web.app.ui.markup import Child, Html, h

_INVITATION_LASTS = 7 * 24 * 3600  # seconds for which the home page lists a table of one


def table_name(visit: Visit) -> str:
    ledger = visit.ledger
    if chosen := ledger.words("name"):
        return chosen[0]
    founder = ledger.people.get(ledger.identity(visit.invitation.host))
    if not founder or founder.person.name == _("Player"):
        return _("Play with friends")
    return _("%(name)s’s table", name=founder.person.name)


def for_home_page(visit: Visit) -> dict[str, object] | None:
    ledger, now = visit.ledger, int(visit.ledger.today())
    if visit.leaving or visit.end in ("removed", "kept-out"):
        return None
    match, terms = ledger.unfinished, ledger.terms
    playing = match is not None and ledger.seat_of(visit.peer.key, match) is not None
    return {
        "title": table_name(visit),
        "game": match.game if match else terms.game if terms else "",
        "playing": playing,
        "used": now,
        "until": 0 if playing or len(ledger.people) > 1 else now + _INVITATION_LASTS,
    }


def running_score(ledger: Ledger) -> Child:
    """Nothing before the first deal. On the first evening, that is all there has been."""
    evening = score.totals(ledger, score.this_evening(ledger))
    ever = score.totals(ledger, ledger.checkpoints())
    parts = [(_("This evening"), evening), (_("All evenings"), ever if ever != evening else {})]
    tables = [
        (h("h3", title), [_table(game, rows) for game, rows in games.items()])
        for title, games in parts
        if games
    ]
    return tables and h("section.stack", h("h2", _("The table’s score")), tables, id="score")


def wins_this_evening(ledger: Ledger) -> Child:
    """Of all games together, from the second match on."""
    matches = [each for each in score.this_evening(ledger) if each.over]
    wins = Counter[str]()
    for rows in score.totals(ledger, matches).values():
        wins += Counter({row.person.name: row.wins for row in rows})
    tally = [in_turn(person(name), str(n), between="\xa0") for name, n in wins.most_common()]
    text = _("Matches won this evening: %(score)s", score=join_list(tally))
    return (
        len({each.match for each in matches}) > 1 and bool(wins) and h("p", text, id="matches-won")
    )


def _table(game: Game, rows: list[score.Row]) -> Html:
    heads = labels.game_name(game), _("Matches"), _("Wins"), _("Points")
    body = (
        h(
            "tr",
            h("th", h("bdi", row.person.name), scope="row"),
            (h("td", each) for each in (row.matches, row.wins, labels.signed(row.points))),
        )
        for row in rows
    )
    head = h("thead", h("tr", (h("th", each, scope="col") for each in heads)))
    return h("table.running-score", head, h("tbody", body))
