"""`pip install` gives a `toa` that works far from the checkout and without Node."""

import os
import re
import subprocess
import sys
import urllib.request

from tests.checkout import copy_source
from web.site.paths import CACHE


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    """Built from a git address, as `pip install git+...` builds it."""
    git = ("git", "-C", copy_source(folder), "-c", "user.name=t", "-c", "user.email=t@example.org")
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Release"]):
        run(*git, *arguments)
    cached = os.environ | {"TOA_CACHE": str(CACHE)}
    run(sys.executable, "-m", "pip", "wheel", f"git+{folder.as_uri()}", cwd=folder, env=cached)
    [path] = folder.glob("toa-*.whl")
    return path


def test_the_installed_command_exports_and_serves(tmp_path):
    scripts = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", "--without-pip", scripts.parent)
    pip = (sys.executable, "-m", "pip", "--python", scripts / "python")
    run(*pip, "install", wheel(tmp_path / "source"))
    (tmp_path / "source").rename(tmp_path / "gone")
    elsewhere = {"cwd": tmp_path, "env": os.environ | {"PATH": str(scripts)}}

    for _ in range(2):
        run("toa", "export", "public", **elsewhere)
    refused = subprocess.run(["toa", "export", "gone"], capture_output=True, text=True, **elsewhere)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "not Töa's" in refused.stderr
    run("python", "-c", "import engine; engine.new('king').deal()", **elsewhere)

    wasm = next((tmp_path / "public").rglob("*.wasm"))
    command = ["toa", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **elsewhere) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            with fetch(url + wasm.relative_to(tmp_path / "public").as_posix()) as response:
                assert response.headers["Content-Type"] == "application/wasm"
                assert response.read() == wasm.read_bytes()
            with fetch(url + "lij/play/") as response:
                assert b'lang="lij"' in response.read()
        finally:
            server.terminate()
