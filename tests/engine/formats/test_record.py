"""Records: what is written is read back, however a person or an editor respells it."""

import random
import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine.errors import Refusal
from engine.formats.record import RecordError, dumps, loads
from engine.formats.record.reader import LARGEST
from engine.games.seats import checked_name
from tests.engine.formats.matches import SAMPLES, any_match, sample, state, with_every_option

SCORES = {
    "biscambiggia": [1, 1, 0, -2, 0],
    "chiamata": [2, 0, 12, -6, -8],
    "king": [-23, -3, -2, 1, -8],
}
CLEAN = sample("record-v1-biscambiggia.toa")


@pytest.mark.parametrize("game", SCORES)
def test_frozen_samples_read_and_write_as_ever(game):
    text = sample(f"record-v1-{game}.toa")
    match = loads(text)
    assert (match.game, match.scores, match.over) == (game, SCORES[game], True)
    assert dumps(match) == with_every_option(text)


def test_matches_round_trip_at_any_point():
    for seed in range(60):
        match = any_match(seed)
        assert state(loads(dumps(match))) == state(match)


@given(st.text(st.sampled_from("a ,\"#:;=\\'é\u200d\ufe0f♥") | st.characters(), max_size=12))
def test_every_name_that_the_engine_takes_round_trips(name):
    try:
        checked_name(name)
    except Refusal:
        return
    match = engine.new("king", names=[name] * 4)
    assert loads(dumps(match)).names == match.names


def test_options_names_and_later_dealers_may_be_left_out():
    match = loads(re.sub(r"(options:|names:|dealer: A).*\n", "", CLEAN))
    assert dict(match.options) == {"deals": 5, "second": "seven"}
    assert match.names == tuple("ABCDE")
    assert match.scores == SCORES["biscambiggia"]


def but_names(change):
    def respell(text):
        return "\n".join(each if "names:" in each else change(each) for each in text.split("\n"))

    return respell


def signs(marks, joint=""):
    def respell(line):
        line = re.sub(r"(?<=trump:)[CDHS]", lambda suit: marks["CDHS".index(suit[0])], line)
        card = r"\b([2-9TJQKA])([CDHS])\b"
        return re.sub(card, lambda c: c[1] + joint + marks["CDHS".index(c[2])], line)

    return but_names(respell)


RESPELLINGS = {
    "upper case": but_names(str.upper),
    "lower case": but_names(str.lower),
    "capitals by a phone": but_names(str.title),
    "a mark of byte order": lambda text: "\ufeff" + text,
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big end first": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "loose accents": lambda text: unicodedata.normalize("NFD", text),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "extra spaces": lambda text: text.replace(" ", " \t ").replace("\n", "  \n "),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "spaces round signs": but_names(lambda line: line.replace(":", " : ").replace("=", " = ")),
    "no space after a colon": but_names(lambda line: line.replace(": ", ":")),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "no blank lines": lambda text: text.replace("\n\n", "\n").strip(),
    "one move a line": but_names(lambda line: re.sub(r" (?=\S+:\S|pass)", "\n", line)),
    "commas": but_names(lambda line: re.sub(r"\b([2-9TJQKA][CDHS]) ", r"\1, ", line)),
    "tight commas": but_names(lambda line: re.sub(r"\b([2-9TJQKA][CDHS]) ", r"\1,", line)),
    "a title": lambda text: "Töa 2026\nDeal: Christmas, at Nonna’s\n\n" + text,
    "numbered deals": lambda text: text.replace("\ndeal\n", "\nDeal 1:\n", 1),
    "comments": lambda text: text.replace("\ndeal\n", "\n# A good one: see B.\ndeal\n"),
    "10 for T": but_names(lambda line: re.sub(r"\bT(?=[CDHS]\b)", "10", line)),
    "suit signs": signs("♣♦♥♠"),
    "hollow suit signs": signs("♧♢♡♤", " "),
    "emoji": signs(["♣\ufe0f", "♦\ufe0f", "❤\ufe0f", "♠\ufe0f"]),
}


@pytest.mark.parametrize("respell", RESPELLINGS.values(), ids=RESPELLINGS)
def test_a_respelled_record_is_the_same_match(respell):
    texts = [sample(f"record-v1-{game}.toa") for game in SCORES]
    assert [respell(text) for text in texts] != texts
    assert [dumps(loads(respell(text))) for text in texts] == [*map(with_every_option, texts)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
def test_every_encoding_keeps_the_accents(encoding):
    names = ["Nicolò", "Zoë", "Giöxe", "Çeçilia", "D’Œ", "Ægua", "Tòfâ", "ÒÒÒ", "€", "Anna", "È"]
    chance = random.Random(1)
    for number in range(100):
        match = engine.new("biscambiggia", dealer=0, names=chance.sample(names, 5))
        if number % 2:
            match.deal(loads(CLEAN).deals[0].dealt)
        assert loads(dumps(match).encode(encoding)).names == match.names


@pytest.mark.parametrize(
    ("old", "new", "line", "rule", "named"),
    [
        ("toa 1", "toa 2", 1, "record-newer", "update"),
        ("toa 1", "", None, "no-header", "toa 1"),
        ("game: biscambiggia\n", "", 1, "no-game", "game:"),
        ("biscambiggia", "poker", 2, "unknown-game", "poker"),
        ("deals=2", "jokers=2", 3, "unknown-option", "jokers"),
        ("deals=2", "dealer=2", 3, "unknown-option", "dealer"),
        ("deals=2", "deals=51", 3, "bad-option", "1..50"),
        ("deals=2", "deals 2", 3, "option-form", "deals"),
        ("deals=2", "deals=2 deals=3", 3, "given-twice", "deals"),
        ("deals=2", "deals=1", 17, "match-over", "over"),
        ("Anna, ", "", 4, "name-count", "5"),
        ("Anna", "x" * 41, 4, "bad-name", "40"),
        ("names:", "nomi:", 4, "unknown-line", "nomi"),
        ("dealer: E\n", "", 6, "no-dealer", "dealer:"),
        ("dealer: E", "dealer: F", 7, "bad-seat", "F"),
        ("dealer: E", "dealer: AB", 7, "bad-seat", "AB"),
        ("dealer: A", "dealer: C", 18, "wrong-dealer", "seat A"),
        ("B: AD KD", "B: AD KC", 9, "doubled-card", "KC"),
        ("B: AD KD", "B: AD", 9, "missing-card", "KD"),
        ("B: AD KD", "B: AD 8D", 9, "not-in-deck", "8D"),
        ("3S\nC: AC", "3S AC\nC:", 9, "hand-size", "not 9"),
        ("B: AD", "A: AD", 9, "given-twice", "A"),
        ("B: AD", "F: AD", 9, "bad-seat", "F"),
        ("B: AD KD QD 6D 3D 6H 4H 3S\n", "", 6, "no-hand", "seat B"),
        ("bid:75", "bid:62", 13, "bid-too-low", "67"),
        ("JC 7D 2H", "JC 7C 2H", 14, "not-in-hand", "7C"),
        ("bid:75", "bid:62", 13, "bid-too-low", "seat B (Beppe)"),
        ("B: AD", "B AD", 9, "no-colon", "'B'"),
        ("moves:", "moves", 13, "no-colon", "'moves'"),
        ("names:", "names", 4, "no-colon", "'names'"),
        ("B: AD KD", "B: AD\n 8D", 10, "not-in-deck", "8D"),
        ("call:", "call ", 13, "move-form", "call:AS"),
        ("bid:75", "bid 75", 13, "move-form", "bid:61"),
        ("JC 7D 2H", "JC oops 2H", 14, "unknown-action", "oops"),
        ("5S AS\n\ndeal", "5S\n\ndeal", 17, "deal-in-progress", "must end"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_fault_is_refused_with_its_line_and_cause(old, new, line, rule, named, newline):
    assert old in CLEAN
    with pytest.raises(RecordError) as caught:
        loads(CLEAN.replace(old, new, 1).replace("\n", newline))
    assert (caught.value.line, caught.value.rule) == (line, rule)
    assert named in str(caught.value)
    assert not line or str(caught.value).startswith(f"line {line}: ")


@pytest.mark.parametrize(
    ("given", "rule"),
    [
        (" \n\ufeff", "record-empty"),
        (b"", "record-empty"),
        (CLEAN + " " * LARGEST, "record-too-large"),
        (b"no record\n" * 50_001, "record-too-large"),
        (bytes(range(256)) * 9, "no-header"),
        (CLEAN.replace("Anna", '"' + "a, " * 1_000_000), "bad-name"),
        (CLEAN.replace("Anna", "a" + "\u0301\u0323" * 30_000), "bad-name"),
        (CLEAN + "7H\r" * 300_000, "too-many-lines"),
    ],
    ids=["blank", "no bytes", "long text", "long file", "no text", "quote", "accents", "lines"],
)
def test_nothing_and_too_much_are_refused(given, rule):
    with pytest.raises(RecordError) as caught:
        loads(given)
    assert caught.value.rule == rule


def test_an_error_quotes_little_and_nothing_that_steers_a_terminal():
    with pytest.raises(RecordError) as caught:
        loads(CLEAN.replace("bid:75", "\x1b[2J" + "x" * 5000))
    assert len(str(caught.value)) < 250
    assert "\x1b" not in str(caught.value)


def test_the_example_in_the_manual_is_a_record():
    manual = (SAMPLES.parents[1] / "docs" / "formats.md").read_text("utf-8")
    match = loads(manual.split("```")[1])
    assert (match.view(0).called, match.to_move) == ("7H", 0)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_may_be_as_long_as_a_saved_match(encoding):
    long = (CLEAN + "# " + "x" * 600_000).replace("\n", "\r\n").encode(encoding)
    assert dumps(loads(long)) == dumps(loads(CLEAN))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["Anna", "Ñ¡", "Ÿ€œ"])
def test_a_short_record_with_an_odd_name_is_not_taken_for_another_encoding(encoding, name):
    text = f"toa 1\ngame: chiamata\nnames: {name}, Beppe, Carla, Dario, Elsa\n"
    assert loads(text.encode(encoding)).names[0] == name


def test_a_byte_that_windows_1252_lacks_spoils_only_itself():
    data = b"# \x81\n" + CLEAN.replace("Anna", "Niccolò D’Œ").encode("cp1252")
    assert loads(data).names[0] == "Niccolò D’Œ"


def test_a_name_is_measured_before_its_accents_are_composed(monkeypatch):
    monkeypatch.setattr("engine.games.seats.unicodedata", None)
    with pytest.raises(ValueError, match="name"):
        engine.new("king", names=["a" + "\u0301\u0323" * 30_000, *"BCD"])
