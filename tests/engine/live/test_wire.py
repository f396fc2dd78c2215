"""Reading what the network brings, which may be anything."""

import json
import random
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress

import pytest

from engine.errors import NewerFormat
from engine.formats import shapes
from engine.formats.record import RecordError
from engine.live import checkpoint, requests, saved, score, wire
from engine.live.invitation import Invitation
from engine.live.messages import HostMessage
from tests.engine.live.network import Cipher, Device, Network
from web.site.paths import ROOT

FIRST, SAMPLE = (
    json.loads((ROOT / f"tests/samples/live-v{version}.json").read_text("utf-8"))
    for version in (1, 2)
)
ODD = [None, True, -1, 7, 10**30, 1.5, "", "<b>", "\ud800", "x" * 99, "AH", [], {}, [[]], {"a": []}]


def packed(text):
    return b64encode(zlib.compress(text.encode("utf-8", "surrogatepass"))).decode()


def reopened(sample):
    """The sample's host and guest, at one table again."""
    network = Network()
    network.invitation = Invitation.read(FIRST["invitation"])
    stored = sample["host"], sample["guest"]
    network.devices = [Device(network, saved.loads(text), text) for text in stored]
    return network, *network.devices


@pytest.mark.parametrize("sample", [FIRST, SAMPLE], ids=["version 1", "version 2"])
def test_a_stored_match_goes_on_to_its_end(sample):
    network, host, guest = reopened(sample)
    assert host.visit.invitation == guest.visit.invitation == network.invitation
    network.settle()
    assert list(guest.view.hand) == FIRST["hand"] and guest.view.names[:2] == ("Anna", "Bice")
    network.play(lambda: host.filed and guest.filed)
    assert host.filed.keys() == guest.filed.keys()


def test_the_first_versions_last_match_and_removals_are_kept():
    place = json.loads(FIRST["host"])
    ending = json.loads(zlib.decompress(b64decode(FIRST["letters"][-1])))[-1]
    place["place"][-1][3:] = [[["e" * 64, 5, True], ["f" * 64, 5, False]], "", ending]
    network, host, guest = reopened({"host": json.dumps(place), "guest": FIRST["guest"]})
    network.run(lambda: guest.filed)
    assert checkpoint.for_history(*guest.filed.popitem()[1]).match.scores == FIRST["scores"]
    assert [host.ledger.status(letter * 64) for letter in "ef"] == ["removed", ""]


def test_the_messages_are_as_they_were_frozen():
    asked = wire.guest_message(SAMPLE["guest message"])
    assert (asked.person.name, asked.requests[0].action) == ("Bice", FIRST["action"])
    messages = [wire.host_message(text) for text in SAMPLE["host messages"]]
    assert list(messages[0].snapshot.view.hand) == FIRST["hand"]
    parcel = wire.parcel(SAMPLE["parcel"])
    assert checkpoint.for_history(parcel.matches[0], 1).match.scores == SAMPLE["scores"]
    assert shapes.dumps(wire.header(SAMPLE["header"], parcel.members[0].key)) == SAMPLE["header"]
    # Every field is still in its place, and none has been added without a new version.
    texts = SAMPLE["guest message"], *SAMPLE["host messages"], SAMPLE["parcel"]
    for text, message in zip(texts, (asked, *messages, parcel), strict=True):
        assert shapes.dumps(message) == zlib.decompress(b64decode(text)).decode()


def test_an_invitation_that_is_cut_or_altered_says_so():
    link = FIRST["invitation"]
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
    assert wire.event("2 header " + "x" * 100).header == "header"
    with pytest.raises(ValueError, match="not an event"):
        wire.event("2 header " + "x" * wire.LONGEST_EVENT)


def event_from(device, reader, text):
    return device.visit.role.event(wire.encrypted(Cipher(device.key), reader.key, text))


def test_another_release_is_told_from_damage():
    network = Network()
    host, guest = network.host, network.join("Bice")
    plain = json.loads(shapes.dumps(guest.message))
    longer = [*plain, "a new field"]
    with_rule = [*plain[:2], [plain[2][0], plain[2][1] | {"new-rule": "yes"}], *plain[3:]]
    grown = [event_from(host, guest, packed(json.dumps(each))) for each in (with_rule, longer)]
    for text in ["1 5 4", "3", "3 anything", *grown]:
        guest.restart()
        guest.visit.receive(host.key, text)
        assert guest.visit.trouble == "other-release" and not guest.visit.may_take_over
    guest.visit.receive(host.key, "junk")
    assert guest.visit.trouble == "unreadable"
    with pytest.raises(NewerFormat):
        saved.loads('{"version": 3}')


@pytest.mark.parametrize(
    ("game", "field", "value"),
    [
        ("chiamata", "called", "ZZ"),
        ("chiamata", "called_rank", "X"),
        ("chiamata", "silence", "hush"),
        ("chiamata", "bids", ["pass"]),
        ("chiamata", "caller", 5),
        ("chiamata", "trump", "X"),
        ("chiamata", "results.called", "ZZ"),
        ("chiamata", "results.partner", -1),
        ("king", "used", [[]]),
        ("king", "layout", [["ZZ"]]),
        ("king", "results.trump", "X"),
        ("king", "results.counts", [1]),
        ("king", "results.counts", [10**6] * 4),
    ],
)
def test_a_view_with_a_familys_field_out_of_place_is_refused(game, field, value):
    network = Network(game)
    network.start()
    plain = json.loads(shapes.dumps(network.host.message))
    view = plain[HostMessage._fields.index("snapshot")][2]
    outcome = "passed" if game == "chiamata" else "played"
    view["results"] = [{"dealer": 0, "outcome": outcome, "scores": view["scores"]}]
    assert wire.host_message(packed(json.dumps(plain)))
    (view["results"][0] if "." in field else view)[field.removeprefix("results.")] = value
    with pytest.raises(ValueError, match="does not hold together"):
        wire.host_message(packed(json.dumps(plain)))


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
            wire.host_message(text)
            outcomes[-1] = True
    assert 0 < sum(outcomes) < len(outcomes) / 2


def test_no_fuzzed_guest_message_breaks_the_host_or_its_messages():
    network, host, guest = reopened(SAMPLE)
    network.settle()
    before = list(network.match.deals[-1].moves)
    for text in mutants(SAMPLE["guest message"], 300):
        network.now += 1
        network.room.amend(guest.key, done=0)
        host.visit.receive(guest.key, event_from(guest, host, text))
        wire.host_message(wire.packed(requests.message(network.room, guest.key)))
    assert network.match.deals[-1].moves[: len(before) + 1] == [*before, FIRST["action"]]


def test_no_fuzzed_parcel_breaks_a_ledger_its_score_or_its_host():
    taken = 0
    for text in mutants(SAMPLE["parcel"], 150):
        try:
            parcel = wire.parcel(text)
        except ValueError:
            continue
        _network, host, _guest = reopened(SAMPLE)
        taken += host.ledger.merge(parcel)
        host.visit.host.room.reconcile()
        host.visit.host.changed()
        host.step()
        host.restart()
        score.totals(host.ledger, score.this_evening(host.ledger))
    assert 0 < taken < 150
