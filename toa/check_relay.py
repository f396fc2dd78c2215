"""`toa check-relay`: whether a relay passes on events like those of a live table."""

import asyncio
import secrets
import time
from collections.abc import Iterable
from datetime import timedelta
from statistics import median

import nostr_sdk as nostr

TO_ALL, TO_ONE = 24710, 24711  # as in web/site/relay_client.mjs
_PATIENCE = 5  # seconds for each step
# By kind, the characters of each event: a busy quarter of a minute at a table of six.
_EVENTS = [(TO_ALL, 4000), (TO_ONE, 600)] * 8
_LARGE = 30_000  # twelve devices at the end of a long deal


class _Unfit(Exception):
    """Its argument says why."""


def run(urls: Iterable[str]) -> int:
    failed = False
    for url in dict.fromkeys(urls):
        try:
            print(f"{url}: works. {asyncio.run(_check(url))}", flush=True)
        except _Unfit as unfit:
            # The reason may be the relay's own words, which are not for a terminal to obey.
            reason = "".join(filter(str.isprintable, str(unfit)))[:300]
            print(f"{url}: fails. {reason}", flush=True)
            failed = True
    return int(failed)


class _Pair:
    """Two devices of a made-up table, with keys that are used once."""

    def __init__(self, url: str) -> None:
        self.url, self.address = nostr.RelayUrl.parse(url), secrets.token_hex(32)
        self.sender, self.reader = nostr.Client(), nostr.Client()
        self.keys, self.reader_key = nostr.Keys.generate(), nostr.Keys.generate().public_key()
        self.news = self.reader.notifications()

    async def connect(self) -> None:
        for client in (self.sender, self.reader):
            await client.add_relay(self.url)
            outcome = await client.try_connect(timedelta(seconds=_PATIENCE))
            if outcome.failed:
                raise _Unfit(f"No connection: {next(iter(outcome.failed.values()))}")
        filters = [
            nostr.Filter().kind(nostr.Kind(TO_ALL)).hashtag(self.address).limit(0),
            nostr.Filter().kind(nostr.Kind(TO_ONE)).pubkey(self.reader_key).limit(0),
        ]
        await self.reader.subscribe(nostr.ReqTarget.auto(filters))
        await self._hear("", "It does not answer a subscription.")

    async def carry(self, kind: int, length: int) -> float:
        """The seconds from sending an event to its arrival."""
        tag = ["t", self.address] if kind == TO_ALL else ["p", self.reader_key.to_hex()]
        content = secrets.token_urlsafe(length)[:length]
        builder = nostr.EventBuilder(nostr.Kind(kind), content).tags([nostr.Tag.parse(tag)])
        event, began = builder.finalize(self.keys), time.monotonic()
        patience = timedelta(seconds=_PATIENCE)
        outcome = await self.sender.send_event(event, ok_timeout=patience)
        if outcome.failed:
            raise _Unfit(f"It did not take an event: {next(iter(outcome.failed.values()))}")
        await self._hear(event.id().to_hex(), "It takes events, but does not pass them on.")
        return time.monotonic() - began

    async def _hear(self, wanted: str, otherwise: str) -> None:
        """Wait for the event of that id, or with none for the subscription to be confirmed."""
        try:
            async with asyncio.timeout(_PATIENCE):
                while news := await self.news.next():
                    if news.is_new_event() and news.event.id().to_hex() == wanted:
                        return
                    message = news.is_message() and news.message.as_enum()
                    if message and message.is_closed():
                        raise _Unfit(f"It refuses a subscription: {message.message}")
                    if message and message.is_end_of_stored_events() and not wanted:
                        return
        except TimeoutError:
            pass
        raise _Unfit(otherwise)


async def _check(url: str) -> str:
    try:
        pair = _Pair(url)
    except nostr.NostrSdkError as error:
        raise _Unfit(f"No connection: {error}") from None
    try:
        await pair.connect()
        times = [await pair.carry(*each) for each in _EVENTS]
        verdict = f"{len(times)} events took {median(times) * 1000:.0f} ms each (median)."
        try:
            await pair.carry(TO_ALL, _LARGE)
        except _Unfit:
            return f"{verdict} One of {_LARGE:,} characters failed, so a full table will be slower."
        return verdict
    except nostr.NostrSdkError as error:
        raise _Unfit(str(error)) from None
    finally:
        await pair.sender.shutdown()
        await pair.reader.shutdown()
