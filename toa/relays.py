"""Which relays a built site uses for its live table."""

import argparse
import html
import re
from collections.abc import Mapping, Sequence

from toa import digests

PUBLIC = ("wss://relay.primal.net", "wss://relay.mostr.pub", "wss://purplerelay.com")
OWN = "relay"  # the path at which `serve` has one

# A security policy can name a host only by letters, digits, dots and hyphens.
_URL = re.compile(r"(wss?://[a-z0-9-]+(?:\.[a-z0-9-]+)*(?::([0-9]{1,5}))?)(/[!-~]*)?", re.I | re.A)
_LIST = re.compile(rb'(<meta name="relays" content=")[^"]*')
_POLICY = re.compile(rb"(connect-src 'self')[^;]*")


def add_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--relay",
        action="append",
        type=checked,
        default=[],
        metavar="URL",
        help="a Nostr relay for the live table, in place of the default ones; may be repeated",
    )


def checked(url: str) -> str:
    found = _URL.fullmatch(url.strip())
    if not found or "#" in url or not 0 < int(found[2] or 1) < 65536:
        raise argparse.ArgumentTypeError(
            f"{url!r} is not a relay's address, such as wss://relay.example.org"
        )
    return found[1].lower() + (found[3] or "").removesuffix("/")


def with_relays(files: Mapping[str, bytes], urls: Sequence[str]) -> dict[str, bytes]:
    """The site with these relays in its table pages, their policy, and the worker's digests."""
    listed = html.escape(" ".join(dict.fromkeys(urls))).encode()
    origins = dict.fromkeys(found[1] for url in urls if (found := _URL.match(url)))
    allowed = "".join(f" {origin}" for origin in origins).encode()
    site = dict(files)
    for name, page in files.items():
        if name.endswith(".html") and _LIST.search(page):
            changed = _LIST.sub(lambda found: found[1] + listed, page)
            site[name] = digests.stamped(_POLICY.sub(lambda found: found[1] + allowed, changed))
            old, new = (digests.known_by(name, each).encode() for each in (page, site[name]))
            site["sw.js"] = site["sw.js"].replace(old, new)
    return site
