"""Installs the pinned Python and npm packages, once for each change of the pins."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from toa.errors import CommandError
from web.site.paths import ROOT, WEB

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_NODE = 20


def inside_venv() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def install_python_packages(group: str) -> None:
    """Make the virtual environment hold requirements/GROUP.txt."""
    requirements = ROOT / "requirements"
    pins = "".join(path.read_text("utf-8") for path in sorted(requirements.glob("*.txt")))
    stamp = VENV / f"installed-{group}"
    if PYTHON.exists() and _holds(stamp, pins):
        return
    print(f"Installing the Python packages of requirements/{group}.txt…", flush=True)
    if not (PYTHON.exists() and any(VENV.glob("installed-*"))):
        _run(
            [sys.executable, "-m", "venv", "--clear", str(VENV)],
            "Python cannot make a virtual environment (Debian, Ubuntu: apt install python3-venv)",
        )
    _run(
        [str(PYTHON), "-m", "pip", "install", "-r", str(requirements / f"{group}.txt")],
        "pip could not install the packages; check the network and try again",
    )
    stamp.write_text(pins, "utf-8")


def install_npm_packages(folder: Path = WEB) -> None:
    _require_node()
    pins = (folder / "package-lock.json").read_text("utf-8")
    stamp = folder / "node_modules" / ".pins"
    if _holds(stamp, pins):
        return
    npm = shutil.which("npm")
    if npm is None:
        raise CommandError("npm is missing; it comes with Node.js: https://nodejs.org/")
    print("Installing the npm packages…", flush=True)
    _run(
        [npm, "ci", "--ignore-scripts", "--prefix", str(folder)],
        "npm could not install the packages; check the network and try again",
    )
    stamp.write_text(pins, "utf-8")


def _require_node() -> None:
    advice = f"Building needs Node.js {OLDEST_NODE} or newer (https://nodejs.org/)"
    node = shutil.which("node")
    if node is None:
        raise CommandError(f"{advice}, and there is no `node` on PATH.")
    version = _run([node, "--version"], f"{advice}, and {node} does not run").strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise CommandError(f"{advice}, and this is {version}.")


def _holds(stamp: Path, pins: str) -> bool:
    return stamp.exists() and stamp.read_text("utf-8") == pins


def _run(command: list[str], failure: str) -> str:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        lines = (done.stderr or done.stdout).strip().splitlines()
        cause = next((line for line in lines if "error" in line.lower()), "".join(lines[:1]))
        raise CommandError(f"{failure}. It said: {cause}")
    return done.stdout
