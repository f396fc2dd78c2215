"""This device's end of a live table, as a source. The host reads its own message as guests do."""

from contextlib import suppress

from engine.errors import IllegalAction
from engine.live import checkpoint
from engine.live.messages import PHRASE, TABLE_RULES, HostMessage
from engine.session.session import HINT, NEXT_DEAL
from engine.session.snapshot import Snapshot
from web.app.match import trouble
from web.app.match.connection import Connection
from web.app.match.own_moves import OwnMoves
from web.app.match.source import Source
from web.app.platform import attention
from web.app.store import settings


class LiveSource(Source):
    """The live page adds the menu, the news and the way to another match."""

    def __init__(self, connection: Connection, message: HostMessage, snapshot: Snapshot) -> None:
        self.connection, self.message, self.snapshot = connection, message, snapshot
        self.hints, self.undo = message.terms.hints, message.terms.undo
        aid = message.aid
        self._own = OwnMoves(snapshot, bool(aid.tally) and aid[1:] == ("hint", message.seat))

    def receive(self, message: HostMessage, snapshot: Snapshot) -> None:
        before, self.message = self.message, message
        self.playing = message.seat >= 0 and message.chairs[message.seat].sitter != "stand-in"
        asked = [request.action for request in self.connection.visit.pending]
        moving = any(not action.startswith((HINT, "say:", PHRASE)) for action in asked)
        self.snapshot = (
            snapshot._replace(need="others") if snapshot.need == "move" and moving else snapshot
        )
        if snapshot.view.over and not self.sitting:
            self._open_cards(snapshot)
        self._own.follow(snapshot, self.connection.visit.ledger.matches.get(snapshot.match, ()))
        self.changed()
        refused = message.done != before.done and message.refused
        if refused and refused.rule not in TABLE_RULES:
            details = {pair[0]: pair[1] for pair in refused.details}
            self.refused(IllegalAction(refused.rule, **details))

    def _open_cards(self, snapshot: Snapshot) -> None:
        scores = [each.scores for each in snapshot.view.results]
        for each in self.connection.visit.ledger.matches.get(snapshot.match, ()):
            if [deal.scores for deal in each.deals] == scores:
                with suppress(ValueError):
                    self.sitting = checkpoint.for_history(each, self.message.seat)

    def submit(self, action: str, move_number: int) -> None:
        self._own.submitted(self.snapshot, action)
        self.connection.ask(action, move_number)

    def portraits(self) -> dict[int, str]:
        return {seat: chair.person.portrait for seat, chair in enumerate(self.message.chairs)}

    def bots(self) -> list[int]:
        return [seat for seat, chair in enumerate(self.message.chairs) if chair.sitter == "bot"]

    def awaits_deal(self) -> bool:
        asked = any(request.action == NEXT_DEAL for request in self.connection.visit.pending)
        ready = asked or self.message.seat in self.message.ready
        return self.snapshot.need == "deal-over" and (ready or not self.playing)

    def alert(self) -> None:
        if self.playing and settings.get("vibrate") == "on":
            attention.vibrate()

    def prompt(self) -> str:
        message, view = self.message, self.snapshot.view
        if self.connection.trouble == "silence":
            return trouble.waiting_for(message.host)
        if view.to_move is not None and message.chairs[view.to_move].sitter == "away":
            return trouble.waiting_for(view.names[view.to_move])
        return ""
