"""Reading what the network brings, which may be anything."""

import json
import random
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress

import pytest

from engine.errors import NewerFormat
from engine.formats import record, shapes
from engine.formats.record import RecordError
from engine.live import saved, wire
from engine.live.invitation import Invitation
from tests.engine.live.network import Cipher, Network
from web.site.paths import ROOT

FIRST, SAMPLE = (
    json.loads((ROOT / f"tests/samples/live-v{version}.json").read_text("utf-8"))
    for version in (1, 2)
)
SAMPLE = FIRST | SAMPLE  # the stored forms have not changed
ODD = [None, True, -1, 7, 10**30, 1.5, "", "<b>", "\ud800", "x" * 99, "AH", [], {}, [[]], {"a": []}]


def packed(text):
    return b64encode(zlib.compress(text.encode("utf-8", "surrogatepass"))).decode()


def test_the_first_versions_memberships_and_invitation_still_open():
    invitation = Invitation.read(SAMPLE["invitation"])
    host, guest = saved.loads(SAMPLE["host"]), saved.loads(SAMPLE["guest"])
    assert host.invitation == guest.invitation == invitation
    assert record.dumps(host.room.room().play.match).count("\ndeal\n") == 1


def test_the_messages_are_as_they_were_frozen():
    asked = wire.guest_message(SAMPLE["guest message"])
    assert (asked.person.name, asked.requests[0].action) == ("Bice", SAMPLE["action"])
    messages = [wire.host_message(text) for text in SAMPLE["host messages"]]
    assert list(messages[1].snapshot.view.hand) == SAMPLE["hand"]
    assert saved.finished(messages[-1].ending, "Bice").match.scores == SAMPLE["scores"]
    # Every field is still in its place, and none has been added without a new version.
    for text, message in zip(SAMPLE["host messages"], messages, strict=True):
        assert shapes.dumps(message) == zlib.decompress(b64decode(text)).decode()


def test_an_invitation_that_is_cut_or_altered_says_so():
    link = SAMPLE["invitation"]
    assert Invitation.read(f"Come! https://example.org/#{link}.") == Invitation.read(link)
    for bad, rule in ((link[:-9], "cut short"), (link[:20] + link[20:].swapcase(), "altered")):
        with pytest.raises(RecordError, match=rule):
            Invitation.read(bad)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[" + "0," * wire.LONGEST_HOST_MESSAGE + "0]", "too long"),
        ("[" * 50_000 + "]" * 50_000, "too deep"),
        ('["]\\"",' * 21 + "0" + "]" * 21, "too deep"),
        ('["' + "[" * 99 + '"]', "not a message"),
    ],
    ids=["size", "depth", "depth-behind-quotes", "brackets-in-a-text"],
)
def test_the_limits_hold_after_inflating(text, cause):
    with pytest.raises(ValueError, match=cause):
        wire.host_message(packed(text))


def test_an_event_that_is_too_long_is_refused_unread():
    assert wire.event("2 5 4 " + "x" * 100).serial == 5
    with pytest.raises(ValueError, match="not an event"):
        wire.event("2 5 4 " + "x" * wire.LONGEST_EVENT)


def test_another_release_is_told_from_damage():
    network = Network()
    guest = network.join("Bice")
    message = guest.message
    plain = json.loads(shapes.dumps(message))
    plain[2][1]["new-rule"] = "yes"
    grown = [plain, [*json.loads(shapes.dumps(message)), "a new field"]]
    ciphertexts = [
        wire.encrypted(Cipher(network.host.key), guest.key, packed(json.dumps(p))) for p in grown
    ]
    for text in [
        "1 5 4",
        "3",
        "3 anything",
        *[f"2 {10**9} 0 {ciphertext}" for ciphertext in ciphertexts],
    ]:
        guest.restart()
        guest.peer.receive(network.host.key, text)
        assert guest.peer.trouble == "other-release"
    guest.peer.receive(network.host.key, "junk")
    assert guest.peer.trouble == "unreadable"
    with pytest.raises(NewerFormat):
        saved.loads('{"version": 2}')


def mutated(plain, chance):
    if isinstance(plain, dict) and plain and chance.random() > 0.08:
        name = chance.choice(sorted(plain))
        return plain | {name: mutated(plain[name], chance)}
    if not isinstance(plain, list) or not plain or chance.random() < 0.08:
        return chance.choice(ODD)
    deeper = [n for n, part in enumerate(plain) if isinstance(part, list | dict) and part]
    place = chance.choice(deeper if deeper and chance.random() < 0.7 else range(len(plain)))
    return [
        *plain[:place],
        *[mutated(plain[place], chance)] * chance.choice([0, 1, 1, 1, 1, 2]),
        *plain[place + 1 :],
    ]


def mutants(text, count, seed=0):
    chance, plain = random.Random(seed), json.loads(zlib.decompress(b64decode(text)))
    for _ in range(count):
        cut = chance.randrange(len(text))
        yield packed(json.dumps(mutated(plain, chance)))
        yield text[:cut] + chance.choice(["", "A", "=", "é"]) + text[cut + chance.randrange(3) :]


def test_a_fuzzed_message_is_refused_or_read_and_nothing_else():
    outcomes = []
    for text in [each for message in SAMPLE["host messages"] for each in mutants(message, 150)]:
        outcomes.append(False)
        with suppress(ValueError):
            message = wire.host_message(text)
            outcomes[-1] = True
            if message.ending:
                saved.finished(message.ending, "Bice")
    assert 0 < sum(outcomes) < len(outcomes) / 2


def test_no_fuzzed_guest_message_breaks_the_host_or_its_messages():
    network = Network()
    host, key = network.host, saved.loads(SAMPLE["guest"]).private_key
    host.stored, host.key = SAMPLE["host"], saved.loads(SAMPLE["host"]).private_key
    host.restart()
    before, heard = list(network.match.deals[-1].moves), 0
    for text in mutants(SAMPLE["guest message"], 300):
        network.now += 1
        if key in network.room.members:
            network.room.amend(key, heard=0, done=0)
        host.peer.receive(key, f"2 1 0 {wire.encrypted(Cipher(key), host.key, text)}")
        heard += bool(network.room.members[key].heard)
        wire.host_message(wire.packed(network.room.message(key, ())))
    assert heard and network.match.deals[-1].moves[: len(before) + 1] == [*before, SAMPLE["action"]]
