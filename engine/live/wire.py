"""Messages as text, and the limits past which a text is refused unread.

An event is `VERSION SERIAL CHANGED CIPHERTEXT…`. Each ciphertext follows the start of its reader's
key, and holds a message: JSON, deflated, in base 64, and encrypted for that reader alone.
"""

import re
import zlib
from binascii import a2b_base64, b2a_base64
from typing import NamedTuple, Protocol, TypeVar

from engine.errors import NewerFormat
from engine.formats import shapes
from engine.formats.versions import VERSIONS, parsed
from engine.live import checks
from engine.live.messages import GuestMessage, HostMessage

LONGEST_EVENT = 60_000  # characters; strfry, a common relay, takes 65,536 bytes with its own fields
LONGEST_GUEST_MESSAGE = 2_000  # as an event, and again once inflated
LONGEST_HOST_MESSAGE = 400_000  # bytes, once inflated
LABEL = 12  # characters of a key

_HEAD = re.compile(r"([0-9]{1,6})(?: ([0-9]{1,15}) ([0-9]{1,15}))?(?: |$)")

T = TypeVar("T")


class Cipher(Protocol):
    """A device's key. `peer` is another device's public one."""

    key: str

    def encrypt(self, peer: str, text: str) -> str: ...

    def decrypt(self, peer: str, text: str) -> str:
        """Nothing, unless that peer encrypted it for this device."""


class Event(NamedTuple):
    serial: int  # rises with each event of its sender
    changed: int  # the serial with which the host first told what the table is like now
    ciphertexts: tuple[str, ...] = ()

    def text(self) -> str:
        return " ".join([f"{VERSIONS['live']} {self.serial} {self.changed}", *self.ciphertexts])

    def ciphertext_for(self, key: str) -> str:
        return next(
            (
                ciphertext[LABEL:]
                for ciphertext in self.ciphertexts
                if ciphertext[:LABEL] == key[:LABEL]
            ),
            "",
        )


def event(text: str, longest: int = LONGEST_EVENT) -> Event:
    """Raises NewerFormat for any other version, and ValueError for what is no event."""
    head = _HEAD.match(text) if len(text) <= longest else None
    if head and int(head[1]) != VERSIONS["live"]:
        raise NewerFormat
    if not head or not head[2]:
        raise ValueError("not an event")
    return Event(int(head[2]), int(head[3]), tuple(text[head.end() :].split()))


def encrypted(cipher: Cipher, reader: str, message: str) -> str:
    return reader[:LABEL] + cipher.encrypt(reader, message)


def packed(message: GuestMessage | HostMessage) -> str:
    return b2a_base64(zlib.compress(shapes.dumps(message).encode()), newline=False).decode()


def guest_message(text: str) -> GuestMessage:
    return checks.guest_message(_unpacked(GuestMessage, text, LONGEST_GUEST_MESSAGE))


def host_message(text: str) -> HostMessage:
    return checks.host_message(_unpacked(HostMessage, text, LONGEST_HOST_MESSAGE))


def _unpacked(kind: type[T], text: str, longest: int) -> T:
    """Raises ValueError, of which NewerFormat is a kind."""
    try:
        inflater = zlib.decompressobj()
        data = inflater.decompress(a2b_base64(text), longest)
        if not inflater.eof:
            raise ValueError("too long, or cut short")
        return shapes.shaped(kind, parsed(data.decode()))
    except (zlib.error, TypeError) as error:
        raise ValueError("not a message") from error
