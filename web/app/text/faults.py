"""Why a record or a link cannot be read, in the reader's language."""

from engine.formats.record import RecordError
from web.app.text import rulings
from web.app.text.cards import FRENCH
from web.app.text.i18n import N_, _, join_list

MESSAGES = {
    "record-too-large": N_("This is too large to be a record: the limit is %(kilobytes)s kB."),
    "too-many-lines": N_("This has too many lines to be a record: the limit is %(count)s."),
    "record-empty": N_("There is nothing to read: the text is empty."),
    "no-header": N_("This is not a Töa record: the line “toa 1” is missing."),
    "record-newer": N_("This record comes from a newer Töa. Reload the page to update."),
    "unknown-line": N_("“%(text)s” has no meaning at this point."),
    "no-colon": N_("A colon is missing after “%(text)s”."),
    "move-form": N_("The move “%(text)s” is not complete. Write it like “%(example)s”."),
    "given-twice": N_("“%(text)s” is written twice."),
    "no-game": N_("The game is missing. Add a line such as “game: king”."),
    "no-dealer": N_("The first dealer is missing. Add a line such as “dealer: A”."),
    "wrong-dealer": N_("It is the turn of seat %(expected)s to deal, not of seat %(seat)s."),
    "no-hand": N_("The cards of seat %(seat)s are missing."),
    "missing-card": N_("Seat %(seat)s must have %(size)s cards. Nobody holds: %(cards)s."),
    "option-form": N_("Write each option like “deals=5”, not like “%(text)s”."),
    "link-too-large": N_("This is too long to be a link: the limit is %(kilobytes)s kB."),
    "not-a-link": N_("This is not a Töa link."),
    "link-newer": N_("This link comes from a newer Töa. Reload the page to update."),
    "link-cut": N_("This link has been cut short. Ask for the whole of it."),
    "link-altered": N_("This link has been altered or badly copied. Ask for it again."),
    "nothing-dealt": N_("No cards have been dealt in this match, so there is nothing to see."),
    "link-no-cards": N_("This link holds no cards to replay."),
}


def explain(error: RecordError) -> str:
    cause = rulings.explain(error.refusal) if error.refusal else _own(error)
    if error.maybe_newer:
        cause = _("%(cause)s If it comes from a newer Töa, reload the page to update.", cause=cause)
    if not error.line:
        return cause
    if error.mover:
        return _(
            "Line %(line)s, move “%(move)s” of seat %(seat)s. %(cause)s",
            line=error.line,
            move=error.move,
            seat=error.mover,
            cause=cause,
        )
    if error.move and "action" not in error.details:
        return _(
            "Line %(line)s, move “%(move)s”. %(cause)s",
            line=error.line,
            move=error.move,
            cause=cause,
        )
    return _("Line %(line)s. %(cause)s", line=error.line, cause=cause)


def _own(error: RecordError) -> str:
    details = dict(error.details)
    if "cards" in details:
        details["cards"] = join_list(map(FRENCH.card_name, str(details["cards"]).split()))
    return _(MESSAGES[error.rule], **details)
