"""A small static server, with a relay for the live table."""

import argparse
import contextlib
import errno
import io
import re
import sys
from collections.abc import Sequence
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO

from toa import relays
from toa.errors import CommandError
from toa.own_relay import OwnRelay

DEFAULT_PORT = 8000
_LOOPBACK, _EVERY_NETWORK = "127.0.0.1", "0.0.0.0"


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # The system's table of types may lack these or have them wrong, and browsers insist.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".json": "application/json",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def do_GET(self) -> None:
        # Dates are in whole seconds, so a file rewritten within one would pass for unchanged.
        del self.headers["If-Modified-Since"]
        super().do_GET()

    def send_head(self) -> io.BytesIO | BinaryIO | None:
        try:
            return super().send_head()
        except ValueError:  # a name that no file can have: with a NUL, or half a surrogate pair
            self.send_error(404)
            return None

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = Path(self.directory, "404.html")
        if code != 404 or not page.is_file():
            return super().send_error(code, message, explain)
        content = page.read_bytes()
        self.send_response(code)
        self.send_header("Content-Type", self.extensions_map[".html"])
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        # These two folders are named after their content, so what is in them never changes.
        path = getattr(self, "path", "")
        lasting = code == 200 and ("/assets/" in path or "/runtime/" in path)
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")

    def log_message(self, format: str, *args: Any) -> None:
        pass


class LocalHandler(Handler):
    server: "Server"

    def do_GET(self) -> None:
        if self.server.relay and self.path == f"/{relays.OWN}":
            self.close_connection = True
            headers = "".join(f"{name}: {value}\r\n" for name, value in self.headers.items())
            request = f"GET / HTTP/1.1\r\n{headers}\r\n".encode("latin-1")
            return self.server.relay.serve(self.connection, request)
        return super().do_GET()

    def send_head(self) -> io.BytesIO | BinaryIO | None:
        """The relays are this server's affair: the folder stays fit to be published."""
        folder = Path(self.directory)
        name = re.sub(r"/$", "/index.html", self.path.partition("?")[0]).removeprefix("/")
        paths = [folder / "sw.js", *folder.glob("*/play/index.html")]
        named = {path.relative_to(folder).as_posix(): path for path in paths if path.exists()}
        if name not in named:
            return super().send_head()
        files = {name: path.read_bytes() for name, path in named.items()}
        content = relays.with_relays(files, self.server.relays or [relays.OWN])[name]
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(name))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return io.BytesIO(content)

    def end_headers(self) -> None:
        # Tells the service worker to prefer this server's pages to its own copies.
        self.send_header("Toa-Local", "1")
        super().end_headers()


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    relays: Sequence[str] = ()
    relay: OwnRelay | None = None  # if no others are given

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, help="default %(default)s; 0 takes any free one"
    )
    parser.add_argument("--lan", action="store_true", help="serve the local network too")
    relays.add_option(parser)


def listen(folder: Path, port: int, lan: bool = False) -> Server:
    address = _EVERY_NETWORK if lan else _LOOPBACK
    try:
        return Server((address, port), partial(LocalHandler, directory=str(folder)))
    except OverflowError:
        raise CommandError(f"There is no port {port}: choose one up to 65535.") from None
    except OSError as error:
        cause = "is busy" if error.errno == errno.EADDRINUSE else f"is refused ({error.strerror})"
        raise CommandError(f"Port {port} {cause}: choose another with --port.") from None


def run(server: Server, urls: Sequence[str]) -> None:
    server.relays, server.relay = urls, None if urls else OwnRelay()
    lines = [f"Töa is at http://{_LOOPBACK}:{server.server_port}/ (Ctrl+C stops it)"]
    if server.server_address[0] == _EVERY_NETWORK:
        found = " or ".join(f"http://{each}:{server.server_port}/" for each in _lan_addresses())
        advice = f"To play with other devices, open it at {found}"
        lines.append(advice if found else "This computer is on no network yet.")
    print(*lines, sep="\n", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


def _lan_addresses() -> list[str]:
    import ifaddr  # build.py loads this module before it has installed any package

    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips]
    return [ip for ip in found if isinstance(ip, str) and not ip.startswith("127.")]
