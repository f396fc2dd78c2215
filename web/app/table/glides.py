"""Which card or token glides from where, for each event of a deal."""

import asyncio
from collections.abc import Sequence

from engine.games.view import Event, Trick, View
from web.app.platform import motion
from web.app.table.moments import Moment
from web.app.table.scene import Scene
from web.app.ui.deck import Deck, nut
from web.app.ui.markup import Child, h

_ROUNDS_DEALT = 3  # enough to suggest a whole deal
_MOST_NUTS = 4  # from one seat


def origin(scene: Scene, event: Event) -> object:
    """Where the event's card is, unless a tap has thrown it. Ask before the table is redrawn."""
    way = scene.glide(event)
    if way and motion.thrown(way.start):
        return None
    return (way and motion.box(way.start)) or motion.box(f"#seat-{event.seat}")


@motion.together()
def show(scene: Scene, event: Event, start: object, seconds: float) -> None:
    if way := scene.glide(event):
        motion.glide_in(way.end, start, seconds * way.length, faint=way.faint)


async def collect(trick: Trick, seconds: float) -> None:
    target = motion.box(f"#seat-{trick.winner}")
    with motion.together():
        for play in trick.plays:
            motion.glide_out(f"#played-{play.seat}", target, seconds)
    await asyncio.sleep(seconds)


def payments(scores: Sequence[int]) -> list[tuple[int, int]]:
    """From whom to whom each nut goes. A large sum is shown by a handful."""
    payers = [seat for seat, score in enumerate(scores) for _ in range(min(-score, _MOST_NUTS))]
    paid = [seat for seat, score in enumerate(scores) for _ in range(min(score, _MOST_NUTS))]
    count = max(len(payers), len(paid)) if payers and paid else 0
    return [(payers[number % len(payers)], paid[number % len(paid)]) for number in range(count)]


def _draws(view: View) -> tuple[Event, ...]:
    """Those that have just been made, in their order."""
    return view.events[-view.players :]


def before_draws(view: View) -> View:
    drawn = {event.value for event in _draws(view)}
    return view._replace(
        events=view.events[: -view.players],
        hand=tuple([name for name in view.hand if name not in drawn]),
        hand_sizes=tuple([size - 1 for size in view.hand_sizes]),
        stock_size=view.stock_size + view.players,
    )


def _flights(view: View, moment: Moment) -> list[tuple[int, int]]:
    if moment.kind == "deal":
        step = 1 if view.rules.clockwise else -1
        others = [(moment.seat + step * turn) % view.players for turn in range(1, view.players)]
        return [(moment.seat, seat) for seat in others] * _ROUNDS_DEALT
    paying = moment.kind == "payment" and view.rules.tokens
    return payments(view.results[-1].scores) if paying else []


def flying(view: View, deck: Deck, moment: Moment) -> Child:
    """The backs or nuts that cross the table, unseen until `begin` sends them."""
    thing = deck.back() if moment.kind == "deal" else nut()
    things = [thing] * len(_flights(view, moment))
    if moment.kind == "draw":
        things = [deck.card(each.value) if each.value else deck.back() for each in _draws(view)]
    return things and h("div.flying", things, id="flying")


@motion.together()
def begin(scene: Scene, moment: Moment, seconds: float) -> None:
    """Set a moment moving, once it has been drawn. All has come to rest after `seconds`."""
    view = scene.view
    if flights := _flights(view, moment):
        seats = [motion.box(f"#seat-{seat} .portrait") for seat in range(view.players)]
        for number, (giver, taker) in enumerate(flights):
            delay = seconds * 0.6 * number / len(flights)
            thing = f"#flying > :nth-child({number + 1})"
            motion.fly(thing, seats[giver], seats[taker], seconds * 0.4, delay)
    if moment.kind == "deal":
        dealer, cards = motion.box(f"#seat-{moment.seat}"), scene.hand()
        for number, name in enumerate(cards):
            delay = seconds * 0.6 * number / len(cards)
            motion.glide_in(f"#hand-{name}", dealer, seconds * 0.4, faint=True, delay=delay)
    elif moment.kind == "draw":
        _draw(view, seconds)
    elif moment.kind == "turn":
        covered = [event.seat for event in view.events if event.kind == "turned"]
        for seat in covered:
            motion.turn_over(f"#played-{seat} .card", seconds / 2)


def _draw(view: View, seconds: float) -> None:
    """From the stock to each seat in turn."""
    stock, flight = motion.box("#stock"), seconds * 0.55
    for number, event in enumerate(_draws(view)):
        delay = (seconds - flight) * number / (view.players - 1)
        if event.seat == view.seat:
            motion.glide_in(f"#hand-{event.value}", stock, flight, faint=True, delay=delay)
        else:
            seat = motion.box(f"#seat-{event.seat}")
            motion.fly(f"#flying > :nth-child({number + 1})", stock, seat, flight, delay)
