"""A static host and a Chromium, for the browser tests and the benchmarks."""

import threading
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from toa import server
from tools import chromium

SUB_PATH = "/some/club/"


class Handler(server.Handler):
    def do_GET(self):
        self.server.requests.append(self.path.removeprefix(SUB_PATH))
        if self.path == "/favicon.ico":
            # A full browser asks the origin for it when it shows a file that is not a page.
            self.send_response(204)
            self.end_headers()
        elif not self.path.startswith(SUB_PATH):
            self.send_error(404)
        elif any(part in self.path for part in self.server.broken):
            self.send_error(503)
        else:
            super().do_GET()

    def translate_path(self, path):
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]))


@contextmanager
def hosted(folder, handler=Handler):
    """Serves `folder` at `.url`, under a sub-path, and lists what was asked for in `.requests`.

    Set `.folder` to publish another release. A path that holds any string of `.broken` fails.
    """
    with server.Server(("127.0.0.1", 0), handler) as host:
        host.folder, host.requests, host.broken = folder, [], []
        host.url = f"http://127.0.0.1:{host.server_port}{SUB_PATH}"
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


@contextmanager
def launcher(lock):
    """Starts a Chromium with given flags. `lock` keeps two processes from installing it at once."""
    with sync_playwright() as playwright:
        with lock:
            path = chromium.find(playwright)
        yield lambda *flags: playwright.chromium.launch(
            executable_path=path, args=[*chromium.FLAGS, *flags]
        )


@contextmanager
def launched(lock, *flags):
    with launcher(lock) as launch:
        yield launch(*flags)
