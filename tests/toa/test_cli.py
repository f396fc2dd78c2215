"""`toa replay` and `toa link`."""

import io
import json
import os
import subprocess
import sys

import pytest

from tests.engine.formats.matches import SAMPLES, sample
from toa.cli import main
from toa.errors import CommandError
from toa.export import INVENTORY, write_site

RECORD = str(SAMPLES / "record-v1-biscambiggia.toa")
LINKS = json.loads(sample("links-v1.json"))
LINK = json.loads(sample("links-v2.json"))["replay-biscambiggia"]


@pytest.fixture
def toa(capsys):
    return lambda *arguments: (main(list(arguments)), *capsys.readouterr())


@pytest.mark.parametrize("game", ["biscambiggia", "briscola"])
def test_replay_prints_deals_and_scores(toa, game):
    record = str(SAMPLES / f"record-v1-{game}.toa")
    assert toa("replay", record) == (0, sample(f"replay-{game}.txt"), "")


def test_replay_prints_json_for_programs(toa):
    status, out, _ = toa("replay", "--json", RECORD)
    assert status == 0
    assert json.loads(out) == json.loads(sample("replay-v1.json"))


def test_link_prints_the_fragment(toa):
    assert toa("link", RECORD) == (0, LINK + "\n", "")


@pytest.mark.parametrize("game", ["chiamata", "king"])
def test_a_link_replays_as_its_record_does(toa, game, tmp_path, monkeypatch):
    link = LINKS[f"replay-{game}"]
    expected = toa("replay", str(SAMPLES / f"record-v1-{game}.toa"))
    assert "Final scores" in expected[1]
    (tmp_path / "link.txt").write_text(f"https://example.org/#{link}\n", "utf-16")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(link.encode())))
    for source in (link, f"https://example.org/toa/#{link}", str(tmp_path / "link.txt"), "-"):
        assert toa("replay", source) == expected


def test_an_unfinished_deal_says_who_is_to_move(toa, tmp_path):
    path = tmp_path / "short.toa"
    path.write_text(sample("record-v1-biscambiggia.toa").split(" bid:79")[0], "utf-8")
    assert "unfinished, Nicolò to move" in toa("replay", str(path))[1]


@pytest.mark.parametrize("command", ["replay", "link"])
def test_errors_go_to_standard_error(toa, command, tmp_path):
    bad = tmp_path / "bad.toa"
    bad.write_text(sample("record-v1-biscambiggia.toa").replace("bid:75", "bid:62"), "utf-8")
    for source, cause in [
        (str(bad), "bad.toa: line 13: the move 'bid:62' is refused"),
        ("g1.toa", "g1.toa: No such file"),
        (str(tmp_path), tmp_path.name),
        (LINK[:-9], "cut short"),
    ]:
        status, out, err = toa(command, source)
        assert (status, out) == (1, "")
        assert cause in err
        assert err.count("\n") == 1


def test_a_closed_input_or_output_and_a_narrow_console_give_no_traceback(toa, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    assert toa("replay", "-") == (1, "", "toa: standard input is closed\n")
    gone, pipe = os.pipe()
    os.close(gone)
    command = [sys.executable, "-m", "toa"]
    ran = subprocess.run([*command, "link", RECORD], stdout=pipe, stderr=subprocess.PIPE)
    os.close(pipe)
    assert (ran.returncode, ran.stderr) == (1, b"")
    narrow = os.environ | {"PYTHONIOENCODING": "ascii"}
    assert b"card games" in subprocess.check_output([*command, "--help"], env=narrow)


def test_a_damaged_inventory_gives_no_traceback(tmp_path):
    (tmp_path / INVENTORY).write_text("toa site 1\nnul\0\nloop/x\n")
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(CommandError, match="Cannot write"):
        write_site({"a.txt": b"a"}, tmp_path)
