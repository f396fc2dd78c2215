"""What a restore did, or why it did nothing, in words."""

from collections.abc import Iterator

from engine.errors import NewerFormat
from engine.formats.backup import MEGABYTES, NotABackup, TooLarge
from engine.formats.history import Summary
from engine.formats.versions import MOST_VALUES, TooManyValues
from engine.session.sitting import Sitting
from engine.sheet.sheet import Sheet
from engine.tournament.season import Season
from engine.tournament.tournament import Tournament
from web.app.pages.history.listing import when
from web.app.store import saves, storage, unfiled
from web.app.store.kinds import ROSTER, SHEETS, TOURNAMENTS
from web.app.store.outcome import Outcome
from web.app.text import labels, tournament
from web.app.text.i18n import _, format_date, format_number, join_list, ngettext
from web.app.ui import saving

_MOST_NAMED = 12


def refusal(error: ValueError) -> str:
    return {
        TooLarge: _("This file is too large for a backup: over %(size)s MB.", size=MEGABYTES),
        TooManyValues: _(
            "This file is too large for a backup: over %(count)s values.",
            count=format_number(MOST_VALUES),
        ),
        NotABackup: _("This file is not a Töa backup."),
        NewerFormat: _("This backup comes from a newer Töa. Reload the page to update."),
    }.get(type(error), _("This backup is damaged or cut short. Nothing was changed."))


def lines(outcome: Outcome) -> Iterator[str]:
    if outcome.trouble:
        yield saving.explain(outcome.trouble)
    else:
        yield from _history(outcome)
    if outcome.unsaved:
        yield _(
            "This could not be saved, so keep the backup file: %(list)s.",
            list=_listed(outcome.unsaved),
        )
        return
    if outcome.added:
        yield _("Added: %(list)s.", list=_listed(outcome.added))
    if outcome.updated:
        yield _("Brought up to date: %(list)s.", list=_listed(outcome.updated))
    if outcome.doubled:
        yield _(
            "Changed on both devices, so two versions are kept: %(list)s.",
            list=_listed(outcome.doubled),
        )
    if outcome.progress:
        yield _("Settings, lessons, words and progress were merged.")
    if outcome.set_aside:
        yield _("Some saved data was damaged. It is kept aside, exactly as it was found.")
    if outcome.crowded:
        yield _(
            "No free place here, and so left out: %(list)s. "
            "Finish your matches, then restore again.",
            list=_listed(outcome.crowded),
        )
    if outcome.outranked:
        yield _(
            "This device has its own, and so left out: %(list)s.", list=_listed(outcome.outranked)
        )
    if outcome.once_deleted:
        yield _("Deleted here, and so left out: %(list)s.", list=_listed(outcome.once_deleted))
    if outcome.too_large:
        yield _(
            "Too large to be Töa’s, and so left out: %(list)s.", list=_listed(outcome.too_large)
        )


def _history(outcome: Outcome) -> Iterator[str]:
    added, known = outcome.finished_added, outcome.finished_known
    yield ngettext("%(num)d finished match added.", "%(num)d finished matches added.", added)
    if known:
        yield ngettext("%(num)d was already here.", "%(num)d were already here.", known)
    if damaged := outcome.finished_damaged:
        yield ngettext(
            "%(num)d was damaged, and is kept aside.",
            "%(num)d were damaged, and are kept aside.",
            damaged,
        )


def _listed(things: list[object]) -> str:
    kinds = {_kind_under(key): key for key in things if isinstance(key, str)}  # each only once
    things = [each for each in things if not isinstance(each, str)] + [*kinds.values()]
    rest = len(things) - _MOST_NAMED
    more = [ngettext("%(num)d more", "%(num)d more", rest)] if rest > 0 else []
    return join_list([" · ".join(_title(each)) for each in things[:_MOST_NAMED]] + more)


def _kind_under(key: str) -> str:
    """All that can be said of a value that was not read."""
    kinds = {
        saves.PREFIX: _("Match in progress"),
        unfiled.PREFIX: _("Finished match"),
        SHEETS.prefix: _("Score sheet"),
        TOURNAMENTS.prefix: _("Tournament"),
        ROSTER.key: _("Draft of a tournament"),
        storage.SET_ASIDE: _("Damaged data"),
        storage.PREFIX: _("Settings, lessons or words"),
    }
    return next((kinds[start] for start in kinds if key.startswith(start)), _("Finished match"))


def _title(thing: object) -> list[str]:
    match thing:
        case Summary():
            return [_("Finished match"), labels.game_name(thing.game), when(thing)]
        case Sitting():
            kind = [labels.origin_name(thing.origin.kind)] * thing.origin.compared
            return [_("Match in progress"), labels.game_name(thing.match.game), *kind]
        case str(key):
            return [_kind_under(key)]
        case Sheet(heading=heading):
            day = format_date(heading.day, "medium")
            return [_("Score sheet"), labels.game_name(heading.game), day]
        case Season(name=name):
            return [name.text]
        case Tournament():
            return [tournament.event_name(thing.plan.title), format_date(thing.day)]
        case _:
            raise TypeError(thing)
