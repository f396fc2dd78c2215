"""What a restore did, or why it did nothing, in words."""

from collections.abc import Iterator

from engine.errors import NewerFormat
from engine.formats.backup import MEGABYTES, NotABackup, TooLarge
from engine.formats.history import Summary
from engine.session.sitting import Sitting
from engine.sheet.sheet import Sheet
from engine.tournament.tournament import Tournament
from web.app.store.outcome import Outcome
from web.app.text import labels, tournament
from web.app.text.i18n import _, format_date, join_list, ngettext
from web.app.ui import saving

_MOST_NAMED = 12


def refusal(error: ValueError) -> str:
    return {
        TooLarge: _("This file is too large for a backup: over %(size)s MB.", size=MEGABYTES),
        NotABackup: _("This file is not a Töa backup."),
        NewerFormat: _("This backup comes from a newer Töa. Reload the page to update."),
    }.get(type(error), _("This backup is damaged or cut short. Nothing was changed."))


def lines(outcome: Outcome) -> Iterator[str]:
    if outcome.trouble:
        yield saving.explain(outcome.trouble)
    else:
        yield from _history(outcome)
    if outcome.unsaved:
        yield _("Not everything could be saved on this device. Keep the backup file.")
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
        yield _("Settings, lessons and words were merged.")
    if outcome.set_aside:
        yield _("Some saved data was damaged. It is kept aside, exactly as it was found.")
    if outcome.crowded:
        yield _(
            "Part of the backup had no free place here. Finish your matches, then restore again."
        )
    if outcome.once_deleted:
        yield _("Deleted here, and so left out: %(list)s.", list=_listed(outcome.once_deleted))
    if outcome.too_large:
        yield _("Part of the backup is too large to be Töa’s, and was left out.")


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
    rest = len(things) - _MOST_NAMED
    more = [ngettext("%(num)d more", "%(num)d more", rest)] if rest > 0 else []
    return join_list([" · ".join(_title(each)) for each in things[:_MOST_NAMED]] + more)


def _title(thing: object) -> list[str]:
    match thing:
        case Summary():
            return [_("Finished match"), labels.game_name(thing.game)]
        case Sitting():
            return [_("Match in progress"), labels.game_name(thing.match.game)]
        case Sheet(heading=heading):
            day = format_date(heading.day, "medium")
            return [_("Score sheet"), labels.game_name(heading.game), day]
        case Tournament():
            return [tournament.event_name(thing.plan.title), format_date(thing.day)]
        case _:
            raise TypeError(thing)
