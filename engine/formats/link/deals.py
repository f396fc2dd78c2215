"""Hands and moves in a link. Each move is spelled out, whatever else was legal at the time."""

from collections.abc import Iterator, Sequence

from engine.formats.link.envelope import Reader, Writer
from engine.formats.link.table import put_table, take_table
from engine.games.cards import names
from engine.games.deal import Deal
from engine.games.match import Match

# Shared links hold indexes into these lists: they may grow at the end, and never change.
_CARDS = tuple(rank + suit for suit in "CDHS" for rank in "23456789TJQKA")
_RANK_BIDS = tuple(f"bid:{rank}" for rank in "A3KQJ76542")
_POINT_BIDS = tuple(f"bid:{points}" for points in range(61, 121))
_PHRASES = ("play-it", "load-it", "play-low", "trump-it", "leave-it", "no-trumps", "no-points")
_WORDS = (
    *_RANK_BIDS,
    "carichi",
    *[f"trump:{suit}" for suit in "CDHS"],
    *[f"contract:trump:{suit}" for suit in "CDHS"],
    *[f"contract:{name}" for name in ("notrump", "misere", "domino")],
    *[f"monte:{seat}" for seat in "ABCDE"],
    *[f"say:{seat}:{phrase}" for phrase in _PHRASES for seat in "ABCDE"],
)
_NEXT_BID = dict(zip(("", *_RANK_BIDS, *_POINT_BIDS), (*_RANK_BIDS, *_POINT_BIDS), strict=False))

# A move's first digit. 1 to 5 are so many passes, and the 52 letters are the cards.
_END, _MOST_PASSES, _RAISE, _POINTS, _WORD, _CALL, _CARD = 0, 5, 6, 7, 8, 9, 10


def put_match(link: Writer, match: Match) -> None:
    put_table(link, match.game, match.options, match.names)
    link.number(match.first_dealer, match.players)
    put_deals(link, match.deals)


def take_match(link: Reader) -> Match:
    game, options, names = take_table(link)
    match = Match(game, options, link.number(len(names)), names)
    take_deals(link, match)
    return match


def put_deals(link: Writer, deals: Sequence[Deal]) -> None:
    link.varint(len(deals))
    for deal in deals:
        for card in deal.dealt_stock:
            link.number(_CARDS.index(card))
        holders = {card: seat for seat, hand in enumerate(deal.dealt) for card in hand}
        number = 0
        for card in _CARDS:
            if card in holders:
                number = number * deal.players + holders[card]
        link.number(number, deal.players ** len(holders))
        _put_moves(link, deal.moves)


def take_deals(link: Reader, match: Match) -> None:
    """Play the link's deals on from where the match stands. Raises Refusal."""
    deck = sorted(names(match.rules.deck), key=_CARDS.index, reverse=True)
    for _ in range(link.varint()):
        stock = [_CARDS[link.number(len(_CARDS))] for _ in range(match.rules.stock_size)]
        number = link.number(match.players ** (len(deck) - len(stock)))
        hands: list[list[str]] = [[] for _ in range(match.players)]
        for card in [each for each in deck if each not in stock]:
            number, seat = divmod(number, match.players)
            hands[seat].append(card)
        match.deal(hands, stock)
        for move in _take_moves(link):
            match.apply(move)


def _put_moves(link: Writer, moves: Sequence[str]) -> None:
    bid, passes = "", 0
    for move, following in zip(moves, [*moves[1:], ""], strict=False):
        if move == "pass":
            passes += 1
            if following != "pass" or passes == _MOST_PASSES:
                link.number(passes)
                passes = 0
        elif move in _CARDS:
            link.number(_CARD + _CARDS.index(move))
        elif move == _NEXT_BID.get(bid):
            link.number(_RAISE)
        elif move in _POINT_BIDS:
            link.number(_POINTS)
            link.number(_POINT_BIDS.index(move))
        elif move.startswith("call:"):
            link.number(_CALL)
            link.number(_CARDS.index(move.removeprefix("call:")))
        else:
            link.number(_WORD)
            link.choice(move, _WORDS)
        if move.startswith("bid:"):
            bid = move
    link.number(_END)


def _take_moves(link: Reader) -> Iterator[str]:
    bid = ""
    while (digit := link.number()) != _END:
        if digit <= _MOST_PASSES:
            yield from ["pass"] * digit
            continue
        if digit == _RAISE:
            move = _NEXT_BID.get(bid, bid)
        elif digit == _POINTS:
            move = _POINT_BIDS[link.number(len(_POINT_BIDS))]
        elif digit == _WORD:
            move = link.choice(_WORDS)
        elif digit == _CALL:
            move = "call:" + _CARDS[link.number(len(_CARDS))]
        else:
            move = _CARDS[digit - _CARD]
        if move.startswith("bid:"):
            bid = move
        yield move
