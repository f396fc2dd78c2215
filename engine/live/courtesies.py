"""The fixed phrases of a table. While a deal is on, none can be taken for a word about cards."""

from collections.abc import Sequence

from engine.errors import IllegalAction
from engine.live.messages import Phrase, Remark

AT_ANY_TIME: tuple[Phrase, ...] = ("back-soon", "back", "your-turn")
SLOW = 15.0  # seconds after which a player may be nudged, and then nudged again
_IN_A_ROW, _QUIET = 2, 10.0  # one person says so many in so many seconds
_KEPT = 3  # in a message, since a guest may miss some messages
_HEARD_FOR = 10.0


class Courtesies:
    def __init__(self) -> None:
        self.pausing: set[str] = set()  # keys
        self.again: set[str] = set()
        self._said: list[tuple[float, str, Remark]] = []
        self._position: object = None
        self._still_since = 0.0

    @property
    def remarks(self) -> tuple[Remark, ...]:
        return tuple([remark for _time, _key, remark in self._said[-_KEPT:]])

    def note(self, position: object, now: float) -> None:
        """Call it as time passes."""
        self._said = [each for each in self._said if now < each[0] + _HEARD_FOR]
        if position != self._position:
            self._position, self._still_since = position, now

    def say(
        self, key: str, remark: Remark, now: float, dealing: bool, awaited: Sequence[str]
    ) -> None:
        """`awaited` names the others for whom the table waits. Raises IllegalAction."""
        if dealing and remark.phrase not in AT_ANY_TIME:
            raise IllegalAction("not-during-deal")
        if sum([who == key and now < time + _QUIET for time, who, _ in self._said]) >= _IN_A_ROW:
            raise IllegalAction("too-many-phrases")
        match remark.phrase:
            case "your-turn" if not awaited or now < self._still_since + SLOW:
                raise IllegalAction("too-soon")
            case "your-turn":
                remark, self._still_since = remark._replace(to=awaited[0]), now
            case "back-soon":
                self.pausing.add(key)
            case "back":
                self.pausing.discard(key)
            case "again":
                self.again.add(key)
            case "hello" | "well-played" | "thanks" | "goodbye":
                pass
        self._said.append((now, key, remark))
