"""When a bot throws a hand in, and when it speaks."""

from math import fsum

from engine.bots import position
from engine.bots.calling import bidding, sides
from engine.bots.calling.play import RICH, Outlook, said
from engine.games.calling.talk import PLAY_IT
from engine.games.calling.view import CallingView
from engine.games.cards import CARDS, SUIT_OF
from engine.games.seats import LETTERS

_PLAYABLE_SUIT = 5  # so many cards of a suit are worth keeping, even with no points
_LIKELY = 0.7  # that the partner has yet to play, or the card would be wasted on the next trick


def interjection(view: CallingView, phrases: int) -> str | None:
    if view.phase == "auction":
        keep = bidding.longest_suit(view) >= _PLAYABLE_SUIT or view.bidder == view.seat
        return None if keep else view.interjections[0]
    # One phrase a trick for the whole table, and only to a seat that can still act on it.
    if not phrases or view.to_move == view.seat or len(view.hand) < 2 or said(view):
        return None
    spoken = sum([event.kind == "say" and event.seat == view.seat for event in view.events])
    if spoken >= (phrases if view.unmasked else 1):
        return None
    look = Outlook(view, view.rules)
    phrase = _advice(view, look) if view.unmasked else _request(view, look)
    return f"say:{LETTERS[view.seat]}:{phrase}" if phrase else None


def _request(view: CallingView, look: Outlook) -> str:
    """The caller asks for the called card when it would save a rich trick that they cannot."""
    called = CARDS[view.called]
    waiting = position.yet_to_play(view)
    helpless = view.seat not in waiting or not look.winners
    lost = look.table.winner != view.seat and look.table.pot >= RICH
    saves = look.power(called) > look.table.best and look.unbeatable(called)
    if not (helpless and lost and saves):
        return ""
    chances = sides.friendship(view, view.rules)
    in_time = fsum([chances[seat] for seat in waiting if seat != view.seat])
    return PLAY_IT if in_time >= _LIKELY else ""


def _advice(view: CallingView, look: Outlook) -> str:
    assert view.to_move is not None
    if not look.friend[view.to_move]:
        return ""
    to_come = view.seat in position.yet_to_play(view)
    sure = [card for card in look.winners if look.unbeatable(card)]
    rich = look.table.pot >= RICH
    if to_come and sure and (rich or len(view.hand) <= len(sure) + 2):
        return "load-it"
    if look.ours or not rich:
        return ""
    if to_come and look.winners and not look.later:
        return "leave-it"
    if to_come and all(SUIT_OF[card] != look.trump for card in look.hand):
        return "no-trumps" if len(look.later) else "trump-it"
    return ""
