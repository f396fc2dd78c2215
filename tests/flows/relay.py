"""A relay in memory, and the stand-in for a tab's line to it."""

import secrets
from contextlib import contextmanager

from tests.engine.live.network import EPOCH, Cipher


class Relay:
    def __init__(self):
        self.foreign = []  # its name, if it is not the site's own
        self.up, self.refusal = True, ""
        self.lines, self.opened = [], 0
        self.now = EPOCH  # the calendar of every phone that uses it


class Line(Cipher):
    def __init__(self, tab, private_key):
        super().__init__(private_key or secrets.token_hex(32))
        self.tab, self.relay = tab, tab.phone.relay

    def now(self):
        return self.relay.now

    def set_clock(self):
        return False

    @property
    def reached(self):
        return self.relay.up and self.tab.phone.online

    @contextmanager
    def connected(self, invitation, tell):
        self.invitation, self.tell = invitation, tell
        self.relay.lines.append(self)
        self.relay.opened += 1
        try:
            yield
        finally:
            self.relay.lines.remove(self)

    def send(self, to, text):
        if self.relay.refusal:
            return self.tell("refused", self.relay.refusal)
        for line in self.relay.lines:
            at_table = line is not self and line.invitation == self.invitation
            if line.reached and at_table and to in ("", line.key):
                line.tell("event", text, self.key)
        return self.tell("taken")
