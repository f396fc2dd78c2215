"""Copies of this checkout, for tests that change the source or build from it."""

import shutil
import subprocess
import sys

from web.site.paths import ROOT

SAMPLE_FOLDER = ROOT / "tests" / "samples"
SHARED = (".venv", ".cache", "web/node_modules")


def copy_source(folder):
    ignored = shutil.ignore_patterns(".*", "node_modules", "dist", "__pycache__", "tests", "docs")
    return shutil.copytree(ROOT, folder, ignore=ignored)


def copy_installed(folder):
    """A copy that borrows the installed packages, so that it builds at once."""
    copy_source(folder)
    for name in SHARED:
        (ROOT / name).mkdir(exist_ok=True)
        (folder / name).symlink_to((ROOT / name).resolve(), target_is_directory=True)
    return folder


def build_py(folder, *arguments, **options):
    command = [sys.executable, str(folder / "build.py"), *arguments]
    return subprocess.run(command, capture_output=True, text=True, **options)
