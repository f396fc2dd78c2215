"""Every stored kind but matches. One that is listed here is checked and merged by a restore."""

from typing import Any

from engine.formats import progress as formats
from engine.formats import saved_season, saved_sheet, saved_tournament
from engine.tournament.season import Season
from web.app.store import coaching, days, form, progress, settings
from web.app.store.documents import Shelf
from web.app.store.storage import Value

SHEETS = Shelf("toa.sheet.", saved_sheet.loads, saved_sheet.dumps, rows="entries")
TOURNAMENTS = Shelf("toa.tournament.", saved_tournament.loads, saved_tournament.dumps)
SEASONS = Shelf("toa.season.", saved_season.loads, saved_season.dumps, merge=Season.merged)
ROSTER = Value("toa.roster", saved_tournament.load_draft, saved_tournament.dump_draft)
PROOFREADING = Value(
    "toa.proofreading",
    formats.load_proofreading,
    formats.dump_proofreading,
    lambda ours, theirs: theirs | ours,
)

SHELVES: tuple[Shelf[Any], ...] = (SHEETS, TOURNAMENTS, SEASONS)
VALUES: tuple[Value[Any], ...] = (
    settings.SETTINGS,
    progress.LESSONS,
    progress.DRILL,
    days.DAYS,
    PROOFREADING,
    ROSTER,
    form.FORM,
    coaching.QUEUE,
    coaching.MISTAKES,
    *coaching.JUDGED.values(),
)
