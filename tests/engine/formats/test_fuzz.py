"""Whatever goes into either parser, a match or a RecordError comes out."""

import json
import random
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from engine.formats.link.envelope import DIGITS, Writer, opened
from engine.formats.link.kinds import read
from engine.formats.record import RecordError, dumps, loads
from engine.formats.versions import VERSIONS
from tests.engine.formats.matches import sample, state

ROUNDS = 1500
RECORDS = [sample(f"record-v1-{game}.toa")[:1500] for game in ("biscambiggia", "chiamata", "king")]
LINKS = [link for n in (1, 2) for link in json.loads(sample(f"links-v{n}.json")).values()]
SCRAPS = [*'\n\r\0 :=,;"#♥ßİ٣²\ud800\ufeff', "deal\n", "F:", "pass", "say:A:", "10", "9" * 5000]


def mutated(text, chance, scraps):
    for _ in range(chance.randint(1, 3)):
        at, elsewhere = chance.randrange(len(text) + 1), chance.randrange(len(text) + 1)
        put = chance.choice(["", chance.choice(scraps), text[elsewhere : elsewhere + 30]])
        text = text[:at] + put + text[at + chance.choice([0, 1, 1, 5, 9999]) :]
    return text


def outcome(parse, given):
    try:
        return parse(given)
    except RecordError as error:
        assert str(error).encode()
        return error


def test_mutated_records():
    chance = random.Random(1)
    rules = set()
    for _ in range(ROUNDS):
        text = mutated(chance.choice(RECORDS), chance, SCRAPS)
        encoding = chance.choice([None, None, "utf-8", "utf-16", "cp1252"])
        found = outcome(loads, text.encode(encoding, "replace") if encoding else text)
        if isinstance(found, RecordError):
            rules.add(found.rule)
        else:
            assert state(loads(dumps(found))) == state(found)
    assert len(rules) >= 15, "the mutations no longer reach far into the reader"


def test_mutated_links_with_their_checksums_put_right():
    chance = random.Random(2)
    rules = set()
    for _ in range(ROUNDS):
        original, link = opened(chance.choice(LINKS)), Writer()
        link.digits = mutated(original.digits, chance, DIGITS)
        with patch.dict(VERSIONS, link=original.version):
            sealed = link.sealed(chance.choice([original.kind] * 5 + list("rpc")))
        found = outcome(read, sealed)
        if isinstance(found, RecordError):
            rules.add(found.rule)
        else:
            assert state(read(found.fragment()).match) == state(found.match)
    assert len(rules) >= 10, "the mutations no longer reach far into the reader"


@given(st.text(), st.binary())
def test_noise(text, data):
    for parse, given_ in [(loads, data), (loads, text), (loads, "toa 1\n" + text)]:
        assert isinstance(outcome(parse, given_), RecordError)
    for start in ("", "r1", "#c1"):
        assert isinstance(outcome(read, start + text), RecordError)
