"""`--relay` and `--lan`, and what they make of a built site."""

import json
import re
import socket
import threading
import urllib.error
import urllib.request
from contextlib import contextmanager

import pytest

from toa import cli, relays, server
from toa.digests import known_by, stamped
from toa.export import read_site
from toa.own_relay import OwnRelay

PLAY = "en/play/index.html"
fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open


def relays_in(page):
    """As the page lists them, and as its policy allows them."""
    text = page.decode()
    listed = re.search('name="relays" content="(.*?)"', text)[1]
    return listed.split(), re.search("connect-src 'self'(.*?);", text)[1].split()


def digests_in(worker):
    return json.loads(re.match(rb"const FILES = (.*);", worker)[1])


def test_an_export_has_its_own_relays_and_the_digests_to_match(dist, tmp_path, monkeypatch):
    monkeypatch.setattr(cli, "_site", lambda: dist)
    given = ["WSS://Club.example/", "ws://127.0.0.1:7/a?b=1&c", "wss://club.example"]
    assert cli.main(["export", str(tmp_path), *[f"--relay={url}" for url in given]]) == 0
    built, site = read_site(dist), read_site(tmp_path)
    assert relays_in(built[PLAY]) == ([*relays.PUBLIC], [*relays.PUBLIC])
    assert relays_in(site[PLAY]) == (
        ["wss://club.example", "ws://127.0.0.1:7/a?b=1&amp;c"],
        ["wss://club.example", "ws://127.0.0.1:7"],
    )
    assert not any(relays.PUBLIC[0].encode() in content for content in site.values())
    assert site[PLAY] == stamped(site[PLAY])
    assert digests_in(site["sw.js"]) == {
        name.removesuffix("index.html"): known_by(name, content)
        for name, content in site.items()
        if not name.endswith(("sw.js", "/relays.js"))
    }
    assert relays.with_relays(site, relays.PUBLIC) == built


@pytest.mark.parametrize(
    "url", ["https://a.example", "a.example", "wss://a;b", "wss://*", "ws://a:99999", "ws://a/ b"]
)
def test_what_is_no_relay_is_refused_by_name(url, capsys):
    with pytest.raises(SystemExit):
        cli.main(["export", "nowhere", "--relay", url])
    assert f"{url!r} is not a relay's address" in capsys.readouterr().err


@contextmanager
def serving(folder, lan=False, urls=()):
    with server.listen(folder, 0, lan) as listener:
        listener.relays, listener.relay = urls, None if urls else OwnRelay()
        threading.Thread(target=listener.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield listener
        finally:
            listener.shutdown()


def test_the_server_is_its_sites_only_relay_and_leaves_the_folder_alone(dist):
    with serving(dist) as listener:
        root = f"http://127.0.0.1:{listener.server_port}/"
        page, worker = fetch(root + "en/play/").read(), fetch(root + "sw.js").read()
        with socket.create_connection(listener.server_address, 10) as browser:
            browser.sendall(
                b"GET /relay HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
            )
            assert browser.recv(12) == b"HTTP/1.1 101"
    assert relays_in(page) == (["relay"], [])
    assert digests_in(worker)["en/play/"] == known_by(PLAY, page)
    assert relays_in((dist / PLAY).read_bytes())[0] == [*relays.PUBLIC]


def test_only_lan_listens_beyond_the_first_loopback_address(dist):
    with serving(dist, urls=["ws://127.0.0.1:7"]) as listener:
        assert listener.server_address[0] == "127.0.0.1"
    with serving(dist, lan=True, urls=["ws://127.0.0.1:7"]) as listener:
        assert listener.server_address[0] == "0.0.0.0"
        page = fetch(f"http://127.0.0.1:{listener.server_port}/it/play/").read()
    assert relays_in(page) == (["ws://127.0.0.1:7"], ["ws://127.0.0.1:7"])


@pytest.mark.parametrize("method", ["GET", "HEAD"])
@pytest.mark.parametrize("path", ["%00", "en/%00/", "a%00.js", "%ff%00", "%ed%a0%80", "a" * 5000])
def test_a_name_that_no_file_can_have_is_not_found(tmp_path, capsys, method, path):
    with serving(tmp_path, urls=["ws://127.0.0.1:7"]) as listener:
        address = f"http://127.0.0.1:{listener.server_port}/{path}"
        with pytest.raises(urllib.error.HTTPError, match="404"):
            fetch(urllib.request.Request(address, method=method))
    assert capsys.readouterr().err == ""
