"""A sitting under way. It has no clock and no screen: whoever watches it sets the pace."""

from typing import NamedTuple

from engine.bots import Bot
from engine.bots.temperaments import temperament_of
from engine.errors import IllegalAction
from engine.games.match import Match
from engine.games.seats import LETTERS, NOBODY, checked_seat
from engine.games.view import View
from engine.session.line import revision
from engine.session.repetition import still_to_come
from engine.session.sitting import PERSON, Sitting
from engine.session.snapshot import Need, Snapshot

# What a person may submit besides the moves of the game. None of these enters the record.
NEXT_DEAL, UNDO, PLAY_ON = "next-deal", "undo", "play-on"
HINT = "hint"  # which a source passes to `Session.hint`


class BotTurn(NamedTuple):
    """A bot that may act now, with all that it may know."""

    bot: Bot
    view: View
    on_turn: bool  # or else it may only interject
    recorded: str = ""  # what it did here against a challenge's sender

    @property
    def searches(self) -> bool:
        """Whether the answer takes long."""
        return not self.recorded and self.bot.searches(self.view, self.on_turn)

    def answer(self) -> str:
        """Its action, or nothing if it keeps quiet."""
        if self.recorded:
            return self.recorded
        return self.bot.choose(self.view) if self.on_turn else self.bot.interject(self.view) or ""


class Session:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.playing_on: set[int] = set()  # those who have let their chance of a monte go by
        self._hinted: set[tuple[int, ...]] = set()
        if len(sitting.match.deals) == sitting.skipped:
            sitting.deal()

    @staticmethod
    def at(match: Match, seat: int, moves: int | None = None) -> "Session":
        """One person, in a copy of the match's last deal after so many moves, or after all."""
        position = match.rewound(-1, len(match.deals[-1].moves) if moves is None else moves)
        return Session(Sitting.solo(position, seat, "normal"))

    @property
    def match(self) -> Match:
        return self.sitting.match

    @property
    def held(self) -> str:
        return self.sitting.held

    @property
    def window(self) -> list[int]:
        return self.sitting.window

    @property
    def move_number(self) -> int:
        """Names the position. It rises with every move, deal and undo, and survives a save."""
        return revision(self.match, self.sitting.undos)

    def view(self, seat: int) -> View:
        """What a seat, or NOBODY, may know. Its `events` tell the deal so far."""
        match = self.match
        return self.sitting.counted(match.onlooker_view() if seat == NOBODY else match.view(seat))

    def snapshot(self, view: View, need: Need, undoable: int) -> Snapshot:
        sitting, fresh = self.sitting, not self.match.deals[-1].moves
        return Snapshot(sitting.id, self.move_number, view, need, fresh, sitting.undos, undoable)

    def hint(self, seat: int, move_number: int) -> bool:
        """Count a hint, unless that seat has had it already: talk makes no new question."""
        moves = self.match.deals[-1].moves
        made = moves[: len(moves) - (self.move_number - move_number)]
        talk = sum([move.startswith("say:") for move in made])
        question = seat, len(self.match.deals), move_number - talk
        new = question not in self._hinted
        self._hinted.add(question)
        if new:
            self.sitting.hints += 1
            self.sitting.note_help(onward=False)
        return new

    def owner(self, action: str) -> int | None:
        """Whose move of the game this is: an interjection names its seat."""
        verb, _, rest = action.partition(":")
        letter = rest.partition(":")[0]
        named = verb in ("monte", "say") and letter in tuple(LETTERS[: self.match.players])
        return LETTERS.index(letter) if named else self.match.to_move

    def awaited(self) -> list[int]:
        """The seats without which the deal cannot go on."""
        to_move = self.match.to_move
        return self.window[:] or ([] if to_move is None else [to_move])

    def bot_turns(self) -> list[BotTurn]:
        """The bots to ask, in order, until one has an action."""
        match, seed = self.match, self.sitting.bot_seed
        seats = [] if self.held else enumerate(self.sitting.seats)
        bots = {
            seat: Bot(who, seed, temperament_of(match.names[seat]))
            for seat, who in seats
            if who != PERSON
        }
        for action in self._recorded():
            seat, on_turn = self.owner(action), action in match.legal_actions()
            if seat in bots and (on_turn or action in match.interjections(seat)):
                return [BotTurn(bots[seat], match.view(seat), on_turn, action)]
            if on_turn:
                return []  # the sender moved next, and so no bot may get in before the friend
        asked = [(seat, False) for seat in bots if match.interjections(seat)]
        asked += [(seat, True) for seat in bots if seat == match.to_move]
        return [BotTurn(bots[seat], match.view(seat), on_turn) for seat, on_turn in asked]

    def _recorded(self) -> list[str]:
        deals, sent = self.match.deals, self.sitting.sent
        return still_to_come(deals[-1], sent[len(deals) - 1]) if len(deals) <= len(sent) else []

    def waits_for(self, seat: int) -> list[int]:
        """Who is asked about a monte before that seat may end the auction.

        All who have not looked, qualified or not, so that the wait tells nothing.
        """
        people = self.sitting.people
        unaware = [each for each in people if each != seat and not self.sitting.seen[each]]
        return unaware if len(people) > 1 else []

    def look(self, seat: int) -> None:
        """A person has seen their cards, and the deal so far."""
        self.sitting.seen[seat] = len(self.match.deals[-1].log)

    def submit(self, seat: int, action: str, move_number: int) -> None:
        """Every move comes through here. Raises IllegalAction, and then nothing has changed."""
        checked_seat(seat, self.match.players)
        if move_number != self.move_number:
            raise IllegalAction("stale-move")
        if action not in (NEXT_DEAL, UNDO, PLAY_ON):
            self._move(seat, action)
        elif self.sitting.seats[seat] != PERSON:
            raise IllegalAction("not-your-move")
        elif action == PLAY_ON:
            self._play_on(seat)
        else:
            self._deal() if action == NEXT_DEAL else self._undo()
            self.sitting.held, self.sitting.window, self.playing_on = "", [], set()

    def _move(self, seat: int, action: str) -> None:
        match = self.match
        if self.owner(action) not in (seat, None):
            raise IllegalAction("not-your-move")
        if self.held and action not in match.interjections(seat):
            raise IllegalAction("not-your-move")
        if (unaware := self.waits_for(seat)) and self._ends_chance_of_monte(action):
            self.sitting.held, self.sitting.window = action, unaware
        else:
            self._apply(action)

    def _ends_chance_of_monte(self, action: str) -> bool:
        """By the rules and the bids alone, whatever anyone holds."""
        match, deal = self.match, self.match.deals[-1]
        if match.rules.monte is None or deal.phase != "auction":
            return False
        if action not in match.legal_actions():
            return False
        trial = match.rewound(-1, len(deal.moves))
        trial.apply(action)
        return trial.deals[-1].phase != "auction"

    def _play_on(self, seat: int) -> None:
        if self.view(seat).phase != "auction":
            raise IllegalAction("monte-too-late")
        self.playing_on.add(seat)
        self.sitting.window = [each for each in self.window if each != seat]
        if self.held and not self.window:
            self._apply(self.held)

    def _apply(self, action: str) -> None:
        self.match.apply(action)
        self.sitting.held, self.sitting.window = "", []

    def _deal(self) -> None:
        if self.sitting.finished:
            raise IllegalAction("match-over")
        self.sitting.deal()

    def _undo(self) -> None:
        if not self.sitting.undo():
            raise IllegalAction("nothing-to-undo")
