"""`build.py` and the folder it writes, as someone at a terminal meets them."""

import os
import socket
from types import SimpleNamespace

import pytest

from tests.checkout import build_py, copy_installed
from toa.errors import CommandError
from toa.export import INVENTORY, read_site, write_site
from tools import chromium
from web.site.paths import ROOT


def one_line(done):
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    return line


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = one_line(build_py(ROOT, "serve", "--port", str(port), timeout=60))
    assert line == f"Port {port} is busy: choose another with --port."


def test_a_missing_or_old_node_gets_one_line(tmp_path):
    env = os.environ | {"PATH": str(tmp_path)}
    assert "Node.js 20 or newer" in one_line(build_py(ROOT, env=env))
    node = tmp_path / "node"
    node.write_text("#!/bin/sh\necho v18.1.0\n")
    node.chmod(0o755)
    assert "this is v18.1.0" in one_line(build_py(ROOT, env=env))


@pytest.mark.parametrize(
    "arguments",
    [("bench", "nonsense"), ("messages", "nonsense"), ("messages", "--add", "nonsense")],
)
def test_an_unknown_name_gets_one_line(arguments):
    assert "nonsense" in one_line(build_py(ROOT, *arguments))


def test_playwrights_headless_shell_comes_before_its_whole_chromium(tmp_path, monkeypatch):
    own = tmp_path / "chromium-1/linux/chrome"
    shell = tmp_path / "chromium_headless_shell-1/linux/chrome-headless-shell"
    playwright = SimpleNamespace(chromium=SimpleNamespace(executable_path=own))
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv(chromium.SETTING, raising=False)
    for program in (own, shell):
        program.parent.mkdir(parents=True)
        program.touch(0o755)
        assert chromium.find(playwright) == str(program)


def test_chromium_comes_from_the_setting_else_path_else_an_install(tmp_path, monkeypatch):
    playwright = SimpleNamespace(chromium=SimpleNamespace(executable_path=tmp_path / "own"))
    attempts = []
    monkeypatch.setattr(chromium, "_succeeds", lambda *command: attempts.append(command))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(chromium.SETTING, raising=False)
    with pytest.raises(CommandError, match="apt install chromium"):
        chromium.find(playwright)
    assert [command[-3:] for command in attempts] == [("playwright", "install", "chromium")]

    def apt_only(*command):
        if command[0] == "apt-get" and command[-1] == "chromium":
            (tmp_path / "chromium").touch(0o755)

    (tmp_path / "apt-get").touch(0o755)
    monkeypatch.setattr(chromium, "_succeeds", apt_only)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(CommandError):
        chromium.find(playwright)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert chromium.find(playwright) == str(tmp_path / "chromium")

    monkeypatch.setenv(chromium.SETTING, "mine")
    with pytest.raises(CommandError, match="TOA_CHROMIUM is mine"):
        chromium.find(playwright)
    (tmp_path / "mine").touch(0o755)
    assert chromium.find(playwright) == str(tmp_path / "mine")


def test_a_new_language_needs_nothing_but_its_catalog(tmp_path):
    checkout = copy_installed(tmp_path / "toa")
    italian = checkout / "locales/it/LC_MESSAGES/shell.po"
    before = italian.read_bytes()
    assert "to translate" in build_py(checkout, "messages", "shell", "--add", "fr").stdout
    assert italian.read_bytes() == before

    french = checkout / "locales/fr/LC_MESSAGES/shell.po"
    entry = 'msgid "Reload the page"\nmsgstr "{}"'
    french.write_text(
        french.read_text("utf-8").replace(entry.format(""), entry.format("Recharger")), "utf-8"
    )
    assert build_py(checkout).returncode == 0
    page = (checkout / "dist/fr/play/index.html").read_text("utf-8")
    assert 'lang="fr"' in page
    assert "Recharger" in page
    assert "Setting the table…" in page
    assert 'href="./fr/"' in (checkout / "dist/index.html").read_text("utf-8")


def test_a_new_site_replaces_the_old_and_spares_other_files(tmp_path):
    write_site({"index.html": b"1", "assets/a/x.css": b"1"}, tmp_path)
    (tmp_path / "CNAME").write_text("club.example")
    new = {"index.html": b"2", "assets/b/x.css": b"2"}
    write_site(new, tmp_path)
    assert read_site(tmp_path) == new
    assert not (tmp_path / "assets/a").exists()
    assert (tmp_path / "CNAME").exists()


@pytest.mark.parametrize("name", ["index.html", INVENTORY])
def test_a_folder_of_others_is_refused(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(CommandError, match="not Töa's"):
        write_site({"index.html": b"1"}, tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    with pytest.raises(CommandError, match="Cannot write"):
        write_site({"index.html": b"1"}, tmp_path / name)


def test_an_edited_inventory_deletes_nothing_outside_its_folder(tmp_path):
    (tmp_path / "letter.txt").write_text("mine")
    site = tmp_path / "site"
    site.mkdir()
    (site / INVENTORY).write_bytes(
        (ROOT / "tests/samples/site-1.txt").read_bytes() + b"../letter.txt\n"
    )
    write_site({"index.html": b"1"}, site)
    assert (tmp_path / "letter.txt").exists()
