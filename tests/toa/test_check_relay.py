"""`toa check-relay`, against relays on loopback."""

import json
import socket
import threading
from contextlib import contextmanager

import pytest
from websockets.sync.server import serve

from toa import check_relay, cli
from toa.own_relay import OwnRelay
from web.site.paths import ROOT


@pytest.fixture
def sound():
    relay = OwnRelay()
    yield relay.url
    relay.stop()


@contextmanager
def faulty(answer):
    """A relay that confirms a subscription, and answers an event in its own way."""

    def talk(device):
        for verb, first, *_rest in map(json.loads, device):
            device.send(json.dumps(["EOSE", first] if verb == "REQ" else answer(first["id"])))

    with serve(talk, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"ws://127.0.0.1:{server.socket.getsockname()[1]}"


def test_it_exits_with_0_only_if_every_relay_passes_events_on(sound, capsys):
    assert cli.main(["check-relay", sound]) == 0
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        dead = f"ws://127.0.0.1:{closed.getsockname()[1]}"
        assert cli.main(["check-relay", dead, sound]) == 1
    first, second, third = capsys.readouterr().out.splitlines()
    assert first.startswith(f"{sound}: works.") and third.startswith(f"{sound}: works.")
    assert second.startswith(f"{dead}: fails. No connection")


@pytest.mark.parametrize(
    ("taken", "reason", "verdict"),
    [(True, "", "does not pass them on"), (False, "blocked: pay\x1b first", "blocked: pay first")],
)
def test_a_relay_that_swallows_or_refuses_events_fails(taken, reason, verdict, capsys, monkeypatch):
    monkeypatch.setattr(check_relay, "_PATIENCE", 2)
    with faulty(lambda event: ["OK", event, taken, reason]) as url:
        assert cli.main(["check-relay", url]) == 1
    assert verdict in capsys.readouterr().out


@pytest.mark.parametrize("arguments", [[], ["https://127.0.0.1"]])
def test_it_needs_a_relays_address(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["check-relay", *arguments])
    assert "URL" in capsys.readouterr().err


def test_it_sends_the_kinds_that_a_table_does():
    client = (ROOT / "web/site/relay_client.mjs").read_text("utf-8")
    assert f"TO_ALL = {check_relay.TO_ALL};\nconst TO_ONE = {check_relay.TO_ONE};" in client
