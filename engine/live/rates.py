"""How often a device may send, and how often it listens to one sender."""

from collections import deque

EVENTS_A_MINUTE = 60  # the default limit of the nostr-sdk relay
_MINUTE = 61.0  # a second over, for events that the network bunches together
_LONGEST_REST = 30.0

HEARD_AT_ONCE, HEARD_A_SECOND = 60, 5
_REMEMBERED = 500  # senders


class Budget:
    """At most so many events in any minute. The last quarter is spread out, to avoid a stall."""

    def __init__(self) -> None:
        self._times: deque[float] = deque()
        self._rest = self._rest_ends = 0.0

    def allows(self, now: float) -> bool:
        left = self._left(now)
        if left <= 0 or now < self._rest_ends:
            return False
        if left > EVENTS_A_MINUTE / 4:
            return True
        first, last = self._times[0], self._times[-1]
        return now >= last + (first + _MINUTE - last) / (left + 1)

    def ample(self, now: float) -> bool:
        """Whether there is room for an event that could as well wait for the next."""
        return self._left(now) > EVENTS_A_MINUTE / 2

    def spend(self, now: float) -> None:
        self._times.append(now)

    def slow_down(self, now: float) -> None:
        """The relays refused an event for its rate. Refusals in a row double the rest."""
        in_a_row = now < self._rest_ends + self._rest + 1
        self._rest = min(max(1.0, self._rest * 2 * in_a_row), _LONGEST_REST)
        self._rest_ends = now + self._rest

    def _left(self, now: float) -> int:
        while self._times and self._times[0] <= now - _MINUTE:
            self._times.popleft()
        return EVENTS_A_MINUTE - len(self._times)


class Allowance:
    """Events from one sender. Those past it are dropped before they are decrypted."""

    def __init__(self) -> None:
        self._left, self._at = float(HEARD_AT_ONCE), 0.0

    def takes(self, now: float) -> bool:
        self._left = min(self._left + (now - self._at) * HEARD_A_SECOND, HEARD_AT_ONCE)
        self._at = now
        taken = self._left >= 1
        self._left -= taken
        return taken


class Senders:
    """How much each has sent lately, and its highest serial."""

    def __init__(self) -> None:
        self._allowances: dict[str, Allowance] = {}
        self._serials: dict[str, int] = {}

    def may_speak(self, key: str, known: bool, now: float) -> bool:
        """Strangers share one allowance, since a new key costs nothing."""
        return self._allowances.setdefault(key if known else "", Allowance()).takes(now)

    def is_latest(self, key: str, serial: int) -> bool:
        """False for an event that is repeated, or that a later one has overtaken."""
        if latest := serial > self._serials.get(key, 0):
            if len(self._serials) >= _REMEMBERED:
                del self._serials[next(iter(self._serials))]
            self._serials[key] = serial
        return latest
