"""Messages as text, and the limits past which a text is refused unread.

An event is `VERSION HEADER CIPHERTEXT…`. Each ciphertext follows its reader's label, and holds a
message, a parcel or both, with a comma between them. Each of these is JSON, deflated, in base 64.
"""

import re
import zlib
from binascii import a2b_base64, b2a_base64
from typing import NamedTuple, Protocol, TypeVar

from engine.errors import NewerFormat
from engine.formats import shapes
from engine.formats.versions import VERSIONS, parsed
from engine.live import checks
from engine.live.messages import LABEL, GuestMessage, Header, HostMessage, Parcel, label

LONGEST_EVENT = 60_000  # characters; strfry, a common relay, takes 65,536 bytes with its own fields
LONGEST_GUEST_MESSAGE = 2_000  # bytes, once inflated
LONGEST_HOST_MESSAGE = 400_000  # and a parcel
LONGEST_HEADER = 600  # characters

_VERSION = re.compile(r"([0-9]{1,6})(?: |$)")

T = TypeVar("T")


class Cipher(Protocol):
    """A device's key. `peer` is another device's public one."""

    key: str

    def encrypt(self, peer: str, text: str) -> str: ...

    def decrypt(self, peer: str, text: str) -> str:
        """Nothing, unless that peer encrypted it for this device."""

    def seal(self, secret: str, text: str) -> str:
        """Encrypt it for all who know the secret."""

    def unseal(self, secret: str, text: str) -> str:
        """Nothing, unless it was sealed with that secret."""


class Event(NamedTuple):
    header: str  # sealed
    ciphertexts: tuple[str, ...] = ()

    def text(self) -> str:
        return " ".join([str(VERSIONS["live"]), self.header, *self.ciphertexts])

    def ciphertext_for(self, key: str) -> str:
        return next((each[LABEL:] for each in self.ciphertexts if each[:LABEL] == label(key)), "")


def event(text: str) -> Event:
    """Raises NewerFormat for any other version, and ValueError for what is no event."""
    version = _VERSION.match(text) if len(text) <= LONGEST_EVENT else None
    if version and int(version[1]) != VERSIONS["live"]:
        raise NewerFormat
    fields = text.split()[1:] if version else []
    if not fields or len(fields[0]) > LONGEST_HEADER:
        raise ValueError("not an event")
    return Event(fields[0], tuple(fields[1:]))


def header(text: str, sender: str) -> Header:
    try:
        return checks.header(shapes.shaped(Header, parsed(text)), sender)
    except TypeError as error:
        raise ValueError("not a header") from error


def encrypted(cipher: Cipher, reader: str, message: str, parcel: Parcel | None = None) -> str:
    return label(reader) + cipher.encrypt(reader, f"{message},{packed(parcel) if parcel else ''}")


def decrypted(cipher: Cipher, sender: str, ciphertext: str) -> tuple[str, Parcel | None]:
    """The message, still packed, and the parcel. Raises ValueError."""
    message, rest = cipher.decrypt(sender, ciphertext).split(",")
    return message, parcel(rest) if rest else None


def packed(message: GuestMessage | HostMessage | Parcel) -> str:
    return b2a_base64(zlib.compress(shapes.dumps(message).encode()), newline=False).decode()


def guest_message(text: str) -> GuestMessage:
    return checks.guest_message(_unpacked(GuestMessage, text, LONGEST_GUEST_MESSAGE))


def host_message(text: str) -> HostMessage:
    return checks.host_message(_unpacked(HostMessage, text, LONGEST_HOST_MESSAGE))


def parcel(text: str) -> Parcel:
    return checks.parcel(_unpacked(Parcel, text, LONGEST_HOST_MESSAGE))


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
