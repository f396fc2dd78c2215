"""A relay in memory, and the stand-in for a tab's line to it."""

import secrets
from contextlib import contextmanager

from tests.engine.live.network import Cipher


class Relay:
    def __init__(self):
        self.foreign = []  # its name, if it is not the site's own
        self.up, self.refusal = True, ""
        self.lines, self.opened = [], 0


class Line(Cipher):
    def __init__(self, tab, private_key):
        super().__init__(private_key or secrets.token_hex(32))
        self.tab, self.relay = tab, tab.phone.relay

    @property
    def reached(self):
        return self.relay.up and self.tab.phone.online

    @contextmanager
    def connected(self, host, tell):
        self.host, self.tell = host, tell
        self.relay.lines.append(self)
        self.relay.opened += 1
        try:
            yield
        finally:
            self.relay.lines.remove(self)

    def send(self, text):
        if self.relay.refusal:
            return self.tell("refused", self.relay.refusal)
        for line in self.relay.lines:
            if line.reached and line.host == self.host and self.host in (line.key, self.key):
                line.tell("event", text, self.key)
        return self.tell("taken")
