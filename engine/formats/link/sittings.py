"""From a sitting to the links that it can be shared as, and from a link to a sitting."""

from engine.bots import Level
from engine.formats.link.kinds import Attempt, Challenge, Puzzle, Replay, read
from engine.games.match import Match
from engine.games.options import Options
from engine.games.seats import unlike
from engine.session.sitting import PERSON, Origin, Player, Sitting


def _until(match: Match, deal: int) -> Match:
    return match.rewound(deal, len(match.deals[deal].moves))


def _piles(match: Match) -> list[list[list[str]]]:
    return [[list(pile) for pile in deal.piles] for deal in match.deals]


def excerpt(match: Match, deal: int) -> Match:
    """A short match that ends with this deal, and has of the others only what it depends on."""
    options = Options({**match.options, "deals": 1}) if "deals" in match.options else match.options
    first = match.rules.depends_from(match.results, deal)
    alone = Match(match.game, options, match.deals[first].dealer, match.names)
    for source in match.deals[first : deal + 1]:
        alone.deal_piles(source.piles)
        for move in source.moves:
            alone.apply(move)
    return alone


def deal_replay(replay: Replay) -> Replay:
    """The same replay, of only the deal at which it opens."""
    short = excerpt(replay.match, replay.deal)
    return replay._replace(match=short, deal=len(short.deals) - 1)


def _position(match: Match, deal: int, move: int) -> Match:
    """As short a match as ends with this deal, and has the same choices open before that move."""
    short = excerpt(match, deal)
    same = short.rewound(-1, move).legal_actions() == match.rewound(deal, move).legal_actions()
    return short if same else _until(match, deal)


def puzzle(match: Match, deal: int, move: int) -> Puzzle:
    return Puzzle(_position(match, deal, move), move)


def _attempt(sitting: Sitting, deals: range) -> Attempt:
    return Attempt(_until(sitting.match, deals[-1]), sitting.helped(deals), sitting.bots)


def challenge_starts(sitting: Sitting) -> list[int]:
    """Where a challenge may start: the last deal that counted, and the first, if it is another."""
    results = sitting.match.results
    played = range(sitting.origin.first, len(results))
    counted = [deal for deal in played if not results[deal].void]
    return (
        sorted({counted[0], counted[-1]}, reverse=True)
        if counted and len(sitting.people) == 1
        else []
    )


def challenge(sitting: Sitting, first: int) -> Challenge:
    levels = tuple(who for who in sitting.seats if who != PERSON)
    results = sitting.match.results
    last = max(deal for deal, result in enumerate(results) if not result.void)
    sent = _attempt(sitting, range(first, last + 1))
    if first == last:
        sent = sent._replace(match=_position(sitting.match, last, 0))
        first = len(sent.match.deals) - 1
    return Challenge(sent, sitting.people[0], levels, sitting.bot_seed, first)


def own_name(name: str, match: Match, seat: int) -> str:
    """Here the person gives way to a bot of the same name, whose name decides how it plays."""
    return unlike(name, match.names[:seat] + match.names[seat + 1 :])


def accepted(sent: Challenge, name: str) -> Sitting:
    """The friend's sitting, which ends when the sender's cards run out."""
    seats: list[Player] = [*sent.levels[: sent.seat], PERSON, *sent.levels[sent.seat :]]
    sitting = Sitting(
        sent.opening(own_name(name, sent.match, sent.seat)), seats, bot_seed=sent.bot_seed
    )
    sitting.stacked = _piles(sent.match)
    sitting.sent, sitting.stop = sent.match.deals, len(sent.match.deals)
    sitting.origin = Origin("challenge", sent.first, link=sent.fragment())
    return sitting


def answered(sitting: Sitting) -> Challenge:
    """The challenge that this sitting took up, with its deals as the reply."""
    sent = read(sitting.origin.link)
    assert isinstance(sent, Challenge)
    return sent._replace(reply=_attempt(sitting, range(sent.first, len(sitting.match.results))))


def played_on(replay: Replay, level: Level, name: str) -> Sitting:
    """A sitting from the replay's position, with bots in the other seats and the same cards."""
    match, seat = replay.match, replay.seat
    position = match.rewound(replay.deal, replay.move)
    for other, taken in enumerate(match.names):
        if taken.casefold() == name.casefold():  # the two change names
            position = position.renamed(other, match.names[seat])
    sitting = Sitting.solo(position.renamed(seat, name), seat, level)
    sitting.stacked = _piles(match)
    sitting.origin = Origin("replay", replay.deal + (replay.move > 0))
    return sitting
