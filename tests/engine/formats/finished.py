"""Finished matches for the history to hold."""

from datetime import UTC, datetime

from engine.formats import history
from engine.session.sitting import PERSON, Sitting
from tests.engine.sheet.evenings import played

ENDED = datetime(2026, 12, 25, 21, 30, tzinfo=UTC)


def sitting(game, seed, level="normal", hints=0, **options):
    match = played(game, seed, **options)
    made = Sitting(match, [PERSON] + [level] * (match.players - 1), seed, seed)
    made.id, made.hints = f"{game}-{seed}", hints
    return made


def summarised(*arguments, **options):
    return history.summarise(sitting(*arguments, **options), ENDED)


def stored(*summaries):
    return {each.key: history.dumps(each) for each in summaries}
