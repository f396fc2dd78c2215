"""Why a step of the evening may be refused."""

from engine.errors import Refusal

REASONS = {
    "roster-too-large": "a list of names has at most {most} characters",
    "name-too-long": "{name} goes on for over {longest} characters, too many for a name",
    "too-few-players": "a round needs {least} players, and there are {count}",
    "too-many-players": "a tournament takes {most} players, and there are {count}",
    "same-name": "two players are called {name}",
    "bad-plan": "these are not rules for an evening",
    "rounds-drawn": "the rounds that are drawn already do not fit these rules",
    "all-drawn": "every round is drawn",
    "results-missing": "the final is drawn when every table has its result",
    "round-played": "a round with a result is not drawn again",
    "table-played": "table {table} has its result, and its players stay",
    "five-or-six": "five or six sit at a table",
    "final-of-five": "five play the final",
    "has-played": "{name} has a result, and so stays in the list",
    "met-before": "these two played on one evening, and so are two people",
    "rests-twice": "{name} would rest again before everyone has rested as often",
    "not-zero": "a table's totals add up to 0, and these add up to {total}",
    "total-range": "a total is from -{most} to {most}",
    "no-ticket": "this sheet was not made for a tournament's table",
    "other-tournament": "this sheet is from another tournament",
    "other-draw": "the players on this sheet are not those of its table",
    "earlier-draw": "this sheet is from before the round was drawn again",
    "nothing-written": "no deal is written on this sheet",
    "rows-to-correct": "this sheet has rows that need correcting",
}


class BadStep(Refusal):
    """The tournament is as it was."""

    wordings = REASONS
