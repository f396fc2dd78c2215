"""The relays that carry a live table. The client is web/site/relay_client.mjs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Literal

from web.app.platform import address
from web.app.platform.bridge import callback, find, js, pyscript, to_js

# With a text and a sender: an event's content and key, or the reasons for a refusal.
News = Literal["event", "reached", "taken", "refused"]


def _urls() -> list[Any]:
    """toa/relays.py writes the list into the page. One that is relative is the site's own."""
    site = address.site_url().replace("http", "ws", 1)
    return [js.URL.new(each, site) for each in find("meta[name=relays]").content.split()]


def foreign() -> list[str]:
    """The names of the relays that are not on the site's own host."""
    return sorted({url.hostname for url in _urls()} - {js.location.hostname})


class Line:
    """A device's key, and its sockets."""

    def __init__(self, client: Any) -> None:
        self._client = client
        self.key, self.private_key = str(client.key), str(client.privateKey)

    def encrypt(self, peer: str, text: str) -> str:
        return str(self._client.encrypt(peer, text))

    def decrypt(self, peer: str, text: str) -> str:
        return str(self._client.decrypt(peer, text))

    def seal(self, secret: str, text: str) -> str:
        return str(self._client.seal(secret, text))

    def unseal(self, secret: str, text: str) -> str:
        return str(self._client.unseal(secret, text))

    def now(self) -> float:
        """Seconds since 1970, by the site's clock if the device's is wrong."""
        return float(self._client.now())

    def set_clock(self) -> bool:
        """Go by the clock of the last event heard. False if that changes nothing."""
        return bool(self._client.setClock())

    @property
    def reached(self) -> bool:
        return bool(self._client.reached)

    @contextmanager
    def connected(self, invitation: tuple[str, str], tell: Callable[..., object]) -> Iterator[None]:
        urls = to_js([url.href for url in _urls()])
        with callback(tell) as ring:
            self._client.connect(urls, address.site_url(), *invitation, ring)
            try:
                yield
            finally:
                self._client.close()

    def send(self, to: str, text: str) -> None:
        """To one key, or with none to all at the table."""
        self._client.send(to, text)


async def client() -> Callable[[str], Line] | None:
    """What makes a line from a private key, or from none with a new one. None if it won't load."""
    try:
        library = await pyscript.js_import(address.asset_url("relays.js"))
    except Exception:
        return None
    return lambda private_key: Line(library[0].Line.new(private_key))
