"""Reading a record, by playing it through the rules."""

from engine.errors import Refusal
from engine.formats.record import spelling
from engine.formats.record.errors import RecordError
from engine.formats.record.outline import Section, has_header, outline
from engine.formats.versions import LONGEST
from engine.games import options
from engine.games.cards import names as card_names
from engine.games.catalogue import rules_of
from engine.games.kinds import Game
from engine.games.match import STOCK, Match
from engine.games.seats import LETTERS

LARGEST = LONGEST  # bytes or characters: whatever a device can save, it can also read as a record
_LARGEST_UNSURE = 500_000  # for a text that does not start like a record
_START = 1000
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "latin_1"]
_EXAMPLES = {
    example.partition(":")[0]: example
    for example in ("bid:61", "call:AS", "trump:H", "contract:misere", "monte:A", "say:A:load-it")
}


def too_large(limit: int = LARGEST) -> RecordError:
    return RecordError("record-too-large", kilobytes=limit // 1000)


def decoded(data: bytes) -> str:
    """The text of a file, in whichever of the documented encodings it was saved."""
    from charset_normalizer import from_bytes  # only a file needs it

    if len(data) > LARGEST:
        raise too_large()
    # No threshold: it would take an odd name in a short record for the wrong encoding.
    readings = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=float("inf"), preemptive_behaviour=False
    )
    best = max(readings, key=lambda reading: _plain_share(str(reading)), default=None)
    if best is None or best.encoding == "latin_1":
        return data.decode("cp1252", "replace")  # as on the web, Latin-1 stands for Windows-1252
    return str(best)


def _plain_share(text: str) -> float:
    """Records and links are ASCII but for names, and every wrong reading has less of it."""
    return (len(text.encode("ascii", "ignore")) - text.count("\0")) / (len(text) or 1)


def loads(text: str | bytes) -> Match:
    """The match that a record holds. Raises RecordError, which names the line and the cause."""
    if not isinstance(text, str):
        text = decoded(text)
    if len(text) > LARGEST:
        raise too_large()
    if len(text) > _LARGEST_UNSURE and not has_header(text[:_START]):
        raise too_large(_LARGEST_UNSURE)
    head, *deals = outline(text)
    match = _match(head, deals)
    for deal in deals:
        _deal(match, deal)
        for line, word in deal.words("moves"):
            _move(match, line, spelling.action(word))
    return match


def _move(match: Match, line: int, move: str) -> None:
    verb, _, rest = move.partition(":")
    if verb.lower() in _EXAMPLES and not rest:
        raise RecordError("move-form", line, text=verb.lower(), example=_EXAMPLES[verb.lower()])
    try:
        match.apply(move)
    except Refusal as refusal:
        error = RecordError.because(refusal, line, move)
        # A monte or a phrase names its own seat.
        if (seat := match.to_move) is not None and verb not in ("monte", "say"):
            letter, name = LETTERS[seat], match.names[seat]
            error.mover = letter if name == letter else f"{letter} ({name})"
        raise error from refusal


def _match(head: Section, deals: list[Section]) -> Match:
    game, chosen = _game(head)
    players = rules_of(game, chosen).players
    first = deals[0] if deals and "dealer" not in head.fields else head
    if deals and "dealer" not in first.fields:
        raise RecordError("no-dealer", first.line)
    dealer = _dealer(first, players) if "dealer" in first.fields else 0
    written = head.fields["names"][0].text.strip() if "names" in head.fields else ""
    try:
        return Match(game, chosen, dealer, spelling.names(written) if written else None)
    except Refusal as refusal:
        raise RecordError.because(refusal, head.line_of("names")) from refusal


def _game(head: Section) -> tuple[Game, options.Options]:
    named = " ".join([word.text for word in head.words("game")])
    if not named:
        raise RecordError("no-game", head.line_of("game"))
    chosen: dict[str, int | str] = {}
    line = head.line_of("game")
    try:
        game = options.checked_game(named)
        complete = options.complete(game, chosen)
        for line, word in head.words("options"):
            name, _, value = word.partition("=")
            if not (name and value):
                raise RecordError("option-form", line, text=word)
            if name in chosen:
                raise RecordError("given-twice", line, text=name)
            chosen[name] = options.from_text(value)
            complete = options.complete(game, chosen)
    except Refusal as refusal:
        raise RecordError.because(refusal, line) from refusal
    return game, complete


def _dealer(section: Section, players: int) -> int:
    letter = " ".join([word.text for word in section.words("dealer")]).upper()
    if letter not in tuple(LETTERS[:players]):
        raise RecordError.because(Refusal("bad-seat", seat=letter), section.line_of("dealer"))
    return LETTERS.index(letter)


def _deal(match: Match, deal: Section) -> None:
    if match.over or match.to_move is not None:
        rule = "match-over" if match.over else "deal-in-progress"
        raise RecordError.because(Refusal(rule), deal.line)
    if "dealer" in deal.fields and (dealer := _dealer(deal, match.players)) != match.next_dealer:
        expected = LETTERS[match.next_dealer]
        line = deal.line_of("dealer")
        raise RecordError("wrong-dealer", line, seat=LETTERS[dealer], expected=expected)
    piles = _piles(deal, match.players)
    try:
        match.deal_piles(piles)
    except Refusal as refusal:
        details = refusal.details
        key = str(details["seat"]).lower()
        # A pile may run over several lines.
        at = [n for n, word in deal.words(key) if spelling.card(word) == details.get("card")]
        line = at[-1] if at else deal.line_of(key)
        dealt = {card for pile in piles for card in pile}
        missing = [card for card in card_names(match.rules.deck) if card not in dealt]
        if refusal.rule == "hand-size" and missing:
            cards = " ".join(missing[: match.rules.hand_size])
            raise RecordError("missing-card", line, **details, cards=cards) from refusal
        raise RecordError.because(refusal, line) from refusal


def _piles(deal: Section, players: int) -> list[list[str]]:
    for letter in LETTERS[players:]:
        if letter.lower() in deal.fields:
            refusal = Refusal("bad-seat", seat=letter)
            raise RecordError.because(refusal, deal.line_of(letter.lower()))
    for letter in LETTERS[:players]:
        if letter.lower() not in deal.fields:
            raise RecordError("no-hand", deal.line, seat=letter)
    keys = [*LETTERS[:players].lower(), STOCK]
    return [[spelling.card(word.text) for word in deal.words(key)] for key in keys]
