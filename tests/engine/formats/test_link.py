"""Links: short, frozen, and never the wrong game."""

import json
import re

import pytest

import engine
from engine.formats.link import envelope, from_link, link_in, to_link
from engine.formats.link.deals import _WORDS, put_match
from engine.formats.link.envelope import DIGITS, Writer, opened
from engine.formats.link.kinds import Challenge, Puzzle, Replay, read
from engine.formats.record import RecordError, dumps, loads
from engine.games.calling.talk import PHRASES, PLAY_IT
from engine.games.kinds import CATALOGUE
from engine.games.shuffle import seeded_hands
from tests.engine.formats.matches import any_match, sample, state, with_every_option

OLD_LINKS = json.loads(sample("links-v1.json"))
LINKS = json.loads(sample("links-v2.json"))
LINK = LINKS["replay-biscambiggia"]


def refusal(link):
    with pytest.raises(RecordError) as caught:
        from_link(link)
    return caught.value.rule


@pytest.mark.parametrize("links", [OLD_LINKS, LINKS], ids=["v1", "v2"])
@pytest.mark.parametrize("game", ["biscambiggia", "chiamata", "king"])
def test_frozen_replays_hold_the_frozen_records(game, links):
    record = with_every_option(sample(f"record-v1-{game}.toa"))
    assert dumps(from_link(links[f"replay-{game}"])) == record


def test_the_frozen_replay_of_a_game_with_a_stock_holds_its_frozen_record():
    link, record = sample("link-v2-briscola.txt").strip(), sample("record-v1-briscola.toa")
    assert dumps(from_link(link)) == record
    assert to_link(loads(record)) == link


@pytest.mark.parametrize("name", LINKS)
def test_frozen_links_of_either_version_are_written_as_the_frozen_version_2(name):
    assert read(OLD_LINKS[name]).fragment() == read(LINKS[name]).fragment() == LINKS[name]


@pytest.mark.parametrize("links", [OLD_LINKS, LINKS], ids=["v1", "v2"])
def test_frozen_links_keep_what_their_kind_adds(links):
    replay, puzzle, challenge = map(
        read, map(links.get, ["replay-king", "puzzle", "challenge-reply"])
    )
    assert replay == Replay(replay.match, seat=3, deal=2, move=17, open_hands=True)
    assert puzzle == Puzzle(puzzle.match, 31)
    assert challenge == Challenge(challenge.sent, 0, ("normal",) * 4, 7, 0, challenge.reply)
    assert challenge.sent[1:] == (False, 1)
    assert challenge.reply[1:] == (True, 1)
    assert challenge.reply.match.names[:2] == ("Gio", "Beppe")
    assert challenge.reply.match.scores == [0, 1, -3, 0, 2]


def test_matches_round_trip_at_any_point_in_letters_and_digits():
    for seed in range(60):
        match = any_match(seed)
        assert re.fullmatch("[A-Za-z0-9]+", to_link(match))
        assert state(from_link(to_link(match))) == state(match)


@pytest.mark.parametrize("game", CATALOGUE)
def test_a_link_can_hold_every_option_that_the_engine_has(game):
    for name, option in CATALOGUE[game].options.items():
        for value in option.values:
            assert from_link(to_link(engine.new(game, **{name: value}))).options[name] == value


def test_a_link_can_hold_every_phrase_that_the_engine_has():
    said = {f"say:{seat}:{phrase}" for seat in "ABCDE" for phrase in (*PHRASES, PLAY_IT)}
    assert said <= set(_WORDS)


@pytest.mark.parametrize("step", [1, 2])
@pytest.mark.parametrize("game", ["biscambiggia", "chiamata"])
def test_the_longest_auction_fits_160_characters(game, step):
    match = engine.new(game, dealer=4, deals=50)
    match.deal(seeded_hands(match.rules, 1, 0))
    for bid in match.legal_actions()[1::step]:
        if bid not in ("carichi", "bid:120"):
            match.apply(bid)
        if bid in ("bid:71", "bid:81", "bid:91"):
            match.apply("pass")
    match.apply("bid:120")
    while match.to_move is not None:
        match.apply(match.legal_actions()[0])
    assert len(match.deals[0].moves) >= 41 + 60 // step
    assert len(Replay(match, 4, 0, len(match.deals[0].moves), True).fragment()) <= 160


def test_a_domino_for_six_full_of_passes_fits_160_characters():
    match = loads(sample("record-v1-domino-passes.toa"))
    assert match.deals[0].moves.count("pass") > 70
    assert len(to_link(match)) <= 160
    assert state(from_link(to_link(match))) == state(match)


@pytest.mark.parametrize(
    "form",
    [
        *[
            f"{{}}{stray}"
            for stray in [".", ")", "!?", "),", "…", "»", "_", "-", "%29", "%E2%80%9D"]
        ],
        "#{}",
        "  {}\n",
        "<https://example.org/toa/#{}>",
        "Look: https://example.org/a1/#{} what a deal! #cards",
        "https://example.org/#{}?from=chat",
    ],
)
def test_a_link_opens_among_stray_text(form):
    assert link_in(form.format(LINK))
    assert to_link(from_link(form.format(LINK))) == LINK


def test_a_link_opens_when_mail_has_broken_it_into_lines():
    assert to_link(from_link(f"{LINK[:70]}\r\n{LINK[70:140]}%0A{LINK[140:]}")) == LINK


def test_a_record_is_not_taken_for_a_link():
    assert not link_in(f"From https://example.org/#{LINK}\n" + sample("record-v1-king.toa"))


def test_every_cut_says_so():
    for end in range(2, len(LINK)):
        assert refusal(LINK[:end]) == refusal(LINK[:end] + "…") == "link-cut"


def test_no_changed_swapped_lost_or_added_character_opens_a_game():
    for at, digit in enumerate(LINK):
        before, after = LINK[:at], LINK[at + 1 :]
        for other in (DIGITS + "-.").replace(digit, ""):
            rule = refusal(before + other + after)
            assert rule == "link-altered" or at < 4 or not after
        assert refusal(before + after)
        assert refusal(before + digit + digit + after)
        assert after[:1] in ("", digit) or refusal(before + after[0] + digit + after[1:])


@pytest.mark.parametrize(("kind", "version"), [("r", 3), ("z", 1)])
def test_a_newer_version_or_kind_says_to_update(kind, version, monkeypatch):
    with monkeypatch.context() as future:
        future.setitem(envelope.VERSIONS, "link", version)
        link = Writer().sealed(kind)
    assert refusal(link) == "link-newer"


def test_other_things_get_a_message_of_their_own():
    assert refusal("") == refusal("hello") == refusal("https://example.org/") == "not-a-link"
    assert refusal(LINK + "." * envelope.LONGEST) == "link-too-large"
    for kind in (envelope.SHEET, envelope.RESULT, envelope.STANDINGS, envelope.INVITATION):
        assert refusal(Writer().sealed(kind)) == "link-no-cards"


def test_a_sound_checksum_does_not_excuse_an_illegal_move():
    match = from_link(LINK)
    match.deals[0].moves[1] = "bid:61"
    link = Writer()
    put_match(link, match)
    assert refusal(link.sealed(envelope.REPLAY)) == "bid-too-low"


def test_numbers_and_text_come_back_as_written():
    link = Writer()
    link.varint(2**48 - 1)
    link.number(62, 63)
    link.text("a0 ò😀")
    back = opened(link.sealed(envelope.SHEET))
    assert (back.varint(), back.number(63), back.text()) == (2**48 - 1, 62, "a0 ò😀")
    back.finish()
