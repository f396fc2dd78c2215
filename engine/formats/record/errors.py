"""Why a record or a link cannot be read. The site words each `rule` in the player's language."""

from engine.errors import RULES, Refusal

FAULTS = {
    "record-too-large": "this is too large to be a record: the limit is {kilobytes} kB",
    "too-many-lines": "this has too many lines to be a record: the limit is {count}",
    "record-empty": "the record is empty",
    "no-header": "this is not a Töa record: it has no line that says 'toa 1'",
    "record-newer": "this record comes from a newer version of Töa: update to read it",
    "unknown-line": "{text!r} has no meaning at this point of a record",
    "no-colon": "a colon is missing after {text!r}",
    "move-form": "the move {text!r} is not complete: write it like {example!r}",
    "given-twice": "{text!r} is given twice",
    "no-game": "the record does not name its game: add a line such as 'game: king'",
    "no-dealer": "the first deal does not name its dealer: add a line such as 'dealer: A'",
    "wrong-dealer": "it is the turn of seat {expected} to deal, not of seat {seat}",
    "no-hand": "this deal has no hand for seat {seat}",
    "missing-card": "seat {seat} has {count} cards instead of {size}, and nobody holds {cards}",
    "option-form": "write an option as name=value, not as {text!r}",
    "link-too-large": "this is too long to be a link: the limit is {kilobytes} kB",
    "not-a-link": "this is not a Töa link",
    "link-newer": "this link comes from a newer version of Töa: update to open it",
    "link-cut": "this link has been cut short: ask for the whole of it",
    "link-altered": "this link has been altered or miscopied: ask for it again",
    "nothing-dealt": "no cards have been dealt in this match",
    "link-no-cards": "this link has no cards: it is for a sheet, a tournament or a live table",
}
_LONGEST_QUOTE = 60


class RecordError(ValueError):
    """A record or link that cannot be read.

    `line` counts from 1, and is None for a link or for a fault of the whole text. Where the text
    breaks a rule of the game, `rule` and `details` are those of `refusal`, and `move` is the
    refused move, if there is one, and `mover` the seat on turn, with its name.
    """

    def __init__(self, rule: str, line: int | None = None, **details: object) -> None:
        super().__init__(rule)
        self.rule = rule
        self.line = line
        self.details = {name: _brief(value) for name, value in details.items()}
        self.refusal: Refusal | None = None
        self.move = self.mover = ""

    @staticmethod
    def because(refusal: Refusal, line: int | None, move: str = "") -> "RecordError":
        error = RecordError(refusal.rule, line, **refusal.details)
        error.refusal = Refusal(error.rule, **error.details)
        error.move = str(_brief(move))
        return error

    @property
    def maybe_newer(self) -> bool:
        """A typed record may have a slip where a later release's has a new game or option."""
        return self.rule in ("unknown-game", "unknown-option", "bad-option")

    def __str__(self) -> str:
        cause = (RULES if self.refusal else FAULTS)[self.rule].format(**self.details)
        if self.mover:
            cause = f"the move {self.move!r} is refused for seat {self.mover}: {cause}"
        elif self.move and "action" not in self.details:
            cause = f"the move {self.move!r} is refused: {cause}"
        if self.maybe_newer:
            cause += " (if it was made by a newer Töa, update)"
        return f"line {self.line}: {cause}" if self.line else cause


def _brief(value: object) -> object:
    """What is quoted from bad input is kept short and printable."""
    if not isinstance(value, str):
        return value
    shown = "".join([sign if sign.isprintable() else "\ufffd" for sign in value[:_LONGEST_QUOTE]])
    return shown + "…" * (len(value) > _LONGEST_QUOTE)
