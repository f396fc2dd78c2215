"""Why a step of the evening may be refused."""

from engine.errors import Refusal

REASONS = {
    "roster-too-large": "a list of names has at most {most} characters",
    "name-too-long": "line {line} has over {longest} characters, which is too many for a name",
    "too-few-players": "a round needs {least} players, and there are {count}",
    "too-many-players": "a tournament takes {most} players, and there are {count}",
    "same-name": "two players are called {name}",
    "bad-plan": "these are not rules for an evening",
    "rounds-drawn": "the rounds that are drawn already do not fit these rules",
    "all-drawn": "every round is drawn",
    "results-missing": "the final is drawn when every table has its result",
    "round-played": "a round with a result is not drawn again",
    "table-played": "table {table} has its result, and its players stay",
    "rests-twice": "{name} would rest again before everyone has rested as often",
    "not-zero": "a table's totals add up to 0, and these add up to {total}",
    "total-range": "a total is from -{most} to {most}",
    "no-ticket": "this sheet was not made for a tournament's table",
    "other-tournament": "this sheet is from another tournament",
    "other-draw": "the players on this sheet are not those of its table",
    "nothing-written": "no deal is written on this sheet",
    "rows-to-correct": "this sheet has rows that need correcting",
}


class BadStep(Refusal):
    """The tournament is as it was."""

    wordings = REASONS
