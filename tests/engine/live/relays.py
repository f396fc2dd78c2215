"""Real relays on loopback, and a site that uses only those. For the browser and the benchmark."""

import json
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

from tests.browser.hosting import hosted
from toa.export import read_site, write_site
from toa.relays import with_relays

_SDK = """
import sys, threading
from toa.own_relay import OwnRelay
relay = OwnRelay(int(sys.argv[1]), events_a_minute=60)  # the library's default
threading.Event().wait()
"""


class Relay:
    """In a process of its own, so that it can die. Both kinds keep their default limits."""

    def __init__(self, folder, kind="nostr-sdk"):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url, self.process = f"ws://127.0.0.1:{self.port}", None
        self.command = [sys.executable, "-c", _SDK, str(self.port)]
        if kind == "nostr-relay":
            checks = [
                f"nostr_relay.validators.is_{n}" for n in ("not_too_large", "signed", "recent")
            ]
            storage = {"sqlalchemy.url": f"sqlite+aiosqlite:///{folder}/db", "validators": checks}
            settings = {"storage": storage, "gunicorn": {"bind": f"127.0.0.1:{self.port}"}}
            (folder / "relay.yaml").write_text(json.dumps(settings))
            program = "from nostr_relay.cli import main; main()"
            options = ["-c", str(folder / "relay.yaml"), "serve", "--use-uvicorn"]
            self.command = [sys.executable, "-c", program, *options]

    def start(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen(self.command, **quiet)
        return self

    def ready(self):
        while self.process.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.02)
        raise AssertionError(f"{self.command} has ended")

    def kill(self):
        self.process.kill()
        self.process.wait()

    __enter__ = start

    def __exit__(self, *_error):
        self.kill()


@contextmanager
def site_using(dist, folder, *relays):
    write_site(with_relays(read_site(dist), [relay.url for relay in relays]), folder / "site")
    with hosted(folder / "site") as host:
        yield host
