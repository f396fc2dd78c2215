"""A tournament's refusals and figures, in the reader's language."""

from engine.errors import Refusal
from engine.tournament.report import POINT
from engine.tournament.standings import Standing
from engine.tournament.tournament import Tournament
from web.app.text import labels, rulings
from web.app.text.i18n import N_, _, format_date, format_number, ngettext
from web.app.text.tournament import event_name, round_name

REFUSALS = {
    "roster-too-large": N_("This text is too long for a list of names: over %(most)s characters."),
    "name-too-long": N_(
        "“%(name)s…” is too long for a name: over %(longest)s characters. Shorten it, or untick it."
    ),
    "too-few-players": N_("A tournament needs at least %(least)s players. Here: %(count)s."),
    "too-many-players": N_("A tournament takes %(most)s players at most. Here: %(count)s."),
    "same-name": N_("Two players are called %(name)s. Change one name."),
    "bad-plan": N_("These rules are not possible."),
    "rounds-drawn": N_("These rules do not fit the rounds that are already drawn."),
    "all-drawn": N_("Every round is already drawn."),
    "results-missing": N_("The final is drawn when every table has given its result."),
    "round-played": N_("This round already has a result, so its draw stays."),
    "table-played": N_("Table %(table)s has already given its result, so its players stay."),
    "five-or-six": N_("A table must have five or six players."),
    "final-of-five": N_("The final must have five players."),
    "has-played": N_("%(name)s has a result, and so stays in the list."),
    "met-before": N_("Two people who played on the same evening cannot be one person."),
    "earlier-draw": N_(
        "This sheet is from before the round was drawn again. To take it in, undo the new draw."
    ),
    "rests-twice": N_("%(name)s has already rested. First it is the turn of the others."),
    "not-zero": N_("The totals must add up to 0, but they add up to %(total)s."),
    "total-range": N_("A total cannot be over %(most)s."),
    "no-ticket": N_("This sheet was not made for a tournament’s table. Type its totals instead."),
    "other-tournament": N_("This result is from another tournament."),
    "other-draw": N_(
        "The players of this result are not those of its table. The draw has changed."
    ),
    "nothing-written": N_("No deal is written on this sheet yet."),
    "rows-to-correct": N_("This sheet has rows that need correcting."),
}
_TIE_BREAKS = {
    "tokens": N_("Tie decided by tokens"),
    "won": N_("Tie decided by deals won"),
    "called": N_("Tie decided by times as caller"),
    "peak": N_("Tie decided by the highest running total"),
    "lot": N_("Tie decided by lot"),
    "heats": N_("Tie decided by the standings before the final"),
}
_NOTES = {
    "went-in": N_("Came into the final after a correction"),
    "went-out": N_("Left the final after a correction"),
    "kept-in": N_("Not in the first five after a correction, but the final was kept as drawn"),
    "kept-out": N_("In the first five after a correction, but the final was kept as drawn"),
}


def explain(refusal: Refusal) -> str:
    if refusal.rule not in REFUSALS:
        return rulings.explain(refusal)
    return _(REFUSALS[refusal.rule], **refusal.details)


def place_points(sixtieths: int) -> str:
    decimals = next((n for n in (0, 1) if sixtieths * 10**n % POINT == 0), 2)
    return format_number(sixtieths / POINT, decimals)


def players(count: int) -> str:
    return ngettext("%(num)d player", "%(num)d players", count)


def remarks(line: Standing) -> list[str]:
    """What decided a place, besides the figures."""
    return [_(text) for text in (_NOTES.get(line.note), _TIE_BREAKS.get(line.tie_break)) if text]


def feats_lost() -> str:
    return _(
        "This result came from a phone. With typed totals, the table loses its tie-break figures: "
        "deals won, times as caller and the highest running total."
    )


def progress(tournament: Tournament) -> tuple[str, str]:
    """The round under way, and what it waits for."""
    count, missing = len(tournament.rounds), tournament.missing
    if not count:
        return _("Before the draw"), players(len(tournament.present))
    waiting = ngettext("%(num)d result is missing.", "%(num)d results are missing.", missing)
    title = round_name(count - 1, tournament.is_final(count - 1))
    return title, waiting if missing else _("Every result is in.")


def describe(tournament: Tournament) -> list[str]:
    title = event_name(tournament.plan.title), format_date(tournament.day)
    about = labels.game_name(tournament.plan.game), players(len(tournament.players))
    state = progress(tournament)[: 2 if tournament.rounds else 1]
    return [" · ".join(line) for line in (title, about, state)]
