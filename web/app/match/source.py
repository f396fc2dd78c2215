"""All that the match screen knows of a match: one seat's snapshots, and a way to answer them."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence

from engine.errors import IllegalAction
from engine.session.sitting import Sitting
from engine.session.snapshot import Snapshot
from web.app.ui.deck import Deck
from web.app.ui.markup import Child


class Source(ABC):
    """It is among the screen's `parts`, so it may take the commands of the buttons it adds."""

    snapshot: Snapshot
    changed: Callable[[], None]  # the screen sets these two
    refused: Callable[[IllegalAction], None]
    hints = undo = True  # whether they are allowed
    playing = True  # or else this device only watches
    seed = 0  # of the hints
    sitting: Sitting | None = None  # every card, once this device may know them
    people: Sequence[int] = ()  # the seats that share this device

    @abstractmethod
    def submit(self, action: str, move_number: int) -> None:
        """A move, or what else a session takes. The answer comes as `changed` or `refused`."""

    @abstractmethod
    def portraits(self) -> Mapping[int, str]:
        """By seat. The other seats go by their names."""

    @abstractmethod
    def bots(self) -> Sequence[int]: ...

    async def proceed(self, showing: Callable[[], Awaitable[None]]) -> bool:
        """Let the screen finish showing the snapshot. True if that has led to another move."""
        await showing()
        return False

    def alert(self) -> None:  # noqa: B027
        """The table has begun to wait for this player."""

    def deal_ended(self) -> None:  # noqa: B027
        """Its end is on the screen, perhaps not for the first time."""

    # What a source adds to the screen

    @abstractmethod
    def menu(self) -> Child: ...

    @abstractmethod
    def again(self) -> Child:
        """The ways to another match, once this one is over."""

    def news(self) -> Child:
        return None

    def prompt(self) -> str:
        return ""

    def cover(self, deck: Deck) -> Child:
        return None

    def awaits_deal(self) -> bool:
        """The next deal is not this device's to ask for, or it has asked."""
        return False
