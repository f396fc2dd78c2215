"""The link to a live table."""

import random
from typing import NamedTuple

from engine.formats.link.envelope import INVITATION, Writer, opened, require

_KEY_BITS, _SECRET_BITS = 256, 128


class Invitation(NamedTuple):
    host: str  # the first host's public key, in hex
    secret: str  # gives the table's address, and lets its holder in. It is never sent

    @staticmethod
    def fresh(host: str) -> "Invitation":
        return Invitation(host, f"{random.SystemRandom().getrandbits(_SECRET_BITS):032x}")

    @staticmethod
    def read(fragment: str) -> "Invitation":
        """Raises RecordError."""
        link = opened(fragment)
        require(link.kind == INVITATION)
        host, secret = link.number(1 << _KEY_BITS), link.number(1 << _SECRET_BITS)
        link.finish()
        return Invitation(f"{host:064x}", f"{secret:032x}")

    def fragment(self) -> str:
        link = Writer()
        link.number(int(self.host, 16), 1 << _KEY_BITS)
        link.number(int(self.secret, 16), 1 << _SECRET_BITS)
        return link.sealed(INVITATION)
