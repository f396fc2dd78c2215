"""Watches a simulated table for a leaked card, and for a finished deal that is not kept."""

import re

from engine.formats import shapes
from engine.games.cards import CARDS
from engine.live import checkpoint


def secrets(match, seat):
    """The cards that this seat may not know to be anyone's, worked out from the true deal."""
    deal = match.deals[-1]
    hidden = {card for pile in deal.piles for card in pile}
    hidden -= {*(deal.dealt[seat] if seat >= 0 else ()), *deal.dealt_stock[-1:]}
    for event in deal.log:
        if event.kind not in ("covered", "drew") or event.seat == seat:
            hidden -= {event.value, *event.cards}
    return hidden


class Witness:
    """Reads every event as it is sent, and every screen."""

    def __init__(self, network):
        self.network, network.watch = network, self.inspect
        self.deals = {}  # the scores of every deal that a host has finished, by match and mark
        self.replays, self.views = set(), 0

    def inspect(self, sender, text):
        for reader, message, parcel in self.network.contents(sender, text):
            for each in parcel.matches if parcel else ():
                if each.replay not in self.replays:
                    self.replays.add(each.replay)
                    match = checkpoint.restored(each, each.seats).match
                    assert len(match.deals) == len(match.results), "a deal under way"
            if message and message.snapshot:
                self._inspect_view(sender.visit.host.room, reader, message)

    def _inspect_view(self, room, reader, message):
        seat, sitting = room.seat_of(reader.key), room.play.sitting
        # A called card is named without its holder, and so is each that could be called.
        view = message.snapshot.view._replace(results=(), aside=(), legal=())
        plain = shapes.dumps(message._replace(snapshot=message.snapshot._replace(view=view)))
        assert message.seat == seat or (message.seat < 0 and not room.players[seat])
        assert not secrets(sitting.match, seat) & set(re.findall(r"\b\w\w\b", plain)) & CARDS.keys()
        assert str(sitting.bot_seed) not in plain and str(sitting.deal_seed) not in plain
        self.views += 1

    def look(self):
        for device in self.network.running:
            if host := device.visit.host:
                if (play := host.room.play) and play.match.to_move is None:
                    ended = checkpoint.of(play.sitting, host.room.players)
                    self.deals |= {(ended.match, each.mark): each.scores for each in ended.deals}
            elif (snapshot := device.snapshot) and snapshot.view.results:
                scores = [each.scores for each in snapshot.view.results]
                held = [[d.scores for d in c.deals] for c in device.ledger.matches[snapshot.match]]
                assert any(each[: len(scores)] == scores for each in held), "seen, and not kept"
