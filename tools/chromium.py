"""Finds a Chromium for the browser tests, and installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Playwright

from toa.errors import CommandError

# Where there is no graphics card, imitating one costs more than drawing without.
FLAGS = ["--disable-gpu"]
# A bare server has only wide fallback fonts, and the layout tests measure text.
FONTS = ("fonts-noto-core", "fonts-liberation")
SETTING = "TOA_CHROMIUM"
# The headless shell is the same engine without the windows, which cost more than most tests.
SHELL = "chromium-headless-shell"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def find(playwright: Playwright) -> str:
    if chosen := os.environ.get(SETTING):
        if path := shutil.which(chosen):
            return path
        raise CommandError(f"{SETTING} is {chosen}, which is not a program.")
    own = Path(playwright.chromium.executable_path)
    path = _installed(own)
    if not path and _succeeds(sys.executable, "-m", "playwright", "install", "chromium"):
        path = _installed(own)
    if not path and shutil.which("apt-get") and os.geteuid() == 0:
        _succeeds("apt-get", "update")
        install = ("apt-get", "install", "--yes", "--no-install-recommends", *FONTS)
        if not _succeeds(*install, "chromium-headless-shell"):
            _succeeds(*install, "chromium")
        path = _installed(own)
    if not path:
        raise CommandError(
            "The browser tests need Chromium, and none could be installed. Install Chromium or "
            f"Chrome (Debian: sudo apt install chromium), or set {SETTING} to its path."
        )
    return path


def _installed(own: Path) -> str | None:
    """Playwright names only its whole Chromium, and keeps the shell in the next folder."""
    shells = [
        str(path)
        for folder in own.parents
        if folder.name.startswith("chromium-")
        for path in folder.with_name(folder.name.replace("-", "_headless_shell-")).glob("*/*shell*")
        if path.stem in ("chrome-headless-shell", "headless_shell") and path.suffix in ("", ".exe")
    ]
    return next(filter(None, map(shutil.which, (SHELL, *shells, *NAMES, str(own)))), None)


def _succeeds(*command: str) -> bool:
    print("Looking for a Chromium:", *command, flush=True)
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, capture_output=True, env=quiet).returncode == 0
